import { setImmediate as nextTick } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { agentSpec, expectedCalls } from "../../src/agents/index.js";
import {
  backUp,
  bestLine,
  initialValue,
  select,
  type Tree,
  uct,
} from "../../src/agents/strategies/lats/tree.js";
import { RunStopped } from "../../src/core/errors.js";
import type { Prompt } from "../../src/core/model.js";
import { type Answerer, lastText, scriptedModel } from "../support/scripted-model.js";
import { BRIEFING, corridor, move, play, type World } from "./support.js";

describe("the arithmetic", () => {
  interface Node extends Tree<Node> {}
  const node = (value: number, visits: number, rest: Partial<Node> = {}): Node => ({
    value,
    visits,
    terminal: null,
    invalid: false,
    children: null,
    ...rest,
  });

  it("selects by UCT", () => {
    const [a, b] = [node(0.6, 5), node(0.4, 1)];
    const parent = node(0.5, 10, { children: [a, b] });
    expect(uct(a, 10, 1)).toBeCloseTo(1.278614, 6);
    expect(uct(b, 10, 1)).toBeCloseTo(1.917427, 6);
    expect(select(parent, 1)[1]).toBe(b);
    expect(select(parent, 0)[1]).toBe(a);
  });

  it("gives ties to the earliest child, and passes over exhausted ones", () => {
    const children = [
      node(1, 1, { children: [node(0, 1, { terminal: "death" })] }),
      node(0.5, 1),
      node(0.5, 1),
    ];
    expect(select(node(0.5, 2, { children }), 1)[1]).toBe(children[1]);
  });

  it("mixes the rating with self-consistency", () => {
    expect(initialValue(0.8, 3 / 5, 0.5)).toBeCloseTo(0.7, 9);
    expect(initialValue(0.8, 3 / 5, 0.8)).toBeCloseTo(0.76, 9);
  });

  it("backs up a running mean", () => {
    const leaf = { visits: 1, value: 0.7 };
    backUp([leaf], 0);
    expect(leaf).toEqual({ visits: 2, value: 0.35 });
    backUp([leaf], 1);
    expect(leaf).toEqual({ visits: 3, value: expect.closeTo(0.566667, 6) });
  });

  it("commits the most visited move that is not a known death, ties by value", () => {
    const death = node(0, 9, { terminal: "death" });
    const children = [death, node(0.9, 5, { children: [death] }), node(0.9, 1), node(0.3, 2), node(0.4, 2)];
    expect(bestLine(node(0.5, 9, { children }))).toEqual([children[4]]);
  });
});

/** Sample i proposes `actions[i]`. A rating goes by the last action, and a plain step plays "plain". */
function adviser(actions: string[], ratings: Record<string, unknown> = {}): Answerer {
  return (prompt) => {
    if (prompt.purpose === "expand") return move(actions[prompt.sample ?? 0]);
    if (prompt.purpose === "reflect") return '{"lesson":"Do not do that."}';
    if (prompt.purpose === "act") return move("plain");
    const [, action] = [...JSON.stringify(prompt.messages).matchAll(/Why not (\w+)/g)].at(-1) ?? [];
    return JSON.stringify({ reasoning: "It is 1910.", rating: ratings[action] ?? 5 });
  };
}

async function search(
  answer: Answerer,
  options: Record<string, string>,
  rest: Parameters<typeof play>[1] = {},
) {
  const model = scriptedModel(answer);
  const result = await play("lats", { model, options, ...rest });
  const asked = (purpose: string) => model.prompts.filter((prompt) => prompt.purpose === purpose);
  return {
    ...result,
    asked,
    prompts: model.prompts,
    candidates: result.history[0]?.search?.candidates ?? [],
  };
}

const ONE_PLY = { iterations: "1", horizon: "1" };

