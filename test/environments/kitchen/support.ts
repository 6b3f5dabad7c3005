import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { lazy } from "../../../src/core/collections.js";
import { readJson } from "../../../src/core/files.js";
import { bundledPath, readDomain } from "../../../src/environments/kitchen/bundled.js";
import { findAction, step, validActions } from "../../../src/environments/kitchen/engine.js";
import { problemSchema } from "../../../src/environments/kitchen/format.js";
import { kitchenGameFromFiles } from "../../../src/environments/kitchen/index.js";
import { loadKitchen } from "../../../src/environments/kitchen/problem.js";
import { readGzippedJson, scratchFolder, sharedPath } from "../../support/material.js";

export const PLAY = { seed: 1, autosave: false };
export const BRIEFING = { clues: false, scans: false, autosave: false };

export const hasReference = existsSync(sharedPath("kitchen", "traces"));
const reference = lazy(() => ({
  domain: readDomain(sharedPath("kitchen", "data", "domain.json")).domain,
  layouts: readGzippedJson(sharedPath("kitchen", "data", "layouts.json.gz")),
}));

/** One of Robotouille's own instances. A null seed is the task's unrandomised layout. */
export function referenceKitchen(task, seed) {
  const { domain, layouts } = reference();
  const problem =
    seed === null
      ? readJson(sharedPath("kitchen", "data", "problems", `${task}.json`), problemSchema)
      : problemSchema.parse(layouts.find((each) => each.task === task && each.seed === seed).problem);
  return loadKitchen(domain, problem, task);
}

export function writeJson(name, value) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, typeof value === "string" ? value : JSON.stringify(value, null, 2));
  return path;
}

export function gameOf(problem, domain) {
  return kitchenGameFromFiles(
    domain ? writeJson("domain.json", domain) : bundledPath("domain.json"),
    writeJson("problem.json", problem),
  );
}

/** The state after the commands, which must all be valid. */
export function play(kitchen, commands, from = kitchen.start) {
  return commands.reduce((state, command) => {
    const action = findAction(validActions(kitchen, state), command);
    if (!action) throw new Error(`"${command}" is not valid`);
    return step(kitchen, state, action);
  }, from);
}
