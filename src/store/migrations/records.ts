// The records of formats 1 and 2, in a database or an export, in today's shapes. The results are not yet validated.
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
    // That hash covered every mode of its run, so it can be compared only with those of runs with the same modes.
    const told = !!hash && { instructions: "unknown", [`${WHOLE_BRIEFING} ${modes.at(-1)}`.trim()]: hash };
    return { ...known, rules, scorer, fingerprint: { ...fieldsOf(known.fingerprint), ...told } };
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

/** Format 1 kept one hash of a whole briefing. It is a part of the fingerprint whose name begins so. */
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

/** An export had each figure as a field of the assessment. `metrics` are those of its game. */
export function upgradeAssessment(stored: unknown, metrics: readonly string[]): Fields {
  const { paperStop, place, ...fields } = fieldsOf(stored);
  const isMadeUp = paperStop !== undefined && !metrics.includes("progress");
  const madeUp = isMadeUp ? [...FORMAT_1_METRICS, "died", "milestones"] : [];
  const entries = Object.entries(fields).filter(([name]) => !madeUp.includes(name));
  return {
    ...Object.fromEntries(entries.filter(([name]) => !metrics.includes(name))),
    figures: Object.fromEntries(entries.filter(([name]) => metrics.includes(name))),
    ...(!!place && { place }),
    ...(paperStop === true && !isMadeUp && { details: { paperStop } }),
  };
}
