// Reasoning that a server has left in the reply's text, in the markup of one model family or another.

const OPENS = [
  /<(?:\w+:)?(?:think|thinking|thought|scratchpad)>/, // DeepSeek, Qwen, GLM, Seed, MiniMax, EXAONE
  /\[THINK\]/, // Mistral
  /◁think▷/, // Kimi
  /<\|(?:begin_of_thought|START_THINKING)\|>/, // OpenThinker, Cohere
  /<\|channel\|>(?:analysis|commentary(?! to=))/, // gpt-oss
  /^\s*analysis(?!\s*$)/, // gpt-oss, with its special tokens dropped
  /<\|channel>thought/, // Gemma
  /^\s*Here (?:is my thought process|are my reasoning steps):/, // Granite, Apriel
];

const CLOSES = [
  /<\/(?:\w+:)?(?:think|thinking|thought|scratchpad)>/,
  /\[\/THINK\]/,
  /◁\/think▷/,
  /<\|(?:end_of_thought|END_THINKING)\|>/,
  /<\|channel\|>(?:final|commentary(?= to=))/,
  /assistantfinal/,
  /<channel\|>/,
  /Here is my response:|\[BEGIN FINAL RESPONSE\]/,
];

const anyOf = (patterns: readonly RegExp[]): string => patterns.map(({ source }) => source).join("|");
const MARK = new RegExp(`(${anyOf(OPENS)})|${anyOf(CLOSES)}`, "gi");
/** gpt-oss ends a channel so, and then it is no answer that ran on from a thought. */
const CHANNEL_END = "<|end|>";

export interface Spoken {
  /** What was said outside every thought. */
  said: string;
  /** A last thought that was never closed. The model may have gone on to its answer without closing it. */
  unclosed: string;
}

export function withoutThinking(text: string): Spoken {
  let said = "";
  let from = 0;
  let inThought = false;
  for (const mark of text.matchAll(MARK)) {
    const [before, end] = [text.slice(from, mark.index), mark.index + mark[0].length];
    if (mark[1] !== undefined) {
      if (!inThought) said += before;
    } else if (!inThought) {
      // A chat template may have opened the thought. After a whole one, a last closing mark is a stray.
      const stray = from > 0 && end >= text.trimEnd().length;
      said = stray ? said + before : "";
    }
    inThought = mark[1] !== undefined;
    from = end;
  }
  const rest = text.slice(from);
  return inThought
    ? { said, unclosed: rest.includes(CHANNEL_END) ? "" : rest }
    : { said: said + rest, unclosed: "" };
}
