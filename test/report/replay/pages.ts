// Stored episodes, and their pages in a browser.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { evaluate } from "../../../src/index.js";
import { replayOf } from "../../../src/report/replay/replay.js";
import { Store } from "../../../src/store/store.js";
import { openFile } from "../../support/browser.js";
import { startFakeProvider } from "../../support/fake-provider.js";
import { scratchFolder } from "../../support/material.js";

export async function record(options, respond?) {
  vi.stubEnv("OPENAI_API_KEY", "unused");
  const db = join(scratchFolder(), "results.db");
  const server = respond && (await startFakeProvider(respond));
  const model = server && { provider: "openai", name: "scripted", baseUrl: server.baseUrlFor("openai") };
  const { run, episodes } = await evaluate({ games: ["saltmarsh"], db, model, ...options });
  await server?.close();
  const store = Store.open(db);
  const replay = replayOf(store, run, episodes[0]);
  store.close();
  return replay;
}

/** A model plays these actions, and no more. */
export function recordActions(actions: readonly string[], options = {}) {
  const left = [...actions];
  return record({ maxSteps: actions.length, ...options }, () =>
    JSON.stringify({ reasoning: "Onward.", action: left.shift() }),
  );
}

/** The test fails if the page throws, or asks for anything. */
export async function openPage(browser, parts: Iterable<string>, options = {}) {
  const path = join(scratchFolder(), "replay.html");
  writeFileSync(path, [...parts].join(""));
  const { page, problems } = await openFile(browser, path, options);
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  return page;
}

export const position = async (page) => Number(await page.textContent("#position"));

/** For `expect.poll`, on a busy machine. */
export const PATIENTLY = { timeout: 20_000 };

/** Whether the element is what a reader sees at its own middle: in the window, and under nothing. */
export const isSeen = (page, selector: string) =>
  page
    .locator(selector)
    .first()
    .evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
