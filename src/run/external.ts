import type { Agent, Move, Situation } from "../core/agent.js";
import { InputError, RunStopped } from "../core/errors.js";
import type { Briefing, Observation } from "../core/player.js";
import type { Run } from "../core/record.js";
import { episodesOf } from "../store/episodes.js";
import { lockRun } from "../store/lock.js";
import { stepsOf } from "../store/steps.js";
import type { Store } from "../store/store.js";
import { executeRun } from "./execute.js";

/** All that an outside agent is shown of a step. */
export interface View extends Observation {
  step: number;
  /** No further action will be taken. */
  episodeOver: boolean;
}

/** A one-episode run that is played by calling `act`, through the same loop as any other. */
export class ExternalEpisode {
  briefing: Briefing | undefined;
  private view: Promise<View>;
  private answer: { resolve(move: Move): void; reject(reason: unknown): void } | undefined;
  private show: (view: View) => void = () => {};
  private readonly ended: Promise<View>;

  constructor(
    store: Store,
    readonly run: Run,
  ) {
    const unlock = lockRun(store, run);
    const relay: Agent = { act: (situation) => this.ask(situation) };
    this.ended = executeRun(store, run, {
      agent: ({ briefing }) => {
        this.briefing = briefing;
        return relay;
      },
    })
      .then((stop) => {
        if (stop) throw stop;
        const last = episodesOf(store, run.id)
          .flatMap(({ id }) => stepsOf(store, id))
          .at(-1);
        if (!last) throw new InputError(`"${run.name}" has no episode.`);
        return { ...last.observation, step: last.step, episodeOver: true };
      })
      .finally(unlock);
    this.view = this.nextView();
  }

  look(): Promise<View> {
    return this.view;
  }

  /** Actions that arrive together are played in the order in which they came. */
  act(move: Move): Promise<View> {
    this.view = this.view.then((view) => {
      if (view.episodeOver) return view;
      const next = this.nextView();
      this.answer?.resolve(move);
      return next;
    });
    return this.view;
  }

  /** Leaves the episode unfinished, if it is not over. */
  async leave(): Promise<void> {
    await this.view.catch(() => {});
    this.answer?.reject(new RunStopped("interrupted", "The client left."));
    await this.ended.catch(() => {});
  }

  private nextView(): Promise<View> {
    return Promise.race([
      new Promise<View>((resolve) => {
        this.show = resolve;
      }),
      this.ended,
    ]);
  }

  private ask({ history, observation }: Situation): Promise<Move> {
    return new Promise((resolve, reject) => {
      this.answer = { resolve, reject };
      this.show({ ...observation, step: history.length, episodeOver: false });
    });
  }
}
