// Chooses what to move, so that a plaque's light tells its possible readings apart.
import type { Atlas } from "../atlas.js";
import type { Clause } from "../language/clause.js";
import { scopeOf, truthOf } from "../language/truth.js";
import type { Thing } from "../language/vocabulary.js";
import { type Arrangement, AWAY, arrange, isOfUse, type PlannedStep, stepsOf } from "../planner.js";
import { carried, type Situation } from "../situation.js";
import type { Inscribed } from "./glossary.js";
import type { Notebook } from "./notebook.js";

/** Experiments are designed for this many readings, and judged on this many. */
const [DESIGNED_FOR, JUDGED_ON] = [10, 60];

/** The search for an experiment ends at one that gives this many bits a step. */
const GOOD_ENOUGH = 0.45;

export interface Experiment {
  plaque: Inscribed;
  steps: PlannedStep[];
  /** The bits that it is expected to give, for each step. */
  worth: number;
  /** A reading that it makes true, and one that it makes false. */
  rivals: Clause[];
}

/** Some of the items, evenly spaced. */
function sample<T>(items: readonly T[], count: number): T[] {
  const stride = Math.ceil(items.length / count);
  return items.filter((_, at) => at % stride === 0);
}

function* designs(
  { room, part }: Inscribed,
  readings: readonly Clause[],
  atlas: Atlas,
  situation: Situation,
): Generator<Arrangement | undefined> {
  const there = { ...situation, at: room };
  const thingsIn = (name = ""): readonly Thing[] => situation.floors.get(name) ?? [];
  const moving = (thing: Thing, to: string, from: string): Arrangement => ({
    errands: new Map([[thing, to]]),
    counted: new Set([from]),
    approach: [room],
  });
  const neighbours = atlas
    .exitsOf(room, situation.parts)
    .flatMap(({ to, oneWay }) => (to && !oneWay ? to : []));
  for (const approach of [[room], ...neighbours.map((from) => [from, room])])
    yield { errands: new Map(), counted: new Set(), approach };

  const rooms = atlas.inPart(part).map(({ name }) => name);
  const isRelevant = (thing: Thing): boolean => readings.some((reading) => isOfUse(thing, reading));
  for (const from of rooms)
    for (const thing of thingsIn(from)) {
      if (from === room || isRelevant(thing)) yield moving(thing, AWAY, from);
      if (from !== room) yield moving(thing, room, room);
    }
  for (const thing of carried(situation)) for (const to of rooms) yield moving(thing, to, to);

  for (const reading of sample(readings, DESIGNED_FOR)) {
    const counted = scopeOf(reading, atlas, there).flatMap(thingsIn);
    const lighting = counted.filter(isRelevant);
    yield arrange([reading], room, atlas, situation);
    if (lighting.length === 0) continue;
    yield arrange([reading], room, atlas, situation, lighting);
    yield {
      errands: new Map(lighting.map((thing) => [thing, AWAY])),
      counted: new Set(scopeOf(reading, atlas, there) as string[]),
      approach: [room],
    };
  }
}

/** The information in a light that these readings predict. A reading with no prediction cannot be ruled out. */
function bitsIn(predictions: readonly unknown[]): number {
  const count = (wanted: boolean): number => predictions.filter((each) => each === wanted).length;
  const [lit, dark] = [count(true), count(false)];
  const bits = (chosen: number, ruledOut: number): number =>
    (chosen / predictions.length) * Math.log2(predictions.length / (predictions.length - ruledOut));
  return lit > 0 && dark > 0 ? bits(lit, dark) + bits(dark, lit) : 0;
}

export function bestExperiment(
  notebook: Notebook,
  plaque: Inscribed,
  all: readonly Clause[],
): Experiment | undefined {
  const { atlas, situation } = notebook;
  const readings = sample(all, JUDGED_ON);
  if (readings.length < 2) return undefined;
  const latest = plaque.sightings.at(-1);
  const sure = notebook.scene.floors;
  let best: Experiment | undefined;
  for (const design of designs(plaque, readings, atlas, situation)) {
    const steps = design && stepsOf(design, atlas, situation);
    const after = steps?.at(-1)?.after;
    if (!steps || !after) continue;
    const isKnown = (name: string): boolean =>
      !!sure.get(name) || steps.some((step) => step.after.at === name);
    const scene = {
      ...after,
      floors: { get: (name: string) => (isKnown(name) ? after.floors.get(name) : undefined) },
    };
    const predictions = readings.map((reading) => {
      const truth = truthOf(reading, atlas, scene);
      const staysUnseen =
        truth === "unseen" &&
        latest?.scene.parts === scene.parts &&
        truthOf(reading, atlas, latest.scene) === "unseen";
      return staysUnseen ? latest.isTrue : truth;
    });
    const worth = bitsIn(predictions) / steps.length;
    if (worth > (best?.worth ?? 0))
      best = {
        plaque,
        steps,
        worth,
        rivals: [true, false].map((lit) => readings[predictions.indexOf(lit)] as Clause),
      };
    if (worth >= GOOD_ENOUGH) break;
  }
  return best;
}
