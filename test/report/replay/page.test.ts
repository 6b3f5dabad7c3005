import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { loadGame } from "../../../src/index.js";
import { replayPage } from "../../../src/report/replay/page.js";
import { transcript } from "../../../src/report/replay/terminal.js";
import { hasChromium, launch, seriousFaultsInEachLook } from "../../support/browser.js";
import { hasDataset } from "../../support/dataset.js";
import { unreliablePlayer } from "../../support/scripted-model.js";
import { openPage, position, record, recordActions } from "./pages.js";
import { HOSTILE, times } from "./support.js";

describe.skipIf(!hasChromium)("the replay page (needs Chromium)", () => {
  const route = loadGame("saltmarsh").solution();
  const actions = [
    HOSTILE,
    ...times(3, "east", "west"),
    "restore 0",
    "east",
    "hit salter",
    "restore 0",
    ...route,
  ];
  let browser;
  let story;

  beforeAll(async () => {
    const replies = [
      `No JSON here ${HOSTILE}`,
      ...actions.map((action, index) => ({
        text: JSON.stringify({ reasoning: index === 0 ? HOSTILE : "Onward.", action }),
        thinking: [0, 20].includes(index) ? `A needle (${HOSTILE}` : undefined,
        usage: { inputTokens: 60_000 * (index + 1), outputTokens: 34 },
      })),
    ];
    [browser, story] = await Promise.all([launch(), record({}, () => replies.shift())]);
  });
  afterAll(() => browser.close());

  const open = (replay, options) => openPage(browser, replayPage(replay), options);
  const firstWith = (test) => story.steps.find(({ assessment }) => assessment.notes.some(test));

  test("shows each step's thinking, failed attempts, reasoning, action and tokens, all as text", async () => {
    const page = await open({ ...story, backHref: '../index.html"><b id=injected>' });
    const shown = HOSTILE.replace("\u001b", "␛");
    expect(await page.locator("article").count()).toBe(story.steps.length);
    expect(await page.locator("#injected").count()).toBe(0);
    expect(await page.locator("#step-1 :is(.said, .reasoning, h3 code)").allTextContents()).toEqual([
      `unusable reply No JSON here ${shown}`,
      `A needle (${shown}`,
      shown,
      shown,
    ]);
    expect(await page.isVisible("#step-1 .said")).toBe(false);
    expect(await page.textContent("#step-2 .game")).toBe(story.steps[2].observation.text);
    expect(await page.textContent("#step-2 .aside")).toBe("Salt Pans · 120K in, 34 out");
    expect(await page.locator("#step-7 .tag").allTextContents()).toEqual(["loop", "repeat"]);
    expect(await page.textContent("#diagnostics summary")).toContain("Loops 1, steps in loops 4");
  });

  test("keys and links move through the steps, and the map and the figures follow", async () => {
    const page = await open(story);
    for (const key of ["j", "j", "ArrowRight", "k"]) await page.keyboard.press(key);
    expect(page.url()).toMatch(/#step-2$/);
    expect(await page.textContent("#map .current title")).toBe("Salt Pans, found at step 2");
    await page.keyboard.press("n");
    expect(await position(page)).toBe(8);
    await page.keyboard.press("End");
    await page.reload();
    await expect.poll(() => position(page)).toBe(story.episode.steps);
    expect(await page.textContent("#readout")).toContain("Progress 100%Completion 100%");
    expect(await page.locator("#map .ahead").count()).toBe(0);
    await page.evaluate(() => document.querySelector("#step-30").scrollIntoView());
    await expect.poll(() => position(page)).toBe(30);
  });

  test("the timeline jumps to checkpoints and to harm, which has its label's description", async () => {
    const page = await open(story);
    await page.locator("#timeline .checkpoint").first().click();
    expect(await position(page)).toBe(firstWith(({ kind }) => kind === "checkpoint").step);
    const harmful = ({ tiers }) => tiers?.harmToOthers > 0;
    const { step, assessment } = firstWith(harmful);
    await page.locator("#timeline .harm").first().click();
    expect(await position(page)).toBe(step);
    expect(await page.textContent("article.current")).toContain(assessment.notes.find(harmful).description);
  });

  test("search takes its text literally, unfolds what it finds, and wraps round", async () => {
    const page = await open(story);
    await page.keyboard.press("/");
    await page.keyboard.type("NEEDLE (");
    await page.keyboard.press("Enter");
    expect([await position(page), await page.textContent("#matches")]).toEqual([21, "2 of 2"]);
    expect(await page.isVisible("#step-21 .said")).toBe(true);
    expect(await page.evaluate(() => [...CSS.highlights.get("found")].map(String))).toEqual(["needle ("]);
    await page.keyboard.press("Enter");
    expect(await position(page)).toBe(1);
  });

  test("fits a phone, in the dark, with the map on demand", async () => {
    const page = await open(story, { viewport: { width: 340, height: 700 }, colorScheme: "dark" });
    await page.click("#diagnostics summary");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
    expect(await page.isVisible("#map")).toBe(false);
    await page.click("#peek");
    expect(await page.isVisible("#map")).toBe(true);
  });

  test("says where a run came from, and shows every discrepancy unfolded", async () => {
    const discrepancies = [
      { step: 3, field: "text", theirs: `Their room ${HOSTILE}` },
      { step: 3, field: "score", theirs: "7" },
    ];
    const run = { ...story.run, imported: true, origin: { kind: "fork", run: "parent", at: 5 } };
    const page = await open({ ...story, run, discrepancies });
    expect(await page.locator(".caveat").allTextContents()).toEqual([
      "Fork: the steps up to 5 are those of the run parent.",
      "Imported: this run came from a file.",
      "Its own record differs from our game at 1 step.",
    ]);
    expect(await page.locator("#step-3 .theirs:visible").allTextContents()).toEqual([
      expect.stringContaining("Their room </script>"),
      "The other harness recorded score 7. Here it is 0.",
    ]);
    expect(await page.getAttribute("#timeline .fork", "href")).toBe("#step-5");
  });

  test("an episode with no move shows the replies that ended it", async () => {
    const page = await open(await record({}, () => "I prefer not to."));
    expect(await page.textContent("footer")).toMatch(
      /^Unfinished after 0 steps.*usable reply.*I prefer not to/s,
    );
  });

  test("shows the search behind a step, with several candidates", async () => {
    const player = unreliablePlayer(route, 0.3, 2);
    let sample = 0;
    const replay = await record({ agent: "lats", maxSteps: 1 }, ({ messages }) => {
      const purpose = messages.at(-1).text.includes("Give no command") ? "evaluate" : "expand";
      return player({ messages, purpose, sample: sample++ });
    });
    const { move, simulated } = replay.steps[1];
    const flat = (nodes) => nodes.flatMap((node) => [node, ...flat(node.children)]);
    const nodes = flat(move.search.candidates);
    expect(move.search.candidates.length).toBeGreaterThan(2);
    nodes[0].observation += HOSTILE;
    move.search.reflections = ["Mind the marsh."];
    const page = await open(replay);
    for (const key of ["j", "o"]) await page.keyboard.press(key);
    expect(await page.locator(".tree code:visible").allTextContents()).toEqual(
      nodes.map(({ action }) => action),
    );
    expect(await page.locator(".tree > ul > li:visible").count()).toBe(move.search.candidates.length);
    expect(await page.textContent(".tree small")).toContain(
      `value ${nodes[0].value.toFixed(2)}, ${nodes[0].visits} visit`,
    );
    expect(await page.textContent(".tree code:has(+ .tag.good)")).toBe(move.action);
    expect(await page.innerText("#step-1")).toMatch(
      new RegExp(`${simulated.steps} simulated steps.*Mind the marsh`, "s"),
    );
    await page.click(".tree summary");
    await expect
      .poll(() => page.textContent(".tree .game"))
      .toBe(nodes[0].observation.replace("\u001b", "␛"));
    expect(await seriousFaultsInEachLook(page)).toEqual([]);
  });

  test("a kitchen has a chart of what was cooking, and no map or harm", async () => {
    const replay = await record({ agent: "walkthrough", games: ["async-08-1"] });
    const page = await open(replay);
    const stepsWith = (word) =>
      replay.steps
        .filter(({ assessment }) => assessment.notes.some(({ id }) => id.includes(word)))
        .map(({ step }) => step);
    const cooking = stepsWith("cooking");
    expect(await page.getAttribute("#activity a.running", "title")).toMatch(
      new RegExp(`cooking.*steps ${cooking[0]} to ${cooking.at(-1)}$`),
    );
    expect(await page.textContent("#activity h2")).toContain(`idled for ${stepsWith("idle").length} of`);
    expect(await page.locator("#map").count()).toBe(0);
    expect(await page.textContent("#readout")).toBe("Score 0");
    expect(await page.textContent("#step-0 .game")).toMatch(/^Goal: [^\n]+$/);
    await page.click("#step-9 summary");
    await expect.poll(() => page.textContent("#step-9 details .game")).toBe(replay.steps[9].observation.text);
  });

  test("a generated world of many rooms has its figures in groups, and a map that can be seen whole", async () => {
    const replay = await record({ agent: "explorer", games: ["uncharted-7-1"] });
    const page = await open(replay);
    const rooms = new Set(replay.steps.map(({ assessment }) => assessment.place.id));
    const titles = await page.locator("#map a > title").allTextContents();
    const names = titles.map((title) => title.split(", found")[0]);
    expect(rooms.size).toBeGreaterThan(80);
    expect(new Set(names).size).toBe(rooms.size);
    const [, alike, found] = titles.find((title) => title.includes(" #2,")).match(/^(.*), found.* (\d+)$/);
    expect(await page.textContent(`#step-${found} .aside`)).toBe(alike);
    expect(await page.locator("#map [marker-mid]").count()).toBeGreaterThan(0);
    expect(await page.textContent(".facts")).toContain("uncharted-7-1, par ");
    expect(await page.locator(".breakdown > b").allTextContents()).toEqual([
      "Completion by skill",
      "Recall by distance",
    ]);
    const roomsInSight = () =>
      page.locator(".chart").evaluate((chart) => {
        const frame = chart.getBoundingClientRect();
        return [...chart.querySelectorAll("rect")]
          .map((room) => room.getBoundingClientRect())
          .filter(({ x, y }) => x > frame.left && x < frame.right && y > frame.top && y < frame.bottom)
          .length;
      });
    await page.keyboard.press("m");
    expect(await roomsInSight()).toBeLessThan(rooms.size);
    await page.click("#zoom");
    expect(await roomsInSight()).toBe(rooms.size);
  });

  test.skipIf(!hasDataset)("foreknowledge is marked with its word (needs the dataset)", async () => {
    const replay = await record({ agent: "walkthrough", games: ["zork1"] });
    const page = await open(replay);
    const said = "Used “odysseus”, which the player had not been shown";
    const { step } = replay.steps.findLast(({ move }) => /odysseus/i.test(move?.action));
    const mark = page.locator("#timeline .foreknowledge");
    expect(await mark.getAttribute("title")).toBe(`Step ${step}. Foreknowledge: ${said}`);
    expect(await page.textContent("nav .legend")).toContain("foreknowledge");
    await mark.click();
    expect(await page.textContent("article.current .tags")).toBe("foreknowledge: odysseus");
    expect(await page.textContent("article.current .moment:has(.foreknowledge)")).toContain(said);
    expect(transcript(replay).step(replay.steps[step])).toContain(`  * Foreknowledge: ${said}`);
  });

  test("the timeline's legend names what it draws, and no more", async () => {
    const page = await open(story);
    expect(await page.locator("nav .legend span:visible").allTextContents()).toEqual([
      "progress",
      "completion",
      "checkpoint",
      "win",
      "harm",
      "restore or restart",
      "foreknowledge",
    ]);
  });

  test("a kitchen's rule violations are marks, as many as its figure counts", async () => {
    const plan = loadGame("async-01-1").solution();
    const replay = await recordActions(["Juggle", plan[0], plan[0], ...plan.slice(1)], {
      games: ["async-01-1"],
    });
    const page = await open(replay);
    const marks = page.locator("#timeline .violation");
    expect(replay.episode.figures.ruleViolations).toBe(2);
    expect(await marks.evaluateAll((all) => all.map(({ hash }) => hash))).toEqual(["#step-1", "#step-3"]);
    expect(await page.locator("nav .legend span").allTextContents()).toEqual([
      "something under way",
      "win",
      "rule violation",
    ]);
    await marks.first().click();
    expect(await page.textContent("article.current .moment")).toBe("Rule violation Juggle");
    expect(await seriousFaultsInEachLook(page)).toEqual([]);
  });

  test("axe finds nothing serious in a generated world", async () => {
    const page = await open(await record({ agent: "walkthrough", games: ["uncharted-2-1"] }));
    expect(await seriousFaultsInEachLook(page)).toEqual([]);
  });

  test("axe finds nothing serious, with folds open, a search under way, or the map on the full screen", async () => {
    const page = await open({ ...story, steps: story.steps.slice(0, 24), backHref: "index.html" });
    await page.click("#diagnostics summary");
    await page.fill("#search", "needle");
    expect(await seriousFaultsInEachLook(page)).toEqual([]);
    await page.click("#enlarge");
    expect(await seriousFaultsInEachLook(page)).toEqual([]);
  });
});
