// Cycles that must be watched before they can be foretold.
import { sum } from "../../../core/collections.js";
import { capitalised } from "../../../core/text.js";
import { modulo, range } from "../laws/rows.js";
import { ordinal } from "../prose/grammar.js";
import { type Cycle, shownAt } from "../world.js";
import { bestOf } from "./dice.js";
import { keypad, type Mechanism } from "./mechanism.js";
import type { Site } from "./site.js";

/** No two lengths share a factor, so every combination of their phases comes round. */
function lengthsOf(site: Site): number[] {
  const choices = site.at([
    [[3], [4], [5]],
    [
      [3, 4, 5],
      [7, 8],
    ],
    [
      [4, 5, 7],
      [3, 5, 8],
    ],
    [
      [5, 7, 8],
      [5, 7, 9],
    ],
    [
      [5, 7, 8, 9],
      [4, 7, 9, 11],
    ],
    [[7, 8, 9, 11]],
  ]);
  return site.dice.some(site.dice.pick(choices));
}

const lagOf = (site: Site, index: number): number =>
  site.depth < 3 ? 1 : 1 + index * site.at([0, 0, 1, 2, 3, 4]);

export const sentries: Mechanism = {
  noun: ({ setting }, material) => `${material} ${setting.devices.walk}`,
  build(site) {
    const { dice, setting } = site;
    const [blindAt, ...posts] = dice.some(setting.posts) as [string, ...string[]];
    const cycles = lengthsOf(site).map((length) => ({
      name: capitalised(dice.word()),
      shows: dice.some([blindAt, ...dice.some(posts, length - 1)]),
    }));
    const passes = cycles.map(({ name }, index) => ({ name, lag: lagOf(site, index) }));
    return {
      type: "crossing",
      cycles,
      hazard: { type: "sentries", sentries: setting.sentries, blindAt, passes },
    };
  },
};

export const rings: Mechanism = {
  noun: ({ setting }, material) => `${material} ${setting.devices.drum}`,
  build(site) {
    const { dice } = site;
    const pattern = site.at([1, 1, 2, 2, 3, 3]);
    const sizes = lengthsOf(site).map((size) => (site.depth === 1 ? size + 2 : size));
    const safeBeat = dice.below(10_000);
    const passes = sizes.map((notches, index) => ({
      name: `the ${ordinal(index + 1)} ring`,
      lag: lagOf(site, index),
      notches,
    }));
    const cycles = passes.map(({ name, lag, notches }): Cycle => {
      const draw = (): number[] => {
        const moves = range(dice.between(Math.min(2, pattern), pattern)).map(() =>
          dice.between(1, notches - 1),
        );
        const turned = (beat: number): number =>
          Math.floor(beat / moves.length) * sum(moves) + sum(moves.slice(0, beat % moves.length));
        return range(moves.length * notches).map((beat) =>
          modulo(turned(beat) - turned(safeBeat + lag), notches),
        );
      };
      const seldomOpen = (notchesShown: number[]): number =>
        -notchesShown.filter((notch) => notch === 0).length / notchesShown.length;
      return { name, shows: bestOf(10, draw, seldomOpen, -1 / notches).map(String) };
    });
    return { type: "crossing", cycles, hazard: { type: "rings", pattern, passes } };
  },
};

export const beacon: Mechanism = {
  build(site) {
    const { dice } = site;
    const keys = site.setting.signs.slice(0, 8);
    const lengths = dice.some(
      site.at([
        [3, 4],
        [3, 4, 5],
        [3, 5, 6, 7],
        [4, 5, 7, 8],
        [5, 6, 7, 7, 8],
        [5, 6, 7, 7, 8],
      ]),
    );
    const cycles = lengths.map((length, index) => ({
      name: `the ${ordinal(index + 1)} window`,
      shows: dice.some(keys, length),
    }));
    const longAgo = (): number => -dice.between(10, site.at([30, 99, 999, 999, 9999, 9999]));
    const shared = longAgo();
    const beats = cycles.map(() => (site.depth < 2 ? shared : longAgo()));
    return {
      ...keypad(
        keys,
        { type: "beacon", beats },
        cycles.map((cycle, index) => shownAt(cycle, beats[index] as number)),
      ),
      cycles,
    };
  },
};
