// Classifies every provider's responses: a reply, a reason to retry, or a reason to stop.
import { messageOf } from "../../core/errors.js";
import type { Reply } from "../../core/model.js";
import type { Answer } from "../api.js";
import { isFields } from "../settings.js";
import { type Received, type Retry, retry, type Stop, stop } from "./kinds.js";
import { meaningOfError, meaningOfFinish } from "./wordings.js";

export type Verdict = Reply | Retry | Stop;

export interface Asked {
  isOverflow(text: string): boolean;
  wantsToolCall: boolean;
  outputCap: number | undefined;
  flagsIn(message: string): string[];
  promptTokens: number;
}

const BAD_CERTIFICATE = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY|ERR_SSL_WRONG_VERSION/;
const PROXY_REFUSAL = /Proxy response \(40[0-7]\)/;
const CHECK_KEY = "Check the key and its access (with a base URL, name its variable with --api-key-env)";
const BLOCKED = "The provider has blocked this account or resource. Resume when it is open again";
const LOWER_CAP = "The output cap is too large for this model. Lower --max-output-tokens";
/** These fields quote the request or the model, so they must not be searched for error wording. */
const QUOTING_FIELDS = ["failed_generation", "flagged_input", "input", "output", "choices"];
const MAX_SEARCHED_CHARS = 20_000;

export function judgeAnswer(answer: Answer, outputTokens: number, asked: Asked): Verdict {
  const { finish, refusal, categories = [], toolCall = "", error } = answer;
  if (error) return judgeError(null, error, {}, asked);
  const meaning = finish && (asked.isOverflow(finish) ? "overflow" : meaningOfFinish(finish));
  const ended = `The server ended the reply with the reason "${finish}".`;
  if (meaning === "blocked") return stop("run", ended, BLOCKED);
  if (refusal || meaning === "refusal") {
    const text = withCategories(categories, refusal ?? `${ended} ${answer.text}`.trim());
    // A filter may pass another sample, but the model's own refusal is final.
    const byModel = finish !== null && (!!refusal || /refusal/.test(finish));
    return byModel ? { kind: "refusal", text } : retry(text, "refusal");
  }
  if (finish === null) return retry("The reply stopped before its end");
  if (meaning === "overflow") return { kind: "context-limit", text: ended };
  if (meaning === "interrupted") return retry(ended);

  // The parser takes the last answer, so the requested kind goes last.
  const parts = asked.wantsToolCall ? [answer.text, toolCall] : [toolCall, answer.text];
  const text = parts.filter((part) => part.trim()).join("\n");
  // `transformers serve` reports a normal finish even when it hit the cap.
  if (meaning === "cut-off" || outputTokens === asked.outputCap) return { kind: "cut-off", text };
  if (meaning === "malformed") return { kind: "malformed", text };
  return text ? { kind: "text", text } : retry("The reply was empty", "empty");
}

export function judgeFailure({ status, headers, body, broken }: Received, asked: Asked): Verdict {
  if (status === undefined) return judgeNoResponse(broken);
  if (status !== 200) return judgeError(status, body, headers, asked);
  if (isFields(body)) return judgeError(null, body, headers, asked);
  if (broken) return retry(`The reply stopped before its end: ${messageOf(broken)}`);
  return retry(`The reply could not be read. The server sent: ${asText(body) || "nothing"}`);
}

function judgeNoResponse(error: unknown): Verdict {
  const code = String((error as NodeJS.ErrnoException).code ?? "");
  const text = `No response: ${messageOf(error) || code}`;
  if (BAD_CERTIFICATE.test(code)) return stop("run", text, "Check the base URL and the server's certificate");
  if (PROXY_REFUSAL.test(text))
    return stop("run", text, "Check HTTPS_PROXY, and that the proxy allows this host");
  if (code === "UND_ERR_DESTROYED") return stop("run", text, "Open a new connection");
  return retry(text, /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH)$/.test(code) ? "busy" : "error");
}

