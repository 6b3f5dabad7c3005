// Taking and dropping. A command may name several things, and moves all of them or none.
import { listed } from "../../generated/grammar.js";
import { clausesOf, stem, withoutFillers } from "../../generated/words.js";
import { droppedFact, tookFact } from "../facts.js";
import { categoryOf, type Thing, traitsOf } from "../language/vocabulary.js";
import { carried, dropped, lyingHere, MAX_CARRIED, took } from "../situation.js";
import { commandOf } from "./commands.js";
import { changes, type Response, reply, roomOf, type State } from "./state.js";

const ALL = ["all", "everything", "both", "every"];
const EXCEPT = ["except", "but"];
const PREPOSITIONS = ["by", "beside", "near", "next", "on", "onto", "in", "into", "at", "from", "under"];
const IDLE_WORDS = [
  ...ALL,
  "up",
  "down",
  "here",
  "back",
  "again",
  "also",
  "too",
  "marked",
  "thing",
  "item",
  "1",
];
const FIXTURES = ["plaque", "door", "scrap"];

const namingWords = (words: readonly string[]): string[] =>
  withoutFillers(words)
    .map((word) => (word === "gray" ? "grey" : word))
    .filter((word) => !IDLE_WORDS.includes(stem(word)));

/** The things that every one of the words fits, or those that a pronoun stands for. */
export function thingsNamed(state: State, words: readonly string[], things: readonly Thing[]): Thing[] {
  if (words.includes("it") || words.includes("them"))
    return things.filter((thing) => state.lastNamed.includes(thing));
  const naming = namingWords(words);
  if (naming.length === 0) return words.some((word) => ALL.includes(word)) ? [...things] : [];
  const forms = (word: string): string[] => [word, stem(word), word.replace(/es$/, "")];
  return things.filter((thing) =>
    naming.every((word) => forms(word).some((form) => traitsOf(thing).has(form))),
  );
}

const meansSeveral = (words: readonly string[]): boolean =>
  words.some((word) => ALL.includes(word) || word === "them" || (!categoryOf(word) && stem(word) !== word));

const WORDING = {
  take: { missing: "No such thing lies here.", already: "You already have that." },
  drop: { missing: "You are not carrying that.", already: "That is already lying here." },
};
type Verb = keyof typeof WORDING;

/** The things that one phrase names, or else the reply that says what is wrong with it. */
function choose(state: State, verb: Verb, phrase: readonly string[]): Thing[] | Response {
  const { landmark } = roomOf(state);
  const cut = phrase.findIndex((word, at) => at > 0 && PREPOSITIONS.includes(word));
  const words = cut < 0 ? phrase : phrase.slice(0, cut);
  const place = phrase.slice(words.length).find((word) => categoryOf(word) === "landmark");
  if (place && place !== landmark)
    return reply(state, "absent", `There is no ${place} here. Nothing has changed.`);

  const [from, to] =
    verb === "take" ? [lyingHere(state), carried(state)] : [carried(state), lyingHere(state)];
  const found = thingsNamed(state, words, from);
  if (found.length === 1 || (found.length > 1 && meansSeveral(words))) return found;
  if (found.length > 1)
    return reply(
      state,
      "refused",
      `Which do you mean, ${listed(
        found.map((thing) => `the ${thing}`),
        "or",
      )}?`,
    );
  if (words.some((word) => word === landmark || FIXTURES.includes(word)))
    return reply(state, "refused", "That is fixed in place.");
  const isAlready = !meansSeveral(words) && thingsNamed(state, words, to).length > 0;
  return isAlready
    ? reply(state, "refused", `${WORDING[verb].already} Nothing has changed.`)
    : reply(state, "absent", `${WORDING[verb].missing} Nothing has changed.`);
}

export function handle(state: State, verb: Verb, line: string): Response {
  const [wanted = "", unwanted = ""] = line.split(new RegExp(`\\b(?:${EXCEPT.join("|")})\\b`, "i"));
  const chosen = new Set<Thing>();
  for (const part of [wanted, unwanted]) {
    for (const { words } of clausesOf(part).map(commandOf)) {
      const things = words.length === 0 ? [] : choose(state, verb, words);
      if (!Array.isArray(things)) return things;
      for (const thing of things) chosen[part === wanted ? "add" : "delete"](thing);
    }
  }
  const things = [...chosen];
  if (things.length === 0) return reply(state, "unparsed", `Say what to ${verb}.`);
  if (verb === "take" && state.hands.length + things.length > MAX_CARRIED) {
    const text = `You can carry only ${MAX_CARRIED} things, and you have ${state.hands.length}. Nothing has changed.`;
    return reply(state, "refused", text);
  }
  const next = { ...state, ...(verb === "take" ? took : dropped)(state, things), lastNamed: things };
  const done = (verb === "take" ? tookFact : droppedFact)({ things });
  return { outcome: "played", state: next, facts: [done, ...changes(state, next)] };
}
