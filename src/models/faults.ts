// The one place that decides what a failed attempt means, for every provider.
import { messageOf } from "../core/errors.js";
import type { Reply } from "../core/model.js";
import type { Answer } from "./api.js";
import { isFields } from "./settings.js";
import type { Received } from "./transport.js";

export interface PassingFault {
  kind: "passing";
  text: string;
  /** An empty reply says nothing about the server, and a rate limit nothing about the request. */
  cause: "reply" | "server" | "rate-limit";
  /** How long the server asked us to wait. */
  hintMs: number;
}

export interface LastingFault {
  kind: "lasting";
  text: string;
  advice: string;
}

export type Verdict = Reply | PassingFault | LastingFault;

/** Gemini words a rate limit as "exceeded your current quota" too, so that phrase decides nothing. */
const QUOTA =
  /insufficient_quota|billing_error|spend(ing)?[ _]limit|credit[ _]balance|API usage limits|PerDay|per-day|limit: 0\b/i;
const OVERFLOW = anyOf(
  /context_length_exceeded|exceeds the context window/, // OpenAI
  /prompt is too long|exceed context limit/, // Anthropic
  /input token count.{0,40}exceeds the maximum/, // Gemini
  /maximum context length|longer than the (maximum model|model's context) length/, // vLLM, OpenRouter, DeepSeek
  /exceed_context_size_error/, // llama.cpp
  /maximum prompt length/, // xAI
  /max_new_tokens. must be <=/, // Together
);
const REFUSAL = /invalid_prompt|content_filter|content_policy|Content Exists Risk|was flagged/i;
const BAD_KEY = /invalid_api_key|API_KEY_INVALID|authentication_error|permission_error/i;
const NO_MODEL = /model_not_found|not_found_error/i;
const BAD_CERTIFICATE = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY|ERR_SSL_WRONG_VERSION/;
const PROXY_REFUSAL = /Proxy response \(40[0-7]\)/;

function anyOf(...patterns: readonly RegExp[]): RegExp {
  return new RegExp(patterns.map((pattern) => pattern.source).join("|"), "i");
}

export function judge(answer: Answer, received: Received): Verdict {
  const { kind, text } = answer;
  if (kind === "text" && !text.trim()) return passing("The reply was empty", "reply");
  if (kind !== "fault") return { kind, text };

  const { status, broken } = received;
  if (status === undefined) return judgeSilence(broken ?? text);
  const body = bodyOf(received);
  if (status !== 200) return judgeError(status, body, received);
  const error = answer.error ?? (isFields(body) ? body.error : undefined);
  if (error) return judgeError(null, error, received);
  if (broken) return passing(`The reply stopped before its end: ${messageOf(broken)}`);
  const isStream = typeof body === "string" && /^(data|event):/m.test(body);
  return passing(isStream ? text : `${text}. The server sent: ${asText(body) || "nothing"}`);
}

/** The body as JSON if it is that, or else as text. */
export function bodyOf({ body }: Received): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    return body.toString();
  }
}

function judgeSilence(error: unknown): Verdict {
  const code = String((error as NodeJS.ErrnoException).code ?? "");
  const text = `No response: ${messageOf(error) || code}`;
  if (BAD_CERTIFICATE.test(code)) return lasting(text, "Check the base URL and the server's certificate");
  if (PROXY_REFUSAL.test(text))
    return lasting(text, "Check HTTPS_PROXY, and that the proxy allows this host");
  if (code === "UND_ERR_DESTROYED") return lasting(text, "Open a new connection");
  return passing(text);
}

/** `httpStatus` is null for an error inside a 200, which may carry a status as its code. */
function judgeError(httpStatus: number | null, error: unknown, { headers }: Received): Verdict {
  const whole = asText(error);
  const status = httpStatus ?? Number(/"code":"?([45]\d\d)\b/.exec(whole)?.[1] ?? 0);
  const text = `${httpStatus ? `HTTP ${httpStatus}` : "Error in the reply"}: ${explain(error) || "no message"}`;
  const hintMs = delayHint(headers, whole);

  if (QUOTA.test(whole) || (status === 402 && !hintMs)) {
    return lasting(text, "Add credit, raise the quota or wait for it to renew");
  }
  if (status === 429 && /Request too large/i.test(whole)) {
    return lasting(text, "One request is over the account's tokens a minute. Raise that limit");
  }
  if (status === 402 || status === 429) return passing(text, "rate-limit", hintMs);
  if (OVERFLOW.test(whole)) return { kind: "context-limit", text };
  if (status < 500 && REFUSAL.test(whole)) return { kind: "refusal", text };
  if (status === 401 || status === 403 || (status < 500 && BAD_KEY.test(whole))) {
    return lasting(
      text,
      "Check the key and its access (with a base URL, name its variable with --api-key-env)",
    );
  }
  if (status === 404 || (status < 500 && NO_MODEL.test(whole))) {
    return lasting(text, "Check the model's name and the base URL");
  }
  if (status >= 300 && status < 400) {
    const target = String(headers.location ?? "another address").replace(/\?.*/, "");
    return lasting(
      `HTTP ${status}: a redirect to ${target}`,
      "Redirects are not followed. Correct the base URL",
    );
  }
  const rejected = status
    ? (status >= 400 && status < 500 && ![408, 409, 425, 499].includes(status)) || status === 501
    : /invalid_request_error/.test(whole);
  // llama.cpp answers 500 when a text model is sent an image.
  if (rejected || /image input is not supported/.test(whole)) {
    return lasting(text, "The server will not accept this request. Check the model's settings");
  }
  return passing(text, "server", hintMs);
}

/** The message of an error body, whether nested, flat or in a list. */
function explain(error: unknown): string {
  if (Array.isArray(error)) return explain(error[0] ?? "");
  if (!isFields(error)) return asText(error).trim();
  // OpenRouter's own message says only that the upstream provider failed.
  const upstream = isFields(error.metadata) && error.metadata.raw ? ` ${asText(error.metadata.raw)}` : "";
  const inner = isFields(error.error) ? error.error : (error.message ?? error.error ?? error.detail);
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

function passing(text: string, cause: PassingFault["cause"] = "server", hintMs = 0): PassingFault {
  return { kind: "passing", text, cause, hintMs };
}

function lasting(text: string, advice: string): LastingFault {
  return { kind: "lasting", text, advice };
}
