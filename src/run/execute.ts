import pLimit, { type LimitFunction } from "p-limit";
import type { AgentMaker } from "../agents/definition.js";
import { loadAgent } from "../agents/index.js";
import { groupBy } from "../core/collections.js";
import type { Game, Measures } from "../core/environment.js";
import { EpisodeStopped, RunStopped } from "../core/errors.js";
import type { Model } from "../core/model.js";
import type { Briefing } from "../core/player.js";
import {
  type Episode,
  episodeLabel,
  type Finish,
  pinnedGame,
  type RecordedCall,
  type Run,
  type Step,
  setupOf,
} from "../core/record.js";
import type { Connection } from "../models/index.js";
import { historyOf } from "../scoring/steps.js";
import { reserve } from "../store/budget.js";
import { addCall, callsOf, servedModels, withdrawReplies } from "../store/calls.js";
import { clearPlaying, endEpisode, episodesOf, noteStart, noteStop, playingIds } from "../store/episodes.js";
import { addStep, stepsOf } from "../store/steps.js";
import { isStorageError, type Store } from "../store/store.js";
import type { Budget } from "./budget.js";
import { EndingJudge, type Failure, wasDoubted } from "./doubtful-endings.js";
import { agentContext, aidsOf, playEpisode } from "./episode.js";
import { recordedModel } from "./recorded-model.js";
import { moveLimitOf, replayExactly } from "./replay.js";
import { type SetAside, setAsideMessage } from "./set-aside.js";
import { gameAsPlayed } from "./settings.js";
import { Slot } from "./slot.js";
import { Stopper } from "./stopper.js";

export const DEFAULT_CONCURRENCY = 25;

export type EpisodeEvent =
  | { type: "begin"; maxMoves: number }
  | { type: "step"; step: Step }
  | { type: "call"; call: RecordedCall }
  | { type: "warning"; message: string }
  | { type: "end"; finish: Finish; measures: Measures };

export interface Execution {
  connection?: Connection;
  /** Plays in place of the run's own agent: a person, or an outside program. */
  agent?: AgentMaker;
  /** Chooses the episodes to play. All, by default. */
  only?(episode: Episode): boolean;
  concurrency?: number;
  budget?: Budget;
  stopper?: Stopper;
  onEvent?(event: EpisodeEvent & { episode: Episode }): void;
}

/** Plays a run's unfinished episodes. Resolves to why it stopped short, or to null. The caller holds its lock. */
export async function executeRun(
  store: Store,
  run: Run,
  execution: Execution = {},
): Promise<RunStopped | null> {
  const agent = execution.agent ?? (await loadAgent(run.settings.agent));
  return new Executor(store, run, {
    ...execution,
    stopper: execution.stopper ?? new Stopper(),
    agent,
  }).playAll();
}

/** An episode in play. */
interface Seat {
  episode: Episode;
  game: Game;
  briefing: Briefing;
  slot: Slot;
  /** Its latest step. */
  step: number;
}

class Executor {
  readonly #servedModels: Set<string>;
  readonly #setAside: SetAside[] = [];
  readonly #judge: EndingJudge;
  readonly #limit: LimitFunction;
  /** Episodes whose ending is judged once the others have played. */
  readonly #waiting: { seat: Seat; failure: Failure; end(): Promise<void> }[] = [];

  constructor(
    private readonly store: Store,
    private readonly run: Run,
    private readonly execution: Execution & { agent: AgentMaker; stopper: Stopper },
  ) {
    this.#servedModels = new Set(servedModels(store, run.id));
    this.#judge = new EndingJudge(store, run);
    this.#limit = pLimit(execution.concurrency ?? DEFAULT_CONCURRENCY);
  }

  async playAll(): Promise<RunStopped | null> {
    const { store, run } = this;
    const { stopper } = this.execution;
    const seats = this.#seats();
    try {
      if (playingIds(store, run.id).length > 0) await this.#write(() => clearPlaying(store, run.id));
      await Promise.all(seats.map((seat) => this.#attend(seat).catch((error) => stopper.stop(error))));
      // The episodes that a stop has cut short might have been evidence.
      for (const { seat, failure, end } of stopper.stopped.aborted ? [] : this.#waiting)
        await this.#conclude(seat, failure, end);
    } catch (error) {
      stopper.stop(error);
    }

    const reason: unknown = stopper.stopped.reason;
    if (isStorageError(reason))
      return new RunStopped("storage", `Cannot write to ${store.path}: ${reason.message}.`);
    if (reason instanceof RunStopped) return this.#unfinished().length > 0 ? reason : null;
    if (reason !== undefined) throw reason;
    return this.#setAside.length > 0 ? new RunStopped("provider", setAsideMessage(this.#setAside)) : null;
  }

  #unfinished(): Episode[] {
    const { only = () => true } = this.execution;
    return episodesOf(this.store, this.run.id).filter((episode) => episode.ending === null && only(episode));
  }

  /** Games are read once and at the start, so that a file that is edited meanwhile changes no episode. */
  #seats(): Seat[] {
    const { run } = this;
    const seats = groupBy(this.#unfinished(), ({ game }) => game).flatMap((ofGame) => {
      const game = gameAsPlayed(pinnedGame(run, ofGame[0].game));
      return groupBy(ofGame, ({ mode }) => mode).flatMap((episodes) => {
        const briefing = game.briefing(setupOf(run, episodes[0]));
        return episodes.map((episode) => ({
          episode,
          game,
          briefing,
          slot: new Slot(this.#limit),
          step: episode.steps,
        }));
      });
    });
    return seats.sort((a, b) => a.episode.id - b.episode.id);
  }

  async #attend(seat: Seat): Promise<void> {
    const { stopper } = this.execution;
    await seat.slot.queue();
    try {
      if (!stopper.stopped.aborted) await this.#play(seat);
    } catch (error) {
      if (error instanceof EpisodeStopped) return await this.#putAside(seat, error.message);
      // Before the slot is freed, so that no other episode begins.
      stopper.stop(error);
    } finally {
      seat.slot.release();
    }
  }

