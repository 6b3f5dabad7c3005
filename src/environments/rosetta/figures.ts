// What Rosetta measures.
import { groupBy, mean } from "../../core/collections.js";
import type { Figures } from "../../core/environment.js";
import { declareMetrics } from "../../core/metrics.js";
import { bandOf, DISTANCE_BANDS, EXPLORED, parOf, STEPS_OVER_PAR } from "../generated/levels.js";
import type { Response } from "./engine/state.js";
import { roomFact, scrapFact } from "./facts.js";
import type { World } from "./world.js";

const bandMetric = (from: number): string => `doorStepsFrom${from}`;

export const METRICS = declareMetrics({
  completion: {
    label: "Completion",
    description: "The share of the doors that were opened, in %",
    range: [0, 100],
  },
  refusals: {
    label: "Failed tries",
    description: "How often a door was tried while its sentence was false",
    better: "lower",
  },
  stepsOverPar: STEPS_OVER_PAR,
  explored: { ...EXPLORED, description: "The share of the rooms that were seen, in %" },
  ...Object.fromEntries(
    DISTANCE_BANDS.map(({ from, label }) => [
      bandMetric(from),
      {
        label,
        description: `The mean steps taken to open a door, when one of its words or landmarks was last shown ${label} earlier and none longer ago`,
        group: "Steps per door, by the age of its oldest fact",
        when: "end",
        better: "lower",
      },
    ]),
  ),
});

export interface DoorCost {
  /** From the opening of the door before. */
  steps: number;
  /** When the door was first seen: the most steps since any of its earlier words or landmarks had been shown. */
  age: number;
}

/** One for each door that was opened. */
export function doorCosts(world: World, steps: readonly Response[]): DoorCost[] {
  /** The latest step that showed each word and landmark. */
  const shownAt = new Map<string, number>();
  const costs: DoorCost[] = [];
  let [openedAt, age]: [number, number | undefined] = [0, undefined];
  for (const [step, { state, facts }] of steps.entries()) {
    if (state.parts - 1 > costs.length) {
      costs.push({ steps: step - openedAt, age: age ?? 0 });
      [openedAt, age] = [step, undefined];
    }
    const room = facts.find(roomFact.is);
    if (!room) continue;
    const scrap = facts.find(scrapFact.is)?.sentence.flat() ?? [];
    const landmarks = [room.landmark, `${room.colour} ${room.landmark}`];
    for (const shown of [...room.plaques.flatMap(({ words }) => words), ...scrap, ...landmarks])
      shownAt.set(shown, step);
    const door = room.door && room.part > costs.length ? world.doors[costs.length] : undefined;
    if (!door) continue;
    const anchors = door.clauses.flatMap(({ colour, landmark }) =>
      landmark ? [colour, landmark].filter(Boolean).join(" ") : [],
    );
    age ??= Math.max(
      ...[...door.sentence.flat(), ...anchors].map((needed) => step - (shownAt.get(needed) ?? step)),
    );
    for (const word of door.sentence.flat()) shownAt.set(word, step);
  }
  return costs;
}

export function endFigures(world: World, steps: readonly Response[]): Figures {
  const wonAt = steps.findIndex(({ state }) => state.parts > world.doors.length);
  const figures: Figures = wonAt < 0 ? {} : { stepsOverPar: wonAt / parOf(world.level) };
  for (const alike of groupBy(doorCosts(world, steps), ({ age }) => bandOf(age)))
    figures[bandMetric(bandOf(alike[0].age))] = mean(alike.map((cost) => cost.steps)) ?? 0;
  return figures;
}
