export const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
export const ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth".split(" ");

export const inWords = (count: number): string => NUMBERS[count] ?? String(count);

export const ordinal = (place: number): string => ORDINALS[place] ?? `${place}th`;

const isPerson = (name: string): boolean => /^[A-Z]/.test(name);

export const the = (name: string): string => (isPerson(name) ? name : `the ${name}`);

export const some = (name: string): string =>
  isPerson(name) ? name : `${/^(?:[aeiou]|hour)/.test(name) ? "an" : "a"} ${name}`;

export function listed(items: readonly string[], joint = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joint} ${items.at(-1)}`;
}

export const numbered = (lines: readonly string[]): string =>
  lines.map((line, at) => `\n  ${at + 1}. ${line}`).join("");

export const sentences = (...parts: readonly (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(" ");
