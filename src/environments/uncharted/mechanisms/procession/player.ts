import { defineFact } from "../../../generated/facts.js";
import { listed, numbered } from "../../../generated/grammar.js";
import { defineKeypad, keypadSolver } from "../shared/keypad/player.js";

export type File = { colour: string; sign: string }[];

export const processionFact = defineFact<{ walkers: string; file: File }>(
  "procession",
  ({ walkers, file }) => {
    const each = file.map(({ colour, sign }) => `one in ${colour} with the ${sign}`);
    return `Some ${walkers} go by in single file, each bearing an emblem: first ${each.join(", then ")}. They do not come back.`;
  },
);

/** An `offset` of -1 asks about the walker ahead of the one in that colour, and 1 about the one behind. */
const NEIGHBOURS = ["the one directly ahead of ", "", "the one directly behind "];

type Ask = { room: string; colour: string; offset: number };

const walkerText = ({ room, colour, offset }: Ask): string =>
  `in ${room}, ${NEIGHBOURS[offset + 1]}the one in ${colour}`;

export const shown = defineKeypad<{ asks: Ask[] }>(
  "procession",
  ({ asks }) => `It asks about the emblems of those who filed past you:${numbered(asks.map(walkerText))}`,
);

export const solver = keypadSolver(shown, (explorer, { question }) => {
  const answer = question.asks.map(({ room, colour, offset }) => {
    const file = explorer.recalled(processionFact).find(({ place }) => place.name === room)?.file ?? [];
    return file[file.findIndex((walker) => walker.colour === colour) + offset]?.sign;
  });
  explorer.reason = `I saw that ${listed(question.asks.map((ask, at) => `${walkerText(ask)} bore the ${answer[at]}`))}.`;
  return answer;
});
