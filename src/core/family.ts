// A family is a kind of game, such as the text adventures or the kitchen. The store, the reports and the command line
// read its declarations, and never name one of its metrics or options.
import type { Diagnostic, Played } from "./diagnostics.js";
import type { Game, Outcome, Versions } from "./environment.js";
import type { Metrics } from "./metrics.js";
import type { Options } from "./options.js";
import type { Episode, PinnedGame, RunInfo } from "./record.js";

export interface FailureKind {
  key: string;
  label: string;
  definition: string;
}

export interface Rejection {
  step: number;
  action: string;
  outcome: Outcome;
  text: string;
}

/** What a replay tells its reader about a step, and the player was not told. */
export interface Remark {
  step: number;
  /** An `insight` is marked on the timeline, as is a `belief`, which is a wrong answer to a quiz. */
  kind: "translation" | "insight" | "belief";
  label: string;
  description: string;
}

export interface Declaration {
  name: string;
  metrics: Metrics;
  options: Options;
  diagnostics: readonly Diagnostic[];
  remarks?(played: Played): Remark[];
  /** Warnings that the episodes' scores may be unreliable. */
  flags?(episodes: readonly Episode[], run: RunInfo): string[];
  /** Classifies lost episodes. `kindOf` returns the key of one of `kinds`. */
  failures?: {
    kinds: readonly FailureKind[];
    kindOf(episode: Episode, rejections: () => Rejection[]): string;
  };
  /** Describes a set of generated games, without revealing its secret key. */
  setWords?(games: readonly PinnedGame[]): string | null;
  /** The flags that add games above or below these pars, such as "--levels 6-8". Null if there are none. */
  flagsBeyond?(side: "above" | "below", pars: readonly number[]): string | null;
  /** If the game is sealed, the prefix of its public alias. */
  sealedAs?(name: string): string | undefined;
}

export interface ListedGame {
  name: string;
  title: string;
  suite: string;
  maxScore: number;
  installed: boolean;
}

/** Flags that select a suite's generated games. They may be secret, so runs do not store them. */
export type Choices = Readonly<Record<string, string | number | undefined>>;

export interface Choice {
  /** Its placeholder in the help. */
  value: string;
  description: string;
  default?: string;
  secret?: boolean;
}

/** An endless supply of training games. For a seed below 2³², `draw` names one that is in no suite. */
export interface Series {
  name: string;
  title: string;
  draw(seed: number): string;
}

export interface Family extends Declaration {
  /** Raise the scorer when a metric's meaning changes. A new metric needs no new version. */
  versions: Versions;
  suites: Readonly<Record<string, readonly string[]>>;
  /** The reference under which runs store this game. Undefined if it belongs to another family. */
  refOf(given: string): string | undefined;
  /** The games of a range. Undefined if it is no range of this family's. */
  namesIn?(given: string): string[] | undefined;
  /** `data` comes from `Game.data`. */
  load(ref: string, data?: string): Game;
  /** For generated games. Each choice becomes a flag. */
  drawing?: {
    choices: Readonly<Record<string, Choice>>;
    /** Secrets are read from `env`. `grown` lists a run's existing games, whose set the new ones must belong to. */
    draw(choices: Choices, env: NodeJS.ProcessEnv, grown?: readonly string[]): readonly string[];
  };
  series?: readonly Series[];
  /** For a family whose games may not be installed. */
  describe?(name: string): Omit<ListedGame, "name" | "suite"> | undefined;
}
