// The library. docs/reference/library.md describes it; whatever is not here is not public.
export type { PublicBriefing as Briefing } from "./compat/briefing.js";
export {
  loadGame,
  openGame,
  type PublicAgentFactory as AgentFactory,
  type PublicContext as AgentContext,
  type PublicEnvironment as Environment,
  type PublicGame as Game,
  type PublicTurn as Turn,
} from "./compat/library.js";
export type {
  PublicAssessment as Assessment,
  PublicEpisode as Episode,
  PublicRun as Run,
  PublicStep as Step,
} from "./compat/records.js";
export type {
  ComparisonJson as Comparison,
  LeaderboardJson as Leaderboard,
  MetricName,
  ReplayJson as Replay,
} from "./compat/reports.js";
export type {
  Agent,
  Decision,
  Ending,
  Lookahead,
  Move,
  PastMove,
  Position,
  Situation,
} from "./core/agent.js";
export type { Figures, Setup, Snapshot } from "./core/environment.js";
export { InputError } from "./core/errors.js";
export type { Message, Model, ModelSpec, Output, Prompt, Reply, Usage } from "./core/model.js";
export type { Observation } from "./core/player.js";
export { suiteGames } from "./environments/catalog.js";
export type { UserFamily, UserGame, UserView } from "./environments/user-module.js";
export { leaderboardText } from "./report/leaderboard/formats.js";
export type { Results } from "./report/results.js";
export * from "./run/api.js";
export type { Forecast } from "./run/forecast.js";
export type { Evaluation, RunEvent } from "./run/play.js";
export type { Verification } from "./run/records/verify.js";
export type { Status } from "./run/status.js";
