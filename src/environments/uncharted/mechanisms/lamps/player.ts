import { range } from "../../../generated/rows.js";
import { changeIn, panelSolver } from "../shared/panel/player.js";
import { summing } from "../shared/panel/rules.js";

/** Each dial moves one lamp, so two trials are enough. The first finds the strides, and the second whose they are. */
export const solver = panelSolver("dial", function* (probe) {
  const notches = range(probe.controls).map((dial) => dial + 1);
  const strides = changeIn(probe, yield* probe.read(notches.map(() => 1)));
  const moved = changeIn(probe, yield* probe.read(notches));
  const effects = notches.map((turned) =>
    strides.map((stride, lamp) => ((stride * turned) % probe.modulus === moved[lamp] ? stride : 0)),
  );
  return summing({ ...probe, effects });
});
