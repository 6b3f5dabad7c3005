// The recipe of docs/recipes/local-model.md, with a real model. It plays badly, and nothing here needs it to play well.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { GGUF, MODEL, program, verifiersProgram } from "../../scripts/real/setup.js";
import { packagePath } from "../../src/core/files.js";
import { workspace } from "../cli/workspace.js";
import { hasDataset } from "../support/dataset.js";
import { startFakeProvider } from "../support/fake-provider.js";

const TEMPLATE = `--template ${packagePath("examples", "small-model.txt")}`;
const MODELS_FILE = `--models-config ${packagePath("examples", "small-model.yaml")}`;

/** Runs a server for the tests of one `describe`. Gives its address. */
function server(command: string, flags: string) {
  const started = { url: "", child: null };
  beforeAll(async () => {
    const portFinder = await startFakeProvider(() => "");
    await portFinder.close();
    started.url = portFinder.url;
    started.child = spawn(
      program(command),
      [...flags.split(" "), "--host", "127.0.0.1", "--port", new URL(started.url).port],
      { stdio: "ignore" },
    );
    await vi.waitFor(async () => expect((await fetch(`${started.url}/health`)).status).toBe(200), {
      timeout: 300_000,
      interval: 500,
    });
  });
  afterAll(async () => {
    if (started.child?.kill()) await once(started.child, "exit");
  });
  return () => `--base-url ${started.url}/v1`;
}

describe.skipIf(!hasDataset)("llama-server with its default slots, which share one cache", () => {
  const address = server(
    "llama-server",
    `--model ${GGUF} --alias smol --offline -c 2048 -fa off -ctk f32 -ctv f32`,
  );

  it("plays all 25 games at our default concurrency, and none ends short of its window", async () => {
    const { json } = workspace();
    const { episodes } = await json(
      `run ${MODELS_FILE} --model smol ${address()} --format schema ${TEMPLATE} --max-steps 2 --name smol`,
    );
    expect(episodes).toMatchObject(Array(25).fill({ ending: "step-limit" }));
    expect((await json("verify smol")).verified).toBe(true);
  });
});

describe("llama-server", () => {
  const address = server(
    "llama-server",
    `--model ${GGUF} --alias smol --offline -c 1024 -np 1 -fa off -ctk f32 -ctv f32`,
  );
  const flags = () => `${MODELS_FILE} --model smol ${address()} --temperature 0 --format schema`;

  it("passes the check", async () => {
    const { ready, findings } = await workspace().json(`check ${flags()} ${TEMPLATE}`);
    expect([ready, findings.filter(({ level }) => level !== "ok")]).toEqual([true, []]);
  });

  it("plays through a kill, verifies and is on the site", async () => {
    const here = workspace();
    const games = hasDataset ? "saltmarsh,zork1,planetfall" : "saltmarsh";
    const { child, done } = here.start(
      `run ${flags()} ${TEMPLATE} --agent react --agent-option window=300tokens --games ${games} --max-steps 10 --concurrency 1 --name smol`,
    );
    await vi.waitFor(async () => expect((await here.json("runs")).runs[0].steps).toBeGreaterThan(2), {
      timeout: 600_000,
      interval: 500,
    });
    child.kill("SIGKILL");
    expect((await done).code).toBeNull();
    const { episodes, servedModels } = await here.json("resume smol --concurrency 1");
    expect(servedModels).toEqual(["smol"]);
    for (const episode of episodes)
      expect(episode).toMatchObject({
        ending: "step-limit",
        steps: 10,
        unmeteredCalls: 0,
        truncatedCalls: 0,
      });
    expect((await here.json("verify smol")).verified).toBe(true);
    await here.json("leaderboard --html site");
    expect(readFileSync(here.path("site", "index.html"), "utf8")).toContain("SmolLM2-135M-Instruct");
  });

  it("ends a full history at the context limit", async () => {
    const { episodes } = await workspace().json(`run ${flags()} ${TEMPLATE} --games saltmarsh`);
    expect(episodes[0].ending).toBe("context-limit");
    expect(episodes[0].steps).toBeGreaterThan(2);
  });

  it("takes a first prompt that is too long for a fault of the set-up", async () => {
    const { code, stderr } = await workspace().run(`run ${flags()} --games saltmarsh`);
    expect([code, stderr]).toEqual([3, expect.stringContaining("first prompt does not fit")]);
  });
});

describe("transformers serve", () => {
  const address = server("transformers", `serve ${MODEL} --dtype float32 --max-model-len 1000`);

  describe.each(["chat", "responses"])("over %s", (api) => {
    const flags = () =>
      `--model local/${MODEL} ${address()} --api ${api} --max-output-tokens 20 --games saltmarsh --max-steps 2 --name r`;

    it("is played to an ending, with every reply metered and none that was cut off played", async () => {
      const here = workspace();
      const { episodes } = await here.json(`run ${flags()} ${TEMPLATE}`);
      expect(episodes).toMatchObject([
        { ending: expect.stringMatching(/step-limit|no-usable-reply/), unmeteredCalls: 0 },
      ]);
      const [{ calls }] = here.record("r").episodes;
      for (const { outcome, usage } of calls) expect(outcome === "cut-off").toBe(usage.outputTokens === 20);
    });

    it("has its overflow recognised", async () => {
      expect((await workspace().run(`run ${flags()}`)).stderr).toContain("first prompt does not fit");
    });
  });
});

describe("verifiers", () => {
  const address = server(
    "llama-server",
    `--model ${GGUF} --alias smol --offline -c 4096 -np 1 -fa off -ctk f32 -ctv f32`,
  );

  it("evaluates the model with our adapter, and uploads nothing", async () => {
    const { cwd } = workspace();
    const client = `--client.base-url ${address().split(" ")[1]} --client.api-key-var NO_KEY --sampling.max-tokens 40`;
    const games =
      '--env.taskset.series ["uncharted-0"] --env.taskset.options {"format":"schema","max_steps":2}';
    const flags = `textquests-verifiers -m smol -n 2 -r 1 --no-push --no-rich ${client} ${games}`;
    const env = { ...process.env, NO_KEY: "none", TEXTQUESTS_BIN: packagePath("dist", "cli", "main.js") };
    await promisify(execFile)(verifiersProgram("vf-eval"), flags.split(" "), { cwd, env });
    const file = readdirSync(cwd, { recursive: true }).find((name) => name.endsWith("traces.jsonl"));
    const traces = readFileSync(join(cwd, file), "utf8")
      .trim()
      .split("\n")
      .flatMap((line) => JSON.parse(line).traces);
    expect(traces).toMatchObject(
      Array(2).fill({ rewards: { game: { score: expect.any(Number) } }, metrics: { won: 0 } }),
    );
  });
});
