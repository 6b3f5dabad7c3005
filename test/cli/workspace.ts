import { join } from "node:path";
import { onTestFinished } from "vitest";
import { DEFAULT_DB } from "../../src/store/open.js";
import { runRecord } from "../../src/store/records.js";
import { findRun } from "../../src/store/runs.js";
import { Store } from "../../src/store/store.js";
import { cli, cliJson, startCli } from "../support/cli.js";
import { startFakeProvider } from "../support/fake-provider.js";
import { scratchFolder } from "../support/material.js";

/** An empty working folder, and the command line in it. A command is split at spaces; further arguments are not. */
export function workspace(env = {}) {
  const cwd = scratchFolder();
  const bound =
    (call) =>
    (command, ...args) =>
      call([...command.split(" "), ...args], { cwd, env });
  return {
    cwd,
    path: (...parts) => join(cwd, ...parts),
    run: bound(cli),
    json: bound(cliJson),
    start: bound(startCli),
    typed: (command, input) => cli(command.split(" "), { cwd, env, input }),
    /** A stored run, whole. */
    record(name, db = DEFAULT_DB) {
      const store = Store.open(join(cwd, db));
      const { run, episodes } = runRecord(store, findRun(store, name));
      const record = { run, episodes: [...episodes] };
      store.close();
      return record;
    },
  };
}

/** A loopback model for this test, and the flags that name it. */
export async function served(respond, provider = "openai", options = {}) {
  const server = await startFakeProvider(respond, options);
  onTestFinished(() => server.close());
  return { ...server, flags: `--model ${provider}/scripted --base-url ${server.baseUrlFor(provider)}` };
}

export const stepsIn = ({ episodes }) => episodes.map(({ steps }) => steps);
