// What a lock with keys asks, and what the machines that go with some of them do.
import { plural } from "../../../core/text.js";
import type { FactOf, Question, Tester } from "../facts.js";
import type { Row } from "../laws/rows.js";
import {
  CIPHER_TRIAL_SIGNS,
  type Join,
  JUDGE_TRIAL_LENGTH,
  MIXTURE_TRIAL_MEASURES,
  QUALITIES,
} from "../laws/trials.js";
import { inWords, listed, numbered, ordinal, sentences } from "./grammar.js";

export const readingsText = (readings: Row): string =>
  readings.map((reading, at) => `${QUALITIES[at]} ${reading}`).join(", ");

const NEIGHBOURS: Record<number, string> = {
  [-1]: "the one directly ahead of ",
  0: "",
  1: "the one directly behind ",
};

function questionText(question: Question): string {
  switch (question.type) {
    case "order":
      return `It wants every sign once, in the right order. What is known of that order is written up in ${inWords(question.sources)} places in these parts, and all of it is true. Only "earlier than" says which of two signs comes first.`;
    case "guesses":
      return `Signs may repeat. Others have tried it before you, and their attempts are written up in ${inWords(question.sources)} places in these parts. Each attempt says how many of its signs were right and in place, and how many more would be right in another place; no sign of the answer is counted twice.`;
    case "liars":
      return `Signs may repeat. The answer is known to ${inWords(question.sources)} people in these parts. Exactly ${inWords(question.liars)} of them ${question.liars === 1 ? "is a liar" : "are liars"}. Each numbered statement of a liar is false, and everyone else's are true.`;
    case "procession":
      return `It asks about the emblems of those who filed past you:${numbered(question.asks.map(({ room, colour, offset }) => `in ${room}, ${NEIGHBOURS[offset]}the one in ${colour}`))}`;
    case "swaps":
      return `It asks which badge each of these now holds, after all ${plural(question.swaps, "exchange")} that you overheard, taken in the order of their days: ${question.people.join(", ")}.`;
    case "flocks":
      return `It asks how many of each you saw when you first came to each place. Where a sum has two digits, give the last:${numbered(question.asks.map(({ creatures, rooms }) => `${creatures} in ${rooms.join(" plus those in ")}`))}`;
    case "bearings":
      return `It asks where places lie from each other on the map. A straight passage is one length, and one that bends goes one length each way. A place that is both north and east of another, by any amounts, lies northeast of it.${numbered(question.asks.map(({ from, to }) => `From ${from}, which way lies ${to}?`))}`;
    case "courier":
      return `It sends out a clockwork runner, which must go from here to ${question.stops.join(", then to ")}, by the shortest way. Give the direction in which it leaves each room, just as you would walk it.`;
    case "cipher":
      return `It shows a row that is too varied for the ${question.tester} to take, and asks what that machine would make of it: ${question.input.join(" ")}.`;
    case "mixture":
      return `Each key adds one measure of its substance. Any may be added several times, and the order does not matter. It wants a mixture that would show ${readingsText(question.target)} in the ${question.tester}.`;
    case "judge":
      return `It shows rows that are too long for the ${question.tester} to take, and asks whether each would pass that machine's rule:${numbered(question.cases.map((row) => row.join(" ")))}`;
    case "beacon":
      return `Each of its windows shows a new sign on every beat, in a cycle of its own that has never changed and has no sign twice. The count of beats runs back through 0 into the past. It asks what they showed long ago:${numbered(question.beats.map((beat, at) => `the ${ordinal(at + 1)} window on beat ${beat}`))}`;
  }
}

export function keysText({ lock, keys, length, question, tries, plate }: FactOf<"keys">): string {
  if (tries === 0)
    return `The ${lock} has jammed for good, and no answer will open it now. You will have to go back to an earlier step, or begin again.`;
  const closing = sentences(
    plate &&
      `The answer must then be altered as the ${plate} directs. The plate was shut away with another lock in these parts.`,
    `To answer, give ENTER and then ${length === 2 ? "both" : `all ${length}`} entries on one line. It will jam after ${plural(tries, "wrong answer")}.`,
  );
  return `The ${lock} has a row of keys: ${keys.join(", ")}.\n${questionText(question)}\n${closing}`;
}

const JOIN_WORDS: Record<Exclude<Join, "alone">, string> = {
  both: "both",
  either: "at least one",
  one: "exactly one",
};

function judgingText(joins: readonly Join[]): string {
  const ways = joins.flatMap((join) => (join === "alone" ? [] : JOIN_WORDS[join]));
  return ways.length === 0
    ? "It has one hidden test, and accepts the rows that pass it."
    : `It has two hidden tests, and you must also find out whether it accepts the rows that pass ${listed(ways, "or")}.`;
}

export function testerText(tester: Tester): string {
  const { name, keys } = tester;
  switch (tester.type) {
    case "cipher":
      return sentences(
        `The ${name} takes a row of ${tester.length} signs and gives back another. It changes each sign for a certain one, which may be itself, and shuffles the places, always in the same way.`,
        tester.quirky &&
          "There is one sign whose presence in the row also makes the result come out either reversed, or with its first sign moved to the end.",
        `It can be tried as often as you like, but only with rows of at most ${CIPHER_TRIAL_SIGNS} different signs. The signs are ${listed(keys)}. Give TRY and then the row.`,
      );
    case "mixture":
      return sentences(
        `The ${name} shows the ${listed([...QUALITIES])} of what is put in it. Each measure of a substance adds its own amounts, which may be negative.`,
        tester.catalysed &&
          "One substance is a catalyst. It adds nothing itself, but any amount of it doubles the effect of one other substance, always the same one.",
        `It can be tried as often as you like, but holds only ${MIXTURE_TRIAL_MEASURES} measures, and empties itself each time. The substances are ${listed(keys)}. Give TRY and then one or two of them.`,
      );
    case "judge":
      return sentences(
        `The ${name} judges rows of signs.`,
        judgingText(tester.joins),
        "A test is of one of five kinds: the row begins with X; it ends with X; X occurs an odd number of times; X is somewhere directly followed by a different sign Y; X occurs more often than Y.",
        `It can be tried as often as you like, with rows of 1 to ${JUDGE_TRIAL_LENGTH} signs. The signs are ${listed(keys)}. Give TRY and then the row.`,
      );
  }
}
