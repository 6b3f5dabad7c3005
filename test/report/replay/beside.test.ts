import { beforeAll, expect, onTestFinished, test } from "vitest";
import { loadGame } from "../../../src/index.js";
import { align } from "../../../src/report/replay/beside/alignment.js";
import { besidePage } from "../../../src/report/replay/beside/page.js";
import { caveatsOf, figureTables, spanOf, titleOf } from "../../../src/report/replay/beside/text.js";
import { BROWSERS, seriousFaultsInEachLook } from "../../support/browser.js";
import { isSeen, openPage, record, recordActions } from "./pages.js";
import { HOSTILE, times } from "./support.js";

let walkthrough;
let dawdler;
beforeAll(async () => {
  walkthrough = await record({ agent: "walkthrough" });
  const route = loadGame("saltmarsh").solution();
  dawdler = await recordActions([HOSTILE, ...times(10, "look"), "restore 0", ...route.slice(0, 22)]);
});

const outline = (plays) => {
  const alignment = align(plays);
  return alignment.stretches.map((stretch) => [...stretch.steps.map(spanOf), titleOf(stretch, alignment)]);
};

/** The walkthrough, with its milestones at these steps. */
const reaching = (steps: Record<string, number>) => ({
  ...walkthrough,
  steps: walkthrough.steps.slice(0, 10).map((each) => {
    const notes = Object.keys(steps)
      .filter((id) => steps[id] === each.step)
      .map((id) => ({ kind: "milestone", id, description: id }));
    return { ...each, assessment: { ...each.assessment, notes } };
  }),
});

test("each stretch ends at a milestone that both reach, and every step is in one", () => {
  expect(outline([dawdler, walkthrough])).toEqual([
    ["steps 1 to 24", "steps 1 to 12", expect.stringContaining("money for the ferry")],
    ["steps 25 to 31", "steps 13 to 19", expect.stringContaining("has crossed")],
    ["steps 32 to 34", "steps 20 to 87", "After the last milestone that they share"],
  ]);
});

test("milestones in different orders are aligned by the most that agree", () => {
  const plays = [
    reaching({ A: 1, B: 2, C: 4, D: 4, E: 6 }),
    reaching({ B: 1, C: 3, D: 3, E: 7, A: 8, F: 9 }),
  ];
  expect(outline(plays).map((row) => row.at(-1))).toEqual(["B", "C D", "E", expect.stringMatching(/^After/)]);
  expect(align(plays).milestones.map(({ id, steps }) => `${id} ${steps}`)).toEqual([
    "A 1,8",
    "B 2,1",
    "C 4,3",
    "D 4,3",
    "E 6,7",
    "F ,9",
  ]);
  expect(outline([reaching({}), reaching({ A: 2 })])).toEqual([
    ["steps 1 to 9", "steps 1 to 9", "They share no milestone"],
  ]);
});

test("a game without milestones is aligned by its states", async () => {
  const games = ["async-01-1"];
  const plan = loadGame(games[0]).solution();
  const best = await record({ agent: "walkthrough", games });
  const other = await recordActions([...plan.slice(0, 3), "Juggle", ...plan.slice(3, 8), "Finish"], {
    games,
  });
  expect(outline([other, best])).toEqual([
    ["steps 1 to 3", "steps 1 to 3", "The same moves"],
    ["steps 4 to 5", "step 4", "Different moves, to the same state"],
    ["steps 6 to 9", "steps 5 to 8", "The same moves"],
    ["step 10", `steps 9 to ${plan.length}`, "Different moves, to the end"],
  ]);
  expect(outline([best, best])).toEqual([[...times(2, `steps 1 to ${plan.length}`), "The same moves"]]);
  expect(() => align([best, walkthrough])).toThrow("not async-01-1 and saltmarsh");
});

test("grouped figures keep their heading, and one that only the second play has keeps its place", async () => {
  const games = ["uncharted-2-1"];
  const plays = [await recordActions(["look"], { games }), await record({ agent: "explorer", games })];
  const [result, skills] = figureTables(plays);
  expect(result.rows.map(([label]) => label).slice(4, 9)).toEqual([
    "Harm",
    "Solved",
    "Steps over par",
    "Explored",
    "Tokens in",
  ]);
  expect(skills.title).toBe("Completion by skill");
  expect(new Set(skills.rows.map((row) => row[2]))).toEqual(new Set(["100%"]));
});

test("says what makes two plays unlike", () => {
  const other = {
    ...dawdler,
    run: { ...dawdler.run, imported: true },
    episode: { ...dawdler.episode, seed: 7 },
  };
  expect(caveatsOf([walkthrough, dawdler])).toEqual([]);
  expect(caveatsOf([walkthrough, other])).toEqual([
    "The seeds differ: 1 and 7.",
    "openai/scripted: Imported: this run came from a file.",
  ]);
});

test.for(BROWSERS)(
  "the page keeps the plays level, and reads on a phone, in $name",
  async ({ name, installed, launch }, { skip }) => {
    skip(!installed, "needs the browser");
    const browser = await launch();
    onTestFinished(() => browser.close());
    const parts = besidePage([dawdler, walkthrough], { hrefs: ["a.html", "b.html"] });
    const page = await openPage(browser, parts, { viewport: { width: 390, height: 700 } });
    const box = (selector) => page.locator(selector).boundingBox();
    expect([await page.locator(".step").count(), await page.locator("#injected").count()]).toEqual([
      34 + 87,
      0,
    ]);
    expect((await box("#a-25")).y).toBe((await box("#b-13")).y);
    await page.locator("table a").nth(2).click();
    expect([await isSeen(page, "#a-31"), await isSeen(page, ".names")]).toEqual([true, true]);
    await page.click("#a-31 summary");
    expect(await page.textContent("#a-31 .game")).toBe(dawdler.steps[31].observation.text);
    expect((await box("#a-31 .game")).width).toBeGreaterThan(340);
    expect(await page.getAttribute("#a-31 a", "href")).toBe("a.html#step-31");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
    if (name === "Chromium") expect(await seriousFaultsInEachLook(page)).toEqual([]);
  },
);
