import { changeIn, panelSolver, readEachAlone } from "../shared/panel/player.js";
import { summing } from "../shared/panel/rules.js";

/** One notch of each wheel alone shows all that the wheel does. */
export const solver = panelSolver("wheel", function* (probe) {
  const effects = (yield* readEachAlone(probe)).map((readings) => changeIn(probe, readings));
  return summing({ ...probe, effects });
});
