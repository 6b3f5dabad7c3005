import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { deleteRun, evaluate, leaderboard, loadGame } from "../../src/index.js";
import { isSeen, PATIENTLY } from "../report/replay/pages.js";
import { BROWSERS, openUrl, seriousFaultsInEachLook } from "../support/browser.js";
import { reply, stepOf } from "../support/players.js";
import { served, workspace } from "./workspace.js";

/** `textquests view` for this test, on a database that may not be there yet. */
async function viewing(space = workspace()) {
  const { child, done } = space.start("view --port 0 --db runs.db");
  const stop = () => child.kill("SIGTERM") && done;
  onTestFinished(async () => void (await stop()));
  const [first] = await once(child.stdout, "data");
  return { url: first.trim(), db: space.path("runs.db"), stop };
}

async function ask(url: string, options = {}) {
  const [response] = await once(request(url, options).end(), "response");
  return { status: response.statusCode, type: response.headers["content-type"], body: await text(response) };
}

const SHORT = { games: ["saltmarsh"], maxSteps: 20 };

it("serves the files of the static site, and changes nothing", async () => {
  const space = workspace();
  const db = space.path("runs.db");
  for (const agent of ["walkthrough", "random"]) await evaluate({ ...SHORT, db, agent });
  await leaderboard({ db, html: space.path("site") });
  const before = readFileSync(db);
  const { url, stop } = await viewing(space);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);

  const files = readdirSync(space.path("site"), { recursive: true }).filter((file) =>
    /\.(html|svg|csv)$/.test(file),
  );
  expect(files.length).toBeGreaterThan(12);
  for (const file of files) {
    const { status, body } = await ask(url + file);
    expect(status, file).toBe(200);
    // Only these pages keep themselves up to date.
    if (!/^(index|games\/saltmarsh)\.html$/.test(file))
      expect(body, file).toBe(
        readFileSync(space.path("site", file), "utf8").replace(/<!-- textquests \w+ -->\n$/, ""),
      );
  }
  expect((await ask(url + files.find((file) => file.endsWith(".svg")))).type).toMatch(/^image\/svg\+xml/);
  for (const path of [
    "runs.db",
    "replays/9-saltmarsh.html",
    "replays/1-other.html",
    "games/none.html",
    "pairs/1-9.html",
    "charts/board-1_steps_none.svg",
    "%",
  ])
    expect((await ask(url + path)).status, path).toBe(404);
  expect((await ask(url, { method: "POST" })).status).toBe(405);
  expect(await stop()).toMatchObject({ code: 0, stdout: `${url}\n` });
  expect(readFileSync(db).equals(before)).toBe(true);
});

it("refuses a foreign Host, makes no database, and follows runs that come and go", async () => {
  const { url, db } = await viewing();
  const statusAs = async (host: string) => (await ask(url, { headers: { host } })).status;
  for (const host of ["example.test", "localhost.example.test", "127.0.0.1.example.test:80"])
    expect(await statusAs(host), host).toBe(403);
  for (const host of ["localhost:9000", "127.0.0.1"]) expect(await statusAs(host), host).toBe(200);

  expect((await ask(url)).body).toContain("There are no runs to rank");
  expect(existsSync(db)).toBe(false);
  await evaluate({ ...SHORT, db, agent: "random", name: "first" });
  expect((await ask(url)).body).toContain("run first");
  await deleteRun("first", { db });
  expect((await ask(url)).body).toContain("There are no runs to rank");
});

it("says so at once if the port is taken, the file is no database or a quoted metric is unknown", async () => {
  const space = workspace();
  const { url, db } = await viewing(space);
  await evaluate({ ...SHORT, db, agent: "random" });
  writeFileSync(space.path("notes.txt"), "These are notes, and no database at all.");
  writeFileSync(space.path("quoted.csv"), "suite,model,metric,value,source,date\nbundled,m,luck,1,s,2025\n");
  const commands = [
    `view --port ${new URL(url).port}`,
    "view --port 0 --db notes.txt",
    "view --port 0 --db none.db --quoted quoted.csv",
  ];
  expect(await Promise.all(commands.map((command) => space.run(command)))).toMatchObject(
    [/is in use/, /notes\.txt/, /no metric "luck"/].map((words) => ({
      code: 1,
      stdout: "",
      stderr: expect.stringMatching(words),
    })),
  );
});

describe.each(BROWSERS)("view in $name", ({ name, installed, launch }) => {
  if (!installed) return it.skip("needs the browser");
  let browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());

  it("follows a run: its steps and spend, its replay, and then its place on the board", async () => {
    vi.stubEnv("TEXTQUESTS_RETRY_DELAY_MS", "5");
    const { url, db, stop } = await viewing();
    await evaluate({ ...SHORT, db, agent: "walkthrough" });
    const { page, problems } = await openUrl(browser, url);
    const route = loadGame("saltmarsh").solution();
    let [allowed, failed] = [2, false];
    const provider = await served(async (asked) => {
      await vi.waitUntil(() => stepOf(asked) < allowed, { timeout: 100_000, interval: 10 });
      if (stepOf(asked) !== 1 || failed)
        return { text: reply(route[stepOf(asked)]), usage: { inputTokens: 1e6 } };
      failed = true;
      return { status: 503, body: { error: { message: "<b>Overloaded</b>" } } };
    }, "local");
    const model = {
      provider: "local",
      name: "scripted",
      baseUrl: provider.baseUrlFor("local"),
      price: { input: 1, output: 1 },
    };
    const playing = evaluate({ ...SHORT, db, model, name: "live" });
    const shown = (selector: string) =>
      expect.poll(async () => (await page.locator(selector).allTextContents()).join(), PATIENTLY);

    await shown(".run .step").toBe("2");
    await shown(".run").toMatch(/live playing.*0 of 1 finished\. Cost \$2\.00/s);
    await shown(".run").not.toContain("Overloaded");
    allowed = 3;
    await shown(".run .step").toBe("3");
    if (name === "Chromium") expect(await seriousFaultsInEachLook(page)).toEqual([]);

    await page.click(".run a");
    await shown("#total").toBe("3");
    allowed = 4;
    await shown("#step-4").toContain(route[3]);
    await page.getByText("← Leaderboard").click();
    await shown(".run .step").toBe("4");

    allowed = Infinity;
    await playing;
    await shown(".answer").toContain("local/scripted");
    await shown(".run").toBe("");
    await shown("figure h4").toMatch(/Progress against steps.*Progress against cost/);

    await page.click('a[href="games/saltmarsh.html"]');
    await page.waitForURL(/games/);
    await page.getByRole("button", { name: "Open" }).click();
    await page.waitForURL(/pairs\/2-1\.html/);
    await page.getByText("← Leaderboard").click();
    await shown("figure h4").toContain("Progress against steps");
    expect(await isSeen(page, "#episode-2")).toBe(true);
    expect(problems).toEqual([]);

    await stop();
    await expect.poll(() => page.isVisible("#offline"), PATIENTLY).toBe(true);
    await page.close();
  });
});
