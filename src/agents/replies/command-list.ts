// Reads a list of commands as models write one, though they were asked for nothing but a command on each line.
import type { Reply } from "../../core/model.js";
import { withoutThinking } from "./thinking.js";

const FENCE = /^\s*(?:```|~~~)[^`\n]*$/m;
/** Numbers, bullets and prompts, in any order. A number on its own is a command: the answer to a question. */
const MARKER =
  /^(?:(?:(?:step )?\d+(?:[.:]\s+|\.(?=[a-z])|\)|\s+[-–]\s)|[([]\d+[)\]]|[-*+]\s|[•>])\s*)+(?=\S)/i;
const JSON_ARRAY = /^\s*\[\s*(".*")\s*\]\s*$/s;
const REMARK = /\s+(?:[([#]|\/\/|[-–—]+>?\s|=>|→).*$/;
/** Only in brackets, as a game may have a thing called x2. */
const TIMES = /\s\((?:[x×] ?(\d\d?)|(\d\d?) ?(?:times|[x×]))\)/i;
/** Headings, rules, asides and lines with no word. */
const LAYOUT = /^(?:#|\/\/|[([]|={2}|-{2})|:$|^[^\p{L}\p{N}]*$/u;
const EMPHASISED = /^(\*\*?|__)[^*]+\1$/;
/** How a model begins a sentence to its reader. No command begins so. */
const CHAT =
  /^(?:I(?:['’]\w+| \S+ \w)|(?:here|this|these|that|there|it|you|sure|okay|certainly|of course|note|sorry|unfortunately|below|good luck|hope|let me|from here|after (?:this|that)|beyond|the (?:above|rest|end|following)|end of)\b['’,:!]?\s*\S)/i;
const MAX_WORDS = 12;
/** If this share of the lines is marked as items, the others are headings, remarks or the game's replies. */
const MARKED_SHARE = 1 / 4;

interface Item {
  commands: string[];
  marked: boolean;
  emphasised: boolean;
}

function itemOf(line: string): Item | null {
  const unmarked = line.replace(MARKER, "");
  const marked = unmarked !== line;
  const plain = unmarked.replace(/\*+|`|__/g, "").trim();
  const [, count, countBefore] = TIMES.exec(plain) ?? [];
  const command = plain
    .replace(TIMES, "")
    .replace(REMARK, "")
    .replace(/^>\s*/, "")
    .replace(/^["“]([^"“”]*)["”],?$/, "$1");
  if (LAYOUT.test(command) || CHAT.test(command) || command.split(" ").length > MAX_WORDS) return null;
  const commands = Array<string>(Number(count ?? countBefore ?? 1)).fill(command);
  return { commands, marked, emphasised: EMPHASISED.test(line) };
}

export function readCommands({ kind, text }: Reply): string[] {
  const { said } = withoutThinking(text.replace(/\r\n?/g, "\n"));
  // Half a command may be another command.
  const whole = kind !== "text" ? said.slice(0, said.lastIndexOf("\n") + 1) : said;
  const fenced = whole.split(FENCE).filter((part, index) => index % 2 === 1 && part.trim() !== "");
  const body = fenced.length > 0 ? fenced.join("\n") : whole;
  const lines = body
    .replace(JSON_ARRAY, (_, inside: string) => inside.replace(/",\s*"/g, '"\n"'))
    .split("\n");
  const items = lines.flatMap((line) => itemOf(line.replace(/\s+/g, " ").trim()) ?? []);

  const marked = items.filter((item) => item.marked);
  if (marked.length > 0 && marked.length >= MARKED_SHARE * items.length)
    return marked.flatMap(({ commands }) => commands);
  // Among plain lines, a bold one is a heading.
  const plain = items.filter(({ emphasised }) => !emphasised);
  return (2 * plain.length >= items.length ? plain : items).flatMap(({ commands }) => commands);
}
