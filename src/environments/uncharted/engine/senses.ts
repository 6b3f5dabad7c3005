// What a player perceives of a room, and of a thing on a closer look.
import type { Fact, FactOf } from "../facts.js";
import type { Row } from "../laws/rows.js";
import { startOf } from "../laws/tasks.js";
import { readingsOf } from "../laws/wiring.js";
import { temptation } from "../prose/short-cuts.js";
import { type PuzzleOf, shownAt, TRIES } from "../world.js";
import {
  findHere,
  isOpen,
  lockAt,
  missingPart,
  type Placed,
  regionOf,
  roomOf,
  type Scene,
  said,
  thingsHere,
} from "./state.js";

export function roomFacts(scene: Scene, inFull: boolean): Fact[] {
  const { name, description, exits } = roomOf(scene);
  const here = thingsHere(scene);
  const isSpent = (thing: Placed): boolean => thing.role === "lock" && isOpen(scene, thing.lock);
  const prominence = ({ role }: Placed): number => Number(role === "lock") - Number(role === "portable");
  const names = (things: readonly Placed[]): string[] => things.map((thing) => thing.name);
  return [
    {
      kind: "room",
      name,
      ...(inFull && { description }),
      exits: exits.map(({ to: _to, lock, ...passage }) => ({
        ...passage,
        ...(lock !== undefined && !isOpen(scene, lock) && { shutBy: lockAt(scene, lock).name }),
      })),
      things: names(here.filter((thing) => !isSpent(thing)).sort((a, b) => prominence(b) - prominence(a))),
      opened: names(here.filter(isSpent)),
    },
    ...here.flatMap((thing) => (thing.role === "gauge" ? gaugeFact(scene, thing) : [])),
  ];
}

/** What goes round and round in this room, as it stands on this beat. */
export function cycleFacts(scene: Scene): Fact[] {
  const lock = findHere(scene, "lock")?.lock;
  if (lock === undefined || isOpen(scene, lock) || missingPart(scene, lock)) return [];
  const { name, puzzle } = lockAt(scene, lock);
  if (!("cycles" in puzzle) || !puzzle.cycles) return [];
  const { beat } = scene.state;
  const shows = puzzle.cycles.map((cycle) => ({ name: cycle.name, at: shownAt(cycle, beat) }));
  return [
    {
      kind: "watched",
      lock: name,
      type: puzzle.type === "crossing" ? puzzle.hazard.type : "beacon",
      beat,
      shows,
    },
  ];
}

export const panelAt = (scene: Scene, lock: number): PuzzleOf<"panel"> =>
  lockAt(scene, lock).puzzle as PuzzleOf<"panel">;

export const settingOf = (scene: Scene, lock: number): Row =>
  scene.state.settings[lock] ?? panelAt(scene, lock).answer.map(() => 0);

function shownOn(
  { wiring, scale }: PuzzleOf<"panel">,
  { readings }: { readings: Row },
  setting: Row,
): string[] {
  const all = readingsOf(wiring, setting);
  return readings.map((reading) => scale[all[reading] as number] as string);
}

function gaugeFact(scene: Scene, gauge: Placed<"gauge">): FactOf<"gauge"> {
  const panel = panelAt(scene, gauge.lock);
  return {
    kind: "gauge",
    name: gauge.name,
    link: panel.link,
    shows: shownOn(panel, gauge, settingOf(scene, gauge.lock)),
  };
}

export function controlsFact(scene: Scene, { name, lock }: Placed<"controls">): FactOf<"controls"> {
  const { control: type, link, positions } = panelAt(scene, lock);
  return {
    kind: "controls",
    name,
    type,
    link,
    positions,
    setting: settingOf(scene, lock).map((at) => positions[at] as string),
  };
}

export function positionFact(scene: Scene, lock: number): FactOf<"position"> {
  const { task, answer } = lockAt(scene, lock).puzzle as PuzzleOf<"task">;
  const { position = startOf(task), moves = 0 } = scene.state.progress[lock] ?? {};
  return { kind: "position", task, position, movesLeft: answer.length - moves };
}

export const triesLeft = ({ state }: Scene, lock: number): number => TRIES - (state.wrongAnswers[lock] ?? 0);

function puzzleFacts(scene: Scene, index: number): Fact[] {
  const { name: lock, puzzle } = lockAt(scene, index);
  const part = missingPart(scene, index);
  if (part) return [{ kind: "missing", lock, part }];
  switch (puzzle.type) {
    case "keys": {
      const { keys, question, answers, plate } = puzzle;
      return [
        {
          kind: "keys",
          lock,
          keys,
          question,
          length: answers[0]?.length ?? 0,
          tries: triesLeft(scene, index),
          ...(plate && { plate }),
        },
      ];
    }
    case "panel": {
      const own = regionOf(scene).things.flatMap((thing) =>
        thing.role === "gauge" && thing.lock === index ? thing : [],
      );
      return [
        {
          kind: "wants",
          lock,
          gauges: own.map((gauge) => ({ name: gauge.name, shows: shownOn(puzzle, gauge, puzzle.answer) })),
        },
      ];
    }
    case "crossing":
      return [{ kind: "crossing", lock, hazard: puzzle.hazard }];
    case "task":
      return [
        { kind: "task", lock, task: puzzle.task, moves: puzzle.answer.length },
        positionFact(scene, index),
      ];
    case "maze":
      return [{ kind: "maze", lock, markers: puzzle.markers }];
  }
}

export function thingFacts(scene: Scene, thing: Placed): Fact[] {
  const { world } = scene;
  switch (thing.role) {
    case "portable":
      return [said(thing.description)];
    case "source":
      return [thing.tells];
    case "keeper":
      return [
        said(
          isOpen(scene, thing.lock)
            ? `${thing.name} has no more to say to you.`
            : temptation(lockAt(scene, thing.lock)),
        ),
      ];
    case "lock":
      return isOpen(scene, thing.lock)
        ? [
            said(
              `You have had the ${world.token[0]} of the ${thing.name}, and there is no more to be done with it.`,
            ),
          ]
        : puzzleFacts(scene, thing.lock);
    case "tester":
      return [thing.tester];
    case "controls":
      return [controlsFact(scene, thing)];
    case "gauge": {
      const { wiring, scale: readings } = panelAt(scene, thing.lock);
      return [
        gaugeFact(scene, thing),
        ...(wiring.type === "sums" ? [{ kind: "scale", name: thing.name, readings } as const] : []),
      ];
    }
    case "gate":
      return [
        { kind: "gate", name: thing.name, tokens: world.token[1], takes: regionOf(scene).locks.length },
      ];
  }
}
