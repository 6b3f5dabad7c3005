import pLimit from "p-limit";
import { loadAgent } from "../agents/index.js";
import type { Agent, AgentContext, PastMove } from "../core/agent.js";
import type { Game } from "../core/environment.js";
import { RunStopped } from "../core/errors.js";
import type { Briefing } from "../core/player.js";
import { deriveSeed } from "../core/random.js";
import {
  type Episode,
  episodeLabel,
  type Finish,
  type PinnedGame,
  type RecordedCall,
  type Run,
  type RunSettings,
  type Step,
} from "../core/record.js";
import type { Connection } from "../models/index.js";
import { historyOf } from "../scoring/steps.js";
import { addCall, callsOf } from "../store/calls.js";
import { endEpisode, episodesOf } from "../store/episodes.js";
import { addStep, stepsOf } from "../store/steps.js";
import { isStorageError, type Store } from "../store/store.js";
import { StoredMove } from "../store/stored-move.js";
import { Brake } from "./brake.js";
import type { Budget } from "./budget.js";
import { type EpisodeSetup, playEpisode } from "./episode.js";
import { recordedModel } from "./recorded-model.js";
import { moveLimitOf, replayExactly } from "./replay.js";
import { gameAsPlayed } from "./settings.js";

export const DEFAULT_CONCURRENCY = 25;

/** Sent once it is committed. `episode` is as it stood when this process took it up. */
export type RunEvent = { run: Run; episode: Episode } & (
  | { type: "begin"; maxMoves: number }
  | { type: "step"; step: Step }
  | { type: "call"; call: RecordedCall }
  | { type: "warning"; message: string }
  | { type: "end"; finish: Finish }
);

type MakeAgent = (context: AgentContext, solution: () => readonly string[]) => Agent;

export interface Execution {
  connection?: Connection;
  /** Plays in place of the run's own agent: a person, or an outside program. */
  agent?: MakeAgent;
  concurrency?: number;
  budget?: Budget;
  brake?: Brake;
  onEvent?(event: RunEvent): void;
}

/** Plays a run's unfinished episodes. Resolves to why it stopped short, or to null. The caller holds its lock. */
export async function executeRun(
  store: Store,
  run: Run,
  execution: Execution = {},
): Promise<RunStopped | null> {
  const { brake = new Brake(), concurrency = DEFAULT_CONCURRENCY } = execution;
  const agent = execution.agent ?? (await loadAgent(run.settings.agent));
  const unfinished = (): Episode[] => episodesOf(store, run.id).filter(({ ending }) => ending === null);

  // Read once and at the start, so that a file that is edited meanwhile changes no episode.
  const games = new Map(run.settings.games.map((pinned) => [pinned.name, loadForRun(pinned, run.settings)]));

  await pLimit(concurrency).map(
    unfinished().sort((a, b) => a.id - b.id),
    async (episode) => {
      if (brake.stopped.aborted) return;
      await finishEpisode(store, run, episode, games.get(episode.game) as Loaded, {
        ...execution,
        agent,
        brake,
      }).catch((error) => brake.stop(error));
    },
  );

  const reason: unknown = brake.stopped.reason;
  if (reason === undefined) return null;
  if (isStorageError(reason))
    return new RunStopped("storage", `Cannot write to ${store.path}: ${reason.message}.`);
  if (!(reason instanceof RunStopped)) throw reason;
  return unfinished().length > 0 ? reason : null;
}

interface Loaded {
  game: Game;
  /** By clue setting. */
  briefings: ReadonlyMap<boolean, Briefing>;
}

function loadForRun(pinned: PinnedGame, { clues: settings, scans, autosave }: RunSettings): Loaded {
  const game = gameAsPlayed(pinned);
  return {
    game,
    briefings: new Map(settings.map((clues) => [clues, game.briefing({ clues, scans, autosave })])),
  };
}

/** Rebuilds an episode from its stored steps, which need not then stay in memory. */
function takeUp(
  store: Store,
  { settings }: Run,
  episode: Episode,
  game: Game,
): Required<Pick<EpisodeSetup, "environment" | "last" | "history" | "remember">> {
  const { environment, steps, last } = replayExactly(game, settings, episode, stepsOf(store, episode.id));
  const remember = (move: PastMove, step: number): PastMove => new StoredMove(store, episode.id, step, move);
  return { environment, last, history: historyOf(steps).map((move, at) => remember(move, at + 1)), remember };
}

/** Plays on from the last stored step. A new episode is one with only its opening. */
async function finishEpisode(
  store: Store,
  run: Run,
  episode: Episode,
  { game, briefings }: Loaded,
  { connection, agent: makeAgent, budget, brake, onEvent }: Execution & { agent: MakeAgent; brake: Brake },
): Promise<void> {
  const { settings } = run;
  const state = takeUp(store, run, episode, game);

  let choosing = state.last.step + 1;
  const model =
    settings.model && connection
      ? recordedModel({
          spec: settings.model,
          connection,
          cacheKey: `${run.name} ${episodeLabel(episode)}`,
          brake,
          budget,
          earlier: callsOf(store, episode.id, choosing - 1),
          step: () => choosing,
          onCall(call) {
            addCall(store, episode.id, call);
            onEvent?.({ type: "call", run, episode, call });
          },
          onWarning: (message) => onEvent?.({ type: "warning", run, episode, message }),
        })
      : null;

  const briefing = briefings.get(episode.clues) as Briefing;
  const seed = deriveSeed(episode.seed, episode.game, episode.repeat);
  const maxMoves = moveLimitOf(game, settings);
  onEvent?.({ type: "begin", run, episode, maxMoves });
  const finish = await playEpisode({
    ...state,
    agent: makeAgent({ briefing, model, seed }, () => game.solution()),
    maxMoves,
    signal: brake.stopped,
    onStep(step) {
      addStep(store, episode.id, step);
      choosing = step.step + 1;
      onEvent?.({ type: "step", run, episode, step });
    },
  });
  endEpisode(store, episode.id, finish, state.environment.measure());
  onEvent?.({ type: "end", run, episode, finish });
}
