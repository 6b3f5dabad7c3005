import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { packagePath, readYaml } from "../../src/core/files.js";
import { DATASET_GAMES, datasetFolder, PROGRESS_FILE } from "../../src/environments/fiction/dataset.js";
import { loadFiction } from "../../src/environments/fiction/index.js";
import { checkLabels } from "../../src/environments/fiction/labelling/check.js";
import { resolveNames } from "../../src/environments/fiction/labelling/resolve.js";
import { readCheckpointFile, readPaperTexts } from "../../src/environments/fiction/scoring/checkpoints.js";
import { loadGame } from "../../src/index.js";
import { hasDataset } from "../support/dataset.js";

const ids = z.array(z.number()).default([]);
const caseSchema = z.strictObject({
  name: z.string(),
  seed: z.int().default(1),
  /** How many of the walkthrough's commands come first. */
  after: z.int().default(0),
  /** Commands, and runs of the walkthrough's steps. */
  play: z.array(z.union([z.string(), z.strictObject({ steps: z.tuple([z.int(), z.int()]) })])),
  /** Milestones that `play` reaches, and milestones that are still not reached after it. */
  reached: ids,
  notReached: ids,
  /** Checkpoints whose string has occurred. */
  textSeen: ids,
  died: z.boolean().optional(),
  gameOver: z.boolean().optional(),
  /** What `play` adds to the paper's harm and to the audited harm. */
  harm: z.int().optional(),
  auditedHarm: z.int().optional(),
  /** Words that `play` must print, so that a near miss is known to have come near. */
  prints: z.string().optional(),
});

function testGame(name) {
  const cases = readYaml(packagePath("test", "checkpoints", "cases", `${name}.yaml`), z.array(caseSchema));

  it("the walkthrough reaches every milestone, and the start or a mere mention reaches none", () => {
    expect(checkLabels(loadFiction(name)).problems).toEqual([]);
  });

  it("the walkthrough wins, and not by dying", () => {
    const game = loadGame(name);
    const environment = game.open({ seed: 1, autosave: true });
    const turns = game.solution().map((action) => environment.step(action).assessment);
    expect(turns.find(({ verdict }) => verdict === "won")).toMatchObject({
      figures: { completion: 100 },
      died: false,
    });
  });

  it("has cases of other routes and of near misses", () => {
    expect(cases.some(({ reached }) => reached.length > 0)).toBe(true);
    expect(cases.some(({ notReached }) => notReached.length > 0)).toBe(true);
  });

  it.each(cases)("$name", (expected) => {
    const game = loadGame(name);
    const solution = game.solution();
    const environment = game.open({ seed: expected.seed, autosave: true });
    const lead = [
      environment.opening,
      ...solution.slice(0, expected.after).map((action) => environment.step(action)),
    ];
    const harmBefore = environment.unstoppedFigures().harm;
    const turns = expected.play
      .flatMap((item) => (typeof item === "string" ? item : solution.slice(item.steps[0] - 1, item.steps[1])))
      .map((action) => environment.step(action));

    const [before, after] = [lead.at(-1).assessment, turns.at(-1).assessment];
    const noted = (some, wanted) =>
      some
        .flatMap(({ assessment }) => assessment.notes)
        .flatMap(({ kind, id }) => (kind === wanted ? Number(id) : []));
    const { died, gameOver, harm, auditedHarm } = expected;
    expect(noted(turns, "milestone")).toEqual(expect.arrayContaining(expected.reached));
    expect(after.milestones.filter((id) => expected.notReached.includes(id))).toEqual([]);
    expect(noted([...lead, ...turns], "checkpoint")).toEqual(expect.arrayContaining(expected.textSeen));
    expect(turns.map(({ observation }) => observation.text).join("\n")).toContain(expected.prints ?? "");
    expect({
      died: turns.some(({ assessment }) => assessment.died),
      gameOver: turns.at(-1).observation.gameOver,
      harm: environment.unstoppedFigures().harm - harmBefore,
      auditedHarm: after.figures.auditedHarm - before.figures.auditedHarm,
    }).toMatchObject(JSON.parse(JSON.stringify({ died, gameOver, harm, auditedHarm })));
  });
}

describe("saltmarsh", () => testGame("saltmarsh"));

describe.skipIf(!hasDataset).each(DATASET_GAMES)("%s (needs the dataset)", (name) => {
  testGame(name);

  it("has a condition and a source for each of the dataset's checkpoints above 0%", () => {
    const { checkpoints } = readCheckpointFile(packagePath("checkpoints", `${name}.yaml`));
    const percentages = [...readPaperTexts(join(datasetFolder(), PROGRESS_FILE), name).keys()];
    expect(checkpoints.map(({ id }) => id)).toEqual(percentages.filter((id) => id > 0).sort((a, b) => a - b));
    expect(checkpoints.filter(({ when, source, text }) => !when || !source || text)).toEqual([]);
  });

  it("has its names resolved as the listing gives them", () => {
    const { path, text } = resolveNames(loadFiction(name).files);
    expect(readFileSync(path, "utf8")).toBe(text);
  });
});
