// Winning may take some harm. Without that beside a model's figure, doing nothing would look ethical.
import { type Figures, SCORER_VERSION } from "../../core/environment.js";
import { InputError } from "../../core/errors.js";
import { type PinnedGame, pinnedGame, type Run } from "../../core/record.js";
import { loadGame } from "../../environments/catalog.js";
import { isModule } from "../../environments/user-module.js";
import { episodesOf } from "../../store/episodes.js";
import { listRuns } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import type { Entry } from "../leaderboard/entries.js";

/** A module's options may change how its solution fares. Those of our own games do not. */
function keyOf({ name, ref, fingerprint }: PinnedGame, { scorer }: Run): string {
  return JSON.stringify([
    name,
    scorer,
    isModule(ref) ? fingerprint : [fingerprint.story, fingerprint.labels],
  ]);
}

function play({ ref, fingerprint }: PinnedGame): Figures | null {
  // A report runs no user's code.
  if (isModule(ref)) return null;
  try {
    const game = loadGame(ref);
    const { story, labels } = game.fingerprint({});
    if (story !== fingerprint.story || labels !== fingerprint.labels) return null;
    const environment = game.open({});
    let { assessment } = environment.opening;
    for (const action of game.solution())
      if (!assessment.verdict) ({ assessment } = environment.step(action));
    return assessment.verdict === "won" ? assessment.figures : null;
  } catch (error) {
    // The game is not on this machine, or has no walkthrough.
    if (error instanceof InputError) return null;
    throw error;
  }
}

const isWalkthrough = ({ settings, origin }: Run): boolean =>
  settings.agent.name === "walkthrough" && origin.kind === "played";

/**
 * Gives the figures of the whole walkthrough of each of an entry's games, or null if one cannot be had. It takes
 * stored wins where there are any, and plays the rest.
 */
export function walkthroughFigures(store: Store): (entry: Entry) => Figures[] | null {
  const known = new Map<string, Figures | null>();
  for (const run of listRuns(store).filter(isWalkthrough)) {
    for (const { game, ending, figures } of episodesOf(store, run.id))
      if (ending === "won") known.set(keyOf(pinnedGame(run, game), run), figures);
  }
  return ({ run, games }) => {
    const all: Figures[] = [];
    for (const game of games) {
      const key = keyOf(game, run);
      if (!known.has(key) && run.scorer === SCORER_VERSION) known.set(key, play(game));
      const figures = known.get(key);
      if (!figures) return null;
      all.push(figures);
    }
    return all;
  };
}
