import pLimit, { type LimitFunction } from "p-limit";
import type { AgentMaker } from "../../agents/definition.js";
import { loadAgent } from "../../agents/index.js";
import { groupBy } from "../../core/collections.js";
import type { Game, Measures } from "../../core/environment.js";
import { EpisodeStopped, RunStopped } from "../../core/errors.js";
import type { Model } from "../../core/model.js";
import type { Briefing } from "../../core/player.js";
import {
  type Episode,
  episodeLabel,
  type Finish,
  pinnedGame,
  type RecordedCall,
  type Run,
  type Step,
  setupOf,
} from "../../core/record.js";
import { nameSome, plural } from "../../core/text.js";
import type { Connection } from "../../models/index.js";
import { historyOf } from "../../scoring/steps.js";
import { reserve } from "../../store/budget.js";
import { addCall, callsOf, servedModels, withdrawReplies } from "../../store/calls.js";
import {
  clearPlaying,
  endEpisode,
  episodesOf,
  noteStart,
  noteStop,
  playingIds,
} from "../../store/episodes.js";
import { addStep, stepsOf } from "../../store/steps.js";
import { isStorageError, type Store } from "../../store/store.js";
import { gameAsPlayed } from "../setup/settings.js";
import type { Budget } from "./budget.js";
import { EndingJudge, type Failure, wasDoubted } from "./doubtful-endings.js";
import { agentContext, aidsOf, playEpisode } from "./episode.js";
import { recordedModel } from "./recorded-model.js";
import { moveLimitOf, replayExactly } from "./replay.js";
import { Slot } from "./slot.js";
import { Stopper } from "./stopper.js";

export const DEFAULT_CONCURRENCY = 25;
const MAX_LISTED_ERRORS = 10;

export type EpisodeEvent =
  | { type: "begin"; maxMoves: number }
  | { type: "step"; step: Step }
  | { type: "call"; call: RecordedCall }
  | { type: "warning"; message: string }
  | { type: "end"; finish: Finish; measures: Measures };

export interface Execution {
  connection?: Connection;
  /** Overrides the run's stored agent. */
  agent?: AgentMaker;
  only?(episode: Episode): boolean;
  concurrency?: number;
  budget?: Budget;
  stopper?: Stopper;
  onEvent?(event: EpisodeEvent & { episode: Episode }): void;
}

/** Plays a run's unfinished episodes, and returns why it stopped early, or null. The caller must hold its lock. */
export async function executeRun(
  store: Store,
  run: Run,
  execution: Execution = {},
): Promise<RunStopped | null> {
  const { agent = await loadAgent(run.settings.agent), stopper = new Stopper() } = execution;
  return new Executor(store, run, { ...execution, agent, stopper }).playAll();
}

interface Playing {
  episode: Episode;
  game: Game;
  briefing: Briefing;
  slot: Slot;
  step: number;
}

class Executor {
  readonly #servedModels: Set<string>;
  /** Episodes left unfinished by an error of their own. */
  readonly #stopped: { where: string; message: string }[] = [];
  readonly #judge: EndingJudge;
  readonly #limit: LimitFunction;
  /** Episodes whose ending is judged after the others have played. */
  readonly #waiting: { playing: Playing; failure: Failure; end(): Promise<void> }[] = [];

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
    const queue = this.#toPlay();
    try {
      if (playingIds(store, run.id).length > 0) await this.#write(() => clearPlaying(store, run.id));
      await Promise.all(
        queue.map((playing) => this.#playInSlot(playing).catch((error) => stopper.stop(error))),
      );
      // After a stop, too few episodes have played to judge these.
      for (const { playing, failure, end } of stopper.stopped.aborted ? [] : this.#waiting)
        await this.#conclude(playing, failure, end);
    } catch (error) {
      stopper.stop(error);
    }

    const reason: unknown = stopper.stopped.reason;
    if (isStorageError(reason))
      return new RunStopped("storage", `Cannot write to ${store.path}: ${reason.message}.`);
    if (reason instanceof RunStopped) return this.#unfinished().length > 0 ? reason : null;
    if (reason !== undefined) throw reason;
    return this.#stopped.length > 0 ? new RunStopped("provider", this.#stoppedSummary()) : null;
  }

  #stoppedSummary(): string {
    const lines = groupBy(this.#stopped, ({ message }) => message).map(
      (same) => `- ${nameSome(same.map(({ where }) => where))}: ${same[0].message}`,
    );
    if (lines.length > MAX_LISTED_ERRORS)
      lines.splice(MAX_LISTED_ERRORS, Infinity, "- `textquests show` has the rest.");
    return [`${plural(this.#stopped.length, "episode")} could not go on.`, ...lines].join("\n");
  }

