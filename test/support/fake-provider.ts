// A loopback server that speaks every protocol of ours. Scripts use it too: no vitest here.
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { NO_USAGE, type Usage } from "../../src/core/model.js";
import {
  type ApiName,
  type Body,
  type Completion,
  type ErrorName,
  type FakeMessage,
  WIRES,
} from "./fake-provider-wire.js";

export interface FakeRequest {
  api: ApiName;
  /** The path and query. */
  url: string;
  model: string;
  messages: FakeMessage[];
  headers: IncomingHttpHeaders;
  body: Body;
  /** The body as it was sent. */
  raw: string;
}

interface Said extends Pick<Completion, "thinking" | "signature" | "call" | "model"> {
  text: string;
  /** "stop" by default. Also "cut-off", "refusal", or any reason in the API's own words. */
  finish?: Completion["finish"];
  /** Replaces the default, with counts left out as 0. Null reports none. */
  usage?: Partial<Usage> | null;
}

interface Raw {
  status: number;
  /** A string is sent as it is, anything else as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
}

interface Fault {
  fault:
    | ErrorName
    /** The socket is reset before any response. */
    | "reset"
    /** The response ends early: a stream cleanly, a whole body with a dropped socket. */
    | "stream-stops"
    | "error-in-200"
    | "no-choices"
    | "empty"
    | "cut-off"
    | "refusal"
    /** No response, ever. */
    | "hang";
  headers?: Record<string, string>;
}

export type FakeResponse = string | Said | Raw | Fault;
export type Respond = (request: FakeRequest) => FakeResponse | Promise<FakeResponse>;

export interface FakeProvider {
  /** The origin. */
  url: string;
  baseUrlFor(provider: string): string;
  /** Stays empty with `keepRequests: false`. */
  requests: FakeRequest[];
  close(): Promise<void>;
}

export async function startFakeProvider(
  respond: Respond,
  { keepRequests = true } = {},
): Promise<FakeProvider> {
  const requests: FakeRequest[] = [];
  const server = createServer({ keepAliveTimeout: 60_000 }, async (incoming, response) => {
    try {
      const request = await readRequest(incoming);
      if (keepRequests) requests.push(request);
      send(response, request, await respond(request));
    } catch (error) {
      // A status that is not retried, so that a mistake in a test shows at once.
      sendRaw(response, { status: 400, body: { error: { message: `The fake provider failed: ${error}` } } });
    }
  });
  await once(server.listen({ port: 0, host: "127.0.0.1", backlog: 2048 }), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url,
    baseUrlFor: (provider) =>
      ["anthropic", "gemini", "azure", "bedrock", "vertex"].includes(provider) ? url : `${url}/v1`,
    requests,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

const VERTEX = "/projects/[^/]+/locations/[^/]+/publishers";
const PATHS: [ApiName, RegExp][] = [
  ["openai", /^(?:\/v1|\/openai\/v1|\/openai\/deployments\/([^/]+))\/chat\/completions(?:\?|$)/],
  ["responses", /^(?:\/v1|\/openai|\/openai\/v1)\/responses(?:\?|$)/],
  ["anthropic", new RegExp(`^/v1(?:/messages|${VERTEX}/anthropic/models/(.+):streamRawPredict)$`)],
  ["gemini", new RegExp(`^/(?:v1beta|v1beta1${VERTEX}/google)/models/(.+):generateContent$`)],
  ["bedrock", /^\/model\/([^/]+)\/converse$/],
];

async function readRequest(incoming: IncomingMessage): Promise<FakeRequest> {
  const raw = Buffer.concat(await incoming.toArray()).toString();
  const body = JSON.parse(raw);
  const url = incoming.url ?? "";
  const [api, path] = PATHS.find(([, pattern]) => pattern.test(url)) ?? [];
  if (!api || !path) throw new Error(`there is nothing at ${url}`);
  const model = decodeURIComponent(path.exec(url)?.[1] ?? body.model);
  return { api, url, model, messages: WIRES[api].messages(body), headers: incoming.headers, body, raw };
}

function send(response: ServerResponse, request: FakeRequest, reply: FakeResponse): void {
  if (typeof reply === "string") sendReply(response, request, { text: reply });
  else if ("status" in reply) sendRaw(response, reply);
  else if ("text" in reply) sendReply(response, request, reply);
  else sendFault(response, request, reply);
}

function sendFault(response: ServerResponse, request: FakeRequest, { fault, headers }: Fault): void {
  const { errors } = WIRES[request.api];
  if (fault === "hang") return;
  if (fault === "reset") response.socket?.resetAndDestroy();
  else if (fault === "stream-stops") sendReply(response, request, { text: "This never ends" }, true);
  else if (fault === "no-choices") sendReply(response, request, { text: null });
  else if (fault === "empty") sendReply(response, request, { text: "" });
  else if (fault === "cut-off") sendReply(response, request, { text: "I think that", finish: fault });
  else if (fault === "refusal") sendReply(response, request, { text: "", finish: fault });
  else if (fault === "error-in-200") {
    const [, error] = errors.overloaded;
    const body = request.body.stream ? `event: error\ndata: ${JSON.stringify(error)}\n\n` : error;
    sendRaw(response, { status: 200, body });
  } else sendRaw(response, { status: errors[fault][0], body: errors[fault][1], headers });
}

function sendRaw(response: ServerResponse, { status, body = "", headers }: Raw): void {
  const isText = typeof body === "string";
  response.writeHead(status, { "content-type": isText ? "text/plain" : "application/json", ...headers });
  response.end(isText ? body : JSON.stringify(body));
}

function sendReply(
  response: ServerResponse,
  request: FakeRequest,
  said: Omit<Said, "text"> & Pick<Completion, "text">,
  stopEarly = false,
): void {
  const wire = WIRES[request.api];
  const counts =
    said.usage === undefined ? plausibleUsage(request, said.text ?? "", said.thinking) : said.usage;
  const usage = counts ? wire.usage({ ...NO_USAGE, ...counts }) : undefined;
  const completion = { ...said, finish: said.finish ?? "stop", usage };
  if (request.body.stream && wire.events) {
    const events = wire.events(completion);
    const body = (stopEarly ? events.slice(0, -2) : events).join("");
    sendRaw(response, { status: 200, body, headers: { "content-type": "text/event-stream" } });
  } else if (stopEarly) {
    response.writeHead(200, { "content-type": "application/json" });
    response.write(JSON.stringify(wire.whole(completion)).slice(0, 40), () => response.destroy());
  } else sendRaw(response, { status: 200, body: wire.whole(completion) });
}

/**
 * Four characters a token, and everything before the last assistant turn found in the cache. It depends on the
 * request alone, so a resumed run is billed as an unbroken one is.
 */
function plausibleUsage({ api, body, messages }: FakeRequest, text: string, thinking = ""): Usage {
  const tokens = (said: string) => Math.ceil(said.length / 4);
  const count = (some: FakeMessage[]) => some.reduce((sum, message) => sum + 3 + tokens(message.text), 0);
  const inputTokens = count(messages);
  const caches = api !== "anthropic" || body.cache_control !== undefined;
  const lastReply = messages.findLastIndex(({ role }) => role === "assistant");
  const cachedTokens = caches && lastReply > 0 ? count(messages.slice(0, lastReply)) : 0;
  return {
    inputTokens,
    cachedTokens,
    cacheWriteTokens: caches && api === "anthropic" ? inputTokens - cachedTokens : 0,
    outputTokens: tokens(text) + tokens(thinking),
    reasoningTokens: tokens(thinking),
  };
}
