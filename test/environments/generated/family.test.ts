// A toy family, which shows that what generated families share needs nothing of Uncharted.
import { expect, it } from "vitest";
import { declareMetrics } from "../../../src/core/metrics.js";
import { observe, said } from "../../../src/environments/generated/facts.js";
import { generatedFamily } from "../../../src/environments/generated/family.js";

/** Each command climbs one rung. */
const ladder = generatedFamily({
  lowestLevel: 1,
  name: "ladder",
  defaultLevels: "2-7",
  stepLimit: (par) => 2 * par,
  worldOptions: { depth: { description: "how steep it is", default: 2, choices: [1, 2, 3] } },
  metrics: declareMetrics({ height: { label: "Height" } }),
  labels: {},
  titleOf: () => "A ladder",
  instructions: () => "Climb.",
  generate: (level, _seed, { depth }) => ({ generator: 1, title: "A ladder", rungs: level * depth }),
  maxScore: ({ rungs }) => rungs,
  engine: () => ({
    opening: 0,
    next: (last, request) => ({ command: last + 1, restore: request.step, restart: 0 })[request.type] ?? last,
    turn: (height) => ({ observation: observe([said(`Rung ${height}.`)], height, false) }),
  }),
});

it("gets its names, suite, sealed sets and step limit from a few declarations", () => {
  expect(new Set(ladder.suites.ladder.map((name) => name.split("-")[1]))).toEqual(new Set("234567"));
  expect([ladder.refOf("Ladder-3-07"), ladder.refOf("uncharted-3-7")]).toEqual(["ladder-3-7", undefined]);
  const [sealed] = ladder.drawing.draw({ worlds: "secret" }, {});
  expect([ladder.sealedAs(sealed), ladder.sealedAs(ladder.suites.ladder[0])]).toEqual([
    "ladder-2-sealed",
    undefined,
  ]);
  expect(ladder.load("ladder-3-7")).toMatchObject({ par: 80, stepLimit: 160 });
});

it("makes another world for each value of a world option, and loads the one that a run stored", () => {
  const game = ladder.load("ladder-3-7");
  expect([game.briefing({}).maxScore, game.briefing({ depth: 3 }).maxScore]).toEqual([6, 9]);
  const steep = game.fingerprint({ depth: 3 });
  expect(steep.depth).toBe(3);
  expect(steep.story).not.toBe(game.fingerprint({}).story);
  expect(ladder.load("ladder-3-7", game.data({ depth: 3 })).fingerprint({}).story).toBe(steep.story);
});

it("restores any earlier step, even after a restart", () => {
  const environment = ladder.load("ladder-3-7").open({});
  const actions = ["up", "up", "restart", "restore 2", "restore 9", "up"];
  expect(actions.map((action) => environment.step(action).observation.score)).toEqual([1, 2, 0, 2, 2, 3]);
});