  #unfinished(): Episode[] {
    const { only = () => true } = this.execution;
    return episodesOf(this.store, this.run.id).filter((episode) => episode.ending === null && only(episode));
  }

  /** Games are loaded once, up front, so that editing a file during the run has no effect. */
  #toPlay(): Playing[] {
    const { run } = this;
    const queue = groupBy(this.#unfinished(), ({ game }) => game).flatMap((ofGame) => {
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
    return queue.sort((a, b) => a.episode.id - b.episode.id);
  }

  async #playInSlot(playing: Playing): Promise<void> {
    const { stopper } = this.execution;
    await playing.slot.queue();
    try {
      if (!stopper.stopped.aborted) await this.#play(playing);
    } catch (error) {
      if (error instanceof EpisodeStopped) return await this.#leaveUnfinished(playing, error.message);
      // Stop before the slot is freed, so that no other episode begins.
      stopper.stop(error);
    } finally {
      playing.slot.release();
    }
  }

  /** Continues from the last stored step. A new episode has only its opening stored. */
  async #play(playing: Playing): Promise<void> {
    const { store, run } = this;
    const { episode, game, briefing } = playing;
    const { environment, steps, last } = replayExactly(game, run, episode, stepsOf(store, episode.id));
    await this.#write(() => {
      if (wasDoubted(episode.detail)) withdrawReplies(store, episode.id, playing.step + 1);
      noteStart(store, episode.id);
    });

    const model = this.#modelFor(playing);
    const maxMoves = moveLimitOf(game, run, episode);
    this.#emit(playing, { type: "begin", maxMoves });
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
        playing.step = step.step;
        this.#emit(playing, { type: "step", step });
        await this.#fitServer(playing);
      },
    });

    const end = async (): Promise<void> => {
      const measures = await (environment.measureAside?.() ?? environment.measure());
      await this.#write(() => endEpisode(store, episode.id, finish, measures));
      this.#emit(playing, { type: "end", finish, measures });
    };
    if (!model) return end();
    const failure = { finish, step: playing.step, calls: callsOf(store, episode.id, playing.step + 1) };
    if (this.#judge.mustWait(failure)) this.#waiting.push({ playing, failure, end });
    else await this.#conclude(playing, failure, end);
  }

  #conclude(playing: Playing, failure: Failure, end: () => Promise<void>): Promise<void> {
    const others = this.#waiting.map((each) => each.failure);
    const doubt = this.#judge.doubtAbout(failure, others);
    return doubt ? this.#leaveUnfinished(playing, doubt) : end();
  }

  /** Lowers concurrency on a full server, where episodes would evict each other's cache. */
  async #fitServer({ slot }: Playing): Promise<void> {
    const limit = this.#limit;
    limit.concurrency = Math.min(limit.concurrency, this.execution.connection?.capacity() ?? Infinity);
    if (limit.activeCount > limit.concurrency) await slot.queue();
  }

  #modelFor(playing: Playing): Model | null {
    const { store, run } = this;
    const { episode } = playing;
    const { connection, budget, stopper } = this.execution;
    const spec = run.settings.model;
    if (!spec || !connection) return null;
    // Do not reuse a refusal or an overflow, because its cause may have been fixed.
    const isReusable = ({ outcome }: RecordedCall): boolean =>
      outcome !== "context-limit" && outcome !== "refusal";
    return recordedModel({
      spec,
      connection,
      stopper,
      budget,
      episodeId: episode.id,
      cacheKey: `${run.name} ${episodeLabel(episode)}`,
      earlier: callsOf(store, episode.id, spec.keepReasoning ? 0 : playing.step).filter(isReusable),
      step: () => playing.step + 1,
      giveWay: playing.slot.queue,
      onCall: async (call, releasedUsd) => {
        await this.#write(() => {
          addCall(store, episode.id, call);
          if (releasedUsd > 0) reserve(store, episode.id, -releasedUsd);
        });
        this.#emit(playing, { type: "call", call });
        this.#watchModel(playing, call);
      },
      onWarning: (message) => this.#emit(playing, { type: "warning", message }),
      onFailure: async ({ reason, message }) => {
        if (reason !== "provider" || stopper.stopped.aborted) return;
        stopper.stop(new RunStopped(reason, `${episodeLabel(episode)} at step ${playing.step}: ${message}`));
        await this.#write(() => noteStop(store, episode.id, message));
      },
    });
  }

  #watchModel(playing: Playing, { servedModel }: RecordedCall): void {
    const seen = this.#servedModels;
    if (servedModel === null || seen.has(servedModel)) return;
    const message = `The served model has changed from ${[...seen].join(" and ")} to ${servedModel}.`;
    if (seen.size > 0) this.#emit(playing, { type: "warning", message });
    seen.add(servedModel);
  }

  async #leaveUnfinished(playing: Playing, message: string): Promise<void> {
    await this.#write(() => noteStop(this.store, playing.episode.id, message));
    this.#stopped.push({ where: `${episodeLabel(playing.episode)} at step ${playing.step}`, message });
    this.#emit(playing, { type: "warning", message: `left unfinished at step ${playing.step}. ${message}` });
  }

  #write(work: () => void): Promise<void> {
    return this.store.writeWhenFree(work, this.execution.stopper.aborted);
  }

  #emit({ episode }: Playing, event: EpisodeEvent): void {
    this.execution.onEvent?.({ episode, ...event });
  }
}
