// `textquests view`: serves the site from the database, on loopback.

import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path/posix";
import { pipeline } from "node:stream/promises";
import { messageOf } from "../../core/errors.js";
import { INDEX } from "../../report/site/paths.js";
import { listen } from "../listen.js";
import { fileAt } from "./routes.js";
import { Source, type SourceOptions } from "./source.js";

export interface ViewOptions extends SourceOptions {
  port: number;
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
    // Report a bad database or quoted result in the terminal, not in the browser.
    source.current();
    await listen(server, { host: HOST, port });
  } catch (error) {
    close();
    throw error;
  }
  return { url: `http://${HOST}:${(server.address() as AddressInfo).port}/`, close };
}