describe("a decision", () => {
  it("merges samples by command and values them as the paper does", async () => {
    const answer = adviser(["go  on", "wait", "Go On", "go on", "look"], { go: 8, wait: 9, look: 3 });
    const { candidates, actions, simulated } = await search(answer, { ...ONE_PLY, samples: "5" });
    expect(simulated).toEqual([["go  on"], ["wait"], ["look"]]);
    expect(candidates).toMatchObject(
      [
        { rating: 0.8, consistency: 0.6, visits: 2, value: expect.closeTo((0.76 + 0.8) / 2) },
        { rating: 0.9, consistency: 0.2, visits: 1, value: expect.closeTo(0.76) },
        { rating: 0.3, consistency: 0.2, visits: 1, value: expect.closeTo(0.28) },
      ].map((expected) => expect.objectContaining(expected)),
    );
    expect(actions).toEqual(["go  on"]);
  });

  it("leaves its siblings' ratings in place when the first child is terminal", async () => {
    const { candidates } = await search(
      adviser(["jump", "wait", "forward"], { jump: 1, wait: 3, forward: 9 }),
      ONE_PLY,
    );
    expect(candidates.map(({ action, rating, terminal }) => [action, rating, terminal])).toEqual([
      ["jump", 0.1, "death"],
      ["wait", 0.3, null],
      ["forward", 0.9, null],
    ]);
  });

  it("stops at an all-fatal root, and takes a plain step with the warning in view", async () => {
    const { actions, asked } = await search(adviser(["jump", "jump", "jump"]), {});
    expect(actions).toEqual(["plain"]);
    expect(asked("expand")).toHaveLength(3);
    expect(lastText(asked("act")[0])).toMatch(
      /None of this happened.*\n- At step 0 \("Room 0"\), after \["jump"\]: Do not/,
    );
  });

  it("never commits or rates an invalid action", async () => {
    const { actions, asked } = await search(adviser(["fly", "fly", "wait"], { wait: 1 }), ONE_PLY);
    expect(actions).toEqual(["wait"]);
    expect(asked("evaluate")).toHaveLength(1);
  });

  it("takes a plain step when no sample is usable, or when the game is already over", async () => {
    const garbled: Answerer = ({ purpose }) => (purpose === "act" ? move("plain") : "analysis");
    expect((await search(garbled, {})).actions).toEqual(["plain"]);
    const { prompts, simulated } = await search(garbled, {}, { world: () => corridor(["jump"]) });
    expect(prompts.map((prompt) => prompt.purpose)).toEqual(["act"]);
    expect(simulated).toEqual([]);
  });

  it.each(["context-limit", "refusal"] as const)(
    "ends on a %s only if the plain step meets it too",
    async (kind) => {
      const answer = adviser(["wait", "wait", "wait"]);
      const deep: Answerer = (prompt) =>
        prompt.messages.length > 2 ? { kind, text: "No." } : answer(prompt);
      expect((await search(deep, {})).actions).toEqual(["wait"]);
      expect((await search(() => ({ kind, text: "No." }), {})).surrender?.ending).toBe(kind);
    },
  );

  it("asks once more for a rating that it cannot read, then counts it and uses 0.5", async () => {
    const { candidates, asked, history } = await search(
      adviser(["wait", "wait", "wait"], { wait: "fine" }),
      ONE_PLY,
    );
    expect(asked("evaluate").map(lastText)).toEqual([
      expect.any(String),
      expect.stringContaining('no usable "rating"'),
    ]);
    expect(candidates[0].rating).toBe(0.5);
    expect(history[0].memo).toMatchObject({ unreadRatings: 1 });
  });

  it("shows the latest three reflections to later samples and ratings", async () => {
    const { asked, history } = await search(
      adviser(["wait", "look", "sing"], { wait: 2, look: 2, sing: 2 }),
      {},
      { steps: 2 },
    );
    expect(history[0].search?.reflections).toHaveLength(4);
    for (const purpose of ["expand", "evaluate"]) {
      expect(lastText(asked(purpose).at(-1) as Prompt).match(/Do not do that/g)).toHaveLength(3);
    }
  });
});

describe("committing", () => {
  const answer = adviser(["wait", "forward", "wait"], { forward: 7 });
  const nearTheEnd: World = (actions) => corridor(["forward", "forward", "forward", ...actions]);

  it("plays a win whole, with no further call", async () => {
    const { actions, asked, history } = await search(answer, {}, { world: nearTheEnd, steps: 9 });
    expect(actions).toEqual(["forward", "forward", "forward"]);
    expect(asked("expand")).toHaveLength(9);
    expect(history.map((past) => past.search !== undefined)).toEqual([true, false, false]);
  });

  it("lets the model tell a win below the maximum score from a death", async () => {
    const { actions, candidates } = await search(
      adviser(["jump", "wait", "leave"], { jump: 1, wait: 10, leave: 10 }),
      {},
    );
    expect(candidates.map((candidate) => candidate.terminal)).toEqual(["death", null, "win"]);
    expect(actions).toEqual(["leave"]);
  });

  it("plays `commit` moves a search, unless the game answers otherwise than it did in the branch", async () => {
    const searched = async (imagined: World) =>
      (await search(answer, { commit: "2" }, { imagined, steps: 3 })).history.map(
        (past) => past.search !== undefined,
      );
    expect(await searched(corridor)).toEqual([true, false, true]);
    expect(await searched((actions) => ({ ...corridor(actions), text: "A dream." }))).toEqual([
      true,
      true,
      true,
    ]);
  });
});

