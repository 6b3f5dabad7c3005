import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { loadGame } from "../../../src/index.js";
import { replayPage } from "../../../src/report/replay/page.js";
import { BROWSERS } from "../../support/browser.js";
import { isSeen, openPage, PATIENTLY, position, record } from "./pages.js";

const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true };
const filler = (lines: number) => "Let me think.\n".repeat(lines);

// Step 2 does harm. It and step 40 are several windows long, and many steps have a long fold.
const actions = ["east", "hit salter", "restore 0", ...loadGame("saltmarsh").solution()];
let story;
beforeAll(async () => {
  const replies = actions.map((action, index) => ({
    text: JSON.stringify({
      reasoning: { 1: filler(90), 39: `${filler(70)}A pin.\n${filler(70)}Another pin.` }[index] ?? "Onward.",
      action,
    }),
    thinking: index % 10 === 9 ? `${filler(40)}A needle.` : undefined,
  }));
  story = await record({}, () => replies.shift());
});

/** Which of the highlighted matches a reader can see, by the text around each. */
const matchesSeen = (page) =>
  page.evaluate(() =>
    [...CSS.highlights.get("found")]
      .filter((range) => {
        const { x, y, height } = range.getBoundingClientRect();
        return document.elementFromPoint(x + 2, y + height / 2) === range.startContainer.parentElement;
      })
      .map(({ startContainer, endOffset }) => startContainer.data.slice(0, endOffset).split("\n").at(-1)),
  );
const focusedStep = (page) => page.evaluate(() => document.activeElement.closest("article")?.id);
const focusedRoom = (page) => page.evaluate(() => document.activeElement.querySelector("title")?.textContent);
/** `page.click` would first scroll the page, to bring the bar to its middle. */
async function press(page, selector: string) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}
const scrollY = (page) => page.evaluate(() => window.scrollY);

