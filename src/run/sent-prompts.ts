// Prompts are not stored. They are made again by the agent, from the settings, the steps and the replies.
import { isUsersAgent, loadAgent } from "../agents/index.js";
import { SCORER_VERSION } from "../core/environment.js";
import { InputError, RunStopped } from "../core/errors.js";
import { isAnswer, type Model } from "../core/model.js";
import {
  type EpisodeKey,
  firstOwnStep,
  pinnedGame,
  type RecordedCall,
  type Run,
  type RunInfo,
  type RunSettings,
  type Step,
  setupOf,
} from "../core/record.js";
import type { SentPrompt } from "../models/index.js";
import { historyOf } from "../scoring/steps.js";
import { openingOf } from "./create.js";
import { agentContext, aidsOf } from "./episode.js";
import { Branches } from "./lookahead.js";
import { PromptKeys } from "./prompt-keys.js";
import { KeptReasoning, takeReply } from "./recorded-model.js";
import { replayExactly } from "./replay.js";
import { gameAsPlayed, isOutsideAgent } from "./settings.js";

interface Asked {
  prompt: SentPrompt;
  key: string;
}

/** What the agent asks when shown the last of `steps`, until it has its move or `calls` has no reply for it. */
async function askedAt(
  run: Pick<RunInfo, "settings" | "scorer">,
  episode: EpisodeKey,
  steps: readonly Step[],
  calls: readonly RecordedCall[],
): Promise<Asked[]> {
  const { settings } = run;
  const spec = settings.model;
  const game = gameAsPlayed(pinnedGame({ settings }, episode.game));
  const { environment, last } = replayExactly(game, run, episode, steps);
  const [keys, kept, unused] = [new PromptKeys(), spec && new KeptReasoning(spec), [...calls]];
  for (const call of calls) if (call.step <= last.step) kept?.hear(call);

  const asked: Asked[] = [];
  const unanswered = new RunStopped("interrupted", "No reply is on record.");
  const model: Model = {
    async ask(prompt) {
      const key = keys.keyOf(prompt);
      asked.push({ prompt: kept?.addTo(prompt, keys) ?? prompt, key });
      return takeReply(unused, last.step + 1, key) ?? Promise.reject(unanswered);
    },
  };
  const context = agentContext(run, episode, game.briefing(setupOf(run, episode)), model);
  const agent = (await loadAgent(settings.agent))(context, aidsOf(game));
  const { observation } = last;
  try {
    await agent.act({
      history: historyOf(steps),
      observation,
      lookahead: new Branches(environment).lookahead(observation),
    });
  } catch (error) {
    if (error !== unanswered) throw error;
  }
  return asked;
}

/** The first prompt of an episode that has not begun. */
export async function firstPrompt(settings: RunSettings, episode: EpisodeKey): Promise<SentPrompt> {
  const run = { settings, scorer: SCORER_VERSION };
  const [first] = await askedAt(run, episode, [openingOf(run, episode)], []);
  if (!first) throw new InputError(`The agent ${settings.agent.name} sends no prompt.`);
  return first.prompt;
}

/** The prompts in which the model was shown `step`, each checked against the hash on record. */
export async function sentPrompts(
  run: Run,
  episode: EpisodeKey,
  { steps, calls }: { steps: readonly Step[]; calls: readonly RecordedCall[] },
  step: number,
): Promise<SentPrompt[]> {
  const { settings, name } = run;
  if (!settings.model || isOutsideAgent(settings.agent) || run.origin.kind === "reference")
    throw new InputError(`This harness sent no prompts for "${name}".`);
  // A file must not choose which module is run.
  if (run.imported && (isUsersAgent(settings.agent.name) || settings.families.length > 0))
    throw new InputError(`"${name}" was imported, so no module is run to make its prompts.`);
  const recorded = new Set(calls.filter((call) => call.step === step + 1).map(({ promptKey }) => promptKey));
  if (recorded.size === 0) {
    const last = (calls.at(-1)?.step ?? 0) - 1;
    const range = last < 0 ? "" : ` The calls are from step ${firstOwnStep(run)} to ${last}.`;
    throw new InputError(`No call was made at step ${step}.${range}`);
  }
  // An error on record may have been followed by a reply, after a resume.
  const replies = calls.filter(
    (call, index) =>
      isAnswer(call.outcome) || !calls.slice(index + 1).some(({ promptKey }) => promptKey === call.promptKey),
  );
  const asked = await askedAt(run, episode, steps.slice(0, step + 1), replies);
  const sent = asked.filter(({ key }) => recorded.has(key));
  if (sent.length > 0) return sent.map(({ prompt }) => prompt);
  throw new InputError(
    `The prompts of "${name}" cannot be made again: its agent or the game's manual has changed.`,
  );
}
