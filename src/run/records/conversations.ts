// An episode as conversations. Prompts are not stored, so they are made again and checked against their hashes.
import { agentSpec, isUsersAgent, loadAgent, transcriptMessages } from "../../agents/index.js";
import type { Agent } from "../../core/agent.js";
import { byStep } from "../../core/collections.js";
import { InputError, RunStopped } from "../../core/errors.js";
import { isAnswer, type Message, type Model, type Purpose } from "../../core/model.js";
import {
  type EpisodeRecord,
  firstOwnStep,
  pinnedGame,
  type RecordedCall,
  type RunInfo,
  setupOf,
} from "../../core/record.js";
import { historyOf } from "../../scoring/steps.js";
import { agentContext, aidsOf } from "../episode.js";
import { Branches } from "../lookahead.js";
import { PromptKeys } from "../prompt-keys.js";
import { takeReply } from "../recorded-model.js";
import { gameAsPlayed } from "../settings.js";

export interface Conversation {
  /** It ends with a reply. */
  messages: readonly Message[];
  /** The steps that its replies chose, apart from any that it only recalls. */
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

const changed = ({ name }: RunInfo): InputError =>
  new InputError(
    `The prompts of "${name}" cannot be made again: its agent or the game's manual has changed.`,
  );

/** As the full-history agent holds an episode, whoever played it. */
function* transcript(
  run: RunInfo,
  { key, steps, calls }: EpisodeRecord,
  window = Infinity,
): Generator<Conversation> {
  const { agent } = run.settings;
  const isOwn = agent.name === PROTOCOL && run.origin.kind !== "reference";
  const briefing = gameAsPlayed(pinnedGame(run, key.game)).briefing(setupOf(run, key));
  const context = agentContext(run, key, briefing, null);
  const all = transcriptMessages(isOwn ? agent : agentSpec(PROTOCOL), context, historyOf(steps));

  const played = steps.slice(1).map(({ step }) => step);
  const last = isOwn ? calls.filter(({ step }) => step === played.length) : [];
  const lastKey = new PromptKeys().keyOf({ messages: all.slice(0, -1), purpose: "act" });
  if (last.length > 0 && !last.some(({ promptKey }) => promptKey === lastKey)) throw changed(run);

  for (let from = 0; from < played.length; from += window) {
    const messages = [...all.slice(0, 1), ...all.slice(1 + 2 * from, 1 + 2 * (from + window))];
    yield { messages, steps: played.slice(from, from + window), purpose: "act" };
  }
}

/** Each prompt with its reply. One that the next prompt goes on from is part of that conversation. */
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

/** Runs the agent over the episode once more, with the replies on record in place of its model. */
async function* answeredPrompts(
  run: RunInfo,
  { key, steps, calls }: EpisodeRecord,
): AsyncGenerator<Conversation> {
  // A file must not choose which module is run.
  if (run.imported && isUsersAgent(run.settings.agent.name))
    throw new InputError(
      `"${run.name}" was imported, so no module is run to make its prompts. Try --window.`,
    );
  const make = await loadAgent(run.settings.agent);
  const game = gameAsPlayed(pinnedGame(run, key.game));
  const setup = setupOf(run, key);
  const environment = game.open(setup);
  const [moves, callsAt, keys] = [historyOf(steps), byStep(calls), new PromptKeys()];

  const unanswered = new RunStopped("interrupted", "No reply is on record.");
  let asking: { step: number; unused: RecordedCall[]; answered: Conversation[] };
  const model: Model = {
    async ask(prompt) {
      const { step, unused, answered } = asking;
      const reply = takeReply(unused, step, keys.keyOf(prompt));
      if (!reply) throw unanswered;
      const messages = [...prompt.messages, { role: "assistant", text: reply.text } as const];
      if (reply.kind === "text") answered.push({ messages, steps: [step], purpose: prompt.purpose });
      return reply;
    },
  };
  const newAgent = (): Agent =>
    make(agentContext(run, key, game.briefing(setup), model), aidsOf(game, setup));

  let agent = newAgent();
  for (const [at, { observation, action }] of moves.entries()) {
    const recorded = callsAt.get(at + 1) ?? [];
    // An error on record may have been followed by a reply, after a resume.
    const replies = recorded.filter(
      ({ outcome, promptKey }, index) =>
        isAnswer(outcome) || !recorded.slice(index + 1).some((call) => call.promptKey === promptKey),
    );
    const ask = async (): Promise<Conversation[] | undefined> => {
      asking = { step: at + 1, unused: [...replies], answered: [] };
      const lookahead = new Branches(environment).lookahead(observation);
      try {
        const decision = await agent.act({ history: moves.slice(0, at), observation, lookahead });
        return "ending" in decision ? undefined : asking.answered;
      } catch (error) {
        if (error === unanswered) return undefined;
        throw error;
      }
    };
    if (at >= firstOwnStep(run)) {
      let answered = await ask();
      // The run may have been resumed here, by an agent that knew only the history.
      if (!answered) {
        agent = newAgent();
        answered = await ask();
      }
      if (!answered) throw changed(run);
      yield* answered;
    }
    environment.step(action);
  }
}
