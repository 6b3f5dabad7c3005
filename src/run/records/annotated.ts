// Exports each step with what the harness knows of it, for tools that analyse transcripts.
import { byStep } from "../../core/collections.js";
import { findingsOf } from "../../core/diagnostics.js";
import type { Outcome } from "../../core/environment.js";
import { InputError } from "../../core/errors.js";
import type { Examiner } from "../../core/quiz.js";
import { pinnedGame, setupOf } from "../../core/record.js";
import { isModule } from "../../environments/user-module.js";
import { isMarked, momentsOf } from "../../report/replay/moments.js";
import { familyIn, type Replay } from "../../report/replay/replay.js";
import { gameAsPlayed } from "../setup/settings.js";
import { peek } from "./json-lines.js";

export interface Annotation {
  step: number;
  room: string | null;
  /** Null if the game has none, would not list it on this step, or is not installed. */
  inventory: string[] | null;
  outcome: Outcome;
  /** What a replay marks or tags on the step, such as "milestone", "harm" or "loop". */
  marks: string[];
}

function examinerFor({ run, episode }: Replay): Examiner | undefined {
  const pinned = pinnedGame(run, episode.game);
  try {
    return isModule(pinned.ref) ? undefined : gameAsPlayed(pinned).examiner?.(setupOf(run, episode));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function annotationsOf(replay: Replay): Annotation[] {
  const examiner = examinerFor(replay);
  const tags = familyIn(replay).diagnostics.flatMap((diagnostic) =>
    (diagnostic.tag ? findingsOf(diagnostic, { ...replay, key: replay.episode }) : []).map(({ step }) => ({
      step,
      kind: diagnostic.tag as string,
    })),
  );
  const marks = byStep([...momentsOf(replay).filter(isMarked), ...tags]);
  return replay.steps.map(({ step, move, assessment: { place, outcome } }) => {
    if (move) examiner?.step(move.action);
    return {
      step,
      room: place?.name ?? null,
      inventory: examiner?.inventory() ?? null,
      outcome,
      marks: [...new Set(marks.get(step)?.map(({ kind }) => kind))],
    };
  });
}

export const isStepsExport = (path: string): boolean => /^\{"step":0,"room":/.test(peek(path, 0, 20));

export function* stepLines(replays: Iterable<Replay>): Generator<string> {
  for (const replay of replays) {
    const { game, mode, repeat } = replay.episode;
    for (const annotation of annotationsOf(replay)) {
      const { move, observation } = replay.steps[annotation.step] ?? {};
      const said = {
        reasoning: move?.reasoning ?? null,
        action: move?.action ?? null,
        observation: observation?.text,
      };
      yield `${JSON.stringify({ ...annotation, run: replay.run.name, game, mode, repeat, ...said })}\n`;
    }
  }
}
