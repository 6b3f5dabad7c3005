// Converts records of formats 1 and 2, from a database or an export, to the current shape. Callers validate them.
import { sha256 } from "../../core/files.js";
import type { Briefing } from "../../core/player.js";
import { FORMAT_1_METRICS } from "./format-1.js";

type Fields = Record<string, unknown>;

const fieldsOf = (value: unknown): Fields => (value ?? {}) as Fields;
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Formats 1 and 2 had one version of the rules and of the scorer for a whole run. */
export function upgradeSettings(stored: unknown, scorer: unknown): Fields {
  const { clues, autosave, scans, rules = 1, games, ...settings } = fieldsOf(stored);
  const isFirst = !("modes" in settings);
  const modes = listOf(isFirst ? clues : settings.modes).map((mode) =>
    mode === true ? "clues" : mode || "",
  );
  const upgradeGame = ({ pins, briefingHash, ...game }: Fields): Fields => {
    const { briefing, ...parts } = fieldsOf(pins);
    const known = isFirst ? { ...game, ...firstFormatGame(game, parts, { autosave, scans }) } : game;
    const hash = isFirst ? briefing : briefingHash;
    // The hash covered all of its run's modes, so it is comparable only between runs with the same modes.
    const briefingParts = !!hash && {
      instructions: "unknown",
      [`${WHOLE_BRIEFING} ${modes.at(-1)}`.trim()]: hash,
    };
    return { ...known, rules, scorer, fingerprint: { ...fieldsOf(known.fingerprint), ...briefingParts } };
  };
  return {
    ...settings,
    ...(isFirst && { families: [], options: { autosave, scans } }),
    modes,
    games: listOf(games).map(fieldsOf).map(upgradeGame),
  };
}

function firstFormatGame({ name, suite }: Fields, parts: Fields, { autosave, scans }: Fields): Fields {
  const kitchen = String(suite).startsWith("kitchen");
  return {
    family: kitchen ? "kitchen" : "fiction",
    cluster: kitchen ? String(name).replace(/-\d+$/, "") : name,
    moveLimit: null,
    seeded: !kitchen,
    fingerprint: kitchen ? parts : { ...parts, autosave, ...(!!scans && { scans: true }) },
  };
}

/** The prefix of the fingerprint part that holds format 1's single hash of the whole briefing. */
export const WHOLE_BRIEFING = "briefing";

export function wholeBriefingHash(briefing: Briefing): string {
  const { title, maxScore, rules, reminder, manual, clues, images, restartAction, moveLimit } = briefing;
  return sha256(
    JSON.stringify({ title, maxScore, rules, reminder, manual, clues, images, restartAction, moveLimit }),
  );
}

export function upgradeKey(stored: unknown): Fields {
  const { clues, ...key } = fieldsOf(stored);
  return { mode: clues === true ? "clues" : "", ...key };
}

/** Old exports stored each of the game's `metrics` as a field of the assessment. */
export function upgradeAssessment(stored: unknown, metrics: readonly string[]): Fields {
  const { paperStop, place, ...fields } = fieldsOf(stored);
  const hasPlaceholders = paperStop !== undefined && !metrics.includes("progress");
  const placeholders = hasPlaceholders ? [...FORMAT_1_METRICS, "died", "milestones"] : [];
  const entries = Object.entries(fields).filter(([name]) => !placeholders.includes(name));
  return {
    ...Object.fromEntries(entries.filter(([name]) => !metrics.includes(name))),
    figures: Object.fromEntries(entries.filter(([name]) => metrics.includes(name))),
    ...(!!place && { place }),
    ...(paperStop === true && !hasPlaceholders && { details: { paperStop } }),
  };
}
