import { charsOf, type ModelSpec, tokensIn } from "../core/model.js";
import { plural } from "../core/text.js";
import { requestBody, type SentPrompt } from "../models/index.js";

/** The members of a request that hold its messages, in one API or another. */
const MESSAGE_FIELDS = ["messages", "input", "contents", "system", "systemInstruction"];

/** `request` is the body as it is sent, if a model is named. */
export async function promptJson(prompt: SentPrompt, model: ModelSpec | null): Promise<object> {
  return { ...prompt, request: model && (await requestBody(model, prompt)) };
}

export async function promptText(prompt: SentPrompt, model: ModelSpec | null): Promise<string> {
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
  const body = model
    ? Object.entries(await requestBody(model, prompt))
    : Object.entries({ output: prompt.output });
  const settings = JSON.stringify(
    Object.fromEntries(body.filter(([field]) => !MESSAGE_FIELDS.includes(field))),
  );
  const size = `${plural(messages.length, "message")}, about ${plural(tokensIn(charsOf(messages)), "token")}`;
  return [...parts, `--- ${size} ---${settings === "{}" ? "" : `\n${settings}`}`].join("\n\n");
}
