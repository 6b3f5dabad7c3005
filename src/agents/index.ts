import { resolve } from "node:path";
import type { AgentSpec, PastMove } from "../core/agent.js";
import { InputError } from "../core/errors.js";
import { readBytes, sha256 } from "../core/files.js";
import type { Message } from "../core/model.js";
import type { Briefing } from "../core/player.js";
import { randomPlayer, walkthrough } from "./baselines.js";
import { Conversation } from "./conversation.js";
import type { AgentMaker, Definition, Design } from "./definition.js";
import { fullHistory } from "./full-history.js";
import { lats } from "./lats/agent.js";
import { readOptions } from "./options.js";
import { plan, planWithStates } from "./plan.js";
import { react } from "./react.js";
import { reflexion } from "./reflexion.js";
import { baseScript } from "./script.js";
import { loadUserAgent } from "./user-agent.js";

const BASELINES = new Map<string, Definition>([
  ["walkthrough", walkthrough],
  ["random", randomPlayer],
]);

const BUILT_IN = new Map<string, Definition>([
  ["full-history", fullHistory],
  ["react", react],
  ["reflexion", reflexion],
  ["lats", lats],
  ["plan", plan],
  ["plan-cot", planWithStates],
  ...BASELINES,
]);

/** The built-in agents, the default first. */
export const AGENT_NAMES: readonly string[] = [...BUILT_IN.keys()];

export interface AgentSettings {
  format?: AgentSpec["format"];
  /** The text of a template file. */
  template?: string;
  /** As typed after `--agent-option`. */
  options?: Record<string, string>;
}

export interface AgentTraits {
  needsModel: boolean | "optional";
  baseline: boolean;
}

export interface PromptShape {
  systemChars: number;
  /** The most calls that a step makes, when every reply is usable. One is assumed for a user's agent. */
  callsPerStep: number;
  /** How many past steps a prompt shows; null for all of them. */
  historySteps: number | null;
}

/** Whether `name` is a user's module. Throws if it is neither that nor a built-in agent. */
function isModule(name: string): boolean {
  if (BUILT_IN.has(name)) return false;
  if (/[\\/]|\.[cm]?[jt]s$/i.test(name)) return true;
  throw new InputError(
    `There is no agent "${name}". Use ${AGENT_NAMES.join(", ")}, or the path of a module such as ./my-agent.js.`,
  );
}

/** Null for a user's agent. */
function designOf(spec: AgentSpec): Design | null {
  return isModule(spec.name) ? null : (BUILT_IN.get(spec.name)?.(spec) ?? null);
}

/** Checks the name, the options and the template, and fills in the defaults. */
export function agentSpec(name: string, settings: AgentSettings = {}): AgentSpec {
  const { format = "json", template = null, options = {} } = settings;
  if (format !== "json" && format !== "tags") {
    throw new InputError(`There is no reply format "${format}". Use json or tags.`);
  }
  const spec = { name: isModule(name) ? resolve(name) : name, format, template, options };
  const design = designOf(spec);
  if (template !== null && !design?.script) {
    throw new InputError(`The agent ${name} uses none of our prompts, so it takes no template.`);
  }
  return { ...spec, options: design?.options ?? readOptions({}, spec) };
}

export function agentTraits(name: string): AgentTraits {
  const baseline = BASELINES.has(name);
  return { needsModel: isModule(name) ? "optional" : !baseline, baseline };
}

/** Making an agent throws InputError if the briefing has clues that the template does not place. */
export async function loadAgent(spec: AgentSpec): Promise<AgentMaker> {
  return designOf(spec)?.create ?? (await loadUserAgent(spec.name));
}

/** A hash of all the wording that this agent may send; for a user's agent, of its file. */
export function promptHash(spec: AgentSpec): string {
  const design = designOf(spec);
  return sha256(design ? JSON.stringify(design.script) : readBytes(spec.name));
}

/** For estimates. It also finds clues that the template does not place, before anything is paid for. */
export function promptShape(spec: AgentSpec, briefing: Briefing): PromptShape {
  const { script, callsPerStep, historySteps } = designOf(spec) ?? fullHistory(spec);
  const systemChars = script ? new Conversation(script, briefing).system.text.length : 0;
  return { systemChars, callsPerStep, historySteps };
}

/** The history as the full-history agent would hold it: the system prompt, then a turn and a reply a step. */
export function transcriptMessages(
  spec: AgentSpec,
  briefing: Briefing,
  history: readonly PastMove[],
): Message[] {
  return new Conversation(baseScript(spec), briefing).transcript(history);
}
