// An episode that gives messages and takes a model's raw replies. A real agent plays it, with the client as its model,
// so the prompts, parsing and corrections are those of `run`.
import { z } from "zod";
import { agentSpec, loadAgent } from "../../agents/index.js";
import {
  type Agent,
  type AgentSpec,
  type Decision,
  FORMATS,
  type Lookahead,
  type PastMove,
} from "../../core/agent.js";
import { InputError } from "../../core/errors.js";
import type { Message, Prompt, Reply } from "../../core/model.js";
import type { Briefing } from "../../core/player.js";
import { chatReply, chatRequest } from "../../models/index.js";
import {
  type Action,
  type ModelReply,
  type Opened,
  ProtocolError,
  type Result,
  type ServedEpisode,
  type State,
} from "../protocol.js";

export const chatOptions = z.strictObject({
  /** These ask one question at a time, and need nothing of a game but its text. */
  agent: z.enum(["full-history", "react", "compact", "journal", "reflexion"]).default("full-history"),
  agentOptions: z.record(z.string(), z.coerce.string()).optional(),
  format: z.enum(FORMATS).optional(),
  template: z.string().optional(),
});

export const chatAgent = ({ agent, agentOptions, ...settings }: z.output<typeof chatOptions>): AgentSpec =>
  agentSpec(agent, { ...settings, options: agentOptions });

interface Question {
  prompt: Prompt;
  samples: number;
  answer(reply: Reply): void;
}

/** What a branch needs to take up an episode. */
interface Progress {
  history: PastMove[];
  /** The replies that have led to no move yet. */
  replies: ModelReply[];
}

export class ChatEpisode implements ServedEpisode {
  #agent!: Agent;
  #question: Question | undefined;
  #onQuestion = (): void => {};
  #decision!: Promise<Decision>;
  /** The messages that the client has. */
  #sent: readonly Message[] = [];

  private constructor(
    private readonly episode: ServedEpisode,
    private readonly spec: AgentSpec,
    private latest: Result,
    private readonly progress: Progress,
  ) {}

  static async open(
    { episode, result }: Opened,
    spec: AgentSpec,
    from: Progress = { history: [], replies: [] },
  ): Promise<Opened> {
    const { briefing, ...observation } = result.observation;
    const chat = new ChatEpisode(
      episode,
      spec,
      { ...result, observation },
      { history: [...from.history], replies: [] },
    );
    try {
      const model = { ask: (prompt: Prompt) => chat.#ask(prompt) };
      const context = {
        briefing: briefing as Briefing,
        model,
        seed: 0,
        maxSteps: result.metadata.maxSteps ?? 0,
      };
      chat.#agent = (await loadAgent(spec))(context, { solution: () => [] });
      await chat.#playOn();
      for (const reply of from.replies) await chat.#take(reply);
      return { episode: chat, result: await chat.#withPrompt(result) };
    } catch (error) {
      await episode.release();
      throw error;
    }
  }

  state(): State {
    return this.episode.state();
  }

  async reply(reply: ModelReply): Promise<Result> {
    const reward = await this.#take(reply);
    return this.#withPrompt({ ...this.latest, reward });
  }

  async step(action: Action): Promise<Result> {
    if (!("ending" in action.decision))
      throw new InputError('A chat episode takes the model\'s "reply", and not an "action".');
    this.latest = await this.episode.step(action);
    this.#question = undefined;
    return this.latest;
  }

  async branch(): Promise<Opened> {
    return ChatEpisode.open(await this.episode.branch(), this.spec, this.progress);
  }

  release(): void | Promise<void> {
    return this.episode.release();
  }

  #ask(prompt: Prompt): Promise<Reply> {
    return new Promise((answer) => {
      this.#question = { prompt, samples: 0, answer };
      this.#onQuestion();
    });
  }

  /** Gives the reward for the steps that the reply leads to. */
  async #take(given: ModelReply): Promise<number> {
    const question = this.#question;
    if (!question) throw new ProtocolError("SESSION_ERROR", "The episode is over. Send reset for another.");
    const reply = await chatReply(question.prompt, given.message, given.finishReason, ++question.samples);
    this.progress.replies.push(given);
    return reply ? this.#playOn(() => question.answer(reply)) : 0;
  }

  /** Lets the agent play until it has another question, or the episode ends. It gives the reward on the way. */
  async #playOn(answer?: () => void): Promise<number> {
    const { history } = this.progress;
    const asked = new Promise<void>((resolve) => {
      this.#onQuestion = resolve;
    });
    this.#question = undefined;
    answer?.();
    let reward = 0;
    for (let isThinking = !!answer; !this.latest.done; isThinking = false) {
      const { observation } = this.latest;
      if (!isThinking)
        this.#decision = Promise.resolve(
          this.#agent.act({ history, observation, lookahead: {} as Lookahead }),
        );
      const decision = await Promise.race([this.#decision, asked]);
      if (!decision) break;
      this.latest = await this.episode.step({ decision });
      reward += this.latest.reward ?? 0;
      this.progress.replies = [];
      if ("action" in decision) history.push({ observation, ...decision });
    }
    return reward;
  }

  /** It sends only the messages that the client lacks, since a whole history on every step would be quadratic. */
  async #withPrompt(result: Result): Promise<Result> {
    const prompt = this.#question?.prompt;
    if (!prompt) return result;
    const { messages, ...request } = await chatRequest(prompt);
    const changed = prompt.messages.findIndex(
      ({ text, tool }, at) => text !== this.#sent[at]?.text || tool !== this.#sent[at]?.tool,
    );
    const keep = changed < 0 ? messages.length : changed;
    this.#sent = prompt.messages;
    return {
      ...result,
      observation: { ...result.observation, chat: { keep, messages: messages.slice(keep), ...request } },
    };
  }
}
