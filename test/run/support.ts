import { join } from "node:path";
import { onTestFinished } from "vitest";
import { agentSpec } from "../../src/agents/index.js";
import { connect } from "../../src/models/index.js";
import { executeRun } from "../../src/run/execution/execute.js";
import { createRun } from "../../src/run/setup/create.js";
import { resolveSettings } from "../../src/run/setup/settings.js";
import { episodesOf } from "../../src/store/episodes.js";
import { episodeRecord } from "../../src/store/records.js";
import { Store } from "../../src/store/store.js";
import { CLOUD_ENV, KEY, QUICK, serve } from "../models/setup.js";
import { scratchFolder } from "../support/material.js";

/** A stored run against a loopback model. Each `play` takes it up afresh, as `resume` does. */
export async function runAgainst(
  respond,
  { provider = "openai", model = {}, agent = "full-history", format, options, retry, ...request } = {},
) {
  const server = await serve(respond);
  const store = Store.open(join(scratchFolder(), "results.db"), { access: "create" });
  onTestFinished(() => store.close());
  const settings = resolveSettings({
    games: ["saltmarsh"],
    maxSteps: 3,
    model: { provider, name: "toy", baseUrl: server.baseUrlFor(provider), ...model },
    agent: agentSpec(agent, { format, options }),
    ...request,
  });
  const run = createRun(store, settings);
  const warnings: string[] = [];
  return {
    store,
    run,
    warnings,
    requests: server.requests,
    episodes: () => episodesOf(store, run.id),
    records: () => episodesOf(store, run.id).map((episode) => episodeRecord(store, episode)),
    async play(concurrency?: number) {
      const connection = await connect(settings.model, {
        apiKey: KEY,
        env: CLOUD_ENV,
        retry: { ...QUICK, ...retry },
      });
      const onEvent = (event) => event.type === "warning" && warnings.push(event.message);
      return executeRun(store, run, { connection, concurrency, onEvent }).finally(connection.close);
    },
  };
}
