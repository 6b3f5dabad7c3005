// Rules that differ in each world. They are learned on a machine, and then applied to a case that it cannot take.
import { lazy } from "../../../core/collections.js";
import type { Tester } from "../facts.js";
import { allMixtures, allRows, type Row, range, sameRow } from "../laws/rows.js";
import {
  allTastes,
  type Chemistry,
  type Cipher,
  enciphered,
  FEATURES,
  featuresOf,
  type Join,
  JUDGE_SIGNS,
  JUDGE_TRIAL_LENGTH,
  likes,
  mixed,
  QUALITIES,
  type Taste,
  TURNS,
} from "../laws/trials.js";
import type { Law } from "../world.js";
import { bestOf } from "./dice.js";
import { type Frame, keypad, type Mechanism, spelled } from "./mechanism.js";
import type { Site } from "./site.js";

const DRAWS = 20;

function install(site: Site, { room }: Frame, tester: Tester, law: Law): void {
  site.place(tester.name, site.deviceRoom(site.depth < 4 ? room : undefined), {
    role: "tester",
    tester,
    law,
  });
}

export const cipher: Mechanism = {
  build(site, frame) {
    const { dice } = site;
    const keys = dice.some(site.setting.signs, site.at([3, 5, 6, 7, 7, 7]));
    const length = site.at([3, 3, 5, 5, 5, 5]);
    const input = dice.some(range(keys.length), length);
    const quirky = site.depth >= 3;
    const quirk = quirky
      ? { key: dice.pick(dice.chance(80) ? input : range(keys.length)), turn: dice.pick(TURNS) }
      : null;
    const law: Cipher = { becomes: dice.some(range(keys.length)), from: dice.some(range(length)), quirk };
    const name = `${frame.material} ${site.setting.devices.engine}`;
    install(
      site,
      frame,
      { kind: "tester", type: "cipher", name, keys, length, quirky },
      { type: "cipher", ...law },
    );
    return keypad(
      keys,
      { type: "cipher", tester: name, input: spelled(keys, input) },
      spelled(keys, enciphered(law, input)),
    );
  },
};

export const mixture: Mechanism = {
  build(site, frame) {
    const { dice } = site;
    const keys = range(site.at([3, 6, 8, 10, 11, 11])).map(() => dice.word());
    const measures = site.at([3, 4, 6, 7, 8, 8]);
    const [key, doubles] = dice.pair(range(keys.length));
    const catalyst = site.depth >= 3 ? { key, doubles } : null;
    const [least, most] = site.at([
      [0, 3],
      [0, 5],
      [-4, 7],
      [-9, 9],
      [-12, 12],
      [-15, 15],
    ] as const);
    // Only a catalyst does nothing alone.
    const effect = (): number[] =>
      QUALITIES.map(() => dice.between(least, most)).with(
        dice.below(QUALITIES.length),
        dice.between(1, most),
      );
    const law: Chemistry = {
      effects: keys.map((_, each) => (each === catalyst?.key ? QUALITIES.map(() => 0) : effect())),
      catalyst,
    };
    const needed = catalyst ? [key, doubles] : [];
    const active = range(keys.length).filter((each) => each !== catalyst?.key);
    const draw = (): Row => [...needed, ...range(measures - needed.length).map(() => dice.pick(active))];
    // An extreme mixture would give its substances away.
    const variety = (row: Row): number => new Set(row).size;
    const target = mixed(law, bestOf(DRAWS, draw, variety, site.at([2, 3, 4, 5, 6, 6])));
    const name = `${frame.material} ${site.setting.devices.basin}`;
    install(
      site,
      frame,
      { kind: "tester", type: "mixture", name, keys, catalysed: !!catalyst },
      { type: "mixture", ...law },
    );
    const answers = allMixtures(keys.length, measures)
      .filter((row) => sameRow(mixed(law, row), target))
      .map((row) => spelled(keys, row));
    return { type: "keys", keys, question: { type: "mixture", tester: name, target }, answers };
  },
};

const trials = lazy(() =>
  range(JUDGE_TRIAL_LENGTH).flatMap((length) => allRows(JUDGE_SIGNS, length + 1).map(featuresOf)),
);

export const judge: Mechanism = {
  build(site, frame) {
    const { dice } = site;
    const keys = dice.some(site.setting.signs, JUDGE_SIGNS);
    const joins = site.at<Join[]>([
      ["alone"],
      ["alone"],
      ["both", "either"],
      ["both", "either", "one"],
      ["both", "either", "one"],
      ["both", "either", "one"],
    ]);
    const draw = (): Taste => ({
      join: dice.pick(site.depth >= 4 ? ["one"] : joins),
      features: dice.pair(range(FEATURES.length)),
    });
    const rarer = (taste: Taste): number => {
      const liked = trials().filter((features) => likes(taste, features)).length / trials().length;
      // Two tests that never hold together act as one.
      const overlap = trials().some((features) => likes({ ...taste, join: "both" }, features));
      return overlap ? Math.min(liked, 1 - liked) : 0;
    };
    const taste = bestOf(DRAWS, draw, rarer, 0.15);
    // No trial tells these from the true rule, so the lock asks only about rows on which they agree with it.
    const twins = allTastes(joins).filter((other) =>
      trials().every((features) => likes(other, features) === likes(taste, features)),
    );
    const cases = range(site.at([4, 7, 8, 9, 10, 11])).flatMap(() => {
      const wanted = dice.chance(50);
      const isFair = (row: number[]): boolean =>
        twins.every((twin) => likes(twin, featuresOf(row)) === likes(taste, featuresOf(row)));
      const merit = (row: number[]): number =>
        isFair(row) ? 1 + Number(likes(taste, featuresOf(row)) === wanted) : 0;
      const row = bestOf(DRAWS, () => dice.row(JUDGE_SIGNS, JUDGE_TRIAL_LENGTH + 1), merit, 2);
      return isFair(row) ? [row] : [];
    });
    const name = `${frame.material} ${site.setting.devices.judge}`;
    install(site, frame, { kind: "tester", type: "judge", name, keys, joins }, { type: "judge", ...taste });
    const answer = cases.map((row) => (likes(taste, featuresOf(row)) ? "yes" : "no"));
    return keypad(
      ["yes", "no"],
      { type: "judge", tester: name, cases: cases.map((row) => spelled(keys, row)) },
      answer,
    );
  },
};
