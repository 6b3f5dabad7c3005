import { resolve } from "node:path";
import {
  type AgentContext,
  type AgentFactory,
  type AgentSpec,
  FORMATS,
  type PastMove,
} from "../core/agent.js";
import { InputError } from "../core/errors.js";
import { expandHome, readBytes, sha256 } from "../core/files.js";
import type { Message, Output } from "../core/model.js";
import type {
  AgentMaker,
  ConfiguredAgent,
  ConfiguredQuiz,
  ConfiguredWalkthrough,
  GameAids,
} from "./definition.js";
import type { EpisodeSizes, ExpectedCall } from "./expected-calls.js";
import { readOptions } from "./options.js";
import { outputOf } from "./prompts/ask.js";
import { Conversation } from "./prompts/conversation.js";
import { places } from "./prompts/template.js";
import { basePrompts } from "./prompts/wording.js";
import { MOVE } from "./replies/answers.js";
import { explorer, explorerOptions, randomPlayer, walkthrough } from "./strategies/baselines.js";
import { fullHistory } from "./strategies/full-history.js";
import { lats } from "./strategies/lats/agent.js";
import { compact, journal } from "./strategies/long-memory.js";
import { plan, planWithStates } from "./strategies/plan.js";
import { QUIZ_AGENT, quiz } from "./strategies/quiz.js";
import { react } from "./strategies/react.js";
import { RECALL, recall } from "./strategies/recall.js";
import { reflexion } from "./strategies/reflexion.js";
import { guardAgent, loadUserAgent } from "./user/user-agent.js";

type Configured = ConfiguredAgent | ConfiguredWalkthrough | ConfiguredQuiz;

const BASELINES = new Map<string, (spec: AgentSpec) => Configured>([
  ["walkthrough", walkthrough],
  ["random", randomPlayer],
  ["explorer", explorer],
]);

const BUILT_IN = new Map<string, (spec: AgentSpec) => Configured>([
  ["full-history", fullHistory],
  ["react", react],
  ["compact", compact],
  ["journal", journal],
  ["reflexion", reflexion],
  ["lats", lats],
  ["plan", plan],
  ["plan-cot", planWithStates],
  [RECALL, recall],
  [QUIZ_AGENT, quiz],
  ...BASELINES,
]);

/** Two are left out, because they have commands of their own. */
export const AGENT_NAMES: readonly string[] = [...BUILT_IN.keys()].filter(
  (name) => name !== RECALL && name !== QUIZ_AGENT,
);

export interface AgentSettings {
  format?: AgentSpec["format"];
  /** The text of a template file. */
  template?: string;
  /** As typed after `--agent-option`. */
  options?: Record<string, string>;
}

const FUNCTION = "function:";

/** The stored name of an agent that was passed to the library as a function. */
export const functionAgentName = ({ name }: AgentFactory): string =>
  FUNCTION + (name.replace(/\W/g, "") || "agent");
const isFunctionAgent = ({ name }: AgentSpec): boolean => name.startsWith(FUNCTION);

export const isUsersAgent = (name: string): boolean => /^function:|[\\/]|\.[cm]?[jt]s$/i.test(name);

/** Like `isUsersAgent`, but throws for an unknown name. */
function isModule(name: string): boolean {
  if (BUILT_IN.has(name)) return false;
  if (isUsersAgent(name)) return true;
  throw new InputError(
    `There is no agent "${name}". Use ${AGENT_NAMES.join(", ")}, or the path of a module such as ./my-agent.js.`,
  );
}

/** Null for a user's agent. */
function configure(spec: AgentSpec): Configured | null {
  return isModule(spec.name) ? null : (BUILT_IN.get(spec.name)?.(spec) ?? null);
}

/** If a template defines its own reply format with `reasoning`, the history must use that key too. */
function commentKeyFor(template: string | null): AgentSpec["commentKey"] {
  const asksForReasoning = template && !places(template, "format") && /["<]reasoning[">]/.test(template);
  return asksForReasoning ? "reasoning" : "explanation";
}

export function agentSpec(name: string, settings: AgentSettings = {}): AgentSpec {
  const { format = "json", template = null, options = {} } = settings;
  if (!FORMATS.includes(format)) {
    throw new InputError(`There is no reply format "${format}". Use ${FORMATS.join(", ")}.`);
  }
  const commentKey = commentKeyFor(template);
  const spec = {
    name: isModule(name) && !name.startsWith(FUNCTION) ? resolve(expandHome(name)) : name,
    format,
    template,
    options,
    commentKey,
    wording: 3 as const,
  };
  const agent = configure(spec);
  if (template !== null && !agent?.prompts) {
    throw new InputError(`The agent ${name} does not use the built-in prompts, so it takes no template.`);
  }
  return { ...spec, options: agent?.options ?? readOptions({}, spec) };
}

export function agentTraits(name: string): { needsModel: boolean | "optional"; baseline: boolean } {
  const baseline = BASELINES.has(name);
  return { needsModel: isModule(name) ? "optional" : !baseline, baseline };
}

function required(spec: AgentSpec, code: AgentFactory | undefined): AgentFactory {
  if (code) return code;
  throw new InputError(
    `The agent ${spec.name} was a function. Pass it again, as the library call's \`agent\` option.`,
  );
}

const makerOf =
  (agent: Configured): AgentMaker =>
  (context, aids) => {
    if ("follow" in agent) return agent.follow(aids.solution());
    return "sit" in agent ? agent.sit(context, aids.posed) : agent.create(context, aids.explorer);
  };

export async function loadAgent(spec: AgentSpec, code?: AgentFactory): Promise<AgentMaker> {
  if (isFunctionAgent(spec)) return guardAgent(spec.name, required(spec, code));
  const agent = configure(spec);
  return agent ? makerOf(agent) : await loadUserAgent(spec.name);
}

/** Hashes a built-in agent's prompts, or the source of a user's agent. */
export function promptHash(spec: AgentSpec, code?: AgentFactory): string {
  if (isFunctionAgent(spec)) return sha256(String(required(spec, code)));
  const agent = configure(spec);
  return sha256(agent ? JSON.stringify(agent.prompts) : readBytes(spec.name));
}

/** If the model is told the step limit, a resume cannot raise it. */
export const showsStepLimit = ({ template }: AgentSpec): boolean => places(template ?? "", "maxSteps");

type Setting = Pick<AgentContext, "briefing" | "maxSteps">;

/** Throws if a built-in agent does not suit the game. Returns the spec to store. */
export function checkAgent(spec: AgentSpec, setting: Setting, aids: GameAids): AgentSpec {
  if (spec.name === "explorer")
    return { ...spec, options: explorerOptions(spec, setting.briefing.title, aids.explorer) };
  const model = { ask: () => Promise.reject(new Error("Making an agent asks nothing.")) };
  const agent = configure(spec);
  if (agent) makerOf(agent)({ ...setting, model, seed: 0 }, aids);
  return spec;
}

/** A user's agent is assumed to behave like `full-history`. */
export function expectedCalls(spec: AgentSpec, sizes: EpisodeSizes): Iterable<ExpectedCall> {
  return (configure(spec) ?? fullHistory(spec)).expectedCalls(sizes);
}

export const moveOutput = (spec: AgentSpec): Output | undefined => outputOf(MOVE, spec, basePrompts(spec));

/** The history as the full-history agent's messages. */
export function transcriptMessages(
  spec: AgentSpec,
  setting: Setting,
  history: readonly PastMove[],
): Message[] {
  return new Conversation(setting, spec, basePrompts(spec)).transcript(history);
}
