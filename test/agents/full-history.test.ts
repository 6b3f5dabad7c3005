import { describe, expect, it } from "vitest";
import { agentSpec, transcriptMessages } from "../../src/agents/index.js";
import { MAX_ATTEMPTS } from "../../src/agents/prompts/ask.js";
import { resolveSettings } from "../../src/run/setup/settings.js";
import { inTurn, lastText, scriptedModel } from "../support/scripted-model.js";
import { BRIEFING, move, play } from "./support.js";

const always = (action: string) => scriptedModel(() => move(action));

const clues = (text) => [{ name: "clues", heading: "Clues:", text }];

describe("the full-history agent", () => {
  it("briefs the model, and shows each step with its number and score", async () => {
    const model = scriptedModel(() => `<think>secret</think> Well: ${move("forward", "Onward.")}`);
    await play("full-history", { model, steps: 2 });
    const [system, ...rest] = model.prompts[1].messages;
    for (const part of ["The Corridor", "maximum score is 6", BRIEFING.rules, BRIEFING.manual, '"action"']) {
      expect(system.text).toContain(part);
    }
    expect(rest).toEqual([
      { role: "user", text: "Step 0. Score: 0.\n\nRoom 0" },
      { role: "assistant", step: 0, text: '```json\n{"explanation":"Onward.","action":"forward"}\n```' },
      { role: "user", text: "Step 1. Score: 1.\n\nRoom 1" },
    ]);
  });

  it("speaks of clues only when there are some", async () => {
    const model = always("wait");
    await play("full-history", { model });
    await play("full-history", { model, briefing: { handouts: clues("Go forward.") } });
    expect(model.prompts[0].messages[0].text).not.toMatch(/clue/i);
    expect(model.prompts[1].messages[0].text).toContain("<clues>\nGo forward.\n</clues>");
  });

  it("only ever adds to its messages", async () => {
    const model = always("wait");
    const images = [{ mediaType: "image/png", base64: "AAAA" }] as const;
    await play("full-history", { model, steps: 100, briefing: { images } });
    const { messages } = model.prompts[99];
    expect(model.prompts.map((prompt) => prompt.messages.length)).toEqual(
      model.prompts.map((_, i) => 2 * i + 2),
    );
    for (const prompt of model.prompts)
      expect(prompt.messages).toEqual(messages.slice(0, prompt.messages.length));
    expect(messages.flatMap((message, i) => (message.images ? [[i, message.images]] : []))).toEqual([
      [1, images],
    ]);
  });

  it("asks for tags, and keeps the history in tags", async () => {
    const model = scriptedModel(() => "<explanation>Onward.</explanation> <action>forward");
    await play("full-history", { model, steps: 2, format: "tags" });
    expect(model.prompts[1].messages[0].text).toContain("<action>one command</action>");
    expect(model.prompts[1].messages[2].text).toBe(
      "<explanation>Onward.</explanation>\n<action>forward</action>",
    );
  });

  it("says what was wrong with a reply, and keeps none of that in the history", async () => {
    const model = scriptedModel(inTurn("analysis", { kind: "cut-off", text: move("jump") }, move("forward")));
    const { actions } = await play("full-history", { model, steps: 2 });
    expect(actions).toEqual(["forward", "forward"]);
    expect(lastText(model.prompts[1])).toContain('no usable "action"');
    expect(lastText(model.prompts[2])).toContain("length limit");
    expect(model.prompts.map((prompt) => prompt.messages.length)).toEqual([2, 4, 6, 4]);
    expect(JSON.stringify(model.prompts[3])).not.toMatch(/analysis|jump/);
  });

  it("ends the episode after a bounded number of unusable replies, and quotes none at length", async () => {
    const model = scriptedModel(inTurn({ kind: "cut-off", text: "" }, "analysis ".repeat(100_000)));
    const { surrender } = await play("full-history", { model });
    expect(surrender).toEqual({
      ending: "no-usable-reply",
      detail: expect.stringContaining("was: analysis"),
    });
    expect(model.prompts).toHaveLength(MAX_ATTEMPTS);
    expect(model.prompts.at(-1)?.messages.every(({ text }) => text.length > 0 && text.length <= 2000)).toBe(
      true,
    );
  });

  it.each(["context-limit", "refusal"] as const)("ends at once on a %s", async (kind) => {
    const model = scriptedModel(() => ({ kind, text: "No." }));
    expect((await play("full-history", { model })).surrender).toEqual({ ending: kind, detail: "No." });
    expect(model.prompts).toHaveLength(1);
  });

  it("can give its conversation back from the history alone", async () => {
    const model = always("forward");
    const { history } = await play("full-history", { model, steps: 3 });
    const messages = transcriptMessages(
      agentSpec("full-history"),
      { briefing: BRIEFING, maxSteps: 50 },
      history,
    );
    expect(messages.slice(0, -1)).toEqual(model.prompts[2].messages);
    expect(messages.at(-1)?.role).toBe("assistant");
  });
});

