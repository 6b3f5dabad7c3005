import type { Agent, AgentContext, AgentSpec, FairPlayer } from "../core/agent.js";
import type { Posed } from "../core/quiz.js";
import type { EpisodeSizes, ExpectedCall } from "./expected-calls.js";
import type { Prompts } from "./prompts/wording.js";

/** What baselines need from a game. `loadAgent` passes each agent only the part that it may see. */
export interface GameAids {
  solution(): readonly string[];
  explorer?: FairPlayer;
  posed?(index: number): Posed;
}

export type AgentMaker = (context: AgentContext, aids: GameAids) => Agent;

export interface ConfiguredAgent {
  options: AgentSpec["options"];
  /** Null for an agent that uses no model. */
  prompts: Prompts | null;
  /** For cost forecasts: the most calls that an episode makes if every reply is usable. */
  expectedCalls(sizes: EpisodeSizes): Iterable<ExpectedCall>;
  /** Throws InputError if the options or the template do not suit the game. */
  create(context: AgentContext, explorer?: FairPlayer): Agent;
}

/** Only the walkthrough is given a game's solution. */
export type ConfiguredWalkthrough = Omit<ConfiguredAgent, "create"> & {
  follow(solution: readonly string[]): Agent;
};

/** Only the quiz's agent is given another player's prompts. */
export type ConfiguredQuiz = Omit<ConfiguredAgent, "create"> & {
  sit(context: AgentContext, posed: GameAids["posed"]): Agent;
};

export type Definition = (spec: AgentSpec) => ConfiguredAgent;
