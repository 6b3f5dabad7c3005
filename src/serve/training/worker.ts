// A worker thread that plays training episodes.
import { parentPort, workerData } from "node:worker_threads";
import { LRUCache } from "lru-cache";
import type { Decision } from "../../core/agent.js";
import type { Environment, Game, Setup, Snapshot, Turn } from "../../core/environment.js";
import { limitOf } from "../../core/record.js";
import { familyOfGame } from "../../environments/catalog.js";
import {
  type Potential,
  potentialOf,
  type RewardOptions,
  type RewardState,
} from "../../run/execution/reward.js";
import { DEFAULTS } from "../../run/setup/settings.js";
import { endingDue } from "../../scoring/steps.js";
import { type Failure, failureOf, type Result } from "../protocol.js";

export interface Start extends RewardOptions {
  ref: string;
  /** A sealed game's public name. */
  alias?: string;
  setup: Setup;
  maxSteps: number | undefined;
}

export type Task = { id: number } & (
  | { kind: "open"; start: Start; played: readonly Decision[] }
  | { kind: "step"; decision: Decision }
  | { kind: "copy"; from: number }
);

export type Report = { result: Result } | { failure: Failure };

/** What an episode shares with its branches. */
interface Play {
  name: string;
  game: Game;
  setup: Setup;
  environment: Environment;
  maxSteps: number;
  potential: Potential;
}

/** Immutable, so a branch just shares it. */
interface Position extends RewardState {
  play: Play;
  snapshot: Snapshot;
  turn: Turn;
  step: number;
}

const positions = new Map<number, Position>();

/** Episodes of a game share its compiled code. Bounded, because training may never see a world twice. */
const games = new LRUCache<string, Game>({ max: 256, memoMethod: (ref) => familyOfGame(ref).load(ref) });

function positionAt(play: Play, turn: Turn, step: number, surrender?: RewardState["ending"]): Position {
  const { environment, maxSteps } = play;
  const ending = surrender ?? endingDue(turn, maxSteps)?.ending ?? null;
  const running = turn.assessment.figures;
  const figures = ending ? { ...running, ...environment.measure().figures } : running;
  return {
    play,
    snapshot: environment.snapshot(),
    turn,
    step,
    score: turn.observation.score,
    moves: turn.assessment.moves,
    figures,
    ending,
  };
}

function open({ ref, alias, setup, maxSteps, ...rewards }: Start): Position {
  const game = games.memo(ref);
  const name = alias ?? game.name;
  const briefing = game.briefing(setup);
  const environment = game.open(setup);
  const limit = limitOf({ maxSteps: maxSteps ?? game.stepLimit ?? DEFAULTS.maxSteps }, briefing);
  const potential = potentialOf(
    { ...briefing, name, maxSteps: limit, metrics: familyOfGame(ref).metrics },
    rewards,
  );
  return positionAt({ name, game, setup, environment, maxSteps: limit, potential }, environment.opening, 0);
}

function after({ play, snapshot, turn, step }: Position, decision: Decision): Position {
  play.environment.restore(snapshot);
  return "ending" in decision
    ? positionAt(play, turn, step, decision.ending)
    : positionAt(play, play.environment.step(decision.action), step + 1);
}

function resultOf({ turn, step, ending, figures }: Position, reward: number | null): Result {
  const metadata = { step, ending, outcome: turn.assessment.outcome, figures };
  return { observation: turn.observation, reward, done: ending !== null, metadata };
}

function perform(task: Task): Result {
  if (task.kind === "step") {
    const from = positions.get(task.id) as Position;
    const to = after(from, task.decision);
    positions.set(task.id, to);
    return resultOf(to, to.play.potential(to) - to.play.potential(from));
  }
  const position =
    task.kind === "open"
      ? task.played.reduce(after, open(task.start))
      : (positions.get(task.from) as Position);
  positions.set(task.id, position);
  const { name, game, setup, maxSteps, environment } = position.play;
  const skills = environment.opening.assessment.details?.skills;
  const { observation, metadata, ...rest } = resultOf(position, null);
  return {
    observation: { ...observation, briefing: game.briefing(setup) },
    ...rest,
    metadata: {
      game: name,
      seed: setup.seed,
      maxSteps,
      ...(skills !== undefined && { skills }),
      ...metadata,
    },
  };
}

function reportOn(task: Task): Report {
  Atomics.add(workerData as Int32Array, 0, 1);
  try {
    return { result: perform(task) };
  } catch (error) {
    return { failure: failureOf(error) };
  }
}

// A number is the id of an episode to forget.
parentPort?.on("message", (message: readonly Task[] | number) => {
  if (typeof message === "number") positions.delete(message);
  else parentPort?.postMessage(message.map(reportOn));
});
