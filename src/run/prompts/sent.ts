import { InputError } from "../../core/errors.js";
import {
  type EpisodeKey,
  type EpisodeRecord,
  firstOwnStep,
  type Run,
  type RunSettings,
} from "../../core/record.js";
import { requestBody, type SentPrompt } from "../../models/index.js";
import { openingOf } from "../setup/create.js";
import { isOutsideAgent } from "../setup/settings.js";
import { PromptRebuilder, promptsChanged, requireNoModule } from "./rebuild.js";

/** `request` is the request body, or null if no model is named. */
export type ShownPrompt = SentPrompt & { request: object | null };

export async function firstPrompt(settings: RunSettings, episode: EpisodeKey): Promise<ShownPrompt> {
  const rebuilder = await PromptRebuilder.of({ settings }, episode, {
    steps: [openingOf({ settings }, episode)],
    calls: [],
  });
  const [first] = (await rebuilder.at(0)).exchanges;
  if (!first) throw new InputError(`The agent ${settings.agent.name} sends no prompt.`);
  return { ...first.prompt, request: settings.model && (await requestBody(settings.model, first.prompt)) };
}

/** The prompts that showed the model `step`, each checked against its stored hash. */
export async function sentPrompts(
  run: Run,
  episode: EpisodeKey,
  record: Pick<EpisodeRecord, "steps" | "calls">,
  step: number,
): Promise<ShownPrompt[]> {
  const { settings, name } = run;
  const { model } = settings;
  if (!model || isOutsideAgent(settings.agent) || run.origin.kind === "reference")
    throw new InputError(`This harness sent no prompts for "${name}".`);
  requireNoModule(run);
  const recorded = new Set(
    record.calls.filter((call) => call.step === step + 1).map(({ promptKey }) => promptKey),
  );
  if (recorded.size === 0) {
    const last = (record.calls.at(-1)?.step ?? 0) - 1;
    const range = last < 0 ? "" : ` The calls are from step ${firstOwnStep(run)} to ${last}.`;
    throw new InputError(`No call was made at step ${step}.${range}`);
  }
  const { exchanges } = await (await PromptRebuilder.of(run, episode, record)).at(step);
  const sent = exchanges.filter(({ key }) => recorded.has(key));
  if (sent.length === 0) throw promptsChanged(run);
  const latest = record.calls.findLast((call) => call.step <= step && call.outcome !== "fault");
  return Promise.all(
    sent.map(async ({ prompt }) => ({ ...prompt, request: await requestBody(model, prompt, latest) })),
  );
}
