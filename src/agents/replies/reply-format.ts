import type { Format } from "../../core/agent.js";
import { type Fields, type Found, findJson, parseJson } from "./json-reply.js";
import { withoutThinking } from "./thinking.js";

export type Written = Readonly<Record<string, string | readonly string[]>>;

export function writeFields(format: Format, fields: Written): string {
  if (format === "text" && "action" in fields) return Object.values(fields).join("\n").trim();
  if (format === "json" || format === "text") return `\`\`\`json\n${JSON.stringify(fields)}\n\`\`\``;
  if (format !== "tags") return JSON.stringify(fields);
  return Object.entries(fields)
    .map(([name, value]) => `<${name}>${Array.isArray(value) ? `\n${value.join("\n")}\n` : value}</${name}>`)
    .join("\n");
}

/** The last `<name>` element. An unclosed one runs to the next tag or code fence. */
function readTag(text: string, name: string): { content: string; after: string } | undefined {
  // Qwen writes a tool call's arguments as <parameter=name>.
  const [before = "", ...elements] = text.split(new RegExp(`<(?:parameter=)?${name}>`, "i"));
  const closing = new RegExp(`</(?:${name}|parameter)>`, "i");
  // An unclosed tag in mid-sentence is probably a mention of the format, so it is the last resort.
  const isAnswer = (element: string, index: number): boolean =>
    closing.test(element) || /[\n>] *$/.test((elements[index - 1] ?? before).slice(-20));
  const element = elements.findLast(isAnswer) ?? elements.at(-1);
  if (element === undefined) return undefined;
  const close = closing.exec(element);
  if (close)
    return { content: element.slice(0, close.index), after: element.slice(close.index + close[0].length) };
  const content = (element.split(/<(?!\|)|```/, 1)[0] as string).trim();
  return { content: name === "action" ? (content.split("\n", 1)[0] as string) : content, after: element };
}

function findTags(text: string, key: string, others: readonly string[]): Found | undefined {
  const main = readTag(text, key);
  const rest = others.map((name) => [name, readTag(text, name)?.content]);
  return main && { fields: { ...Object.fromEntries(rest), [key]: main.content }, after: main.after };
}

/** The fields of the last answer that has `key`. Falls back from JSON to tags, or the reverse. */
export function readFields(format: Format, reply: string, key: string, others: readonly string[]): Fields {
  // Some servers wrap thinking in <reasoning>, which is also the name of our comment tag.
  const inJson = (text: string): Found | undefined =>
    findJson(text.split(/<\/reasoning>/i).at(-1) as string, key);
  const find = (text: string): Found | undefined =>
    format === "tags"
      ? (findTags(text, key, others) ?? inJson(text))
      : (inJson(text) ?? findTags(text, key, others));
  // In a reply that is pure JSON, thinking markup is just string content.
  const json = parseJson(reply.trim().replace(/^```json|```$/g, ""));
  if (json && (format !== "text" || typeof json === "object")) return findJson(reply, key)?.fields ?? {};
  const { said, unclosed } = withoutThinking(reply);
  const last = find(unclosed);
  // In an unclosed thought, an answer counts only if nothing follows it.
  const isFinal = last && last.after.replace(/```|<[^<>]{1,30}>/g, "").trim() === "";
  const found = find(said) ?? (isFinal ? last : undefined);
  return found?.fields ?? (format === "text" && key === "action" ? lastLineOf(said) : {});
}

/** The last line is the command, and the rest explains it. */
function lastLineOf(text: string): Fields {
  const lines = text.split("\n").filter((line) => line.replace(/```\w*/, "").trim());
  return { action: lines.pop(), explanation: lines.join("\n") };
}

const DECORATIONS = [
  /^<\|begin_of_box\|>(.+)<\|end_of_box\|>$/s,
  /^\$*\\(?:boxed|text|texttt)\{(.+)\}\$*$/s,
  /^```(?:\w+\n)?(.+)```$/s,
  /^(?:\*\*(.+)\*\*|\*(.+)\*|__(.+)__|_(.+)_|`(.+)`|'([^']+)'|\[([^\]]+)\])\.?$/s,
  /^<(?:action|command|code|b)>(.+)<\/\w+>$/is,
  /^(?:>|&gt;|[-*•] |(?:action|command):)(.+)$/is,
];
const MAX_DECORATED_CHARS = 500;

/** Strips the markup that models put around an action. Double quotes stay, because games read them as speech. */
export function undecorated(action: string): string {
  if (action.length > MAX_DECORATED_CHARS) return action;
  const inner = DECORATIONS.map((pattern) => pattern.exec(action)?.slice(1).join("").trim()).find(Boolean);
  return inner ? undecorated(inner) : action;
}