/** `httpStatus` is null for an error inside a 200, which may carry a status as its code. */
function judgeError(
  httpStatus: number | null,
  error: unknown,
  headers: Received["headers"],
  asked: Asked,
): Verdict {
  const body = JSON.stringify(error, (name, value) => (QUOTING_FIELDS.includes(name) ? undefined : value));
  // OpenRouter nests the upstream error as a string, and Bedrock names the error in a header.
  const whole = `${headers["x-amzn-errortype"] ?? ""} ${body.slice(0, MAX_SEARCHED_CHARS).replace(/\\+"/g, '"')}`;
  const status = httpStatus ?? Number(/"code":"?([45]\d\d)\b/.exec(whole)?.[1] ?? 0);
  const text = `${httpStatus ? `HTTP ${httpStatus}` : "Error in the reply"}: ${explain(error) || "no message"}`;
  const hintMs = delayHint(headers, whole);
  const declared = asked.isOverflow(whole) || asked.isOverflow(explain(error));
  const meaning = declared ? "overflow" : meaningOfError(whole);

  if (meaning === "no-credit" || (status === 402 && !hintMs))
    return stop("run", text, "Add credit, raise the quota or wait for it to renew");
  if (meaning === "over-rate-limit")
    return stop("episode", text, "One request is over the account's tokens a minute. Raise that limit");
  if (meaning === "blocked" && [400, 401, 403].includes(status)) return stop("run", text, BLOCKED);
  if (meaning === "refusal") return retry(withCategories(categoriesIn(whole), text), "refusal");
  if (!declared && (meaning === "rate-limit" || status === 402 || status === 429))
    return retry(text, "rate-limit", hintMs);

  switch (meaning) {
    case "unparsable":
      return { kind: "text", text: failedGeneration(error) };
    case "crowded":
      return retry(text, "crowded");
    case "overflow":
      // A prompt that is too long on its own gets a 4xx. A 5xx means that a shared cache is full.
      if (status >= 500 && !declared) return retry(text, "crowded");
      return isCapToBlame(text, asked) ? stop("episode", text, LOWER_CAP) : { kind: "context-limit", text };
    case "cap-too-large":
      return stop("run", text, LOWER_CAP);
    case "no-summaries":
      return stop("run", text, "Begin the run again with --no-thinking-summaries");
    case "no-forced-tool":
      if (asked.wantsToolCall) return retry(text, "forced-tool");
      break;
    case "bad-setting":
      return rejectedSetting(text, asked.flagsIn(whole));
    case "overloaded":
      return retry(text, "busy", hintMs);
  }
  if (status === 401 || (status < 500 && meaning === "bad-key")) return stop("run", text, CHECK_KEY);
  if (status === 404 || (status < 500 && meaning === "no-model"))
    return stop("run", text, "Check the model's name and the base URL");
  if (status >= 300 && status < 400) {
    const target = String(headers.location ?? "another address").replace(/\?.*/, "");
    return stop(
      "run",
      `HTTP ${status}: a redirect to ${target}`,
      "Redirects are not followed. Correct the base URL",
    );
  }
  // A firewall may block only one game's text. A bad key will stop every episode anyway.
  if (status === 403) return stop("episode", text, CHECK_KEY);
  const rejected = status
    ? (status >= 400 && status < 500 && ![408, 409, 425, 499].includes(status)) || status === 501
    : /invalid_request_error/.test(whole);
  if (!rejected) return retry(text, status === 503 || status === 529 ? "busy" : "error", hintMs);
  const flags = asked.flagsIn(`${explain(error)} ${whole.match(/"(param|loc)":(\[[^\]]*|"[^"]*)/g) ?? ""}`);
  if (flags.length > 0) return rejectedSetting(text, flags);
  return stop(
    "episode",
    text,
    "The server will not accept this request. Check the model's settings or, if it means that the context is full, declare its words with --overflow-pattern",
  );
}

function rejectedSetting(text: string, flags: readonly string[]): Stop {
  const advice = flags.length > 0 ? `Check ${flags.join(" and ")}, and begin a new run` : "Check them";
  return stop("run", text, `The server will not accept the model's settings. ${advice}`);
}

/**
 * Some servers reserve the whole output cap, and report an overflow while the window is mostly empty. Their message
 * then names a size far above the prompt's, which the cap accounts for.
 */
function isCapToBlame(message: string, { outputCap = 0, promptTokens }: Asked): boolean {
  const sizes = message.replace(/^HTTP \d+|(?<=\d),(?=\d{3})/g, "").match(/\d+/g) ?? [];
  return sizes
    .map(Number)
    .some((size) => size > 2 * promptTokens && size >= outputCap && size <= outputCap + 2 * promptTokens);
}

/** Categories come first, so that they survive truncation. */
function withCategories(categories: readonly string[], text: string): string {
  const named = [...new Set(categories)].join(", ");
  return named ? `Category: ${named}. ${text}` : text;
}

/** Azure's filter results, OpenRouter's reasons, xAI's check, or a plain field. */
function categoriesIn(body: string): string[] {
  const stated =
    /"(\w+)":\{[^{}]*"filtered":true|"(?:reasons|categor(?:y|ies))":(\[[^\]]*\]|"[^"]*")|(SAFETY_CHECK_TYPE_\w+)|"(\w+_policy)"/g;
  return [...body.matchAll(stated)].flatMap(([, ...found]) => found.join("").match(/[^[\]",]+/g) ?? []);
}

function failedGeneration(error: unknown): string {
  const inner = isFields(error) && isFields(error.error) ? error.error : error;
  return isFields(inner) && typeof inner.failed_generation === "string" ? inner.failed_generation : "";
}

function explain(error: unknown): string {
  if (Array.isArray(error)) return explain(error[0] ?? "");
  if (!isFields(error)) return asText(error).trim();
  // OpenRouter's own message says only that the upstream provider failed.
  const upstream = isFields(error.metadata) && error.metadata.raw ? ` ${asText(error.metadata.raw)}` : "";
  const inner = isFields(error.error)
    ? error.error
    : (error.message ?? error.Message ?? error.error ?? error.detail);
  return inner ? explain(inner) + upstream : asText(error);
}

function delayHint(headers: Received["headers"], body: string): number {
  const after = String(headers["retry-after"]);
  const candidates = [
    Number(headers["retry-after-ms"]),
    Number.isNaN(Number(after)) ? Date.parse(after) - Date.now() : Number(after) * 1000,
    Number(/"retryDelay":"([\d.]+)s"/.exec(body)?.[1]) * 1000,
  ];
  return candidates.find((ms) => ms > 0) ?? 0;
}

function asText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}
