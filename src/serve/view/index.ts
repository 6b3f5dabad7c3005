// `textquests view`: serves the site from the database, on loopback.

import { existsSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path/posix";
import { pipeline } from "node:stream/promises";
import { messageOf } from "../../core/errors.js";
import type { Selection } from "../../report/leaderboard/boards.js";
import { INDEX } from "../../report/site/paths.js";
import { type Digests, type Site, siteOf } from "../../report/site/site.js";
import { databasePath } from "../../store/open.js";
import { versionOf } from "../../store/runs.js";
import { Store } from "../../store/store.js";
import { listen } from "../listen.js";
import { type Asked, fileAt } from "./routes.js";

export interface ViewOptions extends Selection {
  db: string;
  port: number;
  onWarning?(message: string): void;
}

export interface View {
  url: string;
  close(): void;
}

const HOST = "127.0.0.1";

/** Guards against DNS rebinding. Any port is allowed, because a tunnel may change it. */
const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".csv": "text/csv",
};

const headersFor = (type = "text/plain"): Record<string, string> => ({
  "content-type": `${type}; charset=utf-8`,
  "cache-control": "no-store",
  "content-security-policy": "frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
});

/** Rebuilds the site only when more than an episode's steps has changed. */
class Source {
  readonly #digests: Digests = new Map();
  readonly #empty = Store.empty();
  #store: Store | undefined;
  #site: Site | undefined;

  constructor(private readonly options: ViewOptions) {}

  /** The database may not exist yet. */
  #open(): Store {
    const { db, runs = [], onWarning } = this.options;
    if (runs.length > 0 || existsSync(databasePath(db)))
      this.#store ??= Store.open(db, { access: "read", onWait: onWarning });
    return this.#store ?? this.#empty;
  }

  current(): Pick<Asked, "store" | "site"> {
    const store = this.#open();
    return store.read(() => {
      const version = versionOf(store);
      if (this.#site?.version !== version)
        this.#site = siteOf(store, this.options, { version, digests: this.#digests });
      return { store, site: this.#site };
    });
  }

  close(): void {
    this.#store?.close();
    this.#empty.close();
  }
}

async function answer(
  source: Source,
  { method, url = "", headers }: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const refuse = (status: number, why: string, more = {}): void =>
    void response.writeHead(status, { ...headersFor(), ...more }).end(`${why}\n`);
  if (!OWN_HOST.test(headers.host ?? ""))
    return refuse(403, `Unknown Host header. Use ${HOST} or localhost.`);
  if (method !== "GET" && method !== "HEAD")
    return refuse(405, "textquests view is read-only.", { allow: "GET, HEAD" });
  const [, name, query] = url.match(/^\/([^?]*)\??(.*)$/) ?? [];
  const path = name || INDEX;
  try {
    const parts = await fileAt({ ...source.current(), path, query: new URLSearchParams(query) });
    if (!parts)
      return refuse(404, "There is no such page. Its run may have been deleted, or its episode redone.");
    await pipeline(parts, response.writeHead(200, headersFor(TYPES[extname(path)])));
  } catch (error) {
    // After the headers, the usual cause is that the browser disconnected.
    if (!response.headersSent) refuse(500, messageOf(error));
  }
}

export async function view(options: ViewOptions): Promise<View> {
  const { port } = options;
  const source = new Source(options);
  const server = createServer((request, response) => void answer(source, request, response));
  const close = (): void => {
    server.close().closeAllConnections();
    source.close();
  };
  try {
    // Report a bad database, run name or quoted result in the terminal, not in the browser.
    source.current();
    await listen(server, { host: HOST, port });
  } catch (error) {
    close();
    throw error;
  }
  return { url: `http://${HOST}:${(server.address() as AddressInfo).port}/`, close };
}
