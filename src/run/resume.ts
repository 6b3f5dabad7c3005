import { showsStepLimit } from "../agents/index.js";
import { InputError } from "../core/errors.js";
import type { ModelSpec } from "../core/model.js";
import type { Run } from "../core/record.js";
import { ledgerOf } from "../store/calls.js";
import { reopenAtStepLimit } from "../store/episodes.js";
import { updateRun } from "../store/runs.js";
import type { Store } from "../store/store.js";
import { checkUnchanged } from "./settings.js";

export type ConnectionSettings = Pick<
  ModelSpec,
  "baseUrl" | "keyEnv" | "price" | "timeoutMs" | "overflowPattern"
>;

/** What may differ when a run goes on. None of it changes a reply that has been given. */
export interface Amendments {
  maxSteps?: number;
  /** Null lifts the limit. */
  maxCostUsd?: number | null;
  connection?: ConnectionSettings;
  maxOutputTokens?: number;
}

/** The run as it is to go on. It throws if it cannot, and stores nothing. */
export function amend(store: Store, run: Run, amendments: Amendments): Run {
  const { settings } = run;
  const {
    maxSteps = settings.maxSteps,
    maxCostUsd = run.maxCostUsd,
    connection = {},
    maxOutputTokens,
  } = amendments;
  // A file must not choose which module is run, or where a key is sent.
  if (run.imported || run.origin.kind === "reference") {
    throw new InputError(
      `"${run.name}" was imported, so it cannot be resumed. \`textquests fork\` can go on from any step.`,
    );
  }
  if (run.origin.kind === "external") {
    throw new InputError(
      `"${run.name}" is played by an outside agent. It can go on with the resume_game tool of \`textquests mcp\`.`,
    );
  }
  if (maxSteps < settings.maxSteps) {
    throw new InputError(
      `--max-steps can only rise from ${settings.maxSteps}. For less, use \`leaderboard --at-step\`.`,
    );
  }
  if (maxSteps > settings.maxSteps && showsStepLimit(settings.agent))
    throw new InputError(
      `The template of "${run.name}" tells the model its step limit, so that cannot change.`,
    );
  const changes = { ...connection, ...(maxOutputTokens && { maxOutputTokens }) };
  if (Object.keys(changes).length > 0 && !settings.model)
    throw new InputError(`"${run.name}" uses no model, so it takes no options for one.`);
  if (maxOutputTokens && maxOutputTokens !== settings.model?.maxOutputTokens)
    checkCap(store, run, maxOutputTokens);
  checkUnchanged(run);
  const model = settings.model && { ...settings.model, ...changes };
  return { ...run, maxCostUsd, settings: { ...settings, maxSteps, model } };
}

/** A cap may change as long as every reply so far would have been the same under it. */
function checkCap(store: Store, run: Run, cap: number): void {
  const { longestOutput, cutOffReplies } = ledgerOf(store, [run.id]);
  if (longestOutput > cap)
    throw new InputError(
      `"${run.name}" has a reply of ${longestOutput} tokens, so its cap cannot be lower than that.`,
    );
  if (cutOffReplies > 0)
    throw new InputError(
      `The cap of "${run.name}" has already cut replies off, so it cannot change. Begin a new run.`,
    );
}

export function storeAmended(store: Store, before: Run, after: Run): void {
  store.write(() => {
    updateRun(store, after);
    if (after.settings.maxSteps > before.settings.maxSteps) reopenAtStepLimit(store, after.id);
  });
}
