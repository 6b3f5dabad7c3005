import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { evaluate, loadGame } from "../../../src/index.js";
import { writeSite } from "../../../src/report/site/index.js";
import { hasChromium, launch, openFile } from "../../support/browser.js";
import { scratchFolder } from "../../support/material.js";
import { HOSTILE, invent, newStore, reply, serve, stepOf } from "../leaderboard/support.js";

describe.skipIf(!hasChromium)("the site (needs Chromium)", () => {
  let browser: Browser;
  let index: string;

  beforeAll(async () => {
    const store = newStore();
    const route = loadGame("saltmarsh").solution().slice(0, 30);
    const model = await serve((request) => reply(route[stepOf(request)], HOSTILE), HOSTILE);
    const saltmarsh = { db: store.path, games: ["saltmarsh"], maxSteps: 110 };
    await evaluate({ ...saltmarsh, model, name: "scripted", clues: "both" });
    await evaluate({ ...saltmarsh, agent: "walkthrough" });
    await evaluate({ ...saltmarsh, agent: "random", repeats: 3 });
    await evaluate({
      db: store.path,
      agent: "random",
      games: ["sync-01-0", "sync-01-1", "sync-01-2", "sync-01-3"],
    });
    invent(
      store,
      "wide",
      Array.from({ length: 50 }, (_, game) => 2 * game),
      { settings: { modes: ["", "clues"] } },
    );
    invent(store, "half", [100, null]);
    index = await writeSite(store, scratchFolder());
    browser = await launch();
  });
  afterAll(() => browser?.close());

  it("opens from disk with no request or error, and draws each suite's own charts", async () => {
    const { page, problems } = await openFile(browser, index);
    const titles = (board: number) => page.locator(`#board-${board} figure:has(svg) h3`).allTextContents();
    expect(await titles(1)).toEqual(
      expect.arrayContaining([
        "Progress against steps",
        "Harm against progress",
        "Progress against output tokens",
        "Progress against cost",
        "Steps in loops",
      ]),
    );
    expect(await titles(2)).toEqual(expect.arrayContaining(["Games won against steps", "Steps to go"]));
    expect(await titles(2)).not.toContain("Harm against progress");
    expect(await page.locator("#board-1 svg").getByText("whole walkthrough").count()).toBe(1);
    expect(await page.locator("#board-2 svg rect").count()).toBeGreaterThan(1);
    expect(await page.locator("#not-ranked").textContent()).toContain("1 of 2 finished");
    expect(await page.content()).not.toMatch(/NaN|undefined|\[object/);
    expect(problems).toEqual([]);
  });

  it("keeps a hostile name as text, in tables and charts", async () => {
    const { page } = await openFile(browser, index);
    expect(await page.locator("#injected, script").count()).toBe(0);
    for (const holder of [".board th b", "svg title"]) {
      expect((await page.locator(holder).allTextContents()).join()).toContain(
        '</script><b id="injected">x</b> | ␛[2J',
      );
    }
  });

  it("opens a replay from its cell, and comes back to the board", async () => {
    const { page, problems } = await openFile(browser, index);
    const links = await page.locator('a[href^="replays/"]').all();
    expect(links).toHaveLength(2 + 1 + 3 + 4 + 50 + 2);
    for (const link of links) {
      expect(existsSync(fileURLToPath(new URL((await link.getAttribute("href")) ?? "", page.url())))).toBe(
        true,
      );
    }
    await page.getByRole("link", { name: /^saltmarsh: progress 100, won/ }).click();
    await page.waitForURL(/saltmarsh\.html$/);
    expect(await page.title()).toContain("walkthrough");
    await page.locator('a[href^="../index.html"]').first().click();
    await page.waitForURL(/index\.html#board-1$/);
    expect(problems).toEqual([]);
  });

  it.each([
    ["light", 1280, "rgb(251, 250, 247)"],
    ["dark", 360, "rgb(20, 22, 26)"],
  ] as const)("fits in %s at %d pixels", async (colorScheme, width, background) => {
    const { page } = await openFile(browser, index, { colorScheme, viewport: { width, height: 800 } });
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);
    expect(await page.evaluate("getComputedStyle(document.body).backgroundColor")).toBe(background);
    expect((await page.locator("svg").first().boundingBox())?.width).toBeGreaterThan(280);
  });
});
