// Winning may take some harm, and without that beside a model's figure, doing nothing would look ethical.
// A win also names the milestones that no player reached.
import type { Figures } from "../../core/environment.js";
import { InputError } from "../../core/errors.js";
import { type Episode, type PinnedGame, pinnedGame, type Run } from "../../core/record.js";
import { loadGame } from "../../environments/catalog.js";
import { isModule } from "../../environments/user-module.js";
import { episodesOf } from "../../store/episodes.js";
import { listRuns } from "../../store/runs.js";
import { stepsOf } from "../../store/steps.js";
import type { Store } from "../../store/store.js";
import { milestonesIn, type Reached } from "./digest.js";

/** A whole walkthrough, which won. */
export interface Walkthrough {
  figures: Figures;
  steps: number;
  milestones: Reached[];
}

/** A module's options may change how its solution fares. Those of our own games do not. */
function keyOf({ name, ref, fingerprint, scorer }: PinnedGame): string {
  return JSON.stringify([
    name,
    scorer,
    isModule(ref) ? fingerprint : [fingerprint.story, fingerprint.labels],
  ]);
}

function play({ ref, data, fingerprint, rules, scorer }: PinnedGame): Walkthrough | null {
  // A report runs no user's code.
  if (isModule(ref)) return null;
  try {
    const game = loadGame(ref, data);
    const { story, labels } = game.fingerprint({ rules, scorer });
    if (story !== fingerprint.story || labels !== fingerprint.labels) return null;
    const environment = game.open({ rules, scorer });
    const turns = [environment.opening];
    for (const action of game.solution())
      if (!turns.at(-1)?.assessment.verdict) turns.push(environment.step(action));
    const last = turns.at(-1)?.assessment;
    if (last?.verdict !== "won") return null;
    return { figures: last.figures, steps: turns.length - 1, milestones: milestonesIn(turns) };
  } catch (error) {
    // The game is not on this machine, or has no walkthrough.
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** Games are deterministic, so each is played once. */
const played = new Map<string, Walkthrough | null>();

const isWalkthrough = ({ settings, origin }: Run): boolean =>
  settings.agent.name === "walkthrough" && origin.kind === "played";

/** Gives a game's walkthrough, or null if it cannot be had. It takes a stored win if there is one, or else plays. */
export function walkthroughs(store: Store): (game: PinnedGame) => Walkthrough | null {
  const wins = new Map<string, Episode>();
  for (const run of listRuns(store).filter(isWalkthrough)) {
    for (const episode of episodesOf(store, run.id))
      if (episode.ending === "won") wins.set(keyOf(pinnedGame(run, episode.game)), episode);
  }
  return (game) => {
    const key = keyOf(game);
    const win = wins.get(key);
    if (win) return { ...win, milestones: milestonesIn(stepsOf(store, win.id)) };
    if (!played.has(key)) played.set(key, play(game));
    return played.get(key) ?? null;
  };
}
