// Facts put into words. Whatever a fact holds, its text says.
import { capitalised, plural } from "../../../core/text.js";
import type { ControlType, Fact, FactOf, Glimpse, Hazard } from "../facts.js";
import { claimText } from "./claims.js";
import { inWords, listed, numbered, ordinal, sentences, some, the } from "./grammar.js";
import { keysText, readingsText, testerText } from "./questions.js";
import { positionText, taskText } from "./tasks.js";

export const factsText = (facts: readonly Fact[]): string => facts.map(factText).join("\n\n");

function roomText({ name, description, exits, things, opened }: FactOf<"room">): string {
  const ways = exits.map(({ direction, bend, shutBy }) => {
    const asides = [bend && `bending ${bend}`, shutBy && `shut by the ${shutBy}`].filter(Boolean);
    return asides.length > 0 ? `${direction} (${asides.join(", ")})` : direction;
  });
  const contents = sentences(
    things.length > 0 && `You can see ${listed(things.map(some))}.`,
    ...opened.map((lock) => `You are done with the ${lock}.`),
  );
  return [
    name,
    description,
    contents,
    `${ways.length === 1 ? "The only way out is" : "Ways lead"} ${listed(ways)}.`,
  ]
    .filter(Boolean)
    .join("\n");
}

const OVERHEARD = [
  "A scrap of gossip drifts by:",
  "Someone out of sight remarks that",
  "Footsteps hurry past, and you catch the news that",
  "Two far-off voices agree that",
  "It is whispered, you cannot tell where, that",
];

function glimpseText(glimpse: Glimpse): string {
  switch (glimpse.kind) {
    case "procession": {
      const file = glimpse.file.map(({ colour, sign }) => `one in ${colour} with the ${sign}`);
      return `Some ${glimpse.walkers} go by in single file, each bearing an emblem: first ${file.join(", then ")}. They do not come back.`;
    }
    case "flock":
      return `${capitalised(inWords(glimpse.count))} ${glimpse.creatures} ${glimpse.going}.`;
    case "holdings":
      return `Somewhere out of sight, a voice is reading out who was first given which badge: ${listed(glimpse.holders.map(({ person, sign }) => `${person} the ${sign}`))}.`;
    case "swap":
      return `${OVERHEARD[glimpse.day % OVERHEARD.length]} on day ${glimpse.day}, ${glimpse.people.join(" and ")} exchanged badges.`;
  }
}

function hazardText(lock: string, hazard: Hazard): string {
  const closing =
    "Give CROSS to set off, on the beat last shown. WAIT lets one beat go by. WAIT UNTIL N waits for beat N, however far off, in one step.";
  const passing = `If you set off on beat B, you pass ${listed(hazard.passes.map(({ name, lag }) => `${name} on beat B+${lag}`))}.`;
  if (hazard.type === "sentries")
    return `The ${lock} is guarded by the ${hazard.sentries}. Each walks a round of their own, moving on to the next stop on every beat and calling at none twice in a round. Only one who is at the ${hazard.blindAt} cannot see you, and to be seen is the end of you. ${passing}\n${closing}`;
  const rings = hazard.passes.map(({ name, notches }) => `${name} has ${notches} notches`);
  const turning =
    hazard.pattern === 1
      ? "by the same number of notches on every beat"
      : `on every beat, but not always by the same number of notches: its moves repeat every ${hazard.pattern} beats or fewer`;
  return `The way through the ${lock} is barred by turning rings, whose notches count from 0 and wrap round: ${listed(rings)}. Each turns ${turning}. A ring can be passed only at notch 0, and at any other it is the end of you. ${passing}\n${closing}`;
}

function watchedText({ lock, type, beat, shows }: FactOf<"watched">): string {
  const verb = { sentries: "is at the", rings: "is at notch", beacon: "shows the" }[type];
  return `Beat ${beat}, at the ${lock}: ${listed(shows.map(({ name, at }) => `${name} ${verb} ${at}`))}.`;
}

const WORKINGS: Record<ControlType, string> = {
  wheel:
    "Each notch of a wheel adds amounts of that wheel's own to the readings at the far end, which wrap round.",
  dial: "Each dial moves one thing at the far end through its readings, by the same amount for each notch.",
  lever:
    "Several pipes pass the levers in turn, from the first to the last. Each lever that is down reroutes them in a fixed way of its own.",
};

