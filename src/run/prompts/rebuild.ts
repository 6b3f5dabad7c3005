// Prompts are not stored. They are rebuilt by running the agent on the stored steps and replies.

import type { AgentMaker } from "../../agents/definition.js";
import { isUsersAgent, loadAgent } from "../../agents/index.js";
import type { Agent, PastMove } from "../../core/agent.js";
import { byStep } from "../../core/collections.js";
import type { Environment } from "../../core/environment.js";
import { InputError, RunStopped } from "../../core/errors.js";
import { isAnswer, type Model, type Reply } from "../../core/model.js";
import {
  type EpisodeKey,
  type EpisodeRecord,
  pinnedGame,
  type RecordedCall,
  type RunInfo,
  setupOf,
} from "../../core/record.js";
import type { SentPrompt } from "../../models/index.js";
import { historyOf } from "../../scoring/steps.js";
import { agentContext, aidsOf } from "../execution/episode.js";
import { Branches } from "../execution/lookahead.js";
import { KeptReasoning, takeReply } from "../execution/recorded-model.js";
import { gameAsPlayed } from "../setup/settings.js";
import { PromptKeys } from "./keys.js";

interface Exchange {
  prompt: SentPrompt;
  key: string;
  reply: Reply | undefined;
}

const UNANSWERED = new RunStopped("interrupted", "No reply is on record.");

export const promptsChanged = ({ name }: Pick<RunInfo, "name">): InputError =>
  new InputError(`Cannot rebuild the prompts of "${name}": its agent or the game's manual has changed.`);

/** An imported file must not be able to run code. */
export function requireNoModule({ imported, name, settings }: RunInfo, advice = ""): void {
  if (imported && (isUsersAgent(settings.agent.name) || settings.families.length > 0))
    throw new InputError(`"${name}" was imported, so its module is not run to rebuild its prompts.${advice}`);
}

export class PromptRebuilder {
  readonly #environment: Environment;
  readonly #history: readonly PastMove[];
  readonly #calls: Map<number, RecordedCall[]>;
  readonly #keys = new PromptKeys();
  readonly #kept: KeptReasoning | null;
  readonly #newAgent: () => Agent;
  #agent: Agent;
  #step = 0;
  #replies: RecordedCall[] = [];
  #exchanges: Exchange[] = [];

  static async of(
    run: Pick<RunInfo, "settings">,
    key: EpisodeKey,
    record: Pick<EpisodeRecord, "steps" | "calls">,
  ): Promise<PromptRebuilder> {
    return new PromptRebuilder(run, key, record, await loadAgent(run.settings.agent));
  }

  private constructor(
    run: Pick<RunInfo, "settings">,
    key: EpisodeKey,
    private readonly record: Pick<EpisodeRecord, "steps" | "calls">,
    make: AgentMaker,
  ) {
    const game = gameAsPlayed(pinnedGame(run, key.game));
    const setup = setupOf(run, key);
    const context = agentContext(run, key, game.briefing(setup), { ask: this.#ask });
    this.#environment = game.open(setup);
    this.#history = historyOf(record.steps);
    this.#calls = byStep(record.calls);
    this.#kept = run.settings.model && new KeptReasoning(run.settings.model);
    this.#newAgent = () => make(context, aidsOf(game, setup));
    this.#agent = this.#newAgent();
  }

  /** The agent's prompts at a step, and whether they led to a move. Call it with increasing steps. */
  async at(step: number): Promise<{ exchanges: Exchange[]; moved: boolean }> {
    for (const { action } of this.#history.slice(this.#step, step)) {
      this.#environment.step(action);
      for (const call of this.#calls.get(++this.#step) ?? []) this.#kept?.add(call);
    }
    const first = await this.#decide();
    if (first.moved) return first;
    // The run may have been resumed here, by an agent that knew only the history.
    this.#agent = this.#newAgent();
    return this.#decide();
  }

  async #decide(): Promise<{ exchanges: Exchange[]; moved: boolean }> {
    const calls = this.#calls.get(this.#step + 1) ?? [];
    // Skip an error that a resume followed with a reply.
    this.#replies = calls.filter(
      ({ outcome, promptKey }, at) =>
        isAnswer(outcome) || !calls.slice(at + 1).some((call) => call.promptKey === promptKey),
    );
    this.#exchanges = [];
    const { observation } = this.record.steps[this.#step] as EpisodeRecord["steps"][number];
    const lookahead = new Branches(this.#environment).lookahead(observation);
    try {
      const decision = await this.#agent.act({
        history: this.#history.slice(0, this.#step),
        observation,
        lookahead,
      });
      return { exchanges: this.#exchanges, moved: !("ending" in decision) };
    } catch (error) {
      if (error !== UNANSWERED) throw error;
      return { exchanges: this.#exchanges, moved: false };
    }
  }

  readonly #ask: Model["ask"] = async (prompt) => {
    const key = this.#keys.keyOf(prompt);
    const reply = takeReply(this.#replies, this.#step + 1, key);
    this.#exchanges.push({ prompt: this.#kept?.addTo(prompt, this.#keys) ?? prompt, key, reply });
    return reply ?? Promise.reject(UNANSWERED);
  };
}