describe("a template", () => {
  const template =
    "{{title}} to {{ maxScore }}.{{#clues}} Psst: {{clues}}{{/clues}}\n--- turn ---\n#{{step}} {{observation}}\n";

  it("replaces both prompts", async () => {
    const model = always("wait");
    await play("full-history", { model, template });
    await play("full-history", { model, template, briefing: { handouts: clues("Walk.") } });
    expect(model.prompts.map(({ messages }) => messages.map(({ text }) => text))).toEqual([
      ["The Corridor to 6.", "#0 Room 0"],
      ["The Corridor to 6. Psst: Walk.", "#0 Room 0"],
    ]);
  });

  it("may replace the system prompt alone, and may hold JSON", async () => {
    const model = always("wait");
    await play("full-history", { model, template: 'Say {"a":{"action":"x"}}' });
    expect(model.prompts[0].messages.map(({ text }) => text)).toEqual([
      'Say {"a":{"action":"x"}}',
      "Step 0. Score: 0.\n\nRoom 0",
    ]);
  });

  it("leaves braces and dollar signs in the game's text alone", async () => {
    const model = always("wait");
    await play("full-history", {
      model,
      template,
      world: () => ({ text: "{{title}} $& $1", score: 0, gameOver: false }),
    });
    expect(lastText(model.prompts[0])).toBe("#0 {{title}} $& $1");
  });

  it.each([
    ["{{game_name}}", /unknown variable \{\{game_name\}\}\. Use title, maxScore/],
    ["{{game name}}", /unknown variable \{\{game name\}\}/],
    ["{{observation}}", /system prompt .* unknown variable \{\{observation\}\}/],
    ["Hi\n--- turn ---\n{{step}}", /Add \{\{observation\}\}/],
    ["{{#clues}}{{clues}}", /Unclosed section "clues"/],
    ["{{/clues}}", /Unopened section "clues"/],
    ["a\n--- turn ---\n{{observation}}\n--- turn ---\nb", /more than one/],
    [" \n", /is empty/],
  ])("%j is refused up front", (template, message) => {
    expect(() =>
      resolveSettings(
        { games: ["saltmarsh"], agent: agentSpec("full-history", { template }) },
        { modelOptional: true },
      ),
    ).toThrow(message);
  });

  it.each(["{{rules}}", "{{#manual}}{{clues}}{{/manual}}"])(
    "%j is refused when it drops the clues",
    async (bad) => {
      const briefing = { handouts: clues("Walk on."), manual: null };
      await expect(play("full-history", { model: always("wait"), template: bad, briefing })).rejects.toThrow(
        /the template omits them/,
      );
    },
  );

  it("must ask a planner's model for a plan", () => {
    expect(() => agentSpec("plan", { template: "{{rules}}" })).toThrow(/must include \{\{format\}\}/);
  });
});
