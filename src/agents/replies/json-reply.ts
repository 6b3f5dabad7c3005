// Finds a JSON answer in prose, in linear time.
import { jsonrepair } from "jsonrepair";

export type Fields = Readonly<Record<string, unknown>>;

export interface Found {
  fields: Fields;
  after: string;
}

/** jsonrepair can take quadratic time. */
const MAX_REPAIRED_CHARS = 20_000;
/** A brace and a first key, in any quotes or none, perhaps after a comment. */
const OPENING = /\{\s{0,200}(?:["'“‘]|\\"|\w{1,40}\s?:|\/[/*])/g;
/** A tool call written as text nests its fields under one of these. */
const ENVELOPES = ["arguments", "parameters", "args", "input", "function", "response", "answer"];

/** The index past the object that opens at `start`, or null if it never closes. */
function endOfObject(text: string, start: number): number | null {
  let depth = 0;
  let closer: string | null = null;
  let previous = "";
  for (let at = start; at < text.length; at++) {
    const char = text[at] as string;
    if (closer) {
      if (char === "\\") at++;
      else if (char === closer && (char === '"' || !/\w/.test(text[at + 1] ?? ""))) closer = null;
    } else if (char === '"' || (char === "'" && "{[:,".includes(previous))) closer = char;
    else if (char === "{") depth++;
    else if (char === "}" && --depth === 0) return at + 1;
    if (char > " ") previous = char;
  }
  return null;
}

/** The spans of top-level objects. After an unclosed one, the last opening is tried as a fresh start. */
function objectsIn(text: string): { start: number; end: number }[] {
  const objects: { start: number; end: number }[] = [];
  const opening = new RegExp(OPENING);
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const end = endOfObject(text, match.index);
    objects.push({ start: match.index, end: end ?? text.length });
    if (end === null) {
      let last = match.index;
      for (let later = opening.exec(text); later; later = opening.exec(text)) last = later.index;
      if (last > match.index) objects.push({ start: last, end: endOfObject(text, last) ?? text.length });
      break;
    }
    opening.lastIndex = end;
  }
  return objects;
}

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Repairs only complete objects: closing a truncated string would make half a command look whole. */
function repair(nearJson: string): unknown {
  const end = nearJson.lastIndexOf("}") + 1 || undefined;
  const object = (nearJson.slice(0, end).split("\n```", 1)[0] as string).trimEnd();
  const lastValue = object.slice(object.lastIndexOf(":"));
  const closed = object.endsWith("}") && (lastValue.match(/(?<!\\)"/g)?.length ?? 0) % 2 === 0;
  const whole = closed || /^:\s*(?:"[^"]*"|'[^']*'|-?[\d.]+|\[[^\]]*\])\s*,?$/.test(lastValue);
  if (!whole || object.length > MAX_REPAIRED_CHARS) return undefined;
  try {
    // Inside single quotes, jsonrepair would turn an apostrophe into a double quote.
    return JSON.parse(jsonrepair(object.replace(/(?<=\w)'(?=\w)/g, "\\u0027")));
  } catch {
    return undefined;
  }
}

/** Salvages the last field of an object that unescaped quotes have made unrepairable. */
function lastField(nearJson: string, key: string): Fields | undefined {
  const field = new RegExp(`"${key}"\\s*:\\s*("[^"\\n]*"|-?[\\d.]+)\\s*,?\\s*\\}[^"]*$`, "i");
  const value = parseJson(field.exec(nearJson.slice(-1000))?.[1] ?? "");
  return value === undefined ? undefined : { [key]: value };
}

function withKey(value: unknown, key: string, depth = 0): Fields | undefined {
  if (typeof value === "string" && depth > 0) return withKey(parseJson(value), key, depth);
  if (typeof value !== "object" || value === null || depth > 2) return undefined;
  const fields = Object.fromEntries(
    Object.entries(value).map(([name, field]) => [name.trim().toLowerCase(), field]),
  );
  if (key in fields) return fields;
  return ENVELOPES.map((name) => withKey(fields[name], key, depth + 1)).find(Boolean);
}

/** The last object that has the field `key`. If it is unreadable, earlier ones are not used. */
export function findJson(text: string, key: string): Found | undefined {
  const label = new RegExp(`\\b${key} ?(?:\\\\?["'”’])?\\s{0,20}:`, "i");
  for (const { start, end } of objectsIn(text).reverse()) {
    const object = text.slice(start, end);
    if (!label.test(object)) continue;
    const exact = parseJson(object);
    const fields = exact
      ? withKey(exact, key)
      : (withKey(repair(object), key) ?? lastField(object, key) ?? {});
    if (fields) return { fields, after: text.slice(Math.min(end, start + object.lastIndexOf("}") + 1)) };
  }
  return undefined;
}
