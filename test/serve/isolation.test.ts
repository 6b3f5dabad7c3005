import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { gate } from "../../src/serve/access.js";
import { scratchFolder } from "../support/material.js";
import { connect, refusal, startServer } from "./support.js";

const patiently = (check) => vi.waitFor(check, { timeout: 60_000 });

/** It counts its steps. `hold` makes a turn last until the test lets it go. */
const COUNTER = `
import { existsSync, writeFileSync } from "node:fs";
export default {
  name: "counter",
  metrics: { count: { label: "Count" } },
  games: [{
    name: "counter",
    rules: "Count.",
    start: () => 0,
    step(count, action) {
      if (action === "hold") writeFileSync("holding", "");
      while (action === "hold" && !existsSync("free")) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
      if (action === "throw") throw new Error("no such luck");
      if (action === "exit") process.exit();
      return count + 1;
    },
    view: (count) => ({ text: String(count), figures: { count } }),
  }],
};`;

async function counters(flags, env) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "counter.mjs"), COUNTER);
  const server = await startServer(["--games", "./counter.mjs", ...flags], { cwd, env });
  onTestFinished(() => server.stop());
  const player = async (options) => {
    const client = await connect(server, options);
    await client.reset({});
    return { ...client, count: async () => Number((await client.step("up")).observation.text) };
  };
  return { cwd, server, player };
}

it("with two workers, another client plays on through a slow turn", async () => {
  const { cwd, player } = await counters(["--workers", "2"]);
  const [slow, other] = [await player(), await player()];
  const held = slow.step("hold");
  await patiently(() => expect(existsSync(join(cwd, "holding"))).toBe(true));
  expect([await other.count(), await other.count()]).toEqual([1, 2]);
  writeFileSync(join(cwd, "free"), "");
  expect((await held).observation.text).toBe("1");
});

it("a game that throws, exits or hangs loses only that step", async () => {
  const { player } = await counters(["--turn-timeout", "3"]);
  const [unlucky, other] = [await player(), await player()];
  let count = 0;
  for (const [action, words] of [
    ["throw", "no such luck"],
    ["exit", "ended its thread"],
    ["hold", "took over 3 s"],
  ]) {
    expect((await unlucky.step(action)).message).toContain(words);
    count++;
    expect([await unlucky.count(), await other.count()]).toEqual([count, count]);
  }
});

it("refuses too many episodes, and has room again when a client vanishes", async () => {
  const { server, player } = await counters(["--max-episodes", "2"]);
  const [vanishing, other, late] = [await player(), await player(), await connect(server)];
  const full = refusal("CAPACITY_REACHED", "limit of 2 episodes");
  expect([await late.reset({}), await other.send("snapshot")]).toEqual([full, full]);
  expect(await other.reset({})).toMatchObject({ done: false });
  vanishing.socket.send(JSON.stringify({ type: "step", data: { action: "up" } }));
  vanishing.socket.terminate();
  await patiently(async () => expect(await late.reset({})).toMatchObject({ done: false }));

  late.socket.send("x".repeat(8 * 2 ** 20 + 1));
  expect((await once(late.socket, "close"))[0]).toBe(1009);
  await patiently(async () => expect(await other.send("snapshot")).toHaveProperty("snapshot"));
  expect(await other.count()).toBe(1);

  other.socket.send('{"type":"close"}');
  await once(other.socket, "close");
  expect(await server.stop()).toMatchObject({ code: 0, stderr: "" });
});

it("tells an idle client why it is dropped", async () => {
  const client = await connect((await counters(["--idle-timeout", "1"])).server);
  const closed = once(client.socket, "close");
  expect((await client.next()).data).toEqual(refusal("SESSION_ERROR", "idle for 1 s"));
  await closed;
});

it("refuses a missing token, a foreign Host and a foreign Origin, on both transports", async () => {
  const { server, player } = await counters(["--allow-host", "games.test"], { TEXTQUESTS_TOKEN: "sesame" });
  const authorization = "Bearer sesame";
  const welcome = await player({ headers: { authorization, origin: server.url } });
  const status = async (path, headers) =>
    (await once(get(server.url + path, { headers }), "response"))[0].resume().statusCode;
  for (const [headers, expected] of [
    [{}, 401],
    [{ authorization: "Bearer sesam" }, 401],
    [{ authorization, host: "rebound.test" }, 403],
    [{ authorization, origin: "https://elsewhere.test" }, 403],
    [{ authorization, origin: "http://127.0.0.1:1" }, 403],
    [{ authorization, origin: "null" }, 403],
  ]) {
    expect(await status("/state", headers)).toBe(expected);
    await expect(connect(server, { headers })).rejects.toThrow(String(expected));
  }
  expect([
    await status("/health", {}),
    await status("/state", { authorization, host: "games.test" }),
  ]).toEqual([200, 200]);
  expect(await welcome.count()).toBe(1);
  expect(JSON.stringify(await server.stop())).not.toContain("sesame");
});

it("needs a token on any address but loopback", () => {
  for (const host of ["0.0.0.0", "::", "games.test", "127.0.0.1.test"])
    expect(() => gate({ host })).toThrow("needs a token");
  for (const host of ["127.0.0.1", "localhost", "::1"]) expect(() => gate({ host })).not.toThrow();
});
