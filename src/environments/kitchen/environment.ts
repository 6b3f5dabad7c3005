import type { Assessment, Environment, Measures, Outcome, Snapshot, Turn } from "../../core/environment.js";
import { deriveSeed } from "../../core/random.js";
import type { Domain } from "./domain.js";
import { atGoal, findAction, normalise, step, validActions } from "./engine.js";
import { measureInWorker } from "./measure-aside.js";
import { type Attempt, measure } from "./measures.js";
import { activities, describe } from "./observation.js";
import type { Distance } from "./planner/plan.js";
import { type Action, type Kitchen, type State, stateKey } from "./state.js";

export const GIVE_UP = "Finish";
export const INVALID_PER_STRIKE = 5;
export const STRIKES = 3;

/** Immutable, so it serves as the snapshot. */
interface Play {
  state: State;
  actions: readonly Action[];
  moves: number;
  invalidInARow: number;
  strikes: number;
  verdict: Assessment["verdict"];
  lastAttempt: Attempt | null;
}

/** Whether the command has the form of one of the domain's, whatever objects it names. */
function isSentence(domain: Domain, command: string): boolean {
  const words = (text: string): string[] => normalise(text).split(" ");
  const given = words(command);
  return domain.schemas.some(({ wording }) => {
    const form = words(wording);
    return form.length === given.length && form.every((word, i) => word.includes("{") || word === given[i]);
  });
}

export class KitchenEnvironment implements Environment {
  readonly opening: Turn;
  private play: Play;

  /** `shortest` is lazy, because it may have to search. */
  constructor(
    private readonly kitchen: Kitchen,
    private readonly shortest: () => Distance,
    /** Set for bundled games, which a worker can load by name. */
    private readonly name?: string,
  ) {
    this.play = {
      state: kitchen.start,
      actions: validActions(kitchen, kitchen.start),
      moves: 0,
      invalidInARow: 0,
      strikes: 0,
      verdict: atGoal(kitchen, kitchen.start) ? "won" : null,
      lastAttempt: null,
    };
    this.opening = this.turn("played");
  }

  step(command: string): Turn {
    const { kitchen, play } = this;
    if (play.verdict === "won")
      return this.turn("refused", null, "The goal is reached, so nothing more is played.");
    const action = findAction(play.actions, command);
    if (!action && normalise(command) === normalise(GIVE_UP)) {
      this.play = { ...play, verdict: play.verdict ?? "gave-up" };
      return this.turn("played", null, "You give up.");
    }
    const lastAttempt = {
      state: play.state,
      command: normalise(command),
      valid: !!action,
      previous: play.lastAttempt,
    };
    if (!action) return this.reject(command, lastAttempt);

    const state = step(kitchen, play.state, action);
    this.play = {
      ...play,
      state,
      actions: validActions(kitchen, state),
      moves: play.moves + 1,
      invalidInARow: 0,
      verdict: atGoal(kitchen, state) ? "won" : play.verdict,
      lastAttempt,
    };
    return this.turn("played", action);
  }

  snapshot(): Snapshot {
    return this.play as unknown as Snapshot;
  }

  restore(snapshot: Snapshot): void {
    this.play = snapshot as unknown as Play;
  }

  measure(): Measures {
    return measure(this.kitchen, this.shortest(), { ...this.play, won: this.play.verdict === "won" });
  }

  async measureAside(): Promise<Measures> {
    const { verdict, moves, lastAttempt } = this.play;
    // Only a loss needs a search, to find its steps to go.
    if (!this.name || verdict === "won" || moves === 0) return this.measure();
    const commands: string[] = [];
    for (let attempt = lastAttempt; attempt; attempt = attempt.previous) commands.push(attempt.command);
    return measureInWorker({ name: this.name, commands: commands.reverse() });
  }

  private reject(command: string, lastAttempt: Attempt): Turn {
    const { play } = this;
    const invalidInARow = (play.invalidInARow + 1) % INVALID_PER_STRIKE;
    const strikes = play.strikes + (invalidInARow === 0 ? 1 : 0);
    const verdict = play.verdict ?? (strikes >= STRIKES ? "no-usable-reply" : null);
    this.play = { ...play, invalidInARow, strikes, verdict, lastAttempt };

    const understood = isSentence(this.kitchen.domain, command);
    const reason = understood ? "that action is not possible now" : "that is not a command of this kitchen";
    const notice = `Error: ${reason}. No time has passed. Choose a line under "Valid Actions".`;
    const { observation, assessment } = this.turn(understood ? "refused" : "unparsed", null, notice);
    return { observation: { ...observation, invalid: true }, assessment };
  }

  private turn(outcome: Outcome, played: Action | null = null, notice?: string): Turn {
    const { state, actions, moves, verdict } = this.play;
    const won = verdict === "won";
    const text = describe(this.kitchen, state, actions);
    return {
      observation: {
        text: notice ? `${notice}\n\n${text}` : text,
        score: won ? 1 : 0,
        gameOver: won,
        validActions: actions.map(({ command }) => command),
      },
      assessment: {
        outcome,
        moves,
        verdict,
        figures: {},
        notes: activities(state, played),
        state: deriveSeed(stateKey(state)),
      },
    };
  }
}
