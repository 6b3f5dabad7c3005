import { describe, expect, it } from "vitest";
import type { Prompt } from "../../src/core/model.js";
import { inTurn, lastText, scriptedModel } from "../support/scripted-model.js";
import { corridor, move, play } from "./support.js";

const texts = (prompt: Prompt) =>
  prompt.messages.slice(1).map(({ text }) => text.replace(/```(json)?|\n/g, ""));

describe("walkthrough", () => {
  it("plays the solution, then gives up", async () => {
    const { actions, surrender } = await play("walkthrough", { solution: ["forward", "wait"], steps: 9 });
    expect(actions).toEqual(["forward", "wait"]);
    expect(surrender?.ending).toBe("gave-up");
  });
});

describe("random", () => {
  const world = () => ({ text: "You see the brass lantern.", score: 0, gameOver: false });

  it("mixes directions with verbs on the words in view, by its seed", async () => {
    const { actions } = await play("random", { world, steps: 500 });
    expect(actions).toEqual(expect.arrayContaining(["north", "take lantern", "inventory"]));
    expect(actions.join(" ")).not.toMatch(/\b(the|you)\b/);
    expect((await play("random", { world, steps: 500 })).actions).toEqual(actions);
    expect((await play("random", { world, steps: 500, seed: 0 })).actions).not.toEqual(actions);
  });

  it("picks among the valid actions where they are listed", async () => {
    const { actions } = await play("random", {
      world: () => ({ ...world(), validActions: ["a", "b"] }),
      steps: 30,
    });
    expect(new Set(actions)).toEqual(new Set(["a", "b"]));
  });

  it("restarts a finished game, or gives up if it cannot", async () => {
    const over = () => ({ ...world(), gameOver: true });
    expect((await play("random", { world: over })).actions).toEqual(["restart"]);
    expect((await play("random", { world: over, briefing: { restartAction: null } })).surrender?.ending).toBe(
      "gave-up",
    );
  });
});

describe("react", () => {
  const now = "Step 2. Score: 2.Room 2";
  const seen = "Step 1. Score: 1.Room 1";
  const unseen = "Step 1. The game's text is no longer shown.";
  const full = '{"explanation":"r","action":"forward"}';
  const planned = '{"explanation":"r","plan":["forward","wait"]}';

  it.each([
    [{ window: "all" }, ["Step 0. Score: 0.Room 0", full, seen, full, now]],
    [{ window: "0" }, [now]],
    [{ window: "1", keep: "action" }, [unseen, '{"action":"forward"}', now]],
    [{ window: "1", keep: "reasoning" }, [unseen, full, now]],
    [{ window: "1" }, [seen, full, now]],
    [{ window: "0", mpc: "true" }, [now]],
    [{ window: "1", keep: "action", mpc: "true" }, [unseen, '{"plan":["forward"]}', now]],
    [{ window: "1", keep: "reasoning", mpc: "true" }, [unseen, planned, now]],
    [{ window: "1", mpc: "true" }, [seen, planned, now]],
  ])("with %j shows that much of the history", async (options, expected) => {
    const model = scriptedModel(() => ("mpc" in options ? planned : full));
    const { actions } = await play("react", { model, options, steps: 3 });
    expect(actions).toEqual(["forward", "forward", "forward"]);
    expect(texts(model.prompts[2])).toEqual(expected);
  });

  it("keeps the images in view as the window moves", async () => {
    const model = scriptedModel(() => full);
    const images = [{ mediaType: "image/png", base64: "AAAA" }] as const;
    await play("react", { model, options: { window: "1" }, steps: 4, briefing: { images } });
    expect(model.prompts[3].messages.map((message) => message.images)).toEqual([
      undefined,
      images,
      undefined,
      undefined,
    ]);
  });

  it("restates the rules and puts waiting tasks first only when asked to", async () => {
    const model = scriptedModel(() => full);
    await play("react", { model });
    await play("react", { model, options: { reminder: "true", "waiting-first": "true" } });
    await play("react", { model, options: { reminder: "true" }, briefing: { reminder: null } });
    const [plain, advised, nothingToRestate] = model.prompts;
    expect(JSON.stringify(plain)).not.toMatch(/Mind the pit|as early as/);
    expect(lastText(advised)).toMatch(/Room 0\n\nRemember: Mind the pit\.$/);
    expect(advised.messages[0].text).toContain("as early as");
    expect(nothingToRestate).toEqual(plain);
  });
});

describe("reflexion", () => {
  function learner(...actions: string[]) {
    const act = inTurn(...actions.map((action) => move(action)));
    let lessons = 0;
    return scriptedModel((prompt) =>
      prompt.purpose === "reflect" ? `{"lesson":"Lesson ${++lessons}."}` : act(prompt),
    );
  }

  it("writes a lesson after a death, and tries again with it and a clean history", async () => {
    const model = learner("forward", "jump", "forward");
    const { actions } = await play("reflexion", { model, steps: 4 });
    expect(actions).toEqual(["forward", "jump", "restart", "forward"]);
    const [, , reflect, retry] = model.prompts;
    expect(lastText(reflect)).toMatch(/fall into the pit.*ended in defeat/s);
    expect(retry.messages[0].text).toMatch(/\n- Lesson 1\.$/);
    expect(texts(retry)).toEqual(["Step 3. Score: 0.Room 0"]);
  });

  it("calls it a stall when the try's score has not risen for `patience` steps", async () => {
    const model = learner("forward", "wait", "wait", "forward", "wait");
    const { actions } = await play("reflexion", { model, steps: 8, options: { patience: "2" } });
    expect(actions).toEqual(["forward", "wait", "wait", "restart", "forward", "wait", "wait", "restart"]);
  });

  it("keeps the latest lessons", async () => {
    const model = learner("jump");
    await play("reflexion", { model, steps: 7, options: { lessons: "2" } });
    expect(model.prompts.at(-1)?.messages[0].text.match(/Lesson \d/g)).toEqual(["Lesson 2", "Lesson 3"]);
  });

  it("goes on from where it stands when there is no restart, by half the move limit", async () => {
    const model = learner("wait");
    const { actions } = await play("reflexion", {
      model,
      steps: 5,
      briefing: { restartAction: null, moveLimit: 6 },
    });
    expect(actions).toEqual(Array(5).fill("wait"));
    expect(model.prompts.map((prompt) => prompt.purpose).join()).toBe("act,act,act,reflect,act,act");
    expect(model.prompts[4].messages[0].text).toContain("Lesson 1.");
    expect(model.prompts[5].messages).toHaveLength(10);
  });

  it("writes one lesson for a death that it cannot leave", async () => {
    const model = learner("jump", "wait");
    await play("reflexion", { model, steps: 4, briefing: { restartAction: null } });
    expect(model.prompts.filter((prompt) => prompt.purpose === "reflect")).toHaveLength(1);
  });
});

describe("the planners", () => {
  const planner = (...plan: string[]) => scriptedModel(() => JSON.stringify({ plan }));

  it("play a whole plan from one call, store it once, and give up at its end", async () => {
    const model = planner("forward", "wait", "forward");
    const { actions, history, surrender } = await play("plan", { model, steps: 9 });
    expect(actions).toEqual(["forward", "wait", "forward"]);
    expect(surrender).toEqual({ ending: "gave-up", detail: "The plan has ended." });
    expect(model.prompts.map((prompt) => prompt.purpose)).toEqual(["plan"]);
    expect(JSON.stringify(history[2].memo)).not.toContain("wait");
  });

  it("give up at the first invalid step", async () => {
    const { actions, surrender } = await play("plan", {
      model: planner("forward", "fly", "forward"),
      steps: 9,
    });
    expect(actions).toEqual(["forward", "fly"]);
    expect(surrender).toEqual({ ending: "gave-up", detail: 'The plan\'s step "fly" was invalid.' });
  });

  it("keep predicted states as the reasoning", async () => {
    const model = planner("forward => in room 1");
    const { history } = await play("plan-cot", { model });
    expect(model.prompts[0].messages[0].text).toContain("the state that you expect");
    expect(history[0]).toMatchObject({ action: "forward", reasoning: "in room 1" });
  });

  it("plan afresh on a fork, even from another agent's invalid step", async () => {
    const history = [{ action: "fly", observation: corridor([]) }];
    const { actions } = await play("plan", {
      model: planner("forward", "wait"),
      history,
      steps: 9,
      resuming: true,
    });
    expect(actions).toEqual(["fly", "forward", "wait"]);
  });
});
