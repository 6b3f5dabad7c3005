// Parses a list of commands. Models add numbering, headings and remarks even when asked not to.
import type { Reply } from "../../core/model.js";
import { withoutThinking } from "./thinking.js";

const FENCE = /^\s*(?:```|~~~)[^`\n]*$/m;
/** List numbers, bullets and prompts. A bare number is a command: it may answer the game's question. */
const MARKER =
  /^(?:(?:(?:step )?\d+(?:[.:]\s+|\.(?=[a-z])|\)|\s+[-–]\s)|[([]\d+[)\]]|[-*+]\s|[•>])\s*)+(?=\S)/i;
const JSON_ARRAY = /^\s*\[\s*(".*")\s*\]\s*$/s;
const REMARK = /\s+(?:[([#]|\/\/|[-–—]+>?\s|=>|→).*$/;
/** A repeat count. It needs brackets, because a game may have an object called x2. */
const TIMES = /\s\((?:[x×] ?(\d\d?)|(\d\d?) ?(?:times|[x×]))\)/i;
/** Headings, rules, asides and lines with no word. */
const LAYOUT = /^(?:#|\/\/|[([]|={2}|-{2})|:$|^[^\p{L}\p{N}]*$/u;
const EMPHASISED = /^(\*\*?|__)[^*]+\1$/;
/** Openings of sentences addressed to the reader. */
const CHAT =
  /^(?:I(?:['’]\w+| \S+ \w)|(?:here|this|these|that|there|it|you|sure|okay|certainly|of course|note|sorry|unfortunately|below|good luck|hope|let me|from here|after (?:this|that)|beyond|the (?:above|rest|end|following)|end of)\b['’,:!]?\s*\S)/i;
const MAX_WORDS = 12;
/** If this share of the lines are list items, the rest are headings, remarks or imagined game replies. */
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
  // Drop a cut-off last line: half a command may be a different command.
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
