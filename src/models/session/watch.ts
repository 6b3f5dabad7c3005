import type { Call, Message, Prompt, Purpose, Usage } from "../../core/model.js";

/** Cache hits are not guaranteed, so one miss means nothing. */
const MISSES_TO_WARN = 3;
/** Growth that no difference between tokenizers could hide. */
const SURE_GROWTH = { factor: 1.5, chars: 4000 };

interface Seen {
  /** Null for a call from before a resume. */
  messages: readonly Message[] | null;
  promptChars: number;
  /** The highest count for this prompt or any prefix of it. */
  inputTokens: number;
  /** The length of the prompt that had that count. */
  countedChars: number;
}

interface Signs {
  truncated: boolean;
  /** Truncated by too much for a change of tokenizer to explain. */
  stuck: boolean;
  cacheLost: boolean;
}

const NO_SIGNS: Signs = { truncated: false, stuck: false, cacheLost: false };

/** Detects two silent faults from token counts: a server that drops history, and a cache that stops hitting. */
export class UsageWatch {
  readonly #last = new Map<Purpose, Seen>();
  #cacheWorked = false;
  #misses = 0;

  /** Some gateways report a fixed token count. `countsAreReal` says that this server does not. */
  constructor(
    previous: Call | undefined,
    private countsAreReal: boolean,
  ) {
    if (!previous?.usage) return;
    const { purpose, promptChars, usage } = previous;
    this.#last.set(purpose, {
      messages: null,
      promptChars,
      inputTokens: usage.inputTokens,
      countedChars: promptChars,
    });
    this.#cacheWorked = usage.cachedTokens > 0;
  }

  see({ purpose, messages }: Prompt, promptChars: number, usage: Usage): Signs {
    const last = this.#last.get(purpose);
    // Only a prompt that extends the last one must be longer, and should hit the cache.
    const before = last && promptChars > last.promptChars && extend(messages, last) ? last.inputTokens : 0;
    if (last && before && usage.inputTokens <= before) {
      this.#last.set(purpose, { ...last, messages, promptChars });
      const stuck =
        this.countsAreReal && promptChars > SURE_GROWTH.factor * last.countedChars + SURE_GROWTH.chars;
      return { ...NO_SIGNS, truncated: true, stuck };
    }
    this.#last.set(purpose, {
      messages,
      promptChars,
      inputTokens: usage.inputTokens,
      countedChars: promptChars,
    });
    if (!before) return NO_SIGNS;
    this.countsAreReal = true;

    const hit = usage.cachedTokens >= before / 2;
    this.#misses = hit || !this.#cacheWorked ? 0 : this.#misses + 1;
    this.#cacheWorked ||= hit || usage.cacheWriteTokens > 0;
    return { ...NO_SIGNS, cacheLost: this.#misses >= MISSES_TO_WARN };
  }
}

function extend(messages: readonly Message[], last: Seen): boolean {
  if (last.messages) return last.messages.every((old, index) => same(old, messages[index]));
  let chars = 0;
  return messages.some(({ text }) => {
    chars += text.length;
    return chars === last.promptChars;
  });
}

function same(a: Message, b: Message | undefined): boolean {
  return a === b || (a.role === b?.role && a.text === b.text && a.images?.length === b.images?.length);
}
