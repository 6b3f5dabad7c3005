// `textquests serve`: the games over OpenEnv's protocol, on a WebSocket and on HTTP.

import { on, once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type WebSocket, WebSocketServer } from "ws";
import { z } from "zod";
import { InputError } from "../core/errors.js";
import { spelledWith } from "../core/text.js";
import { rewardOptions } from "../run/execution/reward.js";
import { readOptions, storeOptions } from "../run/setup/options.js";
import { Store } from "../store/store.js";
import { gate, urlHost } from "./access.js";
import { gameChoice } from "./games.js";
import { httpApp, type Serving } from "./http.js";
import { listen } from "./listen.js";
import { type Answer, MAX_MESSAGE_BYTES, type Service } from "./protocol.js";
import { openRecording, recordingService, recordOptions } from "./recording.js";
import { Capacity, Session } from "./session.js";
import { trainingService } from "./training/index.js";

/** Times are in seconds. */
export const SERVER_DEFAULTS = {
  host: "127.0.0.1",
  port: 8000,
  workers: 1,
  maxEpisodes: 10_000,
  idleTimeout: 3600,
  turnTimeout: 60,
};
/** TCP keep-alive detects clients that vanish without closing. */
const KEEP_ALIVE_MS = 30_000;

const serveOptions = storeOptions.extend({
  ...gameChoice.shape,
  ...rewardOptions.shape,
  ...recordOptions.shape,
  host: z.string().min(1).default(SERVER_DEFAULTS.host),
  port: z.int().default(SERVER_DEFAULTS.port),
  allowHost: z.array(z.string()).optional(),
  token: z.string().optional(),
  maxEpisodes: z.int().default(SERVER_DEFAULTS.maxEpisodes),
  idleTimeout: z.number().default(SERVER_DEFAULTS.idleTimeout),
  workers: z.int().optional(),
  turnTimeout: z.number().optional(),
  signal: z.instanceof(AbortSignal),
  onListening: z.custom<(url: string) => void>(),
});
export type ServeOptions = z.input<typeof serveOptions>;
type Options = z.output<typeof serveOptions>;

const ONLY_TRAINING = [...rewardOptions.keyof().options, "workers", "turnTimeout"] as const;
const ONLY_RECORDING = ["player", "repeats", "varySeed"] as const;

export async function serve(given: ServeOptions): Promise<void> {
  const options = readOptions(serveOptions, given, "serve");
  const { record, player, db, onWarning } = options;
  const stray = (record === undefined ? ONLY_RECORDING : ONLY_TRAINING).find((name) => name in options);
  if (stray)
    throw new InputError(
      `--${spelledWith("-", stray)} ${record === undefined ? "needs" : "cannot be used with"} --record.`,
    );
  const refusalOf = gate(options);
  const choice = gameChoice.strip().parse(options);

  if (record === undefined)
    return run(trainingService({ ...SERVER_DEFAULTS, ...options }), refusalOf, options);
  return Store.use(db, { access: "create", onWait: onWarning }, (store) =>
    run(recordingService(openRecording(store, record, player, choice), onWarning), refusalOf, options),
  );
}

async function run(service: Service, refusalOf: Serving["refusalOf"], options: Options): Promise<void> {
  const { host, port, signal } = options;
  const capacity = new Capacity(options.maxEpisodes);
  const newSession = (): Session => new Session(service, capacity);
  const serving = { service, refusalOf, newSession, idleMs: 1000 * options.idleTimeout };
  const server = createServer({ keepAlive: true, keepAliveInitialDelay: KEEP_ALIVE_MS }, httpApp(serving));
  try {
    await listen(server, { host, port, backlog: 4096 });
    const sockets = new WebSocketServer({
      server,
      path: "/ws",
      maxPayload: MAX_MESSAGE_BYTES,
      verifyClient({ req }, done) {
        const refusal = refusalOf(req);
        done(!refusal, refusal?.status, refusal?.message);
      },
    });
    sockets.on("connection", (socket) => void serveSocket(socket, serving));
    sockets.on("error", (error) => options.onWarning?.(`warning: ${error.message}`));
    options.onListening(`http://${urlHost(host)}:${(server.address() as AddressInfo).port}`);

    if (!signal.aborted) await once(signal, "abort");
    for (const socket of sockets.clients) socket.close(1001, "The server is stopping.");
  } finally {
    server.close();
    await service.close();
  }
}

/** Answers one message at a time, so a client that never reads blocks only itself. */
async function serveSocket(socket: WebSocket, { newSession, idleMs }: Serving): Promise<void> {
  const session = newSession();
  const send = (answer: Answer): Promise<unknown> =>
    new Promise((sent) => socket.send(JSON.stringify(answer), sent));
  const closeIdle = (): void => {
    const message = `The connection was idle for ${idleMs / 1000} s, and is closed.`;
    void send({ type: "error", data: { message, code: "SESSION_ERROR" } });
    socket.close(1000, message);
  };
  const wait = (): NodeJS.Timeout | undefined => (idleMs > 0 ? setTimeout(closeIdle, idleMs) : undefined);
  // ws itself closes the socket after a broken or oversized frame.
  socket.on("error", () => {});

  let idle = wait();
  try {
    for await (const [text] of on(socket, "message", { close: ["close"], highWaterMark: 4 })) {
      clearTimeout(idle);
      const answer = await session.answerText(String(text));
      if (!answer) break;
      idle = wait();
      await send(answer);
    }
  } catch (error) {
    if (socket.readyState === socket.OPEN) throw error;
  } finally {
    clearTimeout(idle);
    socket.close();
    await session.close();
  }
}
