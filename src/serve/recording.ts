// `--record`: one stored run over a whole suite, played by an outside agent.
import { z } from "zod";
import { InputError } from "../core/errors.js";
import { validate } from "../core/files.js";
import { type Episode, episodeLabel } from "../core/record.js";
import { clip, plural } from "../core/text.js";
import { type ExternalEpisode, ExternalRun, sameConditions } from "../run/execution/external.js";
import { createRun } from "../run/setup/create.js";
import { requestOf } from "../run/setup/options.js";
import { checkUnchanged, outsideAgent, resolveSettings } from "../run/setup/settings.js";
import { runNamed } from "../store/runs.js";
import type { Store } from "../store/store.js";
import type { GameChoice } from "./games.js";
import {
  type Action,
  type Opened,
  ProtocolError,
  type Result,
  type ServedEpisode,
  type Service,
  type State,
} from "./protocol.js";

export const recordOptions = z.strictObject({
  /** The run's name. */
  record: z.string().optional(),
  /** The agent's name on the leaderboard. By default, the run's name. */
  player: z.string().min(1).max(100).optional(),
});

/** Creates the run, or continues it if the settings match. */
export function openRecording(
  store: Store,
  name: string,
  player: string | undefined,
  choice: GameChoice,
): ExternalRun {
  const settings = () => resolveSettings({ ...requestOf(choice), agent: outsideAgent("external") });
  const run = runNamed(store, name);
  if (!run) {
    const origin = { kind: "external", client: player ?? name, via: "serve" } as const;
    return new ExternalRun(store, createRun(store, settings(), { name, origin }));
  }
  if (run.imported || run.origin.kind !== "external" || run.origin.client !== (player ?? run.origin.client))
    throw new InputError(`${store.path} already has a run named "${name}", by another player.`);
  const { env: _env, ...asked } = choice;
  if (Object.values(asked).some((value) => value !== undefined) && !sameConditions(run.settings, settings()))
    throw new InputError(
      `"${name}" was begun with other games or settings. Repeat them, omit them, or name a new run.`,
    );
  checkUnchanged(run);
  return new ExternalRun(store, run);
}

const resetSchema = z.strictObject(
  { episode_id: z.string().optional(), game: z.string().optional() },
  {
    error: ({ code }) =>
      code === "unrecognized_keys" ? "a recorded run takes only episode_id or game" : undefined,
  },
);

/** The requested episode, or else the next. */
export function episodeFor(run: ExternalRun, { episode_id: id, game }: z.infer<typeof resetSchema>): Episode {
  const episode = id === undefined ? run.next(game) : run.episodes().find((each) => run.idOf(each) === id);
  if (episode && run.isInPlay(episode))
    throw new ProtocolError("SESSION_ERROR", `Another client is playing ${id}.`);
  if (episode) return episode;
  const episodes = run.episodes().filter((each) => run.isOf(each, game));
  if (id !== undefined || episodes.length === 0)
    throw new InputError(`The run has no episode "${clip(id ?? game ?? "", 80)}".`);
  const playing = episodes.filter(({ ending }) => !ending).length;
  throw new ProtocolError(
    "NO_EPISODE_LEFT",
    playing > 0
      ? `No episode is left to begin: other clients are playing the last ${plural(playing, "episode")}.`
      : `Every episode of ${game ?? `"${run.run.name}"`} is finished.`,
  );
}

/** A reset cannot skip or restart an unfinished episode. It stays in play unless another is named. */
export function staysInPlay(
  run: ExternalRun,
  { episode, view }: ExternalEpisode,
  asked: z.infer<typeof resetSchema>,
): boolean {
  if (asked.episode_id !== undefined) return asked.episode_id === run.idOf(episode);
  return !view.ending && run.isOf(episode, asked.game);
}

class RecordedEpisode implements ServedEpisode {
  constructor(
    private readonly run: ExternalRun,
    readonly playing: ExternalEpisode,
    private readonly log?: (message: string) => void,
  ) {}

  state(): State {
    return { episode_id: this.run.idOf(this.playing.episode), step_count: this.playing.view.step };
  }

  opened(): Opened {
    const { briefing, episode, maxMoves } = this.playing;
    const result = this.#result();
    const observation = { ...result.observation, briefing, history: this.playing.history() };
    const metadata = { game: this.run.shownName(episode.game), maxSteps: maxMoves, ...result.metadata };
    return { episode: this, result: { ...result, observation, metadata } };
  }

  async step({ decision, usage }: Action): Promise<Result> {
    const { episode, view } = this.playing;
    if (view.ending) throw new ProtocolError("SESSION_ERROR", "The episode is over. Send reset for another.");
    const { ending, step } = await this.playing.act(decision, usage);
    if (ending) {
      const all = this.run.episodes();
      const count = `${all.filter((each) => each.ending).length} of ${all.length} finished`;
      this.log?.(
        `${episodeLabel({ ...episode, game: this.run.shownName(episode.game) })}: ${ending} at step ${step} (${count})`,
      );
    }
    return this.#result();
  }

  branch(): never {
    throw new InputError("A recorded run has no snapshots: every move counts.");
  }

  release(): Promise<void> {
    return this.run.leave(this.playing);
  }

  #result(): Result {
    const { observation, step, ending } = this.playing.view;
    const metadata = { episode_id: this.run.idOf(this.playing.episode), step, ending };
    return { observation, reward: null, done: ending !== null, metadata };
  }
}

export function recordingService(run: ExternalRun, log?: (message: string) => void): Service {
  return {
    run: run.run.name,
    async reset(data, held) {
      const asked = validate(resetSchema, data, "reset");
      if (held instanceof RecordedEpisode && staysInPlay(run, held.playing, asked)) return held.opened();
      return new RecordedEpisode(run, await run.take(episodeFor(run, asked)), log).opened();
    },
    splits: () => ({ served: run.run.settings.games.map(({ name }) => run.shownName(name)) }),
    close: run.close,
  };
}
