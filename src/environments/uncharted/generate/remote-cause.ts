// Controls in one room move gauges in others. Only a rope or a pipe of the same kind shows that they are connected.
import { modulo, type Row, range } from "../laws/rows.js";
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

/** Of some settings, the one that moves the most gauges from where they begin. */
function telling(wiring: Wiring, draw: () => Row): Row {
  const start = readingsOf(wiring, []);
  const moved = (setting: Row): number =>
    readingsOf(wiring, setting).filter((reading, gauge) => reading !== start[gauge]).length;
  return bestOf(20, draw, moved, start.length);
}

/** From depth 3 there are more wheels than needles, with few notches each, so that algebra only narrows the search. */
export const wheels: Mechanism = {
  build(site) {
    const { dice } = site;
    const [count, notches] = [site.at([2, 4, 6, 11, 16, 16]), 3];
    const [needles, modulus] = [site.at([2, 4, 4, 5, 7, 7]), site.at([3, 3, 5, 11, 13, 13])];
    // Adding one wheel's effect to another's keeps every reading within reach.
    const effects = dice
      .some(range(count))
      .map((needle) => (needle < needles ? unit(needles, needle) : dice.row(modulus, needles)));
    for (const _ of range(site.at([1, 3, 20, 60, 100, 100]))) {
      const [from, to] = dice.pair(range(count));
      effects[to] = range(needles).map((needle) =>
        modulo((effects[to]?.[needle] ?? 0) + (effects[from]?.[needle] ?? 0), modulus),
      );
    }
    const wiring: Wiring = { type: "sums", modulus, start: dice.row(modulus, needles), effects };
    const answer = telling(wiring, () => dice.row(notches, count));
    const [positions, scale] = [range(notches).map(String), range(modulus).map(String)];
    return install(site, { control: "wheel", positions, wiring, scale, answer }, [
      ["row of needles", range(needles)],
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
    const [levers, count] = [site.at([2, 5, 9, 14, 18, 19]), site.at([3, 5, 6, 8, 9, 9])];
    const pairs = range(count).flatMap((a) => range(a).map((b) => [b, a] as const));
    const crossed = (order: Row): Row => {
      const [a, b] = dice.deal(pairs);
      return order.with(a, order[b] as number).with(b, order[a] as number);
    };
    // With one crossing to a lever, each flow could be traced on its own.
    const orders = range(levers).map(() => range(site.at([1, 1, 2, 3, 5, 5])).reduce(crossed, range(count)));
    const wiring: Wiring = { type: "crossings", pipes: count, orders };
    const answer = telling(wiring, () => dice.some(range(levers).map((lever) => 1 - (lever % 2))));
    const scale = dice.some(site.setting.liquids, count);
    return install(site, { control: "lever", positions: ["up", "down"], wiring, scale, answer }, [
      ["row of spouts", range(count)],
    ]);
  },
};
