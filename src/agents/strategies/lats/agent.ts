import { z } from "zod";
import type { Agent, AgentContext, AgentSpec, Decision, Situation } from "../../../core/agent.js";
import { sha256 } from "../../../core/files.js";
import type { Observation } from "../../../core/player.js";
import type { Definition } from "../../definition.js";
import { bound, readOptions } from "../../options.js";
import { Asker } from "../../prompts/ask.js";
import { Conversation, withNotes } from "../../prompts/conversation.js";
import { Adviser } from "./adviser.js";
import { Budget, NOTHING_SPENT } from "./budget.js";
import { TreeSearch } from "./search.js";
import { expectedCalls, type LatsOptions, type LatsPrompts, latsPrompts, OPTIONS } from "./settings.js";

// The tree is dropped after each decision, because its ratings are relative to its root.
const memoSchema = z.object({
  spent: z.object({ calls: z.number(), tokens: z.number(), steps: z.number() }),
  unreadRatings: z.number(),
  reflections: z.array(z.string()),
  /** Moves already chosen. `after` is a digest of the observation that each expects. */
  line: z.array(z.object({ after: z.string(), action: z.string(), reasoning: z.string() })),
});
type Memo = z.infer<typeof memoSchema>;

const FIRST_MEMO: Memo = { spent: NOTHING_SPENT, unreadRatings: 0, reflections: [], line: [] };

function digest({ text, score, gameOver }: Observation): string {
  return sha256(JSON.stringify([text, score, gameOver])).slice(0, 12);
}

function createAgent(
  context: AgentContext,
  spec: AgentSpec,
  prompts: LatsPrompts,
  options: LatsOptions,
): Agent {
  const { maxScore } = context.briefing;
  const asker = new Asker(context, spec, prompts);
  const conversation = new Conversation(context, spec, prompts);

  async function decide(situation: Situation, before: Memo): Promise<Decision> {
    const { messages } = conversation.window(situation, bound(options.window));
    const budget = new Budget(options, before.spent);
    const adviser = new Adviser(asker, budget);
    const { reflections } = before;
    const search = new TreeSearch({
      options,
      prompts,
      maxScore,
      conversation,
      adviser,
      budget,
      situation,
      messages,
      reflections,
    });
    // After a game over, only restore and restart work, and a lookahead allows neither.
    const [first, ...rest] = situation.observation.gameOver ? [] : await search.run();
    const decision = first
      ? { action: first.action, reasoning: first.reasoning }
      : await asker.move(withNotes({ messages }, search.notes));
    if ("ending" in decision) return decision;
    const memo: Memo = {
      spent: budget.spent,
      unreadRatings: before.unreadRatings + adviser.unreadRatings,
      reflections: [...search.reflections],
      line: rest.map(({ action, reasoning, expects }) => ({ after: digest(expects), action, reasoning })),
    };
    const { record } = search;
    return { ...decision, memo, ...(record.candidates.length > 0 && { search: record }) };
  }

  return {
    act(situation) {
      const memo = memoSchema.safeParse(situation.history.at(-1)?.memo).data ?? FIRST_MEMO;
      const [next, ...line] = memo.line;
      if (next?.after !== digest(situation.observation)) return decide(situation, memo);
      return { action: next.action, reasoning: next.reasoning, memo: { ...memo, line } };
    },
  };
}

/** Searches a few moves ahead, and falls back to a plain ReAct step. */
export const lats: Definition = (spec) => {
  const options = readOptions(OPTIONS, spec);
  const prompts = latsPrompts(spec, options);
  return {
    options,
    prompts,
    expectedCalls: (sizes) => expectedCalls(options, sizes),
    create: (context) => createAgent(context, spec, prompts, options),
  };
};
