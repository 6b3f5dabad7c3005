// Runs played by an outside agent, through `serve --record` or `mcp`.
import { isDeepStrictEqual } from "node:util";
import type { Decision, Ending, PastMove } from "../../core/agent.js";
import type { Environment } from "../../core/environment.js";
import { InputError } from "../../core/errors.js";
import type { Usage } from "../../core/model.js";
import { optionValues } from "../../core/options.js";
import type { Briefing, Observation } from "../../core/player.js";
import {
  type Episode,
  type Finish,
  limitOf,
  pinnedGame,
  type Run,
  type RunSettings,
  reportedCall,
  type Step,
  setupOf,
} from "../../core/record.js";
import { aliasesOf, familyOf } from "../../environments/catalog.js";
import { endingDue, historyOf } from "../../scoring/steps.js";
import { addCall } from "../../store/calls.js";
import { clearPlaying, endEpisode, episodesOf, noteStart, noteStop } from "../../store/episodes.js";
import { lockRun } from "../../store/lock.js";
import { addStep, stepsOf } from "../../store/steps.js";
import type { Store } from "../../store/store.js";
import { gameAsPlayed } from "../setup/settings.js";
import { takeTurn } from "./episode.js";
import { replayExactly } from "./replay.js";

export interface View {
  observation: Observation;
  step: number;
  ending: Ending | null;
}

/** Compares the settings that a server fixes for its clients. */
export function sameConditions(a: RunSettings, b: RunSettings): boolean {
  const conditionsOf = (settings: RunSettings): unknown => {
    const { games, modes, seed, varySeed, repeats, options } = settings;
    const played = games.map((game) => [
      game.ref,
      [limitOf(settings, game), optionValues(familyOf(settings, game).options, options)],
    ]);
    return [modes, seed, varySeed, repeats, Object.fromEntries(played)];
  };
  return isDeepStrictEqual(conditionsOf(a), conditionsOf(b));
}

const NEVER = new AbortController().signal;

/** A stored episode, resumed at its last step. Await each call before making the next. */
export class ExternalEpisode {
  readonly briefing: Briefing;
  readonly maxMoves: number;
  readonly #environment: Environment;
  #last: Step;
  #ending: Ending | null;
  #shownAt = Date.now();

  constructor(
    private readonly store: Store,
    run: Run,
    readonly episode: Episode,
  ) {
    const pinned = pinnedGame(run, episode.game);
    const game = gameAsPlayed(pinned);
    const { environment, last } = replayExactly(game, run, episode, stepsOf(store, episode.id));
    this.briefing = game.briefing(setupOf(run, episode));
    this.maxMoves = limitOf(run.settings, pinned);
    this.#environment = environment;
    this.#last = last;
    this.#ending = episode.ending;
  }

  get view(): View {
    return { observation: this.#last.observation, step: this.#last.step, ending: this.#ending };
  }

  history(): PastMove[] {
    return historyOf(stepsOf(this.store, this.episode.id));
  }

  /** The episode may already be over, because a game can open on its ending. */
  async begin(): Promise<void> {
    if (this.#ending) return;
    const finish = endingDue(this.#last, this.maxMoves);
    await this.#commit(finish, () => noteStart(this.store, this.episode.id));
  }

  /** If the step cannot be stored, it is undone. */
  async act(decision: Decision, usage?: Usage): Promise<View> {
    if (this.#ending) throw new InputError("The episode is over.");
    const before = this.#environment.snapshot();
    try {
      const { step, finish } = takeTurn(
        { environment: this.#environment, maxMoves: this.maxMoves },
        this.#last,
        decision,
      );
      await this.#commit(finish, () => {
        if (usage) this.#addUsage(usage);
        if (step) addStep(this.store, this.episode.id, step);
      });
      this.#last = step ?? this.#last;
    } catch (error) {
      this.#environment.restore(before);
      throw error;
    }
    this.#shownAt = Date.now();
    return this.view;
  }

  async #commit(finish: Finish | null, work: () => void): Promise<void> {
    const environment = this.#environment;
    const measures = finish && (await (environment.measureAside?.() ?? environment.measure()));
    await this.store.writeWhenFree(() => {
      work();
      if (finish && measures) endEpisode(this.store, this.episode.id, finish, measures);
    }, NEVER);
    this.#ending = finish?.ending ?? null;
  }

  /** The agent's reported tokens are stored as one call of unknown cost. */
  #addUsage(usage: Usage): void {
    addCall(this.store, this.episode.id, {
      ...reportedCall(this.#last.step + 1, usage),
      startedAt: this.#shownAt,
      latencyMs: Math.max(0, Date.now() - this.#shownAt),
    });
  }
}

/** Assigns each episode to one client at a time, and holds the run's lock until it is closed. */
export class ExternalRun {
  readonly close: () => void;
  readonly #inPlay = new Set<number>();
  readonly #aliases: ReadonlyMap<string, string>;

  constructor(
    private readonly store: Store,
    readonly run: Run,
  ) {
    this.#aliases = aliasesOf(run.settings.games.map(({ name }) => name));
    this.close = lockRun(store, run);
    store.write(() => clearPlaying(store, run.id));
  }

  shownName(game: string): string {
    return this.#aliases.get(game) ?? game;
  }

  idOf({ game, mode, repeat }: Episode): string {
    return [this.shownName(game), mode, repeat].filter((part) => part !== "").join("/");
  }

  isOf({ game }: Episode, named: string | undefined): boolean {
    return named === undefined || named.toLowerCase() === this.shownName(game);
  }

  episodes(): Episode[] {
    return episodesOf(this.store, this.run.id).sort((a, b) => a.id - b.id);
  }

  isInPlay({ id }: Episode): boolean {
    return this.#inPlay.has(id);
  }

  next(game?: string): Episode | undefined {
    return this.episodes().find(
      (episode) => !episode.ending && !this.isInPlay(episode) && this.isOf(episode, game),
    );
  }

  async take(episode: Episode): Promise<ExternalEpisode> {
    const taken = new ExternalEpisode(this.store, this.run, episode);
    this.#inPlay.add(episode.id);
    try {
      await taken.begin();
      return taken;
    } catch (error) {
      this.#inPlay.delete(episode.id);
      throw error;
    }
  }

  /** An unfinished episode becomes available to the next client. */
  async leave({ episode: { id }, view }: ExternalEpisode): Promise<void> {
    this.#inPlay.delete(id);
    if (!view.ending)
      await this.store.writeWhenFree(() => noteStop(this.store, id, "The client left."), NEVER);
  }
}