describe.each(BROWSERS)("moving about a replay in $name", ({ installed, launch }) => {
  if (!installed) return test.skip("needs the browser");
  let browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser.close());
  const open = (options?) => openPage(browser, replayPage(story), options);

  test("a reload comes back to the match, though the folds above it have closed", async () => {
    const page = await open();
    await page.fill("#search", "needle");
    for (let presses = 0; presses < 4; presses++) await page.keyboard.press("Enter");
    expect([await position(page), await matchesSeen(page)]).toEqual([50, ["A needle"]]);
    await page.reload();
    await expect.poll(() => isSeen(page, "#step-50 .number"), PATIENTLY).toBe(true);
    expect([await position(page), new URL(page.url()).hash]).toEqual([50, "#step-50"]);
  });

  test("the address follows a scroll by hand, and a held key", async () => {
    const page = await open();
    const hash = () => page.evaluate(() => location.hash);
    await page.keyboard.press("j");
    await page.mouse.move(300, 500);
    await page.mouse.wheel(0, 600);
    await expect.poll(hash, PATIENTLY).toBe("#step-2");
    await page.evaluate(() => {
      for (const key of [..."jk".repeat(150), ..."jjj"])
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    });
    await expect.poll(hash, PATIENTLY).toBe("#step-5");
    await page.evaluate(() => scrollTo(0, 0));
    await expect.poll(hash, PATIENTLY).toBe("");
  });

  test("each match of a long step, and its moment, comes on screen", async () => {
    const page = await open();
    await page.fill("#search", " pin.");
    expect([await position(page), await matchesSeen(page)]).toEqual([40, ["A pin."]]);
    await page.keyboard.press("Enter");
    expect([await position(page), await matchesSeen(page)]).toEqual([40, ["Another pin."]]);
    await page.keyboard.press("Escape");
    const ways = [
      () => page.click("#timeline .harm"),
      () => page.click("#moments a:has(.harm)"),
      () => page.keyboard.press("n"),
    ];
    for (const way of ways) {
      await page.keyboard.press("Home");
      await way();
      expect([await position(page), await isSeen(page, "#step-2 .moment")]).toEqual([2, true]);
    }
  });

  test("Tab goes on from the step, however it was reached", async () => {
    const page = await open();
    const ways = [
      () => page.locator("#timeline .checkpoint").nth(3).click(),
      () => page.keyboard.press("j"),
      () => press(page, "#forward"),
      () => page.click("#map .current"),
      () => page.fill("#search", "another pin"),
      () => page.reload(),
      async () => {
        await page.evaluate(() => document.querySelector("#step-70").scrollIntoView());
        await expect.poll(() => position(page), PATIENTLY).toBeGreaterThan(60);
      },
    ];
    for (const way of ways) {
      await way();
      await expect.poll(() => position(page), PATIENTLY).toBeGreaterThan(3);
      const step = await position(page);
      await page.keyboard.press("Tab");
      expect(await focusedStep(page), String(way)).toBe(`step-${step}`);
    }
  });

  test("on the full screen, keys reach every room, and neither they nor the wheel move the page", async () => {
    const page = await open({ viewport: { width: 1000, height: 400 } });
    await page.keyboard.press("j");
    const before = await scrollY(page);
    await page.keyboard.press("m");
    expect(await focusedRoom(page)).toMatch(/^Salt Pans/);
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("ArrowUp");
    expect(await focusedRoom(page)).toMatch(/^Village Green/);
    await page.keyboard.press("ArrowDown");
    const reached = new Set([await focusedRoom(page)]);
    const rooms = await page.locator("#map a").count();
    while (reached.size < rooms) {
      await page.keyboard.press("Tab");
      const room = await focusedRoom(page);
      expect([reached.has(room), await isSeen(page, "#map a:focus")], room).toEqual([false, true]);
      reached.add(room);
    }
    for (const key of ["j", "End", "PageDown", "Space"]) await page.keyboard.press(key);
    for (const spot of [200, 4]) {
      await page.mouse.move(spot, spot);
      await page.mouse.wheel(0, 3000);
    }
    await page.evaluate(() => new Promise((done) => setTimeout(done, 300)));
    expect([await position(page), await scrollY(page)]).toEqual([1, before]);
    const found = Number((await focusedRoom(page)).match(/\d+$/));
    await page.keyboard.press("Enter");
    expect([await position(page), await focusedStep(page)]).toEqual([found, `step-${found}`]);
    for (const key of ["m", "Escape"]) await page.keyboard.press(key);
    expect(await page.locator("aside #map:visible").count()).toBe(1);
  });

  test("on a phone, the search has room, and nothing covers the map", async () => {
    const page = await open({ viewport: PHONE.viewport });
    await page.click("#peek");
    await page.evaluate(() => scrollTo(0, 0));
    expect(await isSeen(page, "#map h2")).toBe(true);
    await page.click("#enlarge");
    expect([await isSeen(page, "#shrink"), await isSeen(page, "#map .current")]).toEqual([true, true]);
    await page.click("#shrink");
    await page.click("#search");
    await page.keyboard.type("needle");
    await press(page, "#next-match");
    expect((await page.locator("#search").boundingBox()).width).toBeGreaterThan(200);
    expect([await page.textContent("#matches"), await matchesSeen(page)]).toEqual(["2 of 9", ["A needle"]]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  });

  // Firefox cannot be given a touch screen.
  test.runIf(launch === BROWSERS[0].launch)(
    "a tap goes to the mark that it is on, where marks overlap",
    async () => {
      const discrepancies = [50, 51, 52, 53].map((step) => ({ step, field: "score", theirs: "1" }));
      const page = await openPage(browser, replayPage({ ...story, discrepancies }), {
        ...PHONE,
        isMobile: true,
      });
      for (const mark of await page.locator("#timeline .mark").all()) {
        const { x, y, width, height } = await mark.boundingBox();
        await page.touchscreen.tap(x + width / 2, y + height / 2);
        const href = await mark.getAttribute("href");
        await expect.poll(async () => `#step-${await position(page)}`, PATIENTLY).toBe(href);
      }
    },
  );
});
