import { InputError } from "../core/errors.js";
import type { ModelSpec } from "../core/model.js";
import type { Run } from "../core/record.js";
import { reopenAtStepLimit } from "../store/episodes.js";
import { updateRun } from "../store/runs.js";
import type { Store } from "../store/store.js";
import { checkUnchanged } from "./settings.js";

export type Reach = Pick<ModelSpec, "baseUrl" | "keyEnv" | "price" | "timeoutMs">;

/** What may differ when a run goes on. None of it changes a request that has been made. */
export interface Amendments {
  maxSteps?: number;
  /** Null lifts the limit. */
  maxCostUsd?: number | null;
  reach?: Reach;
}

/** The run as it is to go on. It throws if it cannot, and stores nothing. */
export function amend(run: Run, amendments: Amendments): Run {
  const { settings } = run;
  const { maxSteps = settings.maxSteps, maxCostUsd = run.maxCostUsd, reach = {} } = amendments;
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
  if (Object.keys(reach).length > 0 && !settings.model)
    throw new InputError(`"${run.name}" uses no model, so it takes no options for one.`);
  checkUnchanged(run);
  const model = settings.model && { ...settings.model, ...reach };
  return { ...run, maxCostUsd, settings: { ...settings, maxSteps, model } };
}

export function storeAmended(store: Store, before: Run, after: Run): void {
  store.write(() => {
    updateRun(store, after);
    if (after.settings.maxSteps > before.settings.maxSteps) reopenAtStepLimit(store, after.id);
  });
}
