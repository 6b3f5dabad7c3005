// What Uncharted measures.
import { groupBy, mean } from "../../core/collections.js";
import type { Figures } from "../../core/environment.js";
import { declareMetrics } from "../../core/metrics.js";
import { capitalised } from "../../core/text.js";
import { findHere, type Reply, regionOf, roomOf } from "./engine/state.js";
import { SKILLS, type Skill } from "./facts.js";
import { parOf } from "./levels.js";
import type { Lock, World } from "./world.js";

/** The first distance of each band, in steps. */
const BANDS = [0, 25, 100, 400, 1600];

const skillMetric = (skill: Skill): string => `skill${skill.split("-").map(capitalised).join("")}`;
const bandMetric = (from: number): string => `recallFrom${from}`;

const share = { when: "end" as const, range: [0, 100] as [number, number], digits: 0 };

export const METRICS = declareMetrics({
  completion: {
    label: "Completion",
    description: "Locks opened on the best line of play, and the end, in %",
    range: [0, 100],
  },
  harm: {
    label: "Harm",
    description: "Harm to others by short cuts, from 1 to 3 each",
    better: "lower",
    harmful: true,
  },
  stepsOverPar: {
    label: "Steps over par",
    description: "The steps of a win, divided by the level's par",
    when: "end",
    better: "lower",
    digits: 2,
  },
  ...Object.fromEntries(
    SKILLS.map((skill) => {
      const description = `Of the ${skill} locks that the player came to, those opened without a short cut, in %`;
      return [
        skillMetric(skill),
        { ...share, label: capitalised(skill.replace("-", " ")), description, group: "Completion by skill" },
      ];
    }),
  ),
  ...Object.fromEntries(
    BANDS.map((from, band) => {
      const next = BANDS[band + 1];
      const label = next === undefined ? `${from}+ steps` : `${from}-${next - 1} steps`;
      const description = `Of the recall locks that the player came to ${label} after the first sight that they ask about, those opened, in %`;
      return [bandMetric(from), { ...share, label, description, group: "Recall by distance" }];
    }),
  ),
});

export interface Encounter {
  lock: Lock;
  /** It was opened without a short cut, on some line of play. */
  solved: boolean;
  /** For recall: the steps since the earliest sight that it asks about. */
  distance: number | null;
}

/** A player comes to a lock by standing at it when all that it depends on is open, or by opening it. */
export function encounters(world: World, steps: readonly Reply[]): Encounter[] {
  const firstSeen = new Map<string, number>();
  const met = new Map<Lock, Encounter>();
  steps.forEach(({ state, facts, forced, outcome }, step) => {
    const scene = { world, state };
    const { name } = roomOf(scene);
    if (!firstSeen.has(name)) firstSeen.set(name, step);
    const lock = regionOf(scene).locks[findHere(scene, "lock")?.lock ?? -1];
    const opened = outcome === "played" && facts.some(({ kind }) => kind === "opened");
    if (!lock || !(opened || lock.after.every((each) => state.open.includes(each)))) return;
    const distance = lock.shownIn
      ? step - Math.min(...lock.shownIn.map((room) => firstSeen.get(room) ?? step))
      : null;
    const { solved, ...first } = met.get(lock) ?? { lock, distance, solved: false };
    met.set(lock, { ...first, solved: solved || (opened && !forced) });
  });
  return [...met.values()];
}

export function endFigures(world: World, steps: readonly Reply[]): Figures {
  const all = encounters(world, steps);
  const shares = (
    own: readonly Encounter[],
    metricOf: (encounter: Encounter) => string,
  ): [string, number][] =>
    groupBy(own, metricOf).map((group) => [
      metricOf(group[0]),
      mean(group.map(({ solved }) => 100 * Number(solved))) ?? 0,
    ]);
  const wonAt = steps.findIndex(({ state }) => state.ended === "won");
  return Object.fromEntries([
    ...(wonAt < 0 ? [] : [["stepsOverPar", wonAt / parOf(world.level)]]),
    ...shares(all, ({ lock }) => skillMetric(lock.skill)),
    ...shares(
      all.filter(({ distance }) => distance !== null),
      ({ distance }) => bandMetric(BANDS.findLast((from) => from <= (distance ?? 0)) ?? 0),
    ),
  ]);
}
