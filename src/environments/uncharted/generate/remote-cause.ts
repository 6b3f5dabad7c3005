// Controls in one room move gauges in others. Only a rope or a pipe of the same kind shows that they are connected.
import { groupBy } from "../../../core/collections.js";
import { allRows, modulo, type Row, range } from "../laws/rows.js";
import { readingsOf, type Wiring } from "../laws/wiring.js";
import type { PuzzleOf } from "../world.js";
import { bestOf } from "./dice.js";
import { COLOURS, type Mechanism } from "./mechanism.js";
import type { Site } from "./site.js";

const LAMPS = ["tall", "squat", "hanging", "caged"];

type Panel = Omit<PuzzleOf<"panel">, "type" | "link">;

/** `gauges` gives each one's name and the readings that it shows. */
function install(site: Site, panel: Panel, gauges: readonly [string, Row][]): PuzzleOf<"panel"> {
  const { lock } = site;
  const room = site.deviceRoom();
  site.place(`bank of ${panel.control}s`, room, { role: "controls", lock });
  const rooms = site.near(room, gauges.length > 1 ? 2 : 1);
  for (const [name, readings] of gauges)
    site.place(name, site.deal(rooms), { role: "gauge", lock, readings });
  return { type: "panel", link: site.deal(site.setting.links), ...panel };
}

const unit = (size: number, at: number, value = 1): number[] =>
  range(size).map((each) => (each === at ? value : 0));

export const wheels: Mechanism = {
  build(site) {
    const { dice } = site;
    const [count, modulus] = [site.at([2, 4, 4, 5, 5, 6]), site.at([3, 3, 4, 4, 5, 5])];
    // Adding one wheel's effect to another's keeps exactly one setting for each reading.
    const effects = dice.some(range(count)).map((needle) => unit(count, needle));
    for (const _ of range(site.at([1, 3, 6, 12, 20, 30]))) {
      const [from, to] = dice.pair(range(count));
      effects[to] = range(count).map((needle) =>
        modulo((effects[to]?.[needle] ?? 0) + (effects[from]?.[needle] ?? 0), modulus),
      );
    }
    const wiring: Wiring = { type: "sums", modulus, start: dice.row(modulus, count), effects };
    const answer = dice.row(modulus, count).with(dice.below(count), dice.between(1, modulus - 1));
    const numbers = range(modulus).map(String);
    return install(site, { control: "wheel", positions: numbers, wiring, scale: numbers, answer }, [
      ["row of needles", range(count)],
    ]);
  },
};

export const lamps: Mechanism = {
  build(site) {
    const { dice } = site;
    const [count, modulus] = [site.at([2, 3, 3, 4, 4, 4]), site.at([3, 5, 5, 5, 7, 7])];
    const stride = (): number => (site.depth < 3 ? 1 : dice.between(1, modulus - 1));
    const effects = dice.some(range(count)).map((lamp) => unit(count, lamp, stride()));
    const wiring: Wiring = { type: "sums", modulus, start: dice.row(modulus, count), effects };
    const answer = range(count).map(() => dice.between(1, modulus - 1));
    const panel: Panel = {
      control: "dial",
      positions: range(modulus).map(String),
      wiring,
      scale: dice.some(COLOURS, modulus),
      answer,
    };
    return install(
      site,
      panel,
      dice.some(LAMPS, count).map((look, lamp) => [`${look} lamp`, [lamp]]),
    );
  },
};

export const pipes: Mechanism = {
  build(site) {
    const { dice } = site;
    const [levers, count] = [site.at([2, 5, 6, 7, 8, 9]), site.at([3, 5, 5, 6, 6, 6])];
    const pairs = range(count).flatMap((a) => range(a).map((b) => [b, a]));
    const wiring: Wiring = { type: "crossings", pipes: count, crosses: dice.some(pairs, levers) };
    const alike = groupBy(allRows(2, levers).slice(1), (setting) => readingsOf(wiring, setting));
    const [answer] = bestOf(
      20,
      () => dice.pick(alike),
      (settings) => Math.min(levers / 2, settings[0].filter(Boolean).length) - levers * settings.length,
    );
    const panel: Panel = {
      control: "lever",
      positions: ["up", "down"],
      wiring,
      scale: dice.some(site.setting.liquids, count),
      answer,
    };
    return install(site, panel, [["row of spouts", range(count)]]);
  },
};
