// What the charts need from the steps, which are too many to keep.

import type { Episode, Step } from "../../core/record.js";
import { cluesLabel } from "../../core/record.js";
import { addDiagnoses, type Diagnosis, diagnose, NO_DIAGNOSIS } from "../../scoring/diagnostics.js";
import { type Board, type Row, rowsOf } from "../leaderboard/boards.js";
import { BASELINE, PROTOCOL } from "../leaderboard/players.js";
import type { Result } from "../leaderboard/result.js";
import { rowLabel } from "../leaderboard/wording.js";
import { REPLAYS } from "./folder.js";
import { PLAYER_COLOURS } from "./style.js";

export interface Digest {
  diagnosis: Diagnosis;
  /** Each rise in progress, and the moves used by then. */
  gains: { moves: number; gain: number }[];
  moves: number;
}

/** A result as the charts draw it. */
export interface Series {
  label: string;
  colour: string;
  /** Drawn dashed or hollow, to tell it from the same player without clues. */
  dashed: boolean;
  result: Result;
  diagnosis: Diagnosis;
  /** Mean progress, at the start, at each rise and at the last move of the longest episode. */
  curve: { moves: number; progress: number }[];
}

export const replayName = ({ id, game }: Episode): string =>
  `${REPLAYS}/${id}-${game.replace(/[^a-z0-9]+/g, "-").slice(0, 80)}.html`;

export function digestOf(steps: readonly Step[]): Digest {
  const gains = steps
    .map(({ assessment: { moves, progress } }, index) => ({
      moves,
      gain: progress - (steps[index - 1]?.assessment.progress ?? 0),
    }))
    .filter(({ gain }) => gain !== 0);
  return { diagnosis: diagnose(steps), gains, moves: steps.at(-1)?.assessment.moves ?? 0 };
}

/** An episode that has ended keeps its last progress. */
export function curveOf(digests: readonly Digest[]): Series["curve"] {
  const curve = new Map([[0, 0]]);
  let progress = 0;
  for (const { moves, gain } of digests.flatMap(({ gains }) => gains).sort((a, b) => a.moves - b.moves)) {
    progress += gain / digests.length;
    curve.set(moves, progress);
  }
  curve.set(Math.max(...digests.map(({ moves }) => moves)), progress);
  return [...curve].map(([moves, progress]) => ({ moves, progress }));
}

/** Colours are few, so the rows after them share a grey. */
export function colourOf(board: Board, row: Row): string {
  const index = rowsOf(board).indexOf(row);
  return index < PLAYER_COLOURS ? `var(--player-${index})` : "var(--muted)";
}

export function seriesOf(board: Board, digests: ReadonlyMap<number, Digest>): Series[] {
  return rowsOf(board).flatMap((row) =>
    row.results.map((result) => {
      const { kind } = row.player;
      const dashed = result.clues && board.clues.length > 1;
      const variant = [
        ...(dashed ? [cluesLabel(true)] : []),
        ...(kind === PROTOCOL || kind === BASELINE ? [] : [kind]),
        ...row.variant,
      ];
      const own = result.episodes.flatMap(({ id }) => digests.get(id) ?? []);
      return {
        label: rowLabel({ player: row.player, variant }),
        colour: colourOf(board, row),
        dashed,
        result,
        diagnosis: own.map(({ diagnosis }) => diagnosis).reduce(addDiagnoses, NO_DIAGNOSIS),
        curve: curveOf(own),
      };
    }),
  );
}
