import type { Model, Prompt, Reply } from "../../src/core/model.js";
import { deriveSeed, pick, seededRandom } from "../../src/core/random.js";

export type Answerer = (prompt: Prompt) => string | Reply | Promise<string | Reply>;

/** A model whose replies come from a function, and which keeps what it was asked. */
export function scriptedModel(answer: Answerer): Model & { prompts: Prompt[] } {
  const prompts: Prompt[] = [];
  return {
    prompts,
    async ask(prompt) {
      prompts.push(prompt);
      const reply = await answer(prompt);
      return typeof reply === "string" ? { kind: "text", text: reply } : reply;
    },
  };
}

/** Gives these replies in order, and the last one from then on. */
export function inTurn(...replies: (string | Reply)[]): Answerer {
  let asked = 0;
  return () => replies[Math.min(asked++, replies.length - 1)] as string | Reply;
}

export const lastText = (prompt: Prompt) => prompt.messages.at(-1)?.text ?? "";

/** Commands that the parsers turn down, so that they waste a step and leave the game as it was. */
const BLUNDERS = ["frobnicate", "take unicorn", "yodel loudly", "eat zeppelin"];
const COMPLAINT = /don't know the word|not a verb I recognise|can't see any such thing/;

/** It knows no route: a turn that the parser took is good, a complaint is bad, and points are better. */
function rateFromText(prompt: Prompt) {
  const since = Number(/since step (\d+)/.exec(lastText(prompt))?.[1]);
  if (Number.isNaN(since))
    return /you have won/i.test(lastText(prompt).split("Give no command")[0] ?? "") ? 10 : 1;
  const turns = prompt.messages.flatMap(({ text }) => {
    const [, step, score] = /^Step (\d+)\. Score: (-?\d+)\./.exec(text) ?? [];
    return Number(step) >= since
      ? [{ score: Number(score), text: text.split("\n\nNotes from")[0] ?? "" }]
      : [];
  });
  const taken = turns.slice(1).reduce((sum, turn) => sum + (COMPLAINT.test(turn.text) ? -1 : 1), 0);
  const gained = (turns.at(-1)?.score ?? 0) > (turns[0]?.score ?? 0);
  return Math.max(1, Math.min(10, 5 + taken + (gained ? 2 : 0)));
}

/**
 * A player who has learnt `route` but gives its next command with probability `accuracy`, and otherwise
 * blunders. It keeps no state: it finds its place from its own last reasoning in the prompt.
 */
export function unreliablePlayer(route: readonly string[], accuracy: number, seed: number): Answerer {
  return (prompt) => {
    if (prompt.purpose === "evaluate") return JSON.stringify({ rating: rateFromText(prompt) });
    if (prompt.purpose === "reflect") return JSON.stringify({ lesson: "Use words that the parser knows." });
    const done = Number(/(\d+) commands done/.exec(prompt.messages.at(-2)?.text ?? "")?.[1] ?? 0);
    const random = seededRandom(deriveSeed(seed, lastText(prompt), prompt.sample ?? 0));
    const right = random() < accuracy && done < route.length;
    return JSON.stringify({
      reasoning: `That makes ${right ? done + 1 : done} commands done.`,
      action: right ? route[done] : pick(BLUNDERS, random),
    });
  };
}
