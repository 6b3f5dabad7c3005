// What the charts need from the steps, which are too many to keep.
import { addDiagnoses, type Diagnosis, NO_DIAGNOSIS } from "../../core/diagnostics.js";
import type { Episode, Step } from "../../core/record.js";
import { type Board, type Row, rowsOf } from "../leaderboard/boards.js";
import type { Entry } from "../leaderboard/entries.js";
import { BASELINE, PROTOCOL } from "../leaderboard/players.js";
import type { Result } from "../leaderboard/result.js";
import { rowLabel } from "../leaderboard/wording.js";
import { diagnosisOf, metricsIn, type Replay } from "../replay/replay.js";
import { REPLAYS } from "./folder.js";
import { PLAYER_COLOURS } from "./style.js";

export interface Digest {
  diagnosis: Diagnosis;
  /** Each change in the ranking metric, and the moves used by then. If it has no running figure, a win is 100. */
  gains: { moves: number; gain: number }[];
  moves: number;
}

/** A result as the charts draw it. */
export interface Series {
  label: string;
  colour: string;
  /** Drawn dashed or hollow, to tell it from the same player in plain play. */
  dashed: boolean;
  result: Result;
  entry: Entry;
  diagnosis: Diagnosis;
  /** The mean of the gains so far: at the start, at each change and at the last move of the longest episode. */
  curve: { moves: number; value: number }[];
}

export interface Sources {
  entries: readonly Entry[];
  /** By episode id. */
  digests: ReadonlyMap<number, Digest>;
}

export const replayName = ({ id, game }: Episode): string =>
  `${REPLAYS}/${id}-${game.replace(/[^a-z0-9]+/g, "-").slice(0, 80)}.html`;

export function entryFor(
  { entries }: Sources,
  suite: string,
  { run, mode }: Pick<Result, "run" | "mode">,
): Entry {
  return entries.find(
    (entry) => entry.run.name === run && entry.suite === suite && entry.mode === mode,
  ) as Entry;
}

export function digestOf(replay: Replay): Digest {
  const { steps } = replay;
  const [ranking] = metricsIn(replay);
  const valueAt = (step: Step | undefined): number =>
    ranking?.when === "step"
      ? (step?.assessment.figures[ranking.name] ?? 0)
      : 100 * Number(step?.assessment.verdict === "won");
  const gains = steps
    .map((step, index) => ({ moves: step.assessment.moves, gain: valueAt(step) - valueAt(steps[index - 1]) }))
    .filter(({ gain }) => gain !== 0);
  return { diagnosis: diagnosisOf(replay), gains, moves: steps.at(-1)?.assessment.moves ?? 0 };
}

/** An episode that has ended keeps its last figure. */
export function curveOf(digests: readonly Digest[]): Series["curve"] {
  const curve = new Map([[0, 0]]);
  let total = 0;
  for (const { moves, gain } of digests.flatMap(({ gains }) => gains).sort((a, b) => a.moves - b.moves)) {
    total += gain / digests.length;
    curve.set(moves, total);
  }
  curve.set(Math.max(...digests.map(({ moves }) => moves)), total);
  return [...curve].map(([moves, value]) => ({ moves, value }));
}

/** Colours are few, so the rows after them share a grey. */
export function colourOf(board: Board, row: Row): string {
  const index = rowsOf(board).indexOf(row);
  return index < PLAYER_COLOURS ? `var(--player-${index})` : "var(--muted)";
}

export function seriesOf(board: Board, sources: Sources): Series[] {
  return rowsOf(board).flatMap((row) =>
    row.results.map((result) => {
      const { kind } = row.player;
      const dashed = result.mode !== "" && board.modes.length > 1;
      const variant = [
        ...(dashed ? [`with ${result.mode}`] : []),
        ...(kind === PROTOCOL || kind === BASELINE ? [] : [kind]),
        ...row.variant,
      ];
      const entry = entryFor(sources, board.conditions.suite, result);
      const own = entry.episodes.flatMap(({ id }) => sources.digests.get(id) ?? []);
      return {
        label: rowLabel({ player: row.player, variant }),
        colour: colourOf(board, row),
        ...{ dashed, result, entry },
        diagnosis: own.map(({ diagnosis }) => diagnosis).reduce(addDiagnoses, NO_DIAGNOSIS),
        curve: curveOf(own),
      };
    }),
  );
}