describe("ablations", () => {
  const answer = adviser(["forward", "wait", "wait"], { forward: 4, wait: 3 });
  const lowLambda = { ...ONE_PLY, lambda: "0.5" };

  it("without the value, follows the majority and asks for no rating", async () => {
    const { actions, asked, candidates } = await search(answer, { ...ONE_PLY, value: "false" });
    expect([actions, asked("evaluate"), candidates[0].rating]).toEqual([["wait"], [], null]);
  });

  it("without self-consistency, follows the rating", async () => {
    expect((await search(answer, lowLambda)).actions).toEqual(["wait"]);
    expect((await search(answer, { ...lowLambda, consistency: "false" })).actions).toEqual(["forward"]);
  });

  it("without reflection, writes none", async () => {
    expect((await search(answer, ONE_PLY)).asked("reflect")).toHaveLength(1);
    expect((await search(answer, { ...ONE_PLY, reflection: "false" })).asked("reflect")).toHaveLength(0);
  });
});

describe("calls", () => {
  const answer = adviser(["wait", "look", "sing"], { wait: 2, look: 3, sing: "unreadable" });

  it("go out together for siblings, on the same messages, once the first has filled the cache", async () => {
    let inFlight = 0;
    const peaks: Record<string, number> = {};
    const { asked } = await search(async (prompt) => {
      peaks[prompt.purpose] = Math.max(peaks[prompt.purpose] ?? 0, ++inFlight);
      await nextTick();
      inFlight--;
      return answer(prompt);
    }, ONE_PLY);
    expect(peaks).toMatchObject({ expand: 2, evaluate: 3 });
    expect(asked("expand").map((prompt) => prompt.sample)).toEqual([0, 1, 2]);
    expect(new Set(asked("expand").map((prompt) => prompt.messages)).size).toBe(1);
    expect(new Set(asked("evaluate").map((prompt) => prompt.messages[1])).size).toBe(1);
  });

  it("are all different, and do not depend on which reply comes first", async () => {
    const options = { "decision-calls": "40" };
    const lastFirst: Answerer = async (prompt) => {
      for (let wait = prompt.sample ?? 0; wait < 3; wait++) await nextTick();
      return answer(prompt);
    };
    const { prompts } = await search(answer, options, { steps: 2 });
    expect((await search(lastFirst, options, { steps: 2 })).prompts).toEqual(prompts);
    expect(new Set(prompts.slice(0, 40).map((prompt) => JSON.stringify(prompt))).size).toBe(40);
  });

  it("finish before a stop is passed on", async () => {
    let settled = 0;
    const stopping: Answerer = async ({ sample }) => {
      if (sample === 1) throw new RunStopped("budget", "Spent.");
      await nextTick();
      settled++;
      return move("wait");
    };
    await expect(search(stopping, {})).rejects.toBeInstanceOf(RunStopped);
    expect(settled).toBe(2);
  });

  it("stay within the figure given for estimates", async () => {
    const { prompts } = await search(adviser(["wait", "look", "sing"], { wait: 2, look: 2, sing: 2 }), {});
    const sizes = { briefing: BRIEFING, steps: 1, system: 1, turn: 1, reply: 1 };
    expect([...expectedCalls(agentSpec("lats"), sizes)].reduce((sum, { count = 1 }) => sum + count, 0)).toBe(
      72 + 4 + 1,
    );
    expect(prompts.length).toBeLessThanOrEqual(77);
  });

  it("never exceed a cap, in a decision or in a resumed episode", async () => {
    const units = { calls: 1, tokens: 150, steps: 0.5 };
    const kinds = fc.constantFrom("calls", "tokens", "steps");
    await fc.assert(
      fc.asyncProperty(kinds, fc.nat(40), fc.nat(120), async (kind, perDecision, perEpisode) => {
        const caps = [perDecision, perEpisode].map((cap) => Math.floor(cap * units[kind]));
        const options = { [`decision-${kind}`]: `${caps[0]}`, [`episode-${kind}`]: `${caps[1]}` };
        let history: Awaited<ReturnType<typeof play>>["history"] = [];
        let total = 0;
        for (let steps = 1; steps <= 5; steps++) {
          const result = await search(answer, options, { history, steps });
          const calls = result.prompts.filter((prompt) => prompt.purpose !== "act");
          const chars = calls
            .flatMap((call) => call.messages)
            .reduce((sum, { text }) => sum + text.length, 0);
          const spent = { calls: calls.length, tokens: chars / 4, steps: result.simulated.length }[kind];
          expect(spent).toBeLessThanOrEqual(caps[0]);
          total += spent;
          history = result.history;
        }
        expect(total).toBeLessThanOrEqual(caps[1]);
        expect(history).toHaveLength(5);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});
