import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { sha256 } from "../../../src/core/files.js";
import { pick, seededRandom } from "../../../src/core/random.js";
import { DATASET_GAMES } from "../../../src/environments/fiction/dataset.js";
import { loadFiction } from "../../../src/environments/fiction/index.js";
import { paperFigures } from "../../../src/environments/fiction/scoring/scorecard.js";
import { hasDataset } from "../../support/dataset.js";
import { hasShared, readGzippedJson, sharedPath } from "../../support/material.js";

/** A step as the original harness's traces give it. */
function traced(environment, action) {
  const { observation, assessment } = environment.step(action);
  const { machine, scene, card } = environment.current;
  if (assessment.outcome !== "refused") expect(observation.text).toContain(scene.text);
  expect(observation.text).not.toMatch(/\[(ID|RWD_ID|EVENT|RIDX):|PRSO/);
  return {
    action,
    text: scene.text.replace(/\s+/g, " ").trim(),
    score: observation.score,
    ...paperFigures(card),
    labels: assessment.notes.filter(({ kind }) => kind === "label").map(({ id }) => id),
    over: observation.gameOver,
    memory: createHash("md5").update(machine.memory.bytes.subarray(64)).digest("hex").slice(0, 12),
  };
}

function hashOf(game, seed, actions) {
  const environment = game.open({ seed });
  return sha256(JSON.stringify(actions.map((action) => traced(environment, action)))).slice(0, 16);
}

describe.skipIf(!hasDataset || !hasShared)("the reference's traces (need the dataset and ../shared)", () => {
  it.each(DATASET_GAMES)("%s agrees at every step", (name) => {
    const game = loadFiction(name);
    const traces = readGzippedJson(sharedPath("traces", `${name}.json.gz`));
    expect(traces).toHaveLength(7);

    for (const trace of traces) {
      const environment = game.open({ seed: trace.seed });
      for (const action of trace.setup) environment.step(action);
      trace.steps.forEach((recorded, index) => {
        expect(traced(environment, recorded.action), `${trace.name}, step ${index + 1}`).toEqual(recorded);
      });
    }
  });
});

// Update these hashes only while the traces above agree.
describe.skipIf(!hasDataset)("the output that agreed with them (needs the dataset)", () => {
  it.each(DATASET_GAMES)("%s", (name) => {
    const game = loadFiction(name);
    const solution = game.solution();
    const random = seededRandom(1);
    const wandering = Array.from({ length: 120 }, (_, step) =>
      step % 20 === 19 ? `restore ${Math.floor(random() * step)}` : pick(solution, random),
    );
    expect({
      walkthrough: hashOf(game, 1, solution),
      wandering: hashOf(game, 7, [...solution.slice(0, 30), ...wandering]),
    }).toMatchSnapshot();
  });
});
