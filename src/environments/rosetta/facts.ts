// What a player perceives. Only these facts reach the explorer, and each is stated in full by its wording.
import { plural } from "../../core/text.js";
import { defineFact } from "../generated/facts.js";
import { listed, some } from "../generated/grammar.js";
import type { Exit, Leg, Room, Way } from "./atlas.js";
import { type Clause, type Sentence, translation, written } from "./language/clause.js";
import type { Thing } from "./language/vocabulary.js";

export interface PlaqueView {
  words: readonly string[];
  lit: boolean;
}

export interface RoomView extends Omit<Room, "exits"> {
  /** The setting's word for a part, such as "Ward". */
  region: string;
  description: string | undefined;
  things: readonly Thing[];
  hasScrap: boolean;
  plaques: readonly PlaqueView[];
  /** Only a door that is shut is shown. */
  door: { way: Way; sentence: Sentence } | undefined;
  exits: readonly Omit<Exit, "to">[];
}

const plaqueText = ({ words, lit }: PlaqueView, part: string): string =>
  `The ${part} plaque ${written([words])} is ${lit ? "lit" : "dark"}.`;

const doorText = ({ way, sentence }: NonNullable<RoomView["door"]>, part: string): string =>
  `The ${part} door, to the ${way}, is shut. It reads ${written(sentence)}.`;

export const roomFact = defineFact<RoomView>("rosetta room", (room) => {
  const { name, description, colour, landmark, things, hasScrap, plaques, door, exits } = room;
  const part = `${room.region} ${room.part}`;
  const by = `the ${colour} ${landmark}`;
  const ways = exits.map(({ way, oneWay }) => (oneWay ? `${way} (one-way)` : way));
  return [
    `${name} (${part})`,
    description,
    things.length === 0
      ? `Nothing lies by ${by}.`
      : `By ${by} ${things.length > 1 ? "lie" : "lies"} ${listed(things.map(some))}.`,
    ...plaques.map((plaque) => plaqueText(plaque, part)),
    door && doorText(door, part),
    hasScrap && "A scrap of paper is pinned up here.",
    `${ways.length === 1 ? "A way leads" : "Ways lead"} ${listed(ways)}.`,
  ]
    .filter(Boolean)
    .join("\n");
});

export const scrapFact = defineFact<{ sentence: Sentence; clauses: readonly Clause[] }>(
  "rosetta scrap",
  ({ sentence, clauses }) =>
    `The scrap reads ${written(sentence)}, and someone has added a translation: "${translation(clauses)}".`,
);

/** The room at the end of the route is named by the room fact that follows. */
export const walkFact = defineFact<{ route: readonly Leg[] }>("rosetta walk", ({ route }) => {
  const legs = route.map(({ way, to }, at) => (at < route.length - 1 ? `${way} through ${to}` : way));
  return `You go ${legs.join(", then ")}.`;
});

const theThings = (things: readonly Thing[]): string => listed(things.map((thing) => `the ${thing}`));

export const tookFact = defineFact<{ things: readonly Thing[] }>(
  "rosetta took",
  ({ things }) => `You take ${theThings(things)}.`,
);

export const droppedFact = defineFact<{ things: readonly Thing[] }>(
  "rosetta dropped",
  ({ things }) => `You put down ${theThings(things)}.`,
);

/** A plaque in this room that is not mentioned has not changed. */
export const changeFact = defineFact<PlaqueView>(
  "rosetta change",
  ({ words, lit }) => `The plaque ${written([words])} ${lit ? "lights up" : "goes dark"}.`,
);

/** `noise` tells that the mover has moved something. */
export const openedFact = defineFact<{ way: Way; noise: string | undefined }>(
  "rosetta opened",
  ({ way, noise }) => [`The door opens, and the way ${way} is clear.`, noise].filter(Boolean).join(" "),
);

export const refusalFact = defineFact<{ rest: number }>(
  "rosetta refusal",
  ({ rest }) =>
    `The door stays shut, so its sentence is not true. It cannot be tried for the next ${plural(rest, "step")}.`,
);

export const restingFact = defineFact<{ rest: number }>("rosetta resting", ({ rest }) =>
  rest === 0
    ? "The door can be tried again from the next step."
    : `The door cannot be tried for the next ${plural(rest, "step")}.`,
);

export const restoredFact = defineFact<{ step: number }>(
  "rosetta restored",
  ({ step }) => `You are back at step ${step}.`,
);
