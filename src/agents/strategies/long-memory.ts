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
import { type AnswerKind, instruction, readText } from "../replies/answers.js";

const OPTIONS = { budget: count(500, 10_000_000).default(32_000), keep: count(0, 1000).default(5) };

/** Shares of the room that the budget leaves beside the system prompt. */
const SHARES = { full: 0.85, record: 0.35, kept: 0.2 };
const MIN_ROOM_TOKENS = 400;
const MAX_WORDS = 600;
const TOKENS_PER_WORD = 1.4;

/** A field that a model may give as text, a list or a table. */
function readNotes(value: unknown): string | undefined {
  if (typeof value !== "object" || value === null) return readText(value);
  const items = Array.isArray(value)
    ? value
    : Object.entries(value).map(([name, item]) => `${name}: ${readNotes(item)}`);
  return items.map(readNotes).filter(Boolean).join("\n") || undefined;
}

const SUMMARY: AnswerKind<string> = {
  key: "summary",
  tool: ["write_summary", "Summarise the game so far. Use it only when asked to."],
  example: { summary: "the summary" },
  read: ({ summary }) => readNotes(summary),
};

const SECTIONS = { places: "Places", things: "Things", leads: "Open leads" };

const JOURNAL: AnswerKind<string> = {
  key: "places",
  tool: ["write_journal", "Rewrite the journal of the game. Use it only when asked to."],
  example: {
    places: "each place found, with its exits and where they lead",
    things: "each thing and person of note, where it is and what it does; what you carry",
    leads: "puzzles not yet solved, what has been tried on them, and ways not yet taken",
  },
  read(fields) {
    const sections = Object.entries(SECTIONS).map(([key, title]) => [title, readNotes(fields[key])]);
    if (sections.every(([, notes]) => !notes)) return undefined;
    return sections.map(([title, notes = "None."]) => `${title}:\n${notes}`).join("\n\n");
  },
};

interface Settings {
  kind: AnswerKind<string>;
  prompts: Prompts & { request: string; requestFormat: string; heading: string };
  budget: number;
  keep: number;
  /** Steps between rewrites, whatever their length. */
  every: number;
}

// A record is stored once, on the step that wrote it. Each step points to the latest.
const pointerMemo = z.object({ writtenAt: z.int().nullable(), undercount: z.number() });
const recordMemo = z.object({ record: z.string(), from: z.int(), writtenAt: z.int() });
type Written = z.infer<typeof recordMemo>;

const wordsFor = (room: number): number =>
  Math.min(MAX_WORDS, 10 * Math.floor((SHARES.record * room) / 2 / TOKENS_PER_WORD / 10));

class LongMemory implements Agent {
  readonly #asker: Asker;
  readonly #conversation: Conversation;
  /** The tokens that the budget leaves beside the system prompt. */
  readonly #room: number;

  constructor(
    context: AgentContext,
    spec: AgentSpec,
    private readonly settings: Settings,
  ) {
    this.#asker = new Asker(context, spec, settings.prompts);
    this.#conversation = new Conversation(context, spec, settings.prompts);
    const system = tokensIn(this.#conversation.system.text.length);
    this.#room = settings.budget - system;
    if (this.#room >= MIN_ROOM_TOKENS) return;
    throw new InputError(
      `The system prompt of ${context.briefing.title} takes about ${system} tokens. ` +
        `Raise --agent-option budget to ${system + MIN_ROOM_TOKENS} or more, or shorten the prompt with --template.`,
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
      const request = fill(prompts.request, { words: wordsFor(this.#room), format: prompts.requestFormat });
      const answer = await this.#asker.ask(kind, { ...withNotes(view, request), purpose: "summarize" });
      if ("ending" in answer && answer.ending !== "no-usable-reply") return answer;
      // A model that cannot write a new record can still play, from its last one.
      const text = "ending" in answer ? (written?.record ?? "") : answer.value;
      const record = clip(text, Math.floor(SHARES.record * this.#room * CHARS_PER_TOKEN));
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

function* expectedCalls({ budget, keep, every }: Settings, sizes: EpisodeSizes): Generator<ExpectedCall> {
  const { steps, system, turn, reply } = sizes;
  const room = budget - system;
  const record = Math.ceil(wordsFor(room) * TOKENS_PER_WORD);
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
  options: { budget: number; keep: number; every?: number },
  kind: AnswerKind<string>,
  wording: { request: string; heading: string },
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
export const compact: Definition = (spec) =>
  longMemory(spec, readOptions(OPTIONS, spec), SUMMARY, {
    request:
      "Give no command now. The older steps are about to be removed, and your summary will stand in for them. " +
      "In at most {{words}} words, summarise what has happened in the game, with what any earlier summary said: " +
      "the map, what you carry, what worked, what failed and what is left to do. Copy codes and names exactly." +
      "\n\n{{format}}",
    heading: "Your summary of the game, written at step {{step}}:\n<summary>\n{{record}}\n</summary>",
  });

/** Keeps a record of places, things and open leads, which it rewrites every few steps. */
export const journal: Definition = (spec) =>
  longMemory(spec, readOptions({ every: count(1, 100_000).default(20), ...OPTIONS }, spec), JOURNAL, {
    request:
      "Give no command now. The older steps are about to be removed, and your journal will stand in for them. " +
      "In at most {{words}} words, write the whole journal afresh, with what the game has shown so far. " +
      "Keep from any earlier journal all that still holds. Copy codes and names exactly.\n\n{{format}}",
    heading: "Your journal of the game, written at step {{step}}:\n<journal>\n{{record}}\n</journal>",
  });
