// The library. docs/library.md describes it; whatever is not here is not public.
export type {
  Agent,
  AgentContext,
  AgentFactory,
  Decision,
  Ending,
  Lookahead,
  Move,
  PastMove,
  Position,
  Situation,
} from "./core/agent.js";
export type { Assessment, Environment, Game, Snapshot, Turn } from "./core/environment.js";
export { InputError } from "./core/errors.js";
export type { Figures, MetricName } from "./core/metrics.js";
export type { Message, Model, ModelSpec, Output, Prompt, Reply, Usage } from "./core/model.js";
export type { Briefing, Observation } from "./core/player.js";
export type { Episode, Run, Step } from "./core/record.js";
export { loadGame, suiteGames } from "./environments/catalog.js";
export { type Evaluation, type EvaluationOptions, evaluate, openGame } from "./run/evaluate.js";
export type { RunEvent } from "./run/execute.js";
