import type { Call, Message, Prompt, Purpose, Usage } from "../../core/model.js";

/** One miss is bad luck: a hit is never promised. */
const MISSES_TO_WARN = 3;
/** No two tokenizers differ by as much as this. */
const SURE_GROWTH = { factor: 1.5, chars: 4000 };

interface Seen {
  /** Null for a call made before a resume, of which only the length is known. */
  messages: readonly Message[] | null;
  promptChars: number;
  /** The most counted for this prompt or any that it extends. */
  inputTokens: number;
  /** The length of the prompt that had that count. */
  countedChars: number;
}

interface Signs {
  truncated: boolean;
  /** It has been truncated for too long to be a change of tokenizer. */
  stuck: boolean;
  cacheLost: boolean;
}

const NO_SIGNS: Signs = { truncated: false, stuck: false, cacheLost: false };

/** Reads an episode's token counts for two silent faults: a server that drops history, and a cache that misses. */
export class UsageWatch {
  readonly #last = new Map<Purpose, Seen>();
  #cacheWorked = false;
  #misses = 0;

  /** Some gateways report a fixed count. `countsAreReal` is for a server that is known not to. */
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
    // Only a prompt that extends the last one must be longer than it, and should find it in the cache.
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
