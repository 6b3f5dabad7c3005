// Shortest plans for the bundled layouts, precomputed by scripts/kitchen-plans.ts.
import { z } from "zod";
import { lazy } from "../../core/collections.js";
import { readYaml } from "../../core/files.js";
import { bundledPath } from "./bundled.js";
import { findAction, step, validActions } from "./engine.js";
import type { Instance } from "./instance.js";
import type { Action } from "./state.js";

export const PLANS_PATH = bundledPath("plans.generated.yaml");
const HASH_DIGITS = 12;

const entries = lazy(() => readYaml(PLANS_PATH, z.record(z.string(), z.string())));

/** The instance's hash, then each move as its place among the valid actions. */
export function encodePlan({ kitchen, story }: Instance, commands: readonly string[]): string {
  let state = kitchen.start;
  const choices = commands.map((command) => {
    const actions = validActions(kitchen, state);
    const action = findAction(actions, command) as Action;
    state = step(kitchen, state, action);
    return actions.indexOf(action);
  });
  return [story.slice(0, HASH_DIGITS), ...choices].join(" ");
}

/** Undefined if the domain or the layout has changed since the plan was stored. */
export function storedPlan(name: string, { story }: Instance): number[] | undefined {
  const [hash, ...choices] = entries()[name]?.split(" ") ?? [];
  return hash === story.slice(0, HASH_DIGITS) ? choices.map(Number) : undefined;
}

export function decodePlan({ kitchen }: Instance, choices: readonly number[]): string[] {
  let state = kitchen.start;
  return choices.map((choice) => {
    const action = validActions(kitchen, state)[choice] as Action;
    state = step(kitchen, state, action);
    return action.command;
  });
}
