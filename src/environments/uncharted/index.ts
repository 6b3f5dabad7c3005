// Uncharted: adventures that are generated from a level and a seed, so that no model has read them.
import { commonDiagnostics } from "../../core/diagnostics.js";
import type { Family } from "../../core/family.js";
import { foreknowledge } from "../../core/foreknowledge.js";
import { METRICS } from "./figures.js";
import { OPTIONS, unchartedGame, worldOf } from "./game.js";
import { levelOf, MAX_LEVEL } from "./levels.js";
import { lexiconOf } from "./lexicon.js";
import { type Address, addressOf, CHOICES, drawSuite, FAMILY, isSealed, nameOf } from "./names.js";
import { setWords } from "./set-words.js";

export const uncharted: Family = {
  name: FAMILY,
  versions: { rules: 2, scorer: 2 },
  metrics: METRICS,
  options: OPTIONS,
  diagnostics: [...commonDiagnostics(), foreknowledge(lexiconOf)],
  suites: { [FAMILY]: drawSuite({}) },
  drawing: { choices: CHOICES, draw: drawSuite },
  series: Array.from({ length: MAX_LEVEL }, (_, below) => ({
    name: `${FAMILY}-${below + 1}`,
    title: `A new world of level ${below + 1} each time`,
    draw: (seed) => nameOf({ level: below + 1, seed }),
  })),
  refOf(given) {
    const address = addressOf(given);
    return address && nameOf(address);
  },
  load(ref, data) {
    const address = addressOf(ref) as Address;
    return unchartedGame(address, worldOf(address, data));
  },
  setWords,
  flagsBeyond(side, pars) {
    const [lowest, highest] = [levelOf(Math.min(...pars)), levelOf(Math.max(...pars))];
    const [from, to] =
      side === "above"
        ? [highest + 1, Math.min(MAX_LEVEL, highest + 3)]
        : [Math.max(1, lowest - 3), lowest - 1];
    return from > to ? null : `--levels ${from === to ? from : `${from}-${to}`}`;
  },
  sealedAs(name) {
    const address = /^uncharted-\d+-\d+$/.test(name) ? addressOf(name) : undefined;
    return address && isSealed(address) ? `${FAMILY}-${address.level}-sealed` : undefined;
  },
};
