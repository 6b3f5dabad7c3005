// The library. docs/reference/library.md describes it; whatever is not here is not public.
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
export type { Assessment, Environment, Figures, Game, Setup, Snapshot, Turn } from "./core/environment.js";
export { InputError } from "./core/errors.js";
export type { Message, Model, ModelSpec, Output, Prompt, Reply, Usage } from "./core/model.js";
export type { Briefing, Observation } from "./core/player.js";
export type { Episode, Run, Step } from "./core/record.js";
export { loadGame, openGame, suiteGames } from "./environments/catalog.js";
export type { UserFamily, UserGame, UserView } from "./environments/user-module.js";
export type { Comparison } from "./report/leaderboard/compare/compare.js";
export type { Leaderboard } from "./report/leaderboard/model/board.js";
export { leaderboardText } from "./report/leaderboard/render/formats.js";
export type { Replay } from "./report/replay/replay.js";
export type { Results } from "./report/results.js";
export * from "./run/api.js";
export type { Evaluation, RunEvent } from "./run/execution/play.js";
export type { Status } from "./run/execution/status.js";
export type { Verification } from "./run/records/verify.js";
export type { Forecast } from "./run/setup/forecast.js";
