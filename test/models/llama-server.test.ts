// Needs llama.cpp's `llama-server` on the PATH, and ../shared for the tool that writes a tiny model.
import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import type { ModelSpec } from "../../src/core/model.js";
import { startFakeProvider } from "../support/fake-provider.js";
import { hasShared, scratchFolder, sharedPath } from "../support/material.js";
import { assistant, KEY, open, system, user } from "./setup.js";

const hasServer = hasShared && !spawnSync("llama-server", ["--version"]).error;

const VOWEL_PAIRS = [..."aeiou"].flatMap((first) => [..."aeiou"].map((second) => first + second));

describe.skipIf(!hasServer)("a real llama-server (needs it on the PATH, and ../shared)", () => {
  let server: ChildProcess;
  let url: string;

  beforeAll(async () => {
    const model = join(scratchFolder(), "toy.gguf");
    execFileSync(process.execPath, [sharedPath("tools", "toy-model.mjs"), model]);
    const portFinder = await startFakeProvider(() => "");
    url = portFinder.url;
    await portFinder.close();
    const flags = `--host 127.0.0.1 --port ${new URL(url).port} --offline -c 1024 -np 1 -t 1 --chat-template chatml`;
    server = spawn("llama-server", ["-m", model, "--api-key", KEY, ...flags.split(" ")], { stdio: "ignore" });
    await vi.waitFor(async () => expect((await fetch(`${url}/health`)).status).toBe(200), 60_000);
  });

  afterAll(async () => {
    if (server?.kill()) await once(server, "exit");
  });

  describe.each([
    ["openai", {}, { grammar: 'root ::= "north"' }],
    ["llamacpp", { stream: true }, { grammar: 'root ::= "north"' }],
    // Over this protocol the server ignores a grammar.
    ["anthropic", {}, { stop_sequences: VOWEL_PAIRS }],
  ])("as %s %j", (provider, params, ending) => {
    // The model's weights are random: it writes letters until it is stopped.
    const toy = (settings: Partial<ModelSpec> = {}, apiKey = KEY) =>
      open({ provider, name: "toy", baseUrl: `${url}/v1`, params, ...settings }, { apiKey });

    test("counts tokens, and finds the last step in its cache", async () => {
      const { ask, calls } = await toy({ params: { ...params, ...ending } });
      const history = [system(`${provider} plays. `.repeat(10)), user("“West” of a house \ud83d.")];
      expect(await ask(history)).toMatchObject({ kind: "text", text: expect.stringMatching(/^[a-z]+$/) });
      await ask([...history, assistant("north"), user("A wall.")]);
      // A reply that opens with its stop sequence is empty, and is asked for again.
      const replies = calls.filter(({ outcome }) => outcome === "text");
      const [first, second] = replies.map(({ usage }) => usage);
      expect(first?.inputTokens).toBeGreaterThan(calls[0].promptChars);
      expect(second?.inputTokens).toBeGreaterThan(Number(first?.inputTokens));
      expect(second?.cachedTokens).toBeGreaterThanOrEqual(Number(first?.inputTokens) - 1);
      expect(second?.outputTokens).toBeGreaterThanOrEqual(replies[1].text.length);
      expect(calls.some(({ truncated }) => truncated)).toBe(false);
    });

    test("reports a reply cut off by the cap", async () => {
      const { ask, calls } = await toy({ maxOutputTokens: 5 });
      expect(await ask()).toMatchObject({ kind: "cut-off", text: expect.stringMatching(/^[a-z]{5}$/) });
      expect(calls[0].usage?.outputTokens).toBe(5);
    });

    test("reports a full context", async () => {
      const { ask } = await toy();
      expect((await ask([user("maze ".repeat(500))])).kind).toBe("context-limit");
    });

    test("stops the run for a wrong key, and for an image sent to a text model", async () => {
      await expect((await toy({}, "wrong-0123")).ask()).rejects.toThrow("Check the key");
      const map = { ...user("A map."), images: [{ mediaType: "image/png", base64: "AAAA" } as const] };
      await expect((await toy()).ask([map])).rejects.toThrow(/image.*will not accept/);
    });
  });
});
