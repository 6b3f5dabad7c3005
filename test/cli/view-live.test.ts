// `view` while runs hang, stop, die and are replaced, and while the reader is in the middle of a page.
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import Database from "better-sqlite3";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { evaluate } from "../../src/index.js";
import { PATIENTLY } from "../report/replay/pages.js";
import { hasChromium, launch, openUrl } from "../support/browser.js";
import { ownGame } from "../support/own-game.js";
import { reply, stepOf } from "../support/players.js";
import { served, workspace } from "./workspace.js";

const SHORT = { games: ["saltmarsh"], maxSteps: 20, agent: "random" };
const OVERLOADED = { status: 503, body: { error: { message: "<b>Overloaded</b>" } } };
const never = () => new Promise(() => {});

describe.skipIf(!hasChromium)("view", () => {
  let browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());

  async function viewing(space, flags = "") {
    const { child, done } = space.start(`view --port 0 --db runs.db ${flags}`.trim());
    const [url] = await once(child.stdout, "data");
    const { page } = await openUrl(browser, url.trim(), { viewport: { width: 1100, height: 600 } });
    const stop = () => child.kill("SIGTERM") && done;
    onTestFinished(() => Promise.all([page.close(), stop()]));
    const shown = (selector) =>
      expect.poll(async () => (await page.locator(selector).allTextContents()).join(), PATIENTLY);
    return { page, shown, stop, db: space.path("runs.db") };
  }

  function started(space, command) {
    const { child, done } = space.start(command);
    onTestFinished(() => child.kill("SIGKILL") && done);
    return child;
  }

  it("gives a replay the run's real state: playing, hung, retrying or killed", async () => {
    const space = workspace({ TEXTQUESTS_RETRY_DELAY_MS: "600000" });
    let fails = false;
    const { flags } = await served(async (asked) => {
      if (stepOf(asked) < 2) return reply("wait");
      await vi.waitUntil(() => fails, { timeout: 100_000, interval: 10 });
      return OVERLOADED;
    }, "local");
    const { page, shown, db } = await viewing(space);
    const child = started(space, `run ${flags} --games saltmarsh --db runs.db`);
    await shown(".run .step").toBe("2");
    await page.click(".run a");
    await shown("#live").toMatch(/^Live$|^Waiting/);

    const aged = new Database(db);
    aged.exec(
      "UPDATE calls SET started_at = started_at - 180000; UPDATE episodes SET started_at = started_at - 180000",
    );
    aged.close();
    await shown("#live").toBe("Waiting 3 min for a reply");
    fails = true;
    await shown("#live").toBe("Retrying after an error");
    child.kill("SIGKILL");
    await shown("#live.bad").toBe("Stopped");
    await page.reload();
    expect(await page.textContent("#live.bad")).toBe("Stopped");
  });

  it("gives the real reason for a stop, and a command that goes on from it", async () => {
    const space = workspace({ TEXTQUESTS_RETRY_DELAY_MS: "5" });
    let calls = 0;
    const { flags } = await served(() => (++calls === 2 ? OVERLOADED : reply("wait")), "local");
    const priced = "--price 10,10 --max-output-tokens 100 --max-cost 0.15";
    expect(
      (await space.run(`run ${flags} ${priced} --games saltmarsh --max-steps 30 --db runs.db`)).code,
    ).toBe(3);
    const { page, shown } = await viewing(space);
    await shown(".run").toMatch(/budget/);
    expect(await page.textContent(".run")).not.toContain("Overloaded");
    const command = await page.textContent(".run code");
    expect((await space.run(command.replace("textquests ", ""))).code).toBe(0);
    await shown(".run").toBe("");
  });

  it("follows a database that is deleted and made again", async () => {
    const space = workspace();
    const { shown, db } = await viewing(space);
    for (const name of ["first", "second"]) {
      rmSync(db, { force: true });
      await space.json(`run --agent random --games saltmarsh --max-steps 20 --db runs.db --name ${name}`);
      await shown(".board").toContain(`run ${name}`);
    }
    await shown("main").not.toContain("run first");
    expect(await space.json("verify second --db runs.db")).toMatchObject({ verified: true });
  });

  it("warns of quoted rows with no board, and goes on serving when they turn out wrong", async () => {
    const space = workspace();
    writeFileSync(space.path("quoted.csv"), "suite,model,metric,value,source,date\ncustom,m,luck,1,s,2025\n");
    const { shown, stop, db } = await viewing(space, "--quoted quoted.csv");
    await evaluate({ ...SHORT, db, games: [ownGame().folder] });
    await shown(".board").toContain("random");
    expect((await stop()).stderr).toMatch(/"custom" are left out.*no metric "luck"/s);
  });

  it("waits for a named run, and ranks it at a step that it has passed", async () => {
    const space = workspace();
    await evaluate({ ...SHORT, db: space.path("runs.db"), name: "other" });
    const { shown } = await viewing(space, "later --at-step 10");
    await shown("main").toContain("no runs");
    const { flags } = await served((asked) => (stepOf(asked) < 12 ? reply("wait") : never()), "local");
    started(space, `run ${flags} --games saltmarsh --name later --db runs.db`);
    await shown(".board").toContain("local/scripted");
    await shown("main").not.toContain("run other");
  });

  it("keeps the reader's place, folds and focus as other runs complete, and after Back", async () => {
    const space = workspace();
    const db = space.path("runs.db");
    const worlds = { db, suite: "uncharted", levels: "1-2", worldsPerLevel: 2 };
    await evaluate({ ...worlds, agent: "random" });
    const { page, shown } = await viewing(space);
    const settled = () => expect.poll(() => page.locator("[aria-busy]").count(), PATIENTLY).toBe(0);
    await settled();
    await page.locator("summary", { hasText: "Wins by par" }).click();
    await page.locator(".heat td a").last().focus();
    const place = () =>
      page.evaluate(() => ({
        focus: document.activeElement.id,
        top: Math.round(document.activeElement.getBoundingClientRect().top / 4),
        open: [...document.querySelectorAll("details[open] > summary")].map((each) => each.textContent),
      }));
    const before = await place();
    expect(before.open).toEqual(["Wins by par"]);

    // One adds a board above, and the other a row.
    await evaluate({ ...SHORT, db, name: "bundled" });
    await evaluate({ ...worlds, agent: "explorer" });
    await shown("main").toMatch(/saltmarsh.*explorer/s);
    await settled();
    await expect.poll(place, PATIENTLY).toEqual(before);

    await page.keyboard.press("Enter");
    await page.waitForURL(/replays/);
    await page.goBack();
    await settled();
    await expect.poll(place, PATIENTLY).toEqual(before);
  });
});
