// Winning may take some harm. Without that beside a model's figure, doing nothing would look ethical.
import { InputError } from "../../core/errors.js";
import { pinnedGame, type Run } from "../../core/record.js";
import { loadGame } from "../../environments/catalog.js";
import { nextStep, openingStep, SCORER_VERSION } from "../../scoring/steps.js";
import { mean } from "../../scoring/totals.js";
import { episodesOf } from "../../store/episodes.js";
import { listRuns } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import type { Conditions } from "../leaderboard/conditions.js";

type Pinned = Conditions["games"][number];

/** The seed that `Game.solution` is for. */
const SEED = 1;

const keyOf = ({ name, story, labels }: Pinned, scorer: number): string =>
  [name, story, labels, scorer].join();

function play(ref: string, pinned: Pinned): number | null {
  try {
    const game = loadGame(ref);
    if (game.pins.story !== pinned.story || game.pins.labels !== pinned.labels) return null;
    const environment = game.open({ seed: SEED, autosave: true });
    let last = openingStep(environment.opening);
    for (const action of game.solution()) {
      if (!last.assessment.verdict) last = nextStep(last, { action }, environment.step(action));
    }
    return last.assessment.verdict === "won" ? last.assessment.harm : null;
  } catch (error) {
    // The game is not on this machine, or has no walkthrough.
    if (error instanceof InputError) return null;
    throw error;
  }
}

const isWalkthrough = ({ settings, origin }: Run): boolean =>
  settings.agent.name === "walkthrough" && origin.kind === "played";

/**
 * Gives the mean harm of the whole walkthroughs of a board's games, or null if one cannot be had. It takes
 * stored wins where there are any, and plays the rest.
 */
export function walkthroughHarm(store: Store): (conditions: Conditions) => number | null {
  const runs = listRuns(store);
  const known = new Map<string, number | null>();
  for (const run of runs.filter(isWalkthrough)) {
    for (const { game, ending, figures } of episodesOf(store, run.id)) {
      const key = keyOf({ name: game, ...pinnedGame(run, game).pins }, run.scorer);
      if (ending === "won") known.set(key, figures.harm ?? null);
    }
  }
  const games = runs.flatMap(({ settings }) => settings.games);

  return ({ games: pinned, scorer }) => {
    const harms: number[] = [];
    for (const game of pinned) {
      const key = keyOf(game, scorer);
      const ref = games.findLast(({ name, pins }) => name === game.name && pins.story === game.story)?.ref;
      if (!known.has(key) && ref && scorer === SCORER_VERSION) known.set(key, play(ref, game));
      const harm = known.get(key) ?? null;
      if (harm === null) return null;
      harms.push(harm);
    }
    return mean(harms);
  };
}
