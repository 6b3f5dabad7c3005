import { sum } from "../../../../core/collections.js";
import { listed } from "../../../generated/grammar.js";
import { modulo, type Row, range } from "../../../generated/rows.js";
import { type CrossingRules, crossingSolver, defineCrossing } from "../shared/crossing/player.js";
import { watch } from "../shared/cycles/player.js";

/** A ring's moves repeat within `pattern` beats. */
type Rings = { pattern: number; passes: { name: string; lag: number; notches: number }[] };

export const rules: CrossingRules<Rings> = {
  shown: defineCrossing("rings", (lock, { pattern, passes }) => {
    const rings = passes.map(({ name, notches }) => `${name} has ${notches} notches`);
    const turning =
      pattern === 1
        ? "by the same number of notches on every beat"
        : `on every beat, but not always by the same number of notches: its moves repeat every ${pattern} beats or fewer`;
    return `The way through the ${lock} is barred by turning rings, whose notches count from 0 and wrap round: ${listed(rings)}. Each turns ${turning}. A ring can be passed only at notch 0, and at any other it is the end of you.`;
  }),
  safeAt: () => "0",
};

/** Counts the notches that a ring turns in so many beats, when it repeats these moves. */
export const turnedIn = (beats: number, moves: Row): number =>
  Math.floor(beats / moves.length) * sum(moves) + sum(moves.slice(0, beats % moves.length));

export const solver = crossingSolver(rules, function* (explorer, { pattern, passes }) {
  // Two patterns that agree for twice the longest one's length agree for ever.
  const { start, shown } = yield* watch(explorer, ({ length }) => length >= 2 * pattern);
  explorer.reason = "I have seen each ring's moves repeat.";
  return passes.map(({ notches }, ring) => {
    const [first = 0, ...later] = shown[ring]?.map(Number) ?? [];
    const moves = later.map((notch, beat) => modulo(notch - (later[beat - 1] ?? first), notches));
    const last = range(pattern).findIndex((end) => moves.every((move, at) => move === moves[at % (end + 1)]));
    const repeated = moves.slice(0, last + 1);
    return (beat) => String((first + turnedIn(beat - start, repeated)) % notches);
  });
});
