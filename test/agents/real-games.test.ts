import { setImmediate as nextTick } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { describe, expect, it } from "vitest";
import { AGENT_NAMES, agentSpec, loadAgent } from "../../src/agents/index.js";
import type { Lookahead } from "../../src/core/agent.js";
import type { Game, Turn } from "../../src/core/environment.js";
import { seededRandom } from "../../src/core/random.js";
import { loadGame } from "../../src/environments/catalog.js";
import { Branches } from "../../src/run/execution/lookahead.js";
import { hasDataset } from "../support/dataset.js";
import { type Answerer, scriptedModel, unreliablePlayer } from "../support/scripted-model.js";
import { PLAY, playGame, trial } from "./real-games.js";

const LATS = { agent: "lats" };

/** Answers every form with the solution, finding its place by the step number. */
function perfectPlayer(solution: readonly string[]): Answerer {
  return ({ messages }) => {
    const step = Number(/^Step (\d+)/m.exec(messages.at(-1)?.text ?? "")?.[1]);
    return JSON.stringify({
      action: solution[step],
      plan: solution.slice(step),
      rating: 6,
      lesson: "Go on.",
      summary: "So far, so good.",
      places: "Several.",
    });
  };
}

describe.each(["saltmarsh", "async-01-0"])("on %s", (name) => {
  it.each(AGENT_NAMES.filter((agent) => agent !== "random" && agent !== "explorer"))(
    "%s wins with a perfect model",
    async (agent) => {
      const game = loadGame(name);
      const { ending, steps } = await playGame(game, { agent }, perfectPlayer(game.solution()), 500);
      expect([ending, steps.length]).toEqual(["won", game.solution().length]);
    },
  );

  it("random plays commands that the game accepts", async () => {
    const { steps } = await playGame(loadGame(name), { agent: "random" }, () => "", 10);
    expect(steps.filter((step) => step.assessment.outcome === "played").length).toBeGreaterThan(2);
  });
});

describe("lats", () => {
  const game = loadGame("saltmarsh");
  const player = unreliablePlayer(game.solution(), 0.6, 1);

  it("sends the same prompts and plays the same moves when hidden progress is noise", async () => {
    const random = seededRandom(1);
    const scramble = ({ observation, assessment }: Turn): Turn => ({
      observation,
      assessment: {
        ...assessment,
        figures: { progress: 100 * random(), completion: 100 * random(), harm: random() },
        state: random(),
        died: random() < 0.5,
        milestones: [Math.floor(9 * random())],
        notes: [],
        place: null,
      },
    });
    const noisy: Game = Object.assign(Object.create(null), {
      briefing: game.briefing.bind(game),
      open() {
        const environment = game.open(PLAY);
        const step = environment.step.bind(environment);
        return Object.assign(environment, { step: (action: string) => scramble(step(action)) });
      },
    });
    const [plain, scrambled] = [
      await playGame(game, LATS, player, 10),
      await playGame(noisy, LATS, player, 10),
    ];
    expect(scrambled.steps[0].assessment.figures.progress).not.toBe(
      plain.steps[0].assessment.figures.progress,
    );
    expect(JSON.stringify(scrambled.prompts)).toBe(JSON.stringify(plain.prompts));
    expect(scrambled.steps.map((step) => step.move)).toEqual(plain.steps.map((step) => step.move));
  });

  it("leaves no trace of its branches: the committed commands alone give the same turns", async () => {
    const { steps } = await playGame(game, LATS, player, 10);
    const fresh = game.open(PLAY);
    expect(steps.every((step) => step.simulated.steps > 0)).toBe(true);
    for (const { move, observation, assessment } of steps) {
      expect(fresh.step(move?.action ?? "")).toEqual({ observation, assessment });
    }
  });

  it("keeps no branch once it has decided", async () => {
    const environment = game.open(PLAY);
    const { observation } = environment.opening;
    const real = new Branches(environment).lookahead(observation);
    const positions: WeakRef<object>[] = [];
    const lookahead: Lookahead = {
      here: real.here,
      play(from, action) {
        const next = real.play(from, action);
        positions.push(new WeakRef(next.position));
        return next;
      },
    };
    const briefing = game.briefing({ clues: false, scans: false, autosave: true });
    const agent = (await loadAgent(agentSpec("lats")))(
      { briefing, model: scriptedModel(player), seed: 1 },
      {},
    );
    const decision = await agent.act({ history: [], observation, lookahead });

    setFlagsFromString("--expose-gc");
    await nextTick();
    runInNewContext("gc")();
    expect(positions.length).toBeGreaterThan(5);
    expect(positions.filter((position) => position.deref())).toEqual([]);
    expect([agent, decision]).toMatchObject([{ act: expect.any(Function) }, { search: expect.anything() }]);
  });
});

describe.each([
  ["saltmarsh", true],
  ["zork1", hasDataset],
])("with a scripted model that is often wrong, on %s (zork1 needs the dataset)", (name, available) => {
  it.skipIf(!available)("lats gets further than react in as many steps", async () => {
    const react = await trial(loadGame(name), { agent: "react" }, 30, 1);
    const lats = await trial(loadGame(name), LATS, 30, 1);
    expect([react.steps, lats.steps]).toEqual([30, 30]);
    expect(lats.progress).toBeGreaterThan(react.progress);
    expect(lats.score).toBeGreaterThan(react.score);
  });
});
