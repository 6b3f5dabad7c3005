// Two agents for games that outgrow a model's window. Now and then the model writes down what it knows, and
// that stands in for the older steps. In between the prompt only grows, so it stays in the cache.
import { z } from "zod";
import type { Agent, AgentContext, AgentSpec, Decision, PastMove, Situation } from "../../core/agent.js";
import { InputError } from "../../core/errors.js";
import { CHARS_PER_TOKEN, charsOf, tokensIn } from "../../core/model.js";
import { clip } from "../../core/text.js";
import type { ConfiguredAgent, Definition } from "../definition.js";
import { type EpisodeSizes, type ExpectedCall, REQUEST_TOKENS } from "../expected-calls.js";
import { count, readOptions } from "../options.js";
import { Asker } from "../prompts/ask.js";
import { Conversation, type View, withNotes } from "../prompts/conversation.js";
import { fill } from "../prompts/template.js";
import { basePrompts, type Prompts } from "../prompts/wording.js";
import { type AnswerKind, instruction } from "../replies/answers.js";
import { journalStyle, type RecordStyle, summaryStyle } from "./records.js";

const DEFAULT_WORDS = 600;
const OPTIONS = {
  budget: count(500, 10_000_000).default(32_000),
  keep: count(0, 1000).default(5),
  words: count(10, 1_000_000).default(DEFAULT_WORDS),
};

/** Shares of the room that the budget leaves beside the system prompt. */
const SHARES = { full: 0.85, record: 0.35, kept: 0.2 };
const MIN_ROOM_TOKENS = 400;
const TOKENS_PER_WORD = 1.4;
/** A record is cut off at this many characters a word, so that its size means the same for every model. */
const MAX_CHARS_PER_WORD = 10;

interface Settings {
  kind: AnswerKind<string>;
  prompts: Prompts & { request: string; requestFormat: string; heading: string };
  budget: number;
  keep: number;
  words: number;
  /** Steps between rewrites, whatever their length. */
  every: number;
}

// A record is stored once, on the step that wrote it. Each step points to the latest.
const pointerMemo = z.object({ writtenAt: z.int().nullable(), undercount: z.number() });
const recordMemo = z.object({ record: z.string(), from: z.int(), writtenAt: z.int() });
type Written = z.infer<typeof recordMemo>;

/** A record has half of its share of the room to spare. */
const ROOM_PER_WORD = (2 * TOKENS_PER_WORD) / SHARES.record;

/** The default size shrinks to suit a small budget. */
const wordsFor = ({ words }: Settings, room: number): number =>
  Math.min(words, 10 * Math.floor((SHARES.record * room) / 2 / TOKENS_PER_WORD / 10));

class LongMemory implements Agent {
  readonly #asker: Asker;
  readonly #conversation: Conversation;
  /** The tokens that the budget leaves beside the system prompt. */
  readonly #room: number;
  readonly #size: { words: number; chars: number };

