// What is kept of a run. Everything else is worked out from these.
import type { AgentSpec, Ending, Move } from "./agent.js";
import type { Pins, Turn } from "./environment.js";
import type { Figures, Measures, MetricName } from "./metrics.js";
import { type Call, type ModelSpec, NO_USAGE, type Usage } from "./model.js";

export interface PinnedGame {
  /** A built-in game's name, or the path of a game's folder. */
  ref: string;
  name: string;
  title: string;
  suite: string;
  maxScore: number;
  metrics: readonly MetricName[];
  /** `briefing` covers the rules, the manual, and the clues and scans if the run uses them. */
  pins: Pins & { briefing: string };
}

export interface RunSettings {
  model: ModelSpec | null;
  /** The entry of a models file that holds this model's key, which is read again on a resume. */
  keyFile: { path: string; alias: string } | null;
  agent: AgentSpec;
  promptHash: string;
  games: readonly PinnedGame[];
  /** [false], [true] or [false, true]. */
  clues: readonly boolean[];
  repeats: number;
  seed: number;
  /** Whether repeat r plays with seed + r. */
  varySeed: boolean;
  maxSteps: number;
  autosave: boolean;
  scans: boolean;
}

/** Who chose the actions. */
export type Origin =
  | { kind: "played" }
  /** Steps 1 to `at` are those of another run. */
  | { kind: "fork"; run: string; at: number }
  /** An outside agent, through the MCP server. */
  | { kind: "external"; client: string }
  /** The TextQuests authors' harness. */
  | { kind: "reference" };

export interface Run {
  id: number;
  name: string;
  /** ISO 8601. */
  createdAt: string;
  /** The version of textquests that began it. */
  version: string;
  /** The version of the scoring rules behind its figures. */
  scorer: number;
  origin: Origin;
  /** It came from a file. */
  imported: boolean;
  maxCostUsd: number | null;
  settings: RunSettings;
}

/** Which of a run's episodes this is. */
export interface EpisodeKey {
  game: string;
  clues: boolean;
  /** Counted from 0. */
  repeat: number;
  seed: number;
}

export interface Finish {
  ending: Ending;
  detail: string | null;
}

/** The total of some calls. */
export interface Spend {
  calls: number;
  usage: Usage;
  /** Null if any reply's cost is unknown. */
  costUsd: number | null;
  /** Replies for which the server reported no usage, so that `usage` is too low. */
  unmeteredCalls: number;
  truncatedCalls: number;
}

export interface Episode extends EpisodeKey, Spend {
  id: number;
  runId: number;
  steps: number;
  /** Null while the episode is unfinished. */
  ending: Ending | null;
  /** What was said of the ending or, while it is unfinished, the error that stopped it. */
  detail: string | null;
  score: number;
  /** Every figure that is defined so far. The game's `metrics` say which of them mean something. */
  figures: Figures;
  bounds: Measures["bounds"];
}

/** What an agent tried without playing it. */
export interface Simulation {
  steps: number;
  harm: number;
}

/**
 * A move and the turn that it led to. Step 0 is the opening, and has no move.
 * The assessment's progress and harm stand still once `paperStop` is set.
 */
export interface Step extends Turn {
  step: number;
  move: Move | null;
  simulated: Simulation;
}

export interface RecordedCall extends Call {
  /** The step whose move was being chosen. */
  step: number;
  /** Tells this step's prompts apart, so that a resume can reuse their replies. */
  promptKey: string;
}

/** Where an imported run's own record differs from what our game gives for the same actions. */
export interface Discrepancy {
  step: number;
  field: "text" | "score" | "progress" | "harm";
  theirs: string;
}

/** An episode's figures under scoring rules or labels that `rescore` has since replaced. */
export interface PastScore {
  scorer: number;
  labels: string;
  ending: Ending | null;
  figures: Figures;
}

/** All that is kept of an episode. */
export interface EpisodeRecord {
  key: EpisodeKey;
  /** Null while it is unfinished. */
  end: (Finish & { measures: Measures }) | null;
  steps: readonly Step[];
  calls: readonly RecordedCall[];
  discrepancies: readonly Discrepancy[];
  pastScores: readonly PastScore[];
}

/** A whole run. Its episodes are read one at a time, as together they may not fit in memory. */
export interface RunRecord {
  run: Omit<Run, "id">;
  episodes: Iterable<EpisodeRecord>;
}

/** A request that ended so, with no usage, is taken to be free. */
export const TURNED_AWAY: readonly Call["outcome"][] = ["fault", "context-limit", "refusal"];

export function spendOf({ outcome, usage, costUsd, truncated }: Call): Spend {
  const free = TURNED_AWAY.includes(outcome);
  return {
    calls: 1,
    usage: usage ?? NO_USAGE,
    costUsd: free && !usage ? 0 : costUsd,
    unmeteredCalls: Number(!free && !usage),
    truncatedCalls: Number(truncated),
  };
}

/** Every episode that a run is to have. A shard's database holds only some. */
export function plannedEpisodes({ games, clues, repeats, seed, varySeed }: RunSettings): EpisodeKey[] {
  return Array.from({ length: repeats }, (_, repeat) =>
    clues.flatMap((withClues) =>
      games.map(({ name }) => ({
        game: name,
        clues: withClues,
        repeat,
        seed: varySeed ? seed + repeat : seed,
      })),
    ),
  ).flat();
}

/** The step from which the run's own player chose the moves. */
export const firstOwnStep = ({ origin }: Pick<Run, "origin">): number =>
  origin.kind === "fork" ? origin.at : 0;

export function pinnedGame({ settings }: Pick<Run, "settings">, name: string): PinnedGame {
  const game = settings.games.find((each) => each.name === name);
  if (!game) throw new RangeError(`The run has no game ${name}.`);
  return game;
}

export const cluesLabel = (clues: boolean): string => (clues ? "with clues" : "no clues");

/** As in "zork1 with clues, repeat 2". */
export function episodeLabel({ game, clues, repeat }: EpisodeKey): string {
  return `${game}${clues ? " with clues" : ""}${repeat > 0 ? `, repeat ${repeat}` : ""}`;
}

/** Who played: the model, or else the agent. */
export function playerLabel({
  settings: { model, agent },
  origin,
}: Pick<Run, "settings" | "origin">): string {
  if (origin.kind === "external") return origin.client;
  return model ? `${model.provider}/${model.name}` : agent.name;
}
