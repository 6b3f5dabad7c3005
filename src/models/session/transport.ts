// The `fetch` that the SDKs are given. Each tells of a failure only in part and in its own way, so this throws
// one error for all of them, with the whole response. It has no time limit, and follows no redirect.
import { Agent, type Dispatcher, EnvHttpProxyAgent, request } from "undici";
import { InputError } from "../../core/errors.js";
import type { Fetch } from "../api.js";
import { HttpFailure } from "../failures/kinds.js";
import { isFields } from "../settings.js";

const MAX_RESPONSE_BYTES = 64 * 1024 * 1024;
const CREDENTIAL_HEADERS = ["authorization", "x-amz-security-token"];

export interface Transport {
  fetch: Fetch;
  close(): Promise<void>;
}

export function createTransport(baseUrl: string | undefined): Transport {
  const dispatcher = agentFor(baseUrl);
  return {
    fetch: (url, init = {}) => post(dispatcher, String(url), init),
    close: () => dispatcher.destroy(),
  };
}

async function post(dispatcher: Dispatcher, url: string, init: RequestInit): Promise<Response> {
  // An empty value is how an SDK is kept from sending a header.
  const headers = Object.fromEntries([...new Headers(init.headers)].filter(([, value]) => value !== ""));
  const chunks: Buffer[] = [];
  let response: Dispatcher.ResponseData | undefined;
  let broken: unknown;
  try {
    response = await request(url, {
      dispatcher,
      method: "POST",
      headers,
      body: init.body as string | Uint8Array,
      signal: init.signal,
    });
    for await (const chunk of response.body) chunks.push(chunk);
  } catch (error) {
    broken = error;
  }
  const text = Buffer.concat(chunks).toString();
  const body = jsonOrText(text);
  const isStream = typeof body === "string" && /^(data|event):/m.test(text);
  // Part of a stream is handed on too: its first events say what was billed.
  if (response?.statusCode === 200 && (isStream || (isFields(body) && !isError(body))))
    return new Response(text, {
      headers: { "content-type": isStream ? "text/event-stream" : "application/json" },
    });

  const credentials = CREDENTIAL_HEADERS.flatMap((name) => headers[name]?.replace(/^Bearer /, "") ?? []);
  throw new HttpFailure(
    { status: response?.statusCode, headers: response?.headers ?? {}, body, broken },
    credentials,
  );
}

/** Some servers put an error in a 200, under `error` or with no envelope. */
function isError(body: Record<string, unknown>): boolean {
  return !!body.error || body.object === "error";
}

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Only HTTPS goes through the environment's proxy, which would otherwise read the key. */
function agentFor(baseUrl: string | undefined): Dispatcher {
  const options = { headersTimeout: 0, bodyTimeout: 0, maxResponseSize: MAX_RESPONSE_BYTES };
  if (/^http:/i.test(baseUrl ?? "")) return new Agent(options);
  try {
    return new EnvHttpProxyAgent({ ...options, httpProxy: "" });
  } catch {
    // The value is not quoted, as it may hold a password.
    throw new InputError("HTTPS_PROXY is not an address. Write it like http://proxy.example.org:3128.");
  }
}
