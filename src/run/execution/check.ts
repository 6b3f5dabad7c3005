// A short trial of a model, to find what would spoil a long run before it is paid for.

import { isUsersAgent } from "../../agents/index.js";
import { isAnswer, NO_USAGE } from "../../core/model.js";
import type { RecordedCall, RunSettings } from "../../core/record.js";
import { spendOf, totalSpend } from "../../core/spend.js";
import { compact, dollars, plural } from "../../core/text.js";
import { assumedRates, type Connection, cachesOnRequest, costOf, keyVariables } from "../../models/index.js";
import { callsOf } from "../../store/calls.js";
import { episodesOf } from "../../store/episodes.js";
import { stepsOf } from "../../store/steps.js";
import { Store } from "../../store/store.js";
import { createRun } from "../setup/create.js";
import { executeRun } from "./execute.js";

export const CHECK_STEPS = 3;
/** Some providers cache no shorter prompt. */
const MIN_CACHED_TOKENS = 4096;

export interface Finding {
  topic: "Key" | "Served model" | "Replies" | "Usage" | "Price" | "Cache";
  /** A `problem` would spoil a run. A `warning` is worth knowing first. */
  level: "ok" | "warning" | "problem";
  text: string;
}

export interface Check {
  ready: boolean;
  findings: Finding[];
  verdict: string;
}

type Remark = [level: Finding["level"], text: string];

/** Plays a few steps of the one game in `settings`, and keeps nothing. `keySource` says where the key is from. */
export async function checkModel(
  settings: RunSettings,
  connection: Connection,
  keySource: string,
): Promise<Check> {
  const store = Store.empty();
  const run = createRun(store, settings);
  const stop = await executeRun(store, run, { connection });
  const [episode] = episodesOf(store, run.id);
  const calls = episode ? callsOf(store, episode.id) : [];
  const actions = episode ? stepsOf(store, episode.id).flatMap(({ move }) => move?.action ?? []) : [];
  store.close();

  const failure = (episode?.ending !== "gave-up" && episode?.detail) || stop?.message;
  const replies = calls.filter(({ outcome }) => isAnswer(outcome));
  const remarks: [Finding["topic"], Remark][] =
    replies.length === 0
      ? [
          [
            "Key",
            [
              /Check the key/.test(failure ?? "") ? "problem" : "warning",
              `${keySource}, and no call succeeded`,
            ],
          ],
        ]
      : [
          ["Key", ["ok", `${keySource}, and the server answered`]],
          ["Served model", servedModel(replies, settings)],
          ["Replies", readability(replies, actions, settings)],
          ["Usage", usage(replies)],
          ["Price", price(calls, settings)],
          ["Cache", cache(replies, settings)],
        ];
  const findings = remarks.map(([topic, [level, text]]) => ({ topic, level, text }));
  const topics = (level: Finding["level"]): string =>
    findings.flatMap((each) => (each.level === level ? each.topic.toLowerCase() : [])).join(", ");

  const ready = !failure && topics("problem") === "";
  if (!ready)
    return {
      ready,
      findings,
      verdict: `Not ready. ${failure ?? `Put this right first: ${topics("problem")}.`}`,
    };
  const warned = topics("warning");
  return {
    ready,
    findings,
    verdict: warned ? `Ready to run, but read the warnings first: ${warned}.` : "Ready to run.",
  };
}

function servedModel(replies: readonly RecordedCall[], { model }: RunSettings): Remark {
  const [name, ...others] = new Set(replies.flatMap((call) => call.servedModel ?? []));
  if (name === undefined) return ["ok", "the server does not name it"];
  if (others.length > 0) return ["warning", `it changed between calls: ${[name, ...others].join(", ")}`];
  const plain = (text = ""): string => text.toLowerCase().replace(/^.*\/|-latest$|[^a-z\d]/g, "");
  const same = plain(name).includes(plain(model?.name)) || plain(model?.name).includes(plain(name));
  return same ? ["ok", name] : ["warning", `${name}, though ${model?.name} was asked for`];
}

function readability(
  replies: readonly RecordedCall[],
  actions: readonly string[],
  { agent }: RunSettings,
): Remark {
  const moves = replies.filter(({ purpose }) => purpose === "act");
  const unusable =
    moves.length - new Set(moves.map(({ step }) => step).filter((step) => step <= actions.length)).size;
  const played =
    actions.length > 0 ? `; it played ${actions.map((action) => JSON.stringify(action)).join(", ")}` : "";
  const text = `${replies.length - unusable} of ${replies.length} usable${isUsersAgent(agent.name) ? "" : ` in the ${agent.format} format`}${played}`;
  if (unusable === 0) return ["ok", text];
  const advice = replies.some(({ outcome }) => outcome === "cut-off")
    ? "Some hit the length limit: raise --max-output-tokens"
    : `Try --format ${agent.format === "schema" ? "tags" : "schema"}`;
  return [actions.length === 0 ? "problem" : "warning", `${text}. ${advice}`];
}

function usage(replies: readonly RecordedCall[]): Remark {
  const { usage: total, unmeteredCalls, truncatedCalls } = totalSpend(replies.map(spendOf));
  if (unmeteredCalls > 0)
    return ["warning", "the server reports none, so tokens and cost are unknown and --max-cost cannot hold"];
  if (truncatedCalls > 0)
    return [
      "warning",
      "the prompt grew but its token count did not, so the server may be cutting it. Raise the server's context window",
    ];
  const reasoning = total.reasoningTokens > 0 ? ` (${compact(total.reasoningTokens)} of reasoning)` : "";
  return [
    "ok",
    `${compact(total.inputTokens)} tokens in and ${compact(total.outputTokens)} out${reasoning}, in ${plural(replies.length, "call")}`,
  ];
}

function price(calls: readonly RecordedCall[], { model }: RunSettings): Remark {
  const { costUsd } = totalSpend(calls.map(spendOf));
  const assumed = model && assumedRates(model);
  if (costUsd !== null) return ["ok", `this check cost ${dollars(costUsd)}${assumed ? `. ${assumed}` : ""}`];
  const known = model && costOf(model, NO_USAGE) !== null;
  return [
    "warning",
    known
      ? "known, but there is no usage to price"
      : "unknown. Give it with --price IN,OUT,READ,WRITE; 0,0 will do for your own server",
  ];
}

function cache(replies: readonly RecordedCall[], { model }: RunSettings): Remark {
  const { inputTokens, cachedTokens } = totalSpend(replies.slice(1).map(spendOf)).usage;
  if (cachedTokens > 0)
    return [
      "ok",
      `hit, for ${Math.round((100 * cachedTokens) / inputTokens)}% of the input after the first call`,
    ];
  if (model?.cache === false && cachesOnRequest(model))
    return ["warning", "switched off, so each step pays for the whole history"];
  if (inputTokens === 0) return ["warning", "unknown, as there is no count to show it"];
  const short = (replies[0]?.usage?.inputTokens ?? 0) < MIN_CACHED_TOKENS;
  const why = short
    ? "This prompt may be too short to cache: try a game with a long manual, with --game"
    : "Without it, a long run costs many times more";
  return ["warning", `no hit was reported. ${why}`];
}

export function keySource({ model, keyFile }: RunSettings, env: NodeJS.ProcessEnv): string {
  if (keyFile && !model?.keyEnv) return "sent from the models file";
  const variable = model && keyVariables(model).find((name) => env[name]?.trim());
  if (variable) return `sent from ${variable}`;
  return ["azure", "bedrock", "vertex"].includes(model?.provider ?? "")
    ? "the cloud's own credentials were sent"
    : "none was sent";
}