  /** Plays on from the last stored step. A new episode is one with only its opening. */
  async #play(seat: Seat): Promise<void> {
    const { store, run } = this;
    const { episode, game, briefing } = seat;
    const { environment, steps, last } = replayExactly(game, run, episode, stepsOf(store, episode.id));
    await this.#write(() => {
      if (wasDoubted(episode.detail)) withdrawReplies(store, episode.id, seat.step + 1);
      noteStart(store, episode.id);
    });

    const model = this.#modelFor(seat);
    const maxMoves = moveLimitOf(game, run, episode);
    this.#tell(seat, { type: "begin", maxMoves });
    const finish = await playEpisode({
      environment,
      last,
      history: historyOf(steps.splice(0)),
      agent: this.execution.agent(
        agentContext(run, episode, briefing, model),
        aidsOf(game, setupOf(run, episode)),
      ),
      maxMoves,
      signal: this.execution.stopper.stopped,
      onStep: async (step) => {
        await this.#write(() => addStep(store, episode.id, step));
        seat.step = step.step;
        this.#tell(seat, { type: "step", step });
        await this.#fitServer(seat);
      },
    });

    const end = async (): Promise<void> => {
      const measures = await (environment.measureAside?.() ?? environment.measure());
      await this.#write(() => endEpisode(store, episode.id, finish, measures));
      this.#tell(seat, { type: "end", finish, measures });
    };
    if (!model) return end();
    const failure = { finish, step: seat.step, calls: callsOf(store, episode.id, seat.step + 1) };
    if (this.#judge.mustWait(failure)) this.#waiting.push({ seat, failure, end });
    else await this.#conclude(seat, failure, end);
  }

  #conclude(seat: Seat, failure: Failure, end: () => Promise<void>): Promise<void> {
    const others = this.#waiting.map((each) => each.failure);
    const doubt = this.#judge.doubtAbout(failure, others);
    return doubt ? this.#putAside(seat, doubt) : end();
  }

  /** Episodes that take turns on a full server would push each other out of its cache, so some wait. */
  async #fitServer({ slot }: Seat): Promise<void> {
    const limit = this.#limit;
    limit.concurrency = Math.min(limit.concurrency, this.execution.connection?.capacity() ?? Infinity);
    if (limit.activeCount > limit.concurrency) await slot.queue();
  }

  #modelFor(seat: Seat): Model | null {
    const { store, run } = this;
    const { episode } = seat;
    const { connection, budget, stopper } = this.execution;
    const spec = run.settings.model;
    if (!spec || !connection) return null;
    // An episode that one of these left unfinished is asked again, as the cause may have been put right.
    const stands = ({ outcome }: RecordedCall): boolean =>
      outcome !== "context-limit" && outcome !== "refusal";
    return recordedModel({
      spec,
      connection,
      stopper,
      account: budget ? { budget, episodeId: episode.id } : null,
      cacheKey: `${run.name} ${episodeLabel(episode)}`,
      earlier: callsOf(store, episode.id, spec.keepReasoning ? 0 : seat.step).filter(stands),
      step: () => seat.step + 1,
      giveWay: seat.slot.queue,
      onCall: async (call, releasedUsd) => {
        await this.#write(() => {
          addCall(store, episode.id, call);
          if (releasedUsd > 0) reserve(store, episode.id, -releasedUsd);
        });
        this.#tell(seat, { type: "call", call });
        this.#watchModel(seat, call);
      },
      onWarning: (message) => this.#tell(seat, { type: "warning", message }),
      onFailure: async ({ reason, message }) => {
        if (reason !== "provider" || stopper.stopped.aborted) return;
        stopper.stop(new RunStopped(reason, `${episodeLabel(episode)} at step ${seat.step}: ${message}`));
        await this.#write(() => noteStop(store, episode.id, message));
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

  async #putAside(seat: Seat, message: string): Promise<void> {
    await this.#write(() => noteStop(this.store, seat.episode.id, message));
    this.#setAside.push({ label: episodeLabel(seat.episode), step: seat.step, message });
    this.#tell(seat, { type: "warning", message: `left unfinished at step ${seat.step}. ${message}` });
  }

  #write(work: () => void): Promise<void> {
    return this.store.writeWhenFree(work, this.execution.stopper.aborted);
  }

  #tell({ episode }: Seat, event: EpisodeEvent): void {
    this.execution.onEvent?.({ episode, ...event });
  }
}
