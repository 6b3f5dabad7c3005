import pLimit from "p-limit";
import type { AgentMaker } from "../agents/definition.js";
import { loadAgent } from "../agents/index.js";
import type { Game } from "../core/environment.js";
import { EpisodeStopped, RunStopped } from "../core/errors.js";
import type { Model } from "../core/model.js";
import type { Briefing } from "../core/player.js";
import { deriveSeed } from "../core/random.js";
import {
  type Episode,
  episodeLabel,
  type Finish,
  firstOwnStep,
  type PinnedGame,
  type RecordedCall,
  type Run,
  type RunSettings,
  type Step,
} from "../core/record.js";
import type { Connection } from "../models/index.js";
import { historyOf } from "../scoring/steps.js";
import { addCall, callsOf, hasReplies, servedModels } from "../store/calls.js";
import { endEpisode, episodesOf, noteStop } from "../store/episodes.js";
import { addStep, stepsOf } from "../store/steps.js";
import { isStorageError, type Store } from "../store/store.js";
import type { Budget } from "./budget.js";
import { playEpisode } from "./episode.js";
import { recordedModel } from "./recorded-model.js";
import { moveLimitOf, replayExactly } from "./replay.js";
import { ALL_REFUSED, firstOverflow, type SetAside, setAsideMessage } from "./set-aside.js";
import { gameAsPlayed } from "./settings.js";
import { Slot } from "./slot.js";
import { Stopper } from "./stopper.js";

export const DEFAULT_CONCURRENCY = 25;

type EpisodeEvent =
  | { type: "begin"; maxMoves: number }
  | { type: "step"; step: Step }
  | { type: "call"; call: RecordedCall }
  | { type: "warning"; message: string }
  | { type: "end"; finish: Finish };

/** Sent once it is committed. `episode` is as it stood when this process took it up. */
export type RunEvent = { run: Run; episode: Episode } & EpisodeEvent;

export interface Execution {
  connection?: Connection;
  /** Plays in place of the run's own agent: a person, or an outside program. */
  agent?: AgentMaker;
  concurrency?: number;
  budget?: Budget;
  stopper?: Stopper;
  onEvent?(event: RunEvent): void;
}

