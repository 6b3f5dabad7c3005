// A short trial of a model, to catch setup problems before a long run is paid for.

import { isUsersAgent } from "../../agents/index.js";
import { isAnswer, NO_USAGE } from "../../core/model.js";
import type { Episode, RecordedCall, RunSettings } from "../../core/record.js";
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
/** Some providers do not cache shorter prompts. */
const MIN_CACHED_TOKENS = 4096;

interface Finding {
  topic: "Key" | "Served model" | "Replies" | "Usage" | "Price" | "Cache";
  level: "ok" | "warning" | "problem";
  text: string;
}

export interface Check {
  ready: boolean;
  findings: Finding[];
  verdict: string;
}

type Remark = [level: Finding["level"], text: string];

/** Plays the one game in `settings`, in a temporary database. */
export async function checkModel(
  settings: RunSettings,
  connection: Connection,
  env: NodeJS.ProcessEnv,
): Promise<Check> {
  const store = Store.empty();
  const run = createRun(store, settings);
  const stop = await executeRun(store, run, { connection });
  const [episode] = episodesOf(store, run.id) as [Episode];
  const calls = callsOf(store, episode.id);
  const actions = stepsOf(store, episode.id).flatMap(({ move }) => move?.action ?? []);
  store.close();

  const failure = (episode.ending !== "gave-up" && episode.detail) || stop?.message;
  const replies = calls.filter(({ outcome }) => isAnswer(outcome));
  const key = keySource(settings, env);
  const finding = (topic: Finding["topic"], [level, text]: Remark): Finding => ({ topic, level, text });
  const keyLevel = /Check the key/.test(failure ?? "") ? "problem" : "warning";
  const findings =
    replies.length === 0
      ? [finding("Key", [keyLevel, `${key}, and no call succeeded`])]
      : [
          finding("Key", ["ok", `${key}, and the server answered`]),
          finding("Served model", servedModel(replies, settings)),
          finding("Replies", readability(replies, actions, settings)),
          finding("Usage", usage(replies)),
          finding("Price", price(calls, settings)),
          finding("Cache", cache(replies, settings)),
        ];
  const topics = (level: Finding["level"]): string =>
    findings.flatMap((each) => (each.level === level ? each.topic.toLowerCase() : [])).join(", ");

  const problem = failure || (topics("problem") && `Fix this first: ${topics("problem")}.`);
  if (problem) return { ready: false, findings, verdict: `Not ready. ${problem}` };
  const warned = topics("warning");
  const verdict = warned ? `Ready to run, but read the warnings first: ${warned}.` : "Ready to run.";
  return { ready: true, findings, verdict };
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
    return ["warning", "the server reports none, so cost is unknown and --max-cost cannot be enforced"];
  if (truncatedCalls > 0)
    return ["warning", "the server may be truncating prompts. Raise its context window"];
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
      : "unknown. Give it with --price IN,OUT,READ,WRITE; use 0,0 for your own server",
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
  if (inputTokens === 0) return ["warning", "unknown, because the server reports no usage"];
  const short = (replies[0]?.usage?.inputTokens ?? 0) < MIN_CACHED_TOKENS;
  const why = short
    ? "This prompt may be too short to cache: try a game with a long manual, with --game"
    : "Without it, a long run costs many times more";
  return ["warning", `no hit was reported. ${why}`];
}

function keySource({ model, keyFile }: RunSettings, env: NodeJS.ProcessEnv): string {
  if (keyFile && !model?.keyEnv) return "sent from the models file";
  const variable = model && keyVariables(model).find((name) => env[name]?.trim());
  if (variable) return `sent from ${variable}`;
  return ["azure", "bedrock", "vertex"].includes(model?.provider ?? "")
    ? "the cloud's own credentials were sent"
    : "none was sent";
}
