import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { evaluate, loadGame } from "../../../src/index.js";
import { queryOf, replayNews } from "../../../src/report/replay/live.js";
import { replayPage } from "../../../src/report/replay/page.js";
import { replayOf } from "../../../src/report/replay/replay.js";
import { episodesOf } from "../../../src/store/episodes.js";
import { findRun } from "../../../src/store/runs.js";
import { Store } from "../../../src/store/store.js";
import { BROWSERS, openUrl } from "../../support/browser.js";
import { startFakeProvider } from "../../support/fake-provider.js";
import { scratchFolder } from "../../support/material.js";
import { isSeen, PATIENTLY, position, recordActions } from "./pages.js";
import { HOSTILE, times } from "./support.js";

const LIVE = { href: "news", badge: { text: "Live", tone: "good" } };

/** A run whose model moves only when it is let, and a server of its page. */
async function watched(browser, game: string, actions: readonly string[]) {
  vi.stubEnv("OPENAI_API_KEY", "unused");
  const db = join(scratchFolder(), "results.db");
  let [asked, allowed] = [0, 0];
  const provider = await startFakeProvider(async () => {
    const step = ++asked;
    await vi.waitUntil(() => step <= allowed, { timeout: 100_000, interval: 10 });
    const text = JSON.stringify({ reasoning: HOSTILE, action: actions[step - 1] });
    return { text, thinking: step % 4 === 0 ? "A needle." : undefined };
  });
  const model = { provider: "openai", name: "scripted", baseUrl: provider.baseUrlFor("openai") };
  const playing = evaluate({ name: "live", games: [game], db, model, maxSteps: actions.length });
  await vi.waitUntil(() => asked > 0, PATIENTLY);

  const store = Store.open(db);
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, "http://127.0.0.1");
    const run = findRun(store, "live");
    const [episode] = episodesOf(store, run.id);
    const read = () => replayOf(store, run, episode);
    response.setHeader("content-type", pathname === "/news" ? "application/json" : "text/html");
    if (pathname === "/news")
      response.end(
        JSON.stringify({ ...replayNews({ run, episode }, searchParams, read), badge: LIVE.badge }),
      );
    else response.end([...replayPage({ ...read(), live: LIVE })].join(""));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { page, problems } = await openUrl(browser, `http://127.0.0.1:${server.address().port}/`);
  onTestFinished(async () => {
    allowed = Infinity;
    await Promise.all([playing, page.close()]);
    await provider.close();
    server.close();
    store.close();
    expect(problems).toEqual([]);
  });
  async function playTo(step: number) {
    allowed = step;
    await expect.poll(() => page.textContent("#total"), PATIENTLY).toBe(String(step));
  }
  return { page, playTo };
}

const contents = (page) =>
  page.evaluate(() =>
    ["header", "#overview", "main", "aside"].map((part) => document.querySelector(part).textContent),
  );

describe.each(BROWSERS)("a live replay in $name", ({ installed, launch }) => {
  if (!installed) return test.skip("needs the browser");
  let browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser.close());

  test("follows a reader at the end, leaves any other in place, and ends as the stored page", async () => {
    const actions = [...times(5, "east", "west"), ...loadGame("saltmarsh").solution().slice(0, 20)];
    const { page, playTo } = await watched(browser, "saltmarsh", actions);
    await page.keyboard.press("End");
    await playTo(5);
    expect([await position(page), await isSeen(page, "#step-5 h3")]).toEqual([5, true]);
    await playTo(9);
    expect([await position(page), await page.textContent("#step-3 .tags")]).toEqual([9, "looprepeat"]);

    await page.click("#diagnostics summary");
    await page.fill("#search", "needle");
    const place = async () => [await position(page), (await page.locator("#step-4").boundingBox()).y];
    const before = await place();
    await playTo(24);
    expect(await place()).toEqual(before);
    expect(await page.textContent("#matches")).toBe("1 of 6");
    expect(await page.locator("#diagnostics[open], #step-4 details[open], #search:focus").count()).toBe(3);
    expect(await page.locator("#timeline .checkpoint").count()).toBe(1);

    await page.fill("#search", "");
    await playTo(30);
    expect(await place()).toEqual(before);
    await expect.poll(() => page.locator("#live").count(), PATIENTLY).toBe(0);
    expect(await page.locator("#injected").count()).toBe(0);
    const grown = await contents(page);
    await page.reload();
    expect(await contents(page)).toEqual(grown);
  });

  test("a kitchen gains its chart, and its new steps unfold to their own text", async () => {
    const game = loadGame("async-01-1");
    const actions = game.solution().slice(0, 12);
    const { page, playTo } = await watched(browser, game.name, actions);
    expect(await page.locator("#activity").count()).toBe(0);
    await page.keyboard.press("End");
    await playTo(12);
    expect(await page.isVisible("#activity")).toBe(true);
    const environment = game.open({});
    const [last] = actions.map((action) => environment.step(action)).slice(-1);
    await page.keyboard.press("o");
    await expect
      .poll(() => page.textContent("#step-12 details .game"), PATIENTLY)
      .toBe(last.observation.text);
  });
});

test("reads no steps unless there is news, and has a page of another attempt load again", async () => {
  const replay = await recordActions(["east", "west"]);
  const episode = { ...replay.episode, ending: null };
  const read = vi.fn(() => replay);
  const queryFor = (each) => queryOf({ ...replay, episode: each });
  const kindFor = (query) => replayNews({ ...replay, episode }, new URLSearchParams(query), read).kind;
  expect(kindFor(queryFor(episode))).toBe("none");
  const others = [{ redos: 1 }, { id: 99 }, { steps: 3 }].map((change) =>
    queryFor({ ...episode, ...change }),
  );
  for (const query of [...others, "", queryFor(episode).replace("after=2", "after=-1")])
    expect(kindFor(query), query).toBe("replaced");
  expect(read).not.toHaveBeenCalled();
  expect(kindFor(queryFor({ ...episode, detail: "An outage" }))).toBe("grown");
});

test("the page of a finished episode can make no request", async () => {
  const page = [...replayPage({ ...(await recordActions(["east"])), live: LIVE })].join("");
  expect(page).not.toMatch(/connect-src|id="live"/);
});
