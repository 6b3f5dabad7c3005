import { on, once } from "node:events";
import { expect } from "vitest";
import { WebSocket } from "ws";
import { startCli } from "../support/cli.js";

/** The built command's server, on a free port. */
export async function startServer(flags, options = {}) {
  const { child, done } = startCli(["serve", "--port", "0", ...flags], options);
  const failed = done.then(({ stderr }) => Promise.reject(new Error(stderr)));
  const [line] = await Promise.race([once(child.stdout, "data"), failed]);
  const stop = (signal = "SIGTERM") => {
    child.kill(signal);
    return done;
  };
  return { url: line.trim(), pid: child.pid, stop };
}

export async function connect({ url }, options = {}) {
  const socket = new WebSocket(`${url}/ws`, options);
  const answers = on(socket, "message");
  await once(socket, "open");
  const next = async () => JSON.parse((await answers.next()).value[0]);
  const raw = (text) => {
    socket.send(text);
    return next();
  };
  const send = async (type, data, slot) => (await raw(JSON.stringify({ type, data, slot }))).data;
  return {
    socket,
    next,
    raw,
    send,
    reset: (data, slot) => send("reset", data, slot),
    step: (action, slot) => send("step", { action }, slot),
    async play(actions) {
      const results = [];
      for (const action of actions) results.push(await send("step", { action }));
      return results;
    },
  };
}

export const refusal = (code, words) => ({ code, message: expect.stringContaining(words) });
