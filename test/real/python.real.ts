// The Python package with the libraries that it is meant for. The tests are in python/tests/real.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { program } from "../../scripts/real/setup.js";
import { packagePath } from "../../src/core/files.js";

const FOLDER = packagePath("python", "tests", "real");
/** The setup has fetched the model, so no library need report or download anything. */
const OFFLINE = { HF_HUB_OFFLINE: "1", HF_HUB_DISABLE_TELEMETRY: "1", GRADIO_ANALYTICS_ENABLED: "0" };

it.each(readdirSync(FOLDER).filter((file) => file.endsWith(".py")))("%s", (file) => {
  // Their warnings are not ours to mend.
  const { status } = spawnSync(program("python"), ["-m", "pytest", "-q", "-W", "ignore", file], {
    cwd: FOLDER,
    env: { ...process.env, ...OFFLINE },
    stdio: ["ignore", 2, 2],
  });
  expect(status).toBe(0);
});
