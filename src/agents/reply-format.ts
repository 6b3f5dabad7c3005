import type { AgentSpec } from "../core/agent.js";
import { type Fields, readJsonFields } from "./json-reply.js";

export type Format = AgentSpec["format"];
export type Written = Readonly<Record<string, string | readonly string[]>>;

/** The canonical form of a reply. */
export function writeFields(format: Format, fields: Written): string {
  if (format === "json") return `\`\`\`json\n${JSON.stringify(fields)}\n\`\`\``;
  return Object.entries(fields)
    .map(([name, value]) => `<${name}>${Array.isArray(value) ? `\n${value.join("\n")}\n` : value}</${name}>`)
    .join("\n");
}

/** Drops `<think>` blocks. Some servers put the opening tag in the prompt, so a lone closing tag ends one too. */
function withoutThinking(text: string): string {
  let kept = "";
  let from = 0;
  let openedAt: number | null = null;
  for (const tag of text.matchAll(/<(\/?)think(?:ing)?>/gi)) {
    if (!tag[1]) {
      openedAt ??= tag.index;
      continue;
    }
    kept = openedAt === null ? "" : kept + text.slice(from, openedAt);
    from = tag.index + tag[0].length;
    openedAt = null;
  }
  return kept + text.slice(from);
}

/** The content of the last `<name>` element. One that is never closed runs to the next tag or code fence. */
function readTag(text: string, name: string): string | undefined {
  const [before = "", ...elements] = text.split(new RegExp(`<${name}>`, "i"));
  const closing = new RegExp(`</${name}>`, "i");
  // An unclosed tag in mid-sentence is talk about the format, unless there is nothing better.
  const isAnswer = (element: string, index: number): boolean =>
    closing.test(element) || /[\n>] *$/.test((elements[index - 1] ?? before).slice(-20));
  const element = elements.findLast(isAnswer) ?? elements.at(-1);
  if (element === undefined) return undefined;
  if (closing.test(element)) return element.split(closing, 1)[0];
  const content = element.split(/<|```/, 1)[0]?.trim();
  return name === "action" ? content?.split("\n", 1)[0] : content;
}

/** The reasoning and the field `key` of the last answer in a reply. */
export function readFields(format: Format, reply: string, key: string): Fields {
  const text = withoutThinking(reply);
  if (format === "json") return readJsonFields(text, key);
  return { reasoning: readTag(text, "reasoning"), [key]: readTag(text, key) };
}