function plateText({ name, shifts }: FactOf<"plate">): string {
  const amounts =
    "room" in shifts
      ? `Take the amounts, entry for entry and as many as you need, from what you entered to open the ${shifts.lock} in ${shifts.room}: that lock's first key stands for 1, its second for 2, and so on`
      : `Move ${listed(shifts.map((shift, at) => `the ${ordinal(at + 1)} by ${shift}`))}`;
  return `The ${name} reads: "First work out the lock's answer. Then move each entry on along the row of keys, going round from the last key to the first. ${amounts}."`;
}

function controlsText({ name, type, link, positions, setting }: FactOf<"controls">): string {
  return sentences(
    `The ${name} has ${plural(setting.length, type)}, each of which can be set to ${listed(positions, "or")}. They stand at ${setting.join(" ")}.`,
    `${capitalised(some(link))} runs from it, out of the room.`,
    WORKINGS[type],
    `Give SET ${type.toUpperCase()}S TO and then a position for each, or SET ${type.toUpperCase()} 1 TO and then one.`,
  );
}

function factText(fact: Fact): string {
  switch (fact.kind) {
    case "said":
    case "arrived":
      return fact.text;
    case "room":
      return roomText(fact);
    case "procession":
    case "flock":
    case "holdings":
    case "swap":
      return glimpseText(fact);
    case "gate":
      return `The ${fact.name} opens for ${fact.takes} ${fact.tokens}, one from each lock in these parts. There is no way back through it. Give OPEN ${fact.name.toUpperCase()} when you have them.`;
    case "missing":
      return `The ${fact.lock} has lost its ${fact.part}, and will do nothing without it. The ${fact.part} was shut away with another lock in these parts, and you can PUT it back once you have it.`;
    case "keys":
      return keysText(fact);
    case "plate":
      return plateText(fact);
    case "claims":
      return `${fact.spoken ? `${fact.source} tells you about` : `The ${fact.source} says this of`} the answer to the ${fact.lock}:${numbered(fact.claims.map(claimText))}`;
    case "tester":
      return testerText(fact);
    case "enciphered":
      return `The ${fact.tester} takes ${fact.input.join(" ")} and gives back ${fact.output.join(" ")}.`;
    case "mixed":
      return `With ${listed(fact.input)}, the ${fact.tester} shows ${readingsText(fact.readings)}.`;
    case "judged":
      return `The ${fact.tester} ${fact.liked ? "accepts" : "rejects"} ${fact.input.join(" ")}.`;
    case "wants":
      return `The ${fact.lock} has nothing to press or turn. A picture on it has ${listed(fact.gauges.map(({ name, shows }) => `the ${name} showing ${shows.join(", ")}`))}. Give OPEN ${fact.lock.toUpperCase()} when things are as in the picture.`;
    case "controls":
      return controlsText(fact);
    case "gauge":
      return `The ${fact.name}, at the end of ${some(fact.link)}, shows ${fact.shows.join(", ")}.`;
    case "scale":
      return `The readings of the ${fact.name} run ${fact.readings.join(", ")}, and then begin again.`;
    case "crossing":
      return hazardText(fact.lock, fact.hazard);
    case "watched":
      return watchedText(fact);
    case "task":
      return taskText(fact);
    case "position":
      return positionText(fact);
    case "maze":
      return `Beyond the ${fact.lock} is a maze of rooms that all look alike, with a prize at its heart. Its passages go one way only and twist anywhere, even back to the same room, but they never change. Earlier visitors have left you ${listed(fact.markers.map(some))}. Give ENTER ${fact.lock.toUpperCase()} to go in, and OUT to come back from any room.`;
    case "taken":
      return `You take ${listed(fact.things.map(the))}.`;
    case "opened":
      return sentences(
        fact.how.replace("{lock}", `the ${fact.lock}`),
        `It has earned you ${some(fact.token)}.`,
        fact.reveals.length > 0 && `You can now see ${listed(fact.reveals.map(some))} here.`,
      );
  }
}
