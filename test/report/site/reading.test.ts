// What a reader who is new needs from the pages, on a phone and with long names.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { evaluate, leaderboard, loadGame } from "../../../src/index.js";
import { besidePage } from "../../../src/report/replay/beside/page.js";
import { replayPage } from "../../../src/report/replay/page.js";
import { hasChromium, launch } from "../../support/browser.js";
import { scratchFolder } from "../../support/material.js";
import { invent, newStore, reply, serve, stepOf } from "../leaderboard/support.js";
import { isSeen, openPage, PATIENTLY, record, recordActions } from "../replay/pages.js";
import { PHONE, visit } from "./support.js";

const LONG = "an-organisation/a-model-with-a-very-long-name-that-goes-on-70B-Instruct";
const ROUTE = loadGame("saltmarsh").solution();
const dir = scratchFolder();

describe.skipIf(!hasChromium)("the site", () => {
  let browser;
  const open = (path = "index.html", options = {}) =>
    visit(browser, pathToFileURL(join(dir, path)).href, options);
  const boardOf = (page, title) =>
    page.locator("section", { has: page.getByRole("heading", { level: 2, name: title }) });

  beforeAll(async () => {
    const store = newStore();
    const db = store.path;
    for (let player = 0; player < 14; player++) {
      const model = {
        provider: "local",
        name: player < 2 ? LONG : `p${player}`,
        ...(player < 2 && { reasoningEffort: ["low", "high"][player] }),
      };
      const usage = {
        inputTokens: 1000,
        cachedTokens: 800,
        cacheWriteTokens: 0,
        outputTokens: 10,
        reasoningTokens: 0,
      };
      invent(
        store,
        `p${player}`,
        [1, 2, 3, 4, 5, 6].map((game) => game * player + game),
        { settings: { model, modes: ["", "clues"] }, call: { usage } },
      );
    }
    const follower = (steps, name) => serve((request) => reply(ROUTE.slice(0, steps)[stepOf(request)]), name);
    const saltmarsh = { db, games: ["saltmarsh"], maxSteps: 60 };
    await evaluate({ ...saltmarsh, model: await follower(100, "on-its-way"), repeats: 2 });
    await evaluate({ ...saltmarsh, model: await follower(12, "stuck") });
    await evaluate({ db, suite: "kitchen-sync", agent: "random", maxSteps: 1 });
    await evaluate({
      db,
      suite: "uncharted",
      levels: "2-3",
      worldsPerLevel: 4,
      agent: "explorer",
      agentOptions: { without: "recall" },
    });
    await leaderboard({ db, html: dir });
    browser = await launch();
  });
  afterAll(() => browser?.close());

  it("never cuts what tells two rows of a chart apart", async () => {
    const page = await open();
    const href = await boardOf(page, /^invented/)
      .getByRole("link", { name: "Progress by player as SVG" })
      .getAttribute("href");
    const words = readFileSync(join(dir, href), "utf8").replace(/<title>.*?<\/title>|<[^>]*>/g, "");
    expect(words).toMatch(/70B-Instruct[^)]*low\)/);
    expect(words).toMatch(/70B-Instruct[^)]*high\)/);
  });

  it("tells running out of steps from being stuck", async () => {
    const page = await open("games/saltmarsh.html");
    expect(await page.textContent(".answer")).toMatch(
      /2 ran out of steps while still making progress\. 1 stopped just short/,
    );
  });

  it("explains skills, par and the scorer, and names the weakest skill", async () => {
    const board = boardOf(await open(), /^uncharted/);
    const chart = board.locator("figure", { hasText: "Completion by skill" });
    expect(await chart.textContent()).toMatch(
      /\(n=\d+\).*Timing is predicting cycles.*95% interval.*weakest at recall/s,
    );
    expect(await board.locator(".legend").textContent()).toMatch(
      /par is its length.*“Scorer \d” is the version/,
    );
  });

  it("says what every column means, and how much was cached", async () => {
    const board = boardOf(await open(), /^invented/);
    expect(await board.locator(".meanings dt").allTextContents()).toEqual(
      expect.arrayContaining(["Rank", "Won", "Points", "Tokens in", "Tokens out", "Cost"]),
    );
    expect(await board.textContent()).toContain("80% cached");
  });

  it("shows that a table has more, keeps a mode's heading in sight, and marks a cut edge", async () => {
    const page = await open("index.html", PHONE);
    const frame = boardOf(page, /^invented/)
      .locator(".frame")
      .first();
    const hint = () => frame.evaluate((element) => getComputedStyle(element, "::after").content);
    expect(await hint()).toBe('"More →↓"');
    await frame.scrollIntoViewIfNeeded();
    await frame.locator(".scroll").evaluate((box) => box.scrollTo(110, 0));
    const edge = () =>
      frame
        .locator('th[scope="row"]')
        .first()
        .evaluate((cell) => getComputedStyle(cell).boxShadow);
    await expect.poll(edge, PATIENTLY).not.toBe("none");
    const [heading, names] = await Promise.all(
      [".setting span", ".corner"].map((each) => frame.locator(each).first().boundingBox()),
    );
    expect(heading.x).toBeGreaterThanOrEqual(names.x + names.width);
    await frame.locator(".scroll").evaluate((box) => box.scrollTo(1e4, 1e4));
    await expect.poll(hint, PATIENTLY).toBe("none");
  });

  it("has a key under each chart on a phone", async () => {
    const chart = boardOf(await open("index.html", PHONE), /^bundled/).locator("figure", {
      hasText: "Progress against steps",
    });
    expect(await chart.locator(".own-key").innerText()).toMatch(/on-its-way.*stuck/s);
  });

  it("groups the kitchen's heat map by task", async () => {
    const map = boardOf(await open(), /^kitchen/).locator(".heat");
    expect(await map.locator("thead th:not(.corner)").allTextContents()).toEqual(
      Array(10).fill(expect.stringMatching(/^sync-\d\d \w/)),
    );
    expect(await map.locator("td").first().locator("a").count()).toBe(10);
  });

  it("leads from a replay to its game's page", async () => {
    const page = await open(
      `replays/${readdirSync(join(dir, "replays")).find((name) => name.includes("saltmarsh"))}`,
    );
    await page.getByText("All plays of this game").click();
    await page.waitForURL(/games\/saltmarsh\.html/);
  });

  it("marks the first move that differs side by side, and opens a step in place on a phone", async () => {
    const idling = Array(30).fill("wait");
    const plays = [await recordActions(idling), await recordActions(idling.with(14, "look"))];
    const page = await openPage(browser, besidePage(plays), PHONE);
    await page.getByRole("link", { name: "step 15" }).click();
    expect(await isSeen(page, "#b-15.parting .moment")).toBe(true);
    const top = async () => (await page.locator("#b-15").boundingBox()).y;
    const before = await top();
    await page.click("#b-15 summary");
    expect(await top()).toBe(before);
    expect((await page.locator("#b-15 .game").boundingBox()).width).toBeGreaterThan(350);
  });

  it("searches only the play's text, whatever its quotes, spaces and folds", async () => {
    const said = JSON.stringify({ reasoning: "The owner's note reads:\n  All is well.", action: "wait" });
    const played = await record({ maxSteps: 3 }, () => ({
      text: said,
      usage: { inputTokens: 9, cachedTokens: 5 },
    }));
    const found = async (page, query) => {
      await page.fill("#search", query);
      return page.textContent("#matches");
    };
    const page = await openPage(browser, replayPage(played));
    expect(await found(page, "cache")).toBe("0");
    for (const query of ["owner’s note", "reads: All"])
      expect(await found(page, query), query).toBe("1 of 3");

    const cooked = await record({ games: ["sync-01-0"], agent: "walkthrough" });
    const kitchen = await openPage(browser, replayPage(cooked));
    expect(await found(kitchen, cooked.steps[0].observation.validActions[0])).toMatch(/^1 of /);
    expect(await kitchen.locator("#step-0 details[open]").count()).toBe(1);
  });
});
