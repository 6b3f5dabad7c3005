// Finds a JSON answer among prose. No character is visited more than a few times, whatever the reply holds.

export type Fields = Readonly<Record<string, unknown>>;

/** The index past the string, array or object that opens at `start`; the text's length if it never closes. */
function endOfValue(text: string, start: number): number {
  let depth = 0;
  let quoted = false;
  for (let at = start; at < text.length; at++) {
    const char = text[at];
    if (char === '"') quoted = !quoted;
    else if (quoted) at += char === "\\" ? 1 : 0;
    else if (char === "{" || char === "[") depth++;
    else if (char === "}" || char === "]") depth--;
    if (!quoted && depth === 0) return at + 1;
  }
  return text.length;
}

function objectsIn(text: string): string[] {
  const objects: string[] = [];
  const opening = /\{\s*"/g;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    opening.lastIndex = endOfValue(text, match.index);
    objects.push(text.slice(match.index, opening.lastIndex));
  }
  return objects;
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

const label = (name: string): RegExp => new RegExp(`"${name}"\\s*:\\s*`, "gi");

/** One field of an object that is not quite JSON: a brace missing, a comma too many, a raw line break. */
function salvage(object: string, name: string): unknown {
  let start: number | undefined;
  for (const match of object.matchAll(label(name))) start = match.index + match[0].length;
  if (start === undefined) return undefined;
  const rest = object.slice(start);
  const end = /^-?[\d.]+/.exec(rest)?.[0].length ?? endOfValue(rest, 0);
  // Anything else after the value means that an unescaped quote has cut it short.
  if (!/^\s*(?:[,}`]|$)/.test(rest.slice(end))) return undefined;
  return parse(rest.slice(0, end).replace(/[\n\r\t]/g, " "));
}

/** The fields of the last object in `text` that has the field `key`. */
export function readJsonFields(text: string, key: string): Fields {
  const keyLabel = label(key);
  for (const object of objectsIn(text).reverse()) {
    if (object.search(keyLabel) < 0) continue;
    const value = parse(object);
    if (!value) return { reasoning: salvage(object, "reasoning"), [key]: salvage(object, key) };
    const fields = Object.fromEntries(
      Object.entries(value).map(([name, field]) => [name.toLowerCase(), field]),
    );
    if (key in fields) return fields;
  }
  return {};
}
