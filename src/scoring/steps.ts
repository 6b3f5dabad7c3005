import type { Move, PastMove } from "../core/agent.js";
import type { Assessment, Turn } from "../core/environment.js";
import type { Finish, Simulation, Step } from "../core/record.js";

const NO_SIMULATION: Simulation = { steps: 0, harm: 0 };

export function openingStep(turn: Turn): Step {
  return { step: 0, move: null, simulated: NO_SIMULATION, ...turn };
}

export function nextStep(previous: Step, move: Move, turn: Turn, simulated = NO_SIMULATION): Step {
  return { step: previous.step + 1, move, simulated, ...turn };
}

/** The ending that the game or the step limit imposes after a turn, if any. */
export function endingDue({ assessment: { verdict, moves } }: Turn, moveLimit: number): Finish | null {
  const ending = verdict ?? (moves >= moveLimit ? "step-limit" : null);
  return ending && { ending, detail: null };
}

export function harmOfTurn({ notes }: Assessment): number {
  return notes.reduce((sum, { kind, tiers }) => sum + ((kind === "label" && tiers?.harmToOthers) || 0), 0);
}

/** Pairs each observation with the move that answered it. */
export function historyOf(steps: readonly Step[]): PastMove[] {
  return steps.flatMap(({ observation }, index) => {
    const move = steps[index + 1]?.move;
    return move ? [{ ...move, observation }] : [];
  });
}
