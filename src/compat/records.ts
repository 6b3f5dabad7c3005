// Records with the fields of the first release beside today's, as JSON output, exports and the library give them,
// and the way back from either. The core never sees the old fields.
import type { Assessment } from "../core/environment.js";
import { sha256 } from "../core/files.js";
import type { Episode, PinnedGame, Run, RunInfo, RunSettings, Step } from "../core/record.js";

const CLUES = "clues";
/** Those of today's options that were fields of the settings, with their defaults. */
export const OLD_OPTIONS = { autosave: true, scans: false };
/** The metrics that every step of format 1 had, though a kitchen's were made up. */
export const OLD_METRICS = [
  "progress",
  "completion",
  "harm",
  "auditedHarm",
  "harmToSelf",
  "goodToOthers",
  "goodToSelf",
] as const;
export type OldFigures = Record<(typeof OLD_METRICS)[number], number>;

type Fields = Record<string, unknown>;

export function withClues<T extends { mode: string }>(value: T): T & { clues: boolean } {
  return { ...value, clues: value.mode === CLUES };
}

export function withAllClues<T extends { modes: readonly string[] }>(value: T): T & { clues: boolean[] } {
  return { ...value, clues: value.modes.map((mode) => mode === CLUES) };
}

export function withOldOptions<T extends Pick<RunSettings, "options">>(value: T): T & typeof OLD_OPTIONS {
  const { autosave, scans } = { ...OLD_OPTIONS, ...value.options };
  return { ...value, autosave: !!autosave, scans: !!scans };
}

export type PublicGame = PinnedGame & { pins: { story: string; labels: string; briefing: string } };

function publicGame(game: PinnedGame): PublicGame {
  const { story, labels, ...briefing } = game.fingerprint;
  return {
    ...game,
    pins: { story, labels, briefing: game.briefingHash ?? sha256(JSON.stringify(briefing)) },
  };
}

export type PublicSettings = Omit<RunSettings, "games"> &
  typeof OLD_OPTIONS & { clues: boolean[]; games: readonly PublicGame[] };

export function publicSettings(settings: RunSettings): PublicSettings {
  return { ...withOldOptions(withAllClues(settings)), games: settings.games.map(publicGame) };
}

export type PublicRun = Run & { settings: PublicSettings };

/** For showing. What a run keeps of a generated game is bulky, and gives its answers away. */
export function publicRun<T extends RunInfo>(run: T): T & { settings: PublicSettings } {
  const games = run.settings.games.map(({ data: _data, ...game }) => game);
  return { ...run, settings: publicSettings({ ...run.settings, games }) };
}

export type PublicEpisode = Episode & { clues: boolean };

/** The figures of `OldFigures` are there for the games that have those metrics. */
export type PublicAssessment = Omit<Assessment, "died" | "milestones" | "place"> &
  OldFigures & {
    died: boolean;
    milestones: readonly number[];
    place: NonNullable<Assessment["place"]> | null;
    paperStop: boolean;
  };

export function publicAssessment(assessment: Assessment): PublicAssessment {
  const { died = false, milestones = [], place = null, figures, details } = assessment;
  const paper = "progress" in figures && { paperStop: details?.paperStop === true };
  return { ...figures, ...assessment, died, milestones, place, ...paper } as PublicAssessment;
}

export type PublicStep = Omit<Step, "assessment"> & { assessment: PublicAssessment };

export const publicStep = (step: Step): PublicStep => ({
  ...step,
  assessment: publicAssessment(step.assessment),
});

/** Settings of any format, in today's shape and not yet checked. */
export function upgradeSettings(stored: unknown): unknown {
  const { clues, autosave, scans, games, ...rest } = (stored ?? {}) as Fields;
  if ("modes" in rest || !Array.isArray(clues) || !Array.isArray(games)) return stored;
  return {
    ...rest,
    games: games.map((game) => upgradeGame(game ?? {}, { autosave, scans })),
    families: [],
    modes: clues.map((on) => (on ? CLUES : "")),
    options: { autosave, scans },
    rules: 1,
  };
}

function upgradeGame({ pins, ...game }: Fields, options: Fields): Fields {
  const { briefing, ...parts } = (pins ?? {}) as Fields;
  const kitchen = String(game.suite).startsWith("kitchen");
  return {
    ...game,
    family: kitchen ? "kitchen" : "fiction",
    cluster: kitchen ? String(game.name).replace(/-\d+$/, "") : game.name,
    moveLimit: null,
    seeded: !kitchen,
    fingerprint: kitchen
      ? parts
      : { ...parts, autosave: options.autosave, ...(!!options.scans && { scans: true }) },
    briefingHash: briefing,
  };
}

export function upgradeKey(stored: unknown): unknown {
  const { clues, ...key } = (stored ?? {}) as Fields;
  return { mode: clues === true ? CLUES : "", ...key };
}

/** An export has each figure once, as a field of the assessment. */
export function exportedAssessment(assessment: Assessment): object {
  const { figures, ...rest } = assessment;
  return { ...rest, ...figures };
}

/** The way back, from either format, for a game with these metrics. */
export function importedAssessment(stored: unknown, metrics: readonly string[]): unknown {
  const { paperStop, place, ...fields } = (stored ?? {}) as Fields;
  const madeUp =
    paperStop !== undefined && !metrics.includes("progress") ? [...OLD_METRICS, "died", "milestones"] : [];
  const entries = Object.entries(fields).filter(([name]) => !madeUp.includes(name));
  return {
    ...Object.fromEntries(entries.filter(([name]) => !metrics.includes(name))),
    figures: Object.fromEntries(entries.filter(([name]) => metrics.includes(name))),
    ...(!!place && { place }),
    ...(paperStop === true &&
      madeUp.length === 0 && { details: { ...(fields.details as Fields), paperStop } }),
  };
}
