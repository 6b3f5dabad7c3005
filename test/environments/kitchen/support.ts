import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readJson } from "../../../src/core/files.js";
import { bundledDomain, bundledPath, lazy, readDomain } from "../../../src/environments/kitchen/bundled.js";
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

const TRAITS = { lettuce: ["iscuttable"], onion: ["iscuttable", "isfryableifcut"], patty: ["iscookable"] };

/**
 * A row of stations, each written as its kind and then its pile, lowest first: "table bread cheese".
 * A goal literal is written "atop cheese:1 bread:2". `robots` are the stations that they stand at.
 */
export function problemOf(row, goal, robots = [0]) {
  const things = row.flatMap((text, x) =>
    text
      .split(" ")
      .slice(1)
      .map((name, level) => ({ name, x, y: 0, "stack-level": level, predicates: TRAITS[name] })),
  );
  const isContainer = ({ name }) => name === "pot" || name === "bowl";
  return {
    width: row.length,
    height: 2,
    stations: row.map((text, x) => ({ name: text.split(" ")[0], x, y: 0 })),
    items: things.filter((thing) => !isContainer(thing)),
    containers: things.filter(isContainer),
    players: robots.map((x) => ({ name: "robot", x, y: 1, direction: [0, -1] })),
    goal_description: "As the test says.",
    goal: goal.map((text) => {
      const [predicate, ...args] = text.split(" ");
      return {
        predicate,
        args: args.map((arg) => arg.split(":")[0]),
        ids: args.map((arg) => Number(arg.split(":")[1])),
      };
    }),
  };
}

export function kitchenOf(problem, domain = bundledDomain().domain) {
  return loadKitchen(domain, problemSchema.parse(problem), "problem.json");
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
