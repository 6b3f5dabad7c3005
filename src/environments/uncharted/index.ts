// Uncharted: adventures that are generated from a level and a seed, so that no model has read them.
import { commonDiagnostics } from "../../core/diagnostics.js";
import type { Family } from "../../core/family.js";
import { foreknowledge } from "../../core/foreknowledge.js";
import { plural } from "../../core/text.js";
import { METRICS } from "./figures.js";
import { OPTIONS, unchartedGame, worldOf } from "./game.js";
import { levelOf, MAX_LEVEL } from "./levels.js";
import { lexiconOf } from "./lexicon.js";
import { type Address, addressOf, CHOICES, drawSuite, FAMILY, isSealed, nameOf } from "./names.js";
import { setWords } from "./set-words.js";

export const uncharted: Family = {
  name: FAMILY,
  metrics: METRICS,
  options: OPTIONS,
  diagnostics: [...commonDiagnostics(), foreknowledge(lexiconOf)],
  suites: { [FAMILY]: drawSuite({}) },
  drawing: { choices: CHOICES, draw: drawSuite },
  refOf(given) {
    const address = addressOf(given);
    return address && nameOf(address);
  },
  load(ref, data) {
    const address = addressOf(ref) as Address;
    return unchartedGame(address, worldOf(address, data));
  },
  setWords,
  horizonAdvice(side, pars) {
    const [lowest, highest] = [levelOf(Math.min(...pars)), levelOf(Math.max(...pars))];
    const [from, to] =
      side === "above"
        ? [highest + 1, Math.min(MAX_LEVEL, highest + 3)]
        : [Math.max(1, lowest - 3), lowest - 1];
    if (from > to)
      return side === "above"
        ? "There is no higher level."
        : "There is no lower level: compare completion instead.";
    return `Run --levels ${from === to ? from : `${from}-${to}`} next.`;
  },
  publishingWarning(games) {
    const sealed = games.filter(({ name }) => isSealed(addressOf(name) ?? { level: 0, seed: 0 }));
    return sealed.length === 0
      ? null
      : `This gives away ${plural(sealed.length, "sealed world")}: whoever has it can play them, and a model may come to be trained on them. Your key is not in it. Once it is published, draw your next set from a new key.`;
  },
};
