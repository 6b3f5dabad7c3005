import { charsOf, tokensIn } from "../core/model.js";
import { plural } from "../core/text.js";
import type { ShownPrompt } from "../run/prompts/sent.js";

/** The request fields that hold messages, across all APIs. */
const MESSAGE_FIELDS = ["messages", "input", "contents", "system", "systemInstruction"];

export function promptText(prompt: ShownPrompt): string {
  const { messages } = prompt;
  const parts = messages.map(({ role, text, images, tool, reasoning }, index) => {
    const remarks = [
      role,
      tool && `calls ${tool}`,
      messages[index - 1]?.tool && "the call's result",
      images?.length && `with ${plural(images.length, "picture")}`,
      reasoning && "with its reasoning",
    ];
    return `--- ${remarks.filter(Boolean).join(", ")} ---\n${text}`;
  });
  const body = Object.entries(prompt.request ?? { output: prompt.output });
  const settings = JSON.stringify(
    Object.fromEntries(body.filter(([field]) => !MESSAGE_FIELDS.includes(field))),
  );
  const size = `${plural(messages.length, "message")}, about ${plural(tokensIn(charsOf(messages)), "token")}`;
  return [...parts, `--- ${size} ---${settings === "{}" ? "" : `\n${settings}`}`].join("\n\n");
}