  constructor(
    context: AgentContext,
    spec: AgentSpec,
    private readonly settings: Settings,
  ) {
    this.#asker = new Asker(context, spec, settings.prompts);
    this.#conversation = new Conversation(context, spec, settings.prompts);
    const system = tokensIn(this.#conversation.system.text.length);
    this.#room = settings.budget - system;
    const words = wordsFor(settings, this.#room);
    const chars = spec.wording ? MAX_CHARS_PER_WORD * words : SHARES.record * this.#room * CHARS_PER_TOKEN;
    this.#size = { words, chars: Math.floor(chars) };

    const asked = settings.words === DEFAULT_WORDS ? 0 : settings.words + 10;
    const needed = Math.max(MIN_ROOM_TOKENS, Math.ceil(asked * ROOM_PER_WORD));
    if (this.#room >= needed) return;
    throw new InputError(
      `The system prompt of ${context.briefing.title} takes about ${system} tokens. ` +
        `Raise --agent-option budget to ${system + needed} or more, or ${needed > MIN_ROOM_TOKENS ? "lower --agent-option words" : "shorten the prompt with --template"}.`,
    );
  }

  async act(situation: Situation): Promise<Decision> {
    const { history } = situation;
    const { kind, prompts, every } = this.settings;
    const { writtenAt = null, undercount = 0 } = pointerMemo.safeParse(history.at(-1)?.memo).data ?? {};
    let written = writtenAt === null ? undefined : recordMemo.safeParse(history[writtenAt]?.memo).data;
    let view = this.#view(situation, written);

    const used = tokensIn(charsOf(view.messages.slice(1))) + undercount;
    const due =
      history.length > 0 && (used > SHARES.full * this.#room || history.length - (writtenAt ?? 0) >= every);
    if (due) {
      const request = fill(prompts.request, { ...this.#size, format: prompts.requestFormat });
      const answer = await this.#asker.ask(kind, { ...withNotes(view, request), purpose: "summarize" });
      if ("ending" in answer && answer.ending !== "no-usable-reply") return answer;
      // A model that cannot write a new record can still play, from its last one.
      const text = "ending" in answer ? (written?.record ?? "") : answer.value;
      const record = clip(text, this.#size.chars);
      written = { record, from: this.#firstKept(history, written?.from ?? 0), writtenAt: history.length };
      view = this.#view(situation, written);
    }
    const decision = await this.#asker.move(view);
    if ("ending" in decision) return decision;
    const pointer = { writtenAt: written?.writtenAt ?? null, undercount: this.#asker.undercount };
    return { ...decision, memo: due ? { ...written, ...pointer } : pointer };
  }

  /** The record opens the first turn. In the system prompt, each rewrite would cost the manual's cache too. */
  #view(situation: Situation, written: Written | undefined): View {
    const { messages } = this.#conversation.view(situation, written?.from);
    const [, first] = messages;
    if (!written?.record || !first) return { messages };
    const heading = fill(this.settings.prompts.heading, { step: written.writtenAt, record: written.record });
    return { messages: messages.with(1, { ...first, text: `${heading}\n\n${first.text}` }) };
  }

  #firstKept(history: readonly PastMove[], earliest: number): number {
    let from = history.length;
    let chars = SHARES.kept * this.#room * CHARS_PER_TOKEN;
    while (from > Math.max(earliest, history.length - this.settings.keep)) {
      chars -= this.#conversation.charsAt(history, from - 1);
      if (chars < 0) break;
      from--;
    }
    return from;
  }
}

function* expectedCalls(settings: Settings, sizes: EpisodeSizes): Generator<ExpectedCall> {
  const { budget, keep, every } = settings;
  const { steps, system, turn, reply } = sizes;
  const room = budget - system;
  const record = Math.ceil(wordsFor(settings, room) * TOKENS_PER_WORD);
  const kept = Math.min(keep, Math.floor((SHARES.kept * room) / (turn + reply)));
  let [input, cached, writtenAt] = [system + turn, 0, 0];
  for (let step = 0; step < steps; step++) {
    if (step > 0 && (input - system > SHARES.full * room || step - writtenAt >= every)) {
      yield { input: input + REQUEST_TOKENS, cached, cacheable: input - turn, output: record };
      [input, cached, writtenAt] = [
        system + record + Math.min(kept, step) * (turn + reply) + turn,
        system,
        step,
      ];
    }
    yield { input, cached, cacheable: input, output: reply };
    [input, cached] = [input + reply + turn, input];
  }
}

function longMemory(
  spec: AgentSpec,
  options: { budget: number; keep: number; words: number; every?: number },
  { kind, ...wording }: RecordStyle,
): ConfiguredAgent {
  const prompts = {
    ...basePrompts(spec, { others: [kind] }),
    ...wording,
    requestFormat: instruction(kind, spec),
  };
  const settings = { every: Number.POSITIVE_INFINITY, ...options, kind, prompts };
  return {
    options,
    prompts,
    expectedCalls: (sizes) => expectedCalls(settings, sizes),
    create: (context) => new LongMemory(context, spec, settings),
  };
}

/** Summarises its history when the prompt nears a budget of tokens. */
export const compact: Definition = (spec) => longMemory(spec, readOptions(OPTIONS, spec), summaryStyle(spec));

/** Keeps a record in sections, which it rewrites every few steps. */
export const journal: Definition = (spec) =>
  longMemory(
    spec,
    readOptions({ every: count(1, 100_000).default(20), ...OPTIONS }, spec),
    journalStyle(spec),
  );
