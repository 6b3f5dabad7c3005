// Compares names and answers, whatever their case, punctuation, articles and plurals.

const ARTICLES = new Set(["a", "an", "the", "some", "my", "your"]);

const NUMBERS = "one two three four five six seven eight nine ten".split(" ");

/** In lower case, with numbers as digits. */
export const plainWords = (text: string): string[] =>
  (text.toLowerCase().match(/[\p{L}\d]+(?:['’]\p{L}+)?/gu) ?? [])
    .map((word) => word.replace(/['’]/, ""))
    .map((word) => (NUMBERS.includes(word) ? String(NUMBERS.indexOf(word) + 1) : word))
    .filter((word) => !ARTICLES.has(word));

export const singular = (word: string): string => word.replace(/(?<=\w{2}[^s])s$/, "");

export const keyWords = (text: string): string[] => plainWords(text).map(singular);

export const nounOf = (name: string): string => keyWords(name).at(-1) ?? "";

/** With a space at each end, so that one phrase includes another only as whole words. */
export const phraseOf = (text: string): string => ` ${keyWords(text).join(" ")} `;

const SHORT_FORMS = new Map(
  Object.entries({
    ...{ n: "north", e: "east", s: "south", w: "west", u: "up", d: "down" },
    ...{ ne: "northeast", se: "southeast", sw: "southwest", nw: "northwest" },
  }),
);

export const WAYS = [...SHORT_FORMS.values(), "in", "out", "fore", "aft", "port", "starboard"];

/** The directions in a command that is nothing but directions. */
export function waysIn(command: string): string[] | undefined {
  const words = plainWords(command.replace(/(?<=north|south)-(?=east|west)/gi, ""));
  const ways = words
    .filter((word) => word !== "go" && word !== "walk")
    .map((word) => SHORT_FORMS.get(word) ?? word);
  return ways.length > 0 && ways.every((way) => WAYS.includes(way)) ? ways : undefined;
}
