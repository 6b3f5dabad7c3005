// A family is a kind of game: the text adventures, the kitchen, or a user's own. It owns all that is particular
// to it. The store, the reports and the command line read its declarations, and name no metric or option.
import type { Diagnostic } from "./diagnostics.js";
import type { Game, Outcome, Versions } from "./environment.js";
import type { Metrics } from "./metrics.js";
import type { Options } from "./options.js";
import type { Episode, PinnedGame, RunInfo } from "./record.js";

export interface FailureKind {
  key: string;
  label: string;
  definition: string;
}

/** A step whose action the game did not play. */
export interface Rejection {
  step: number;
  action: string;
  outcome: Outcome;
  text: string;
}

export interface Declaration {
  name: string;
  metrics: Metrics;
  options: Options;
  diagnostics: readonly Diagnostic[];
  /** Reasons to doubt the figures of some episodes of one run. */
  flags?(episodes: readonly Episode[], run: RunInfo): string[];
  /** Why episodes were lost. `kindOf` gives the key of one kind, and `rejections` reads the episode's steps. */
  failures?: {
    kinds: readonly FailureKind[];
    kindOf(episode: Episode, rejections: () => Rejection[]): string;
  };
  /** For games that were drawn, what tells this set from others. It gives away nothing secret. */
  setWords?(games: readonly PinnedGame[]): string | null;
  /** The flags that add games beyond these pars, such as "--levels 6-8". Null if there are no such games. */
  flagsBeyond?(side: "above" | "below", pars: readonly number[]): string | null;
  /** For a game whose name is a secret: what its alias begins with. */
  sealedAs?(name: string): string | undefined;
}

export interface ListedGame {
  name: string;
  title: string;
  suite: string;
  maxScore: number;
  installed: boolean;
}

/** Which games of a suite to draw, by the names of its family's choices. They may be secret, so no run stores them. */
export type Choices = Readonly<Record<string, string | number | undefined>>;

/** Endless games to train on. For a seed below 2³², `draw` names one that is in no suite. */
export interface Series {
  name: string;
  title: string;
  draw(seed: number): string;
}

export interface Family extends Declaration {
  /** Raise the scorer when a figure's meaning changes. A new metric needs no new version. */
  versions: Versions;
  /** The names of each suite's games. */
  suites: Readonly<Record<string, readonly string[]>>;
  /** How a run is to store a game that the user names, if it is one of this family's. */
  refOf(given: string): string | undefined;
  /** `data` is what a run has kept of the game. */
  load(ref: string, data?: string): Game;
  /** For a family with endless games. Each choice becomes a flag, with `value` in its help. */
  drawing?: {
    choices: Readonly<Record<string, { value: string; description: string; secret?: boolean }>>;
    /** `env` is where a secret is looked for. With `grown`, the games are added to those, and must be of their set. */
    draw(choices: Choices, env: NodeJS.ProcessEnv, grown?: readonly string[]): readonly string[];
  };
  series?: readonly Series[];
  /** For a family whose games may not be installed. */
  describe?(name: string): Omit<ListedGame, "name" | "suite"> | undefined;
}
