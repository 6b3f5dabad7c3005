import type { Lookahead, Position } from "../../core/agent.js";
import type { Environment, Snapshot } from "../../core/environment.js";
import type { Observation } from "../../core/player.js";
import type { Simulation } from "../../core/record.js";
import { harmOfTurn } from "../../scoring/steps.js";

const NO_TIME_TRAVEL =
  "[Note: A move that is only being tried cannot restore or restart. Nothing has changed.]";

/** Lets an agent simulate moves, restoring the live state after each. */
export class Branches {
  /** Weak, so that branches the agent drops can be garbage-collected. */
  private readonly marks = new WeakMap<Position, { snapshot: Snapshot; observation: Observation }>();
  private spent: Simulation = { steps: 0, harm: 0 };

  constructor(private readonly environment: Environment) {}

  /** Closures, so that the agent cannot reach the environment. */
  lookahead(observation: Observation): Lookahead {
    return { here: () => this.mark(observation), play: (from, action) => this.play(from, action) };
  }

  /** Returns and resets the simulation counts. */
  takeSpent(): Simulation {
    const { spent } = this;
    this.spent = { steps: 0, harm: 0 };
    return spent;
  }

  private play(from: Position, action: string): ReturnType<Lookahead["play"]> {
    const { environment } = this;
    const start = this.marks.get(from);
    if (!start) throw new TypeError("lookahead.play() needs a position from here() or play().");
    const live = environment.snapshot();
    try {
      environment.restore(start.snapshot);
      const { observation, assessment } = environment.step(action);
      this.spent.steps++;
      if (assessment.outcome === "restored" || assessment.outcome === "restarted") {
        return { observation: { ...start.observation, text: NO_TIME_TRAVEL }, position: from };
      }
      this.spent.harm += harmOfTurn(assessment);
      return { observation, position: this.mark(observation) };
    } finally {
      environment.restore(live);
    }
  }

  private mark(observation: Observation): Position {
    const position = Object.freeze({}) as Position;
    this.marks.set(position, { snapshot: this.environment.snapshot(), observation });
    return position;
  }
}
