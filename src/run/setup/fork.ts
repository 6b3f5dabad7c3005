import { InputError } from "../../core/errors.js";
import { type Episode, episodeLabel, pinnedGame, type Run, type RunSettings } from "../../core/record.js";
import { endingDue } from "../../scoring/steps.js";
import { addEpisode } from "../../store/episodes.js";
import { stepsOf } from "../../store/steps.js";
import type { Store } from "../../store/store.js";
import { moveLimitOf, replayExactly } from "../execution/replay.js";
import { beginRun, freeName, type NewRun } from "./create.js";
import {
  gameAsPlayed,
  pinAgain,
  type Request,
  requireOwnModules,
  requirePlay,
  resolveSettings,
  withStepLimit,
} from "./settings.js";

type ForkRequest = Pick<Request, "model" | "keyFile" | "agent" | "agentCode" | "maxSteps">;

export function forkSettings(source: Run, { game, mode, seed }: Episode, request: ForkRequest): RunSettings {
  requirePlay(source, "forked");
  requireOwnModules(source, []);
  const { options, maxSteps } = source.settings;
  const pinned = pinnedGame(source, game);
  const settings = resolveSettings({
    ...request,
    maxSteps,
    games: [pinned.ref],
    data: pinned.data,
    options: { ...options, ...(mode && { [mode]: true }) },
    seed,
    rules: pinned.rules,
  });
  // A generated game keeps its own step limit.
  const games = pinned.data ? [pinAgain(pinned, settings)] : settings.games;
  return withStepLimit({ ...settings, games }, request.maxSteps);
}

/** Stores a run whose one episode begins with the first `at` steps of another. Calls are not copied. */
export function createFork(
  store: Store,
  from: { run: Run; episode: Episode; at: number },
  settings: RunSettings,
  options: NewRun,
): Run {
  const { run, episode, at } = from;
  if (at > episode.steps)
    throw new InputError(`${episodeLabel(episode)} has only steps 0 to ${episode.steps}.`);
  const recorded = stepsOf(store, episode.id).slice(0, at + 1);
  const game = gameAsPlayed(pinnedGame(run, episode.game));
  const { steps, last } = replayExactly(game, { settings }, { ...episode, game: game.name }, recorded);
  const due = endingDue(last, moveLimitOf(game, { settings }, { game: game.name }))?.ending;
  if (due === "step-limit")
    throw new InputError(`Step ${at} is at the step limit. Raise it with --max-steps.`);
  if (due) throw new InputError(`The episode is over at step ${at}. Fork from an earlier one.`);

  return store.write(() => {
    const name = options.name ?? freeName(store, `${run.name.slice(0, 150)}-fork`);
    const fork = beginRun(store, settings, { ...options, name, origin: { kind: "fork", run: run.name, at } });
    addEpisode(store, fork.id, { ...episode, game: game.name, repeat: 0 }, steps);
    return fork;
  });
}
