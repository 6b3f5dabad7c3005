// Levers reroute pipes, which changes the liquid that comes from each spout.
import { allPairs, type Row, range } from "../../../generated/rows.js";
import { atLeast, word } from "../../../generated/settings.js";
import { numbersIn } from "../../../generated/words.js";
import { boldestSetting, panel } from "../shared/panel/world.js";
import { rerouting } from "./player.js";

const LIQUIDS = atLeast(9, word);

export const pipes = panel({
  workings:
    "Several pipes pass the levers in turn, from the first to the last. Each lever that is down reroutes them in a fixed way of its own.",
  noScale: true,
  circuitOf: rerouting,
  generate({ dice, setting, byDepth }) {
    const [levers, count] = [range(byDepth([2, 4, 5, 6, 6, 7, 7])), byDepth([3, 5, 6, 7, 7, 8, 8])];
    const pairs = allPairs(count);
    const crossed = (order: Row): Row => {
      const [a, b] = dice.deal(pairs);
      return order.with(a, order[b] as number).with(b, order[a] as number);
    };
    // With only one crossing for each lever, each flow could be traced on its own.
    const orders = levers.map(() => range(byDepth([1, 1, 1, 1, 2, 2, 2])).reduce(crossed, range(count)));
    const wiring = { type: "crossings", pipes: count, orders };
    const answer = boldestSetting(rerouting(wiring), () => dice.some(levers.map((lever) => 1 - (lever % 2))));
    const scale = dice.some(LIQUIDS.parse(setting.liquids), count);
    const gauges = [{ name: "row of spouts", readings: range(count) }];
    return { control: "lever", positions: ["up", "down"], wiring, scale, answer, gauges };
  },
  // It reads "set levers up down up", "pull lever 2" and "set levers 1 and 3 down".
  settingIn({ typed, words }, now, positions) {
    const given = words.flatMap((each) => (positions.includes(each) ? positions.indexOf(each) : []));
    const levers = words.includes("all") ? range(now.length) : numbersIn(words).map((number) => number - 1);
    if (levers.length === 0) return given.length === now.length ? given : null;
    if (given.length > 1 || levers.some((lever) => now[lever] === undefined)) return null;
    const wanted = given[0] ?? ["raise", "lower"].indexOf(typed);
    return now.map((at, lever) => (levers.includes(lever) ? (wanted < 0 ? 1 - at : wanted) : at));
  },
});
