import { describe, expect, it } from "vitest";
import { charsOf } from "../../src/core/model.js";
import { lastText, scriptedModel } from "../support/scripted-model.js";
import { move, play } from "./support.js";

const world = (actions) => ({
  text: `Room ${actions.length}. ${"Dust. ".repeat(30)}`,
  score: 0,
  gameOver: false,
});
const stepOf = (prompt) => Number([...lastText(prompt).matchAll(/^Step (\d+)/gm)].at(-1)[1]);
const stepsIn = ({ messages }) =>
  messages.flatMap(({ text }) => /^Step (\d+)/m.exec(text)?.[1] ?? []).map(Number);
const tokensIn = ({ messages }) => charsOf(messages) / 4;

function scribe(record = (step) => ({ summary: `Up to ${step}.` }), extra = () => ({})) {
  return scriptedModel((prompt) => ({
    kind: "text",
    text: prompt.purpose === "act" ? move("wait") : JSON.stringify(record(stepOf(prompt))),
    ...extra(prompt),
  }));
}

describe("compact", () => {
  const setup = { world, steps: 60, options: { budget: "1500", keep: "2" } };

  it("stays within its budget, and goes on from its latest summary and the last steps", async () => {
    const model = scribe();
    await play("compact", { ...setup, model });
    const summaries = model.prompts.filter(({ purpose }) => purpose === "summarize");
    expect(summaries.length).toBeGreaterThan(2);
    expect(Math.max(...model.prompts.map(tokensIn))).toBeLessThanOrEqual(1500);
    for (const [index, summary] of summaries.entries()) {
      const [step, next] = [stepOf(summary), model.prompts[model.prompts.indexOf(summary) + 1]];
      expect(next.messages[1].text).toContain(`<summary>\nUp to ${step}.\n</summary>`);
      expect(stepsIn(next)).toEqual([step - 2, step - 1, step]);
      if (index > 0) expect(summary.messages[1].text).toContain(`Up to ${stepOf(summaries[index - 1])}.`);
    }
  });

  it("only adds to its prompt between summaries", async () => {
    const model = scribe();
    await play("compact", { ...setup, model });
    model.prompts.slice(1).forEach(({ messages }, index) => {
      const before = model.prompts[index];
      if (before.purpose === "act")
        expect(messages.slice(0, before.messages.length)).toEqual(before.messages);
    });
  });

  it("believes a server that counts more tokens than the text suggests", async () => {
    const model = scribe(undefined, (prompt) => ({ inputTokens: 2 * tokensIn(prompt) }));
    await play("compact", { ...setup, model, options: { budget: "3000" } });
    expect(Math.max(...model.prompts.map((prompt) => 2 * tokensIn(prompt)))).toBeLessThanOrEqual(3000);
  });

  it("cuts a summary that would leave no room to play", async () => {
    const model = scribe(() => ({ summary: "On and on. ".repeat(5000) }));
    await play("compact", { ...setup, model });
    expect(Math.max(...model.prompts.map(tokensIn))).toBeLessThanOrEqual(1500);
  });

  it("refuses a budget that the system prompt fills", async () => {
    const briefing = { manual: "Words. ".repeat(1000) };
    await expect(play("compact", { ...setup, model: scribe(), briefing })).rejects.toThrow(
      /Raise --agent-option budget to 2\d{3}/,
    );
  });

  it("plays on from its last summary, within its budget, if no new one can be had", async () => {
    let summaries = 0;
    const model = scriptedModel(({ purpose }) =>
      purpose !== "act" && summaries++ === 0 ? '{"summary":"First."}' : move("wait"),
    );
    expect((await play("compact", { ...setup, model })).history).toHaveLength(60);
    expect(model.prompts.at(-1).messages[1].text).toContain("First.");
    expect(
      Math.max(...model.prompts.filter(({ purpose }) => purpose === "act").map(tokensIn)),
    ).toBeLessThanOrEqual(1500);
  });
});

it("journal rewrites its record every so many steps, from text, lists or tables", async () => {
  const model = scribe((step) => ({
    places: { Hall: "north to Pit" },
    things: ["lamp", `dust ${step}`],
    leads: "",
  }));
  const { history } = await play("journal", { world, model, steps: 10, options: { every: "4", keep: "1" } });
  expect(model.prompts.filter(({ purpose }) => purpose === "summarize").map(stepOf)).toEqual([4, 8]);
  const last = model.prompts.at(-1);
  expect(last.messages[1].text).toContain(
    "Places:\nHall: north to Pit\n\nThings:\nlamp\ndust 8\n\nOpen leads:\nNone.",
  );
  expect(stepsIn(last)).toEqual([7, 8, 9]);
  expect(history.filter(({ memo }) => memo.record).length).toBe(2);
});

it.each(["600tokens", "600 Tokens", "600t"])(
  "react's window of %s moves in jumps, and never passes its size",
  async (window) => {
    const model = scribe();
    await play("react", { world, model, steps: 40, options: { window } });
    const shown = model.prompts.map(({ messages }) => charsOf(messages.slice(1, -1)) / 4);
    expect(Math.max(...shown)).toBeGreaterThan(500);
    expect(Math.max(...shown)).toBeLessThanOrEqual(600);
    expect(Math.min(...shown.slice(10))).toBeGreaterThan(200);
    expect(new Set(model.prompts.map((prompt) => stepsIn(prompt)[0])).size).toBeLessThan(10);
  },
);