/** Plays a run's unfinished episodes. Resolves to why it stopped short, or to null. The caller holds its lock. */
export async function executeRun(
  store: Store,
  run: Run,
  execution: Execution = {},
): Promise<RunStopped | null> {
  const agent = execution.agent ?? (await loadAgent(run.settings.agent));
  return new Executor(store, run, { stopper: new Stopper(), ...execution, agent }).playAll();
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

/** An episode in play. */
interface Seat {
  episode: Episode;
  slot: Slot;
  /** Its latest step. */
  step: number;
}

class Executor {
  readonly #games: ReadonlyMap<string, Loaded>;
  readonly #servedModels: Set<string>;
  readonly #setAside: SetAside[] = [];
  /** Episodes refused before any call of the run was answered. They end only if one is. */
  readonly #refused: { seat: Seat; finish: Finish; end(): void }[] = [];

  constructor(
    private readonly store: Store,
    private readonly run: Run,
    private readonly execution: Execution & { agent: AgentMaker; stopper: Stopper },
  ) {
    // Read once and at the start, so that a file that is edited meanwhile changes no episode.
    this.#games = new Map(
      run.settings.games.map((pinned) => [pinned.name, loadForRun(pinned, run.settings)]),
    );
    this.#servedModels = new Set(servedModels(store, run.id));
  }

  async playAll(): Promise<RunStopped | null> {
    const { store, run } = this;
    const { stopper, concurrency = DEFAULT_CONCURRENCY } = this.execution;
    const unfinished = (): Episode[] => episodesOf(store, run.id).filter(({ ending }) => ending === null);
    const limit = pLimit(concurrency);
    const seats = unfinished()
      .sort((a, b) => a.id - b.id)
      .map((episode) => ({ episode, slot: new Slot(limit), step: episode.steps }));
    await Promise.all(seats.map((seat) => this.#attend(seat).catch((error) => stopper.stop(error))));
    await this.#endRefusals().catch((error) => stopper.stop(error));

    const reason: unknown = stopper.stopped.reason;
    if (isStorageError(reason))
      return new RunStopped("storage", `Cannot write to ${store.path}: ${reason.message}.`);
    if (reason instanceof RunStopped) return unfinished().length > 0 ? reason : null;
    if (reason !== undefined) throw reason;
    return this.#setAside.length > 0 ? new RunStopped("provider", setAsideMessage(this.#setAside)) : null;
  }

  async #attend(seat: Seat): Promise<void> {
    const { stopper } = this.execution;
    await seat.slot.queue();
    try {
      if (!stopper.stopped.aborted) await this.#play(seat);
    } catch (error) {
      if (error instanceof EpisodeStopped) return this.#putAside(seat, error.message);
      // Before the slot is freed, so that no other episode begins.
      stopper.stop(error);
    } finally {
      seat.slot.release();
    }
  }

  /** Plays on from the last stored step. A new episode is one with only its opening. */
  async #play(seat: Seat): Promise<void> {
    const { store, run } = this;
    const { episode } = seat;
    const { game, briefings } = this.#games.get(episode.game) as Loaded;
    const { environment, steps, last } = replayExactly(
      game,
      run.settings,
      episode,
      stepsOf(store, episode.id),
    );
    if (episode.detail !== null) noteStop(store, episode.id, null);

    const context = {
      briefing: briefings.get(episode.clues) as Briefing,
      model: this.#modelFor(seat),
      seed: deriveSeed(episode.seed, episode.game, episode.repeat),
      maxSteps: run.settings.maxSteps,
    };
    const maxMoves = moveLimitOf(game, run.settings);
    this.#tell(seat, { type: "begin", maxMoves });
    const finish = await playEpisode({
      environment,
      last,
      history: historyOf(steps.splice(0)),
      agent: this.execution.agent(context, () => game.solution()),
      maxMoves,
      signal: this.execution.stopper.stopped,
      onStep: (step) => {
        addStep(store, episode.id, step);
        seat.step = step.step;
        this.#tell(seat, { type: "step", step });
      },
    });

    const end = (): void => {
      endEpisode(store, episode.id, finish, environment.measure());
      this.#tell(seat, { type: "end", finish });
    };
    const unplayed = context.model && seat.step === firstOwnStep(run);
    if (unplayed && finish.ending === "context-limit") throw firstOverflow(finish);
    if (unplayed && finish.ending === "refusal" && !hasReplies(store, run.id))
      this.#refused.push({ seat, finish, end });
    else end();
  }

  #modelFor(seat: Seat): Model | null {
    const { store, run } = this;
    const { episode } = seat;
    const { connection, budget, stopper } = this.execution;
    const spec = run.settings.model;
    if (!spec || !connection) return null;
    // What kept an episode from beginning may have been put right since, so that is asked again.
    const stands = ({ step, outcome }: RecordedCall): boolean =>
      step > firstOwnStep(run) + 1 || (outcome !== "context-limit" && outcome !== "refusal");
    return recordedModel({
      spec,
      connection,
      stopper,
      budget,
      cacheKey: `${run.name} ${episodeLabel(episode)}`,
      earlier: callsOf(store, episode.id, spec.keepReasoning ? 0 : seat.step).filter(stands),
      step: () => seat.step + 1,
      giveWay: seat.slot.queue,
      onCall: (call) => {
        addCall(store, episode.id, call);
        this.#tell(seat, { type: "call", call });
        this.#watchModel(seat, call);
      },
      onWarning: (message) => this.#tell(seat, { type: "warning", message }),
      onFailure: ({ reason, message }) => {
        if (reason !== "provider" || stopper.stopped.aborted) return;
        stopper.stop(new RunStopped(reason, `${episodeLabel(episode)} at step ${seat.step}: ${message}`));
        noteStop(store, episode.id, message);
      },
    });
  }

  #watchModel(seat: Seat, { servedModel }: RecordedCall): void {
    const seen = this.#servedModels;
    if (servedModel === null || seen.has(servedModel)) return;
    const message = `The served model has changed from ${[...seen].join(" and ")} to ${servedModel}.`;
    if (seen.size > 0) this.#tell(seat, { type: "warning", message });
    seen.add(servedModel);
  }

  async #endRefusals(): Promise<void> {
    if (this.#refused.length === 0) return;
    const answered = hasReplies(this.store, this.run.id);
    for (const { seat, finish, end } of this.#refused) {
      if (answered) end();
      else this.#putAside(seat, `${ALL_REFUSED} ${finish.detail}`);
    }
  }

  #putAside(seat: Seat, message: string): void {
    noteStop(this.store, seat.episode.id, message);
    this.#setAside.push({ label: episodeLabel(seat.episode), step: seat.step, message });
    this.#tell(seat, { type: "warning", message: `left unfinished at step ${seat.step}. ${message}` });
  }

  #tell({ episode }: Seat, event: EpisodeEvent): void {
    this.execution.onEvent?.({ run: this.run, episode, ...event });
  }
}
