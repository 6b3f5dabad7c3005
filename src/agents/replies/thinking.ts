// Separates the reasoning that some servers leave in a reply's text.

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
/** gpt-oss closes a channel with this, so an unclosed thought that has it contains no answer. */
const CHANNEL_END = "<|end|>";

/** `said` is the text outside all thoughts. `unclosed` is a final unclosed thought, which may hold the answer. */
export function withoutThinking(text: string): { said: string; unclosed: string } {
  let said = "";
  let from = 0;
  let inThought = false;
  for (const mark of text.matchAll(MARK)) {
    const before = text.slice(from, mark.index);
    const end = mark.index + mark[0].length;
    if (mark[1] !== undefined) {
      if (!inThought) said += before;
    } else if (!inThought) {
      // The chat template may have opened the thought. But a final closing mark after a whole thought is a stray.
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
