import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { loadFiction } from "../../../src/environments/catalog.js";
import { DATASET_GAMES } from "../../../src/environments/fiction/dataset.js";
import { hasDataset } from "../../support/dataset.js";
import { hasShared, readGzippedJson, sharedPath } from "../../support/material.js";

const collapse = (text) => text.replace(/\s+/g, " ").trim();

describe.skipIf(!hasDataset || !hasShared)("the reference's traces (need the dataset and ../shared)", () => {
  it.each(DATASET_GAMES)("%s agrees at every step", (name) => {
    const game = loadFiction(name);
    const traces = readGzippedJson(sharedPath("traces", `${name}.json.gz`));
    expect(traces).toHaveLength(7);

    for (const trace of traces) {
      const environment = game.open({ seed: trace.seed, autosave: true });
      for (const action of trace.setup) environment.step(action);
      trace.steps.forEach((recorded, index) => {
        const { observation, assessment } = environment.step(recorded.action);
        const { machine, scene } = environment.current;
        expect(
          {
            action: recorded.action,
            text: collapse(scene.text),
            score: observation.score,
            progress: assessment.progress,
            harm: assessment.harm,
            labels: assessment.notes.filter(({ kind }) => kind === "label").map(({ id }) => id),
            over: observation.gameOver,
            memory: createHash("md5").update(machine.memory.bytes.subarray(64)).digest("hex").slice(0, 12),
          },
          `${trace.name}, step ${index + 1}`,
        ).toEqual(recorded);
        expect(observation.text).toContain(scene.text);
        expect(observation.text).not.toMatch(/\[(ID|RWD_ID|EVENT|RIDX):|PRSO/);
      });
    }
  });
});
