// Who played a run, and what distinguishes it from other runs of the same model.
import { win32 } from "node:path";
import { AGENT_NAMES, agentTraits, isUsersAgent } from "../../../agents/index.js";
import { RECALL } from "../../../agents/strategies/recall.js";
import { sha256 } from "../../../core/files.js";
import { playerLabel, type Run } from "../../../core/record.js";
import { publishedModel } from "../../published.js";

/** The agent that the benchmark's paper measures. */
export const PROTOCOL = "full-history";
export const BASELINE = "baseline";

export interface Player {
  /** The model, or else the agent or the outside client. */
  name: string;
  /** Each kind of agent is ranked separately. */
  kind: string;
  /** Provenance, such as "imported" or "custom server". */
  marks: string[];
  modelSettings: Record<string, string>;
  agentSettings: Record<string, string>;
  promptHash: string;
  tags?: Record<string, string>;
}

/** The model settings that can change its replies. */
const SHOWN_SETTINGS = [
  "temperature",
  "maxOutputTokens",
  "reasoningEffort",
  "reasoningBudget",
  "cache",
  "params",
  "api",
  "keepReasoning",
] as const;

const shortHash = (hash: string): string => hash.slice(0, 6);

/** Handles both separators, because an imported run may come from any system. */
const fileName = win32.basename;

function kindOf({ origin, settings: { agent, promptHash } }: Run): string {
  if (origin.kind === "external") return `external (${origin.via ? "server" : "MCP"})`;
  if (agent.name === "human") return BASELINE;
  if (isUsersAgent(agent.name)) return `${fileName(agent.name)} ${shortHash(promptHash)}`;
  if (AGENT_NAMES.includes(agent.name) && agentTraits(agent.name).baseline) return BASELINE;
  return agent.template === null
    ? agent.name
    : `${agent.name}, template ${shortHash(sha256(agent.template))}`;
}

function inWords(settings: object): Record<string, string> {
  return Object.fromEntries(
    Object.entries(settings)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => [key, typeof value === "string" ? value : JSON.stringify(value)])
      .sort(),
  );
}

export function playerOf(run: Run): Player {
  const { agent, promptHash } = run.settings;
  const model = run.settings.model && publishedModel(run, run.settings.model);
  const kind = kindOf(run);
  const marks = [
    kind === BASELINE && BASELINE,
    // A custom server can answer to any model's name.
    model?.baseUrl && "custom server",
    run.imported && "imported",
    run.origin.kind === "reference" && "reference harness",
  ];
  // A weakened baseline must not be mistaken for the standard one.
  const variant = kind === BASELINE ? Object.entries(agent.options).flat() : [];
  return {
    name:
      model || run.label || run.origin.kind === "external"
        ? playerLabel(run)
        : [fileName(agent.name), ...variant].join(" "),
    kind,
    marks: marks.filter((mark) => typeof mark === "string"),
    modelSettings: inWords(Object.fromEntries(SHOWN_SETTINGS.map((name) => [name, model?.[name]]))),
    agentSettings: inWords({ ...(kind !== BASELINE && agent.options), format: agent.format }),
    promptHash,
    ...(run.tags && { tags: run.tags }),
  };
}

/** The model's settings, and the tags and agent's settings that vary among `peers`. */
export function variantOf(player: Player, peers: readonly Player[]): string[] {
  const varying = Object.entries(player.agentSettings).filter(([key, value]) =>
    peers.some(({ agentSettings }) => agentSettings[key] !== value),
  );
  const tags = Object.entries(player.tags ?? {}).filter(([key, value]) =>
    peers.some((peer) => peer.tags?.[key] !== value),
  );
  const settings = [...tags, ...Object.entries(player.modelSettings), ...varying];
  return settings.map(([key, value]) => `${key}=${value}`).concat(promptVariant(player, peers));
}

/** Prompts can change between versions. Runs of the reference harness are already marked. */
function promptVariant(player: Player, peers: readonly Player[]): string[] {
  const setup = ({ marks, agentSettings }: Player): string =>
    JSON.stringify([agentSettings, marks.includes("reference harness")]);
  const differs = peers.some(
    (peer) => setup(peer) === setup(player) && peer.promptHash !== player.promptHash,
  );
  return differs ? [`prompt ${shortHash(player.promptHash)}`] : [];
}

export const isRecall = ({ settings }: Pick<Run, "settings">): boolean => settings.agent.name === RECALL;
