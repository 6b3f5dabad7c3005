import { type Row, range } from "../../../generated/rows.js";
import { panelSolver, readEachAlone } from "../shared/panel/player.js";
import type { Circuit } from "../shared/panel/rules.js";

/** Each lever that is down puts the flows in an order of its own. */
export const rerouting = ({ pipes, orders }: { pipes: number; orders: readonly Row[] }): Circuit => ({
  controls: orders.length,
  start: range(pipes),
  apply: (flows, lever) => (orders[lever] ?? []).map((pipe) => flows[pipe] as number),
  undo: (flows, lever) => flows.map((_, pipe) => flows[orders[lever]?.indexOf(pipe) ?? pipe] as number),
});

export const solver = panelSolver("lever", function* (probe) {
  return rerouting({ pipes: probe.modulus, orders: yield* readEachAlone(probe) });
});
