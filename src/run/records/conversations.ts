import { agentSpec, moveOutput, transcriptMessages } from "../../agents/index.js";
import type { Message, Output, Purpose } from "../../core/model.js";
import { type EpisodeRecord, firstOwnStep, pinnedGame, type RunInfo, setupOf } from "../../core/record.js";
import { historyOf } from "../../scoring/steps.js";
import { agentContext } from "../execution/episode.js";
import { PromptKeys } from "../prompts/keys.js";
import { PromptRebuilder, promptsChanged, requireNoModule } from "../prompts/rebuild.js";
import { gameAsPlayed } from "../setup/settings.js";

export interface Conversation {
  messages: readonly Message[];
  output?: Output;
  /** The steps that were chosen in this conversation, excluding any that are only history. */
  steps: number[];
  purpose: Purpose;
}

const PROTOCOL = "full-history";

export function conversationsOf(
  run: RunInfo,
  episode: EpisodeRecord,
  window: number | undefined,
): Iterable<Conversation> | AsyncIterable<Conversation> {
  const { model, agent } = run.settings;
  const hasOwnPrompts = model && agent.name !== PROTOCOL && episode.calls.length > 0;
  return hasOwnPrompts && window === undefined ? exchanges(run, episode) : transcript(run, episode, window);
}

/** The episode as the full-history agent would see it, whoever played. */
function* transcript(
  run: RunInfo,
  { key, steps, calls }: EpisodeRecord,
  window = Infinity,
): Generator<Conversation> {
  const { agent } = run.settings;
  const isOwn = agent.name === PROTOCOL && run.origin.kind !== "reference";
  const briefing = gameAsPlayed(pinnedGame(run, key.game)).briefing(setupOf(run, key));
  const context = agentContext(run, key, briefing, null);
  const spec = isOwn ? agent : agentSpec(PROTOCOL, { format: agent.format });
  const all = transcriptMessages(spec, context, historyOf(steps));

  const played = steps.slice(1).map(({ step }) => step);
  const last = isOwn ? calls.filter(({ step }) => step === played.length) : [];
  const lastKey = new PromptKeys().keyOf({ messages: all.slice(0, -1), purpose: "act" });
  if (last.length > 0 && !last.some(({ promptKey }) => promptKey === lastKey)) throw promptsChanged(run);

  for (let from = 0; from < played.length; from += window) {
    const messages = [...all.slice(0, 1), ...all.slice(1 + 2 * from, 1 + 2 * (from + window))];
    yield { messages, output: moveOutput(spec), steps: played.slice(from, from + window), purpose: "act" };
  }
}

/** Each prompt with its reply. A prompt that extends the previous one joins its conversation. */
async function* exchanges(run: RunInfo, episode: EpisodeRecord): AsyncGenerator<Conversation> {
  let open: Conversation | undefined;
  for await (const next of answeredPrompts(run, episode)) {
    const goesOn =
      open?.purpose === next.purpose &&
      open.messages.length < next.messages.length &&
      open.messages.slice(0, -1).every(({ text }, at) => text === next.messages[at]?.text);
    if (open && !goesOn) yield open;
    open = open && goesOn ? { ...next, steps: [...new Set([...open.steps, ...next.steps])] } : next;
  }
  if (open) yield open;
}

async function* answeredPrompts(run: RunInfo, episode: EpisodeRecord): AsyncGenerator<Conversation> {
  requireNoModule(run, " Try --window.");
  const rebuilder = await PromptRebuilder.of(run, episode.key, episode);
  for (let step = firstOwnStep(run); step < episode.steps.length - 1; step++) {
    const { exchanges, moved } = await rebuilder.at(step);
    if (!moved) throw promptsChanged(run);
    for (const { prompt, reply } of exchanges) {
      if (reply?.kind !== "text") continue;
      const { output, purpose } = prompt;
      const isCall = output?.format === "tool" && reply.text.startsWith("{");
      const answer: Message = {
        role: "assistant",
        text: reply.text,
        ...(isCall && { tool: output.answer.name }),
      };
      yield { messages: [...prompt.messages, answer], output, steps: [step + 1], purpose };
    }
  }
}
