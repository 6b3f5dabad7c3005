// What a player perceives of any world. Each mechanism adds facts of its own.
import type { Passage } from "../generated/compass.js";
import { defineFact } from "../generated/facts.js";
import { listed, sentences, some } from "../generated/grammar.js";

export const SKILLS = [
  "map",
  "recall",
  "experiment",
  "remote-cause",
  "timing",
  "planning",
  "deduction",
] as const;
export type Skill = (typeof SKILLS)[number];

export interface RoomView {
  name: string;
  description?: string;
  exits: (Passage & { shutBy?: string })[];
  things: string[];
  opened: string[];
}

export const roomFact = defineFact<RoomView>("room", ({ name, description, exits, things, opened }) => {
  const ways = exits.map(({ direction, bend, shutBy }) => {
    const asides = [bend && `bending ${bend}`, shutBy && `shut by the ${shutBy}`].filter(Boolean);
    return asides.length > 0 ? `${direction} (${asides.join(", ")})` : direction;
  });
  const contents = sentences(
    things.length > 0 && `You can see ${listed(things.map(some))}.`,
    ...opened.map((lock) => `You are done with the ${lock}.`),
  );
  const waysOut =
    ways.length > 0 && `${ways.length === 1 ? "The only way out is" : "Ways lead"} ${listed(ways)}.`;
  return [name, description, contents, waysOut].filter(Boolean).join("\n");
});

export const arrivalFact = defineFact<{ text: string }>("arrival", ({ text }) => text);

export const gateFact = defineFact<{ name: string; tokens: string; takes: number }>(
  "gate",
  ({ name, tokens, takes }) =>
    `The ${name} opens for ${takes} ${tokens}, ${takes === 1 ? "from the" : "one from each"} lock in these parts. There is no way back through it. Give OPEN ${name.toUpperCase()} when you have ${takes === 1 ? "it" : "them"}.`,
);

export const missingPartFact = defineFact<{ lock: string; part: string }>(
  "missing part",
  ({ lock, part }) =>
    `The ${lock} has lost its ${part}, and will do nothing without it. The ${part} was shut away with another lock in these parts, and you can PUT it back once you have it.`,
);

export const openedFact = defineFact<{ lock: string; how: string; token: string; reveals: string[] }>(
  "opened",
  ({ lock, how, token, reveals }) =>
    sentences(
      how.replace("{lock}", `the ${lock}`),
      `It has earned you ${some(token)}.`,
      reveals.length > 0 && `You can now see ${listed(reveals.map(some))} here.`,
    ),
);
