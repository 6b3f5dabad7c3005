import { Agent, type Dispatcher, EnvHttpProxyAgent, request } from "undici";
import { InputError } from "../core/errors.js";
import type { Fetch } from "./api.js";

const MAX_RESPONSE_BYTES = 64 * 1024 * 1024;
const SMALL_BYTES = 4096;

/** Any other header is dropped, as the SDKs add some from the environment (organisation, custom headers). */
const SDK_HEADERS = ["accept", "content-type", "user-agent", "anthropic-version", "x-goog-api-client"];

/** What came back, which the SDKs' errors tell only in part. */
export interface Received {
  status?: number;
  headers: Dispatcher.ResponseData["headers"];
  body: Buffer;
  /** Why the response did not come, or did not end. */
  broken?: unknown;
}

export interface Outgoing {
  history: readonly Uint8Array[];
  headers: Readonly<Record<string, string>>;
  signal: AbortSignal;
}

/** Carries the SDKs' requests. It has no time limit of its own, and follows no redirect. */
export class Transport {
  readonly #agent: Dispatcher;

  constructor(baseUrl: string) {
    this.#agent = agentFor(new URL(baseUrl));
  }

  /** A `fetch` for one attempt, and the record that it fills in. */
  exchange(outgoing: Outgoing): { fetch: Fetch; received: Received } {
    const received: Received = { headers: {}, body: Buffer.alloc(0) };
    const fetch: Fetch = async (url, init = {}) => {
      const chunks: Buffer[] = [];
      try {
        const response = await this.#post(String(url), init, outgoing);
        received.status = response.statusCode;
        received.headers = response.headers;
        for await (const chunk of response.body) chunks.push(chunk);
      } catch (error) {
        received.broken = error;
      }
      received.body = Buffer.concat(chunks);
      if (received.status !== 200) throw new Error("The request failed");
      // Part of a stream is handed on too: its first events say what was billed.
      return new Response(received.body, { headers: { "content-type": "application/json" } });
    };
    return { fetch, received };
  }

  close(): Promise<void> {
    return this.#agent.destroy();
  }

  #post(url: string, init: RequestInit, outgoing: Outgoing): Promise<Dispatcher.ResponseData> {
    const { messages: _, contents: __, ...settings } = JSON.parse(init.body as string);
    const opening = JSON.stringify(settings).slice(0, -1);
    const pieces = [
      Buffer.from(opening === "{" ? opening : `${opening},`),
      ...outgoing.history,
      Buffer.from("}"),
    ];

    const fromSdk = init.headers instanceof Headers ? init.headers : new Headers(init.headers);
    const headers = {
      ...Object.fromEntries(SDK_HEADERS.map((name) => [name, fromSdk.get(name) ?? undefined])),
      ...outgoing.headers,
      "content-length": String(pieces.reduce((sum, piece) => sum + piece.length, 0)),
    };
    // undici documents iterable bodies, but its types leave them out.
    const body = inChunks(pieces) as unknown as Dispatcher.RequestOptions["body"];
    return request(url, { dispatcher: this.#agent, method: "POST", headers, body, signal: outgoing.signal });
  }
}

/** Only HTTPS goes through the environment's proxy, which would otherwise read the key. */
function agentFor({ protocol }: URL): Dispatcher {
  const options = { headersTimeout: 0, bodyTimeout: 0, maxResponseSize: MAX_RESPONSE_BYTES };
  if (protocol !== "https:") return new Agent(options);
  try {
    return new EnvHttpProxyAgent({ ...options, httpProxy: "" });
  } catch {
    // The value is not quoted, as it may hold a password.
    throw new InputError("HTTPS_PROXY is not an address. Write it like http://proxy.example.org:3128.");
  }
}

/** A write costs more than a small copy, so small pieces are joined. Large ones go as they are. */
function* inChunks(pieces: readonly Uint8Array[]): Generator<Uint8Array> {
  const small: Uint8Array[] = [];
  for (const piece of pieces) {
    if (piece.length < SMALL_BYTES) {
      small.push(piece);
      continue;
    }
    if (small.length > 0) yield Buffer.concat(small.splice(0));
    yield piece;
  }
  if (small.length > 0) yield Buffer.concat(small);
}
