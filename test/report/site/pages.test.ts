import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { sum } from "../../../src/core/collections.js";
import { evaluate, leaderboard, loadGame, recall } from "../../../src/index.js";
import { boardIds } from "../../../src/report/leaderboard/model/board.js";
import { BROWSERS, hasChromium, launch, openUrl, seriousFaultsInEachLook } from "../../support/browser.js";
import { scratchFolder } from "../../support/material.js";
import { HOSTILE, invent, newStore, reply, serve, stepOf } from "../leaderboard/support.js";
import { isSeen, PATIENTLY } from "../replay/pages.js";
import { csvRows, PHONE, visit } from "./support.js";

const dir = scratchFolder();
const urlOf = (path = "index.html") => pathToFileURL(join(dir, path)).href;
const read = (path: string) => readFileSync(join(dir, path), "utf8");
const KITCHENS = ["sync-01-0", "sync-01-1", "sync-01-2", "sync-01-3"];

let built;
/** The first board that has this run. */
function boardOf(run: string) {
  const has = ({ rows }) => rows.some(({ results }) => results.some((result) => result.run === run));
  const index = built.boards.findIndex(({ rankings }) => rankings.some(has));
  const id = boardIds(built.boards)[index];
  return { ...built.boards[index], id, at: `#${id}` };
}
const chartOf = (page, run: string, title: string) =>
  page
    .locator(`${boardOf(run).at} figure`)
    .filter({ has: page.getByRole("heading", { name: title, exact: true }) });
const dataOf = async (chart) => csvRows(read(await chart.getByText("CSV").getAttribute("href")));

beforeAll(async () => {
  const store = newStore();
  const db = store.path;
  const route = loadGame("saltmarsh").solution();
  const follower = (steps: number, name: string) =>
    serve(
      (request) =>
        request.messages.at(-1).text.startsWith("The game is")
          ? route.slice(0, 12).join("\n")
          : reply(route.slice(0, steps)[stepOf(request)], HOSTILE),
      name,
    );
  const [model, better] = [await follower(30, HOSTILE), await follower(50, "better")];
  const saltmarsh = { db, games: ["saltmarsh"], maxSteps: 110 };
  await evaluate({ ...saltmarsh, model, name: "scripted", clues: "both" });
  await evaluate({ ...saltmarsh, model: better, name: "better" });
  await recall({ db, games: ["saltmarsh"], model: better, name: "blind" });
  await evaluate({ ...saltmarsh, agent: "walkthrough", name: "walk" });
  await evaluate({ ...saltmarsh, agent: "random", repeats: 5, name: "random" });
  await evaluate({ ...saltmarsh, agent: "random", maxSteps: 2, name: "brief" });
  await evaluate({ ...saltmarsh, agent: "lats", model: better, maxSteps: 2, name: "search" });
  await evaluate({ db, agent: "random", games: KITCHENS, name: "kitchen" });
  await evaluate({ db, agent: "walkthrough", games: KITCHENS, name: "cook" });
  const worlds = { db, suite: "uncharted", levels: "1-4", worldsPerLevel: 2, agent: "explorer" };
  await evaluate({ ...worlds, name: "explorer" });
  await evaluate({ ...worlds, name: "forgetful", agentOptions: { without: "recall" } });
  for (let player = 0; player < 14; player++)
    invent(
      store,
      `p${player}`,
      [1, 2, 3, 4, 5, 6].map((game) => game * player + game),
    );
  invent(store, "half", [100, null]);
  const quoted = join(scratchFolder(), "quoted.csv");
  writeFileSync(
    quoted,
    "suite,model,metric,value,source,date\nbundled,Their model,progress,12.5,A paper,2025\n",
  );
  built = await leaderboard({ db, html: dir, quoted });
});

it("has every file that a page links to, and every step and cell that a link names", () => {
  const pages = [
    "index.html",
    ...["games", "pairs"].flatMap((folder) =>
      readdirSync(join(dir, folder)).map((file) => `${folder}/${file}`),
    ),
  ];
  const links = pages
    .filter((page) => page.endsWith(".html"))
    .flatMap((page) =>
      [...read(page).matchAll(/<a [^>]*href="([^"#]+)(?:#([^"]+))?"/g)].map(([, href, id]) => ({
        path: join(dirname(page), href),
        id,
      })),
    );
  expect(links.length).toBeGreaterThan(500);
  const texts = new Map(
    [...new Set(links.map(({ path }) => path))].map((path) => [
      path,
      existsSync(join(dir, path)) && read(path),
    ]),
  );
  expect(
    links.filter(({ path, id }) => !texts.get(path) || (id && !texts.get(path).includes(`id="${id}"`))),
  ).toEqual([]);
});

describe.each(BROWSERS)("the site's main paths in $name", ({ installed, launch }) => {
  if (!installed) return it.skip("needs the browser");
  let browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());

  it("leads from a cell to its replay, and back to that cell", async () => {
    const page = await visit(browser, urlOf());
    const cell = `#${await page
      .locator(`${boardOf("p0").at} .heat td a`)
      .nth(70)
      .getAttribute("id")}`;
    await page.click(cell);
    await page.waitForURL(/replays\/\d+-game-4\.html/);
    await page.getByText("← Leaderboard").click();
    await page.waitForURL(new RegExp(`index.html${cell}$`));
    await expect.poll(() => isSeen(page, cell), PATIENTLY).toBe(true);
    expect(await page.evaluate("document.activeElement.id")).toBe(cell.slice(1));
  });

  it("leads from a game's funnel into a replay at the milestone, and to two plays side by side", async () => {
    const page = await visit(browser, urlOf());
    await page.click(`${boardOf("walk").at} a[href="games/saltmarsh.html"]`);
    await page.waitForURL(/games\/saltmarsh/);
    const cell = page.locator(`${boardOf("walk").at} .funnel td a`).nth(8);
    const step = Number.parseInt(await cell.textContent(), 10);
    const milestone = (await cell.locator("xpath=../../th").textContent()).replace(/^\d+/, "");
    await cell.click();
    await page.waitForURL(new RegExp(`#step-${step}$`));
    expect(await page.textContent(`#step-${step}`)).toContain(milestone);
    await page.goto(urlOf("games/saltmarsh.html"));
    await page.locator(".pairs a").first().click();
    await page.waitForURL(/pairs\//);
    expect(await page.title()).toContain(" beside ");
  });

  it("makes a heat map one stop for Tab, within which the arrow keys move", async () => {
    const page = await visit(browser, urlOf(), PHONE);
    const { at } = boardOf("p0");
    const focused = () => page.evaluate("document.activeElement.getAttribute('aria-label')");
    await page.locator(`${at} .heat td a`).first().focus();
    for (const key of ["ArrowDown", ...Array(5).fill("ArrowRight")]) await page.keyboard.press(key);
    expect(await focused()).toMatch(/^game-5: progress 78,/);
    for (const key of [...Array(5).fill("ArrowLeft"), "ArrowUp"]) await page.keyboard.press(key);
    expect(await focused()).toMatch(/^game-0: progress 14,/);
    expect(await isSeen(page, ":focus")).toBe(true);
    for (const [key, inside] of [
      ["Tab", 0],
      ["Shift+Tab", 1],
      ["Shift+Tab", 0],
    ]) {
      await page.keyboard.press(key);
      expect(await page.locator(".heat :focus").count()).toBe(inside);
    }
    expect(await page.locator(`${at} .heat a:not([tabindex="-1"])`).count()).toBe(1);
  });

  it("keeps names and headings in view when a table is scrolled on a phone", async () => {
    const page = await visit(browser, urlOf(), PHONE);
    const frame = `${boardOf("p0").at} .scroll:has(.board)`;
    const moved = await page
      .locator(frame)
      .first()
      .evaluate((element) => {
        element.scrollIntoView();
        element.scrollTo(10_000, 10_000);
        return [element.scrollLeft, element.scrollTop];
      });
    expect(Math.min(...moved)).toBeGreaterThan(50);
    for (const part of ["thead th:last-child", "tbody tr:last-child th", "tbody tr:last-child td:last-child"])
      expect(await isSeen(page, `${frame} ${part}`), part).toBe(true);
  });
});

describe.skipIf(!hasChromium)("the site (needs Chromium)", () => {
  let browser;
  /** The front page, for the tests that only read it. */
  let home;
  beforeAll(async () => {
    browser = await launch();
    ({ page: home } = await openUrl(browser, urlOf()));
  });
  afterAll(() => browser?.close());

  it("opens each board with its answer, and has its quoted results and methods", async () => {
    const page = await visit(browser, urlOf(), { offline: true });
    for (const { at, answer, methods } of [boardOf("p0"), boardOf("explorer")]) {
      expect((await page.locator(`${at} h2 + .answer`).allTextContents()).join("")).toBe(answer.join(" "));
      expect(await page.textContent(`${at} .methods`)).toBe(methods);
    }
    expect(await page.textContent(`${boardOf("p0").at} .answer`)).toContain("local/p13 leads");
    expect(await page.locator("tr", { hasText: "Their model" }).innerText()).toMatch(
      /A paper\s+2025\s+12\.5/,
    );
    expect(await page.locator(".board", { hasText: "Their model" }).count()).toBe(0);
    expect(await page.textContent("#not-ranked")).toContain("1 of 2 finished");
    expect(await page.innerHTML("main")).not.toMatch(/NaN|undefined|\[object|`/);
  });

  it("draws each family's own charts", async () => {
    const titles = (run: string) => home.locator(`${boardOf(run).at} figure h4`).allTextContents();
    const expected = {
      walk: [
        "Progress against steps",
        "Harm against progress",
        "Progress against cost",
        "Progress, blind and played",
        "Game by game: local/better",
      ],
      kitchen: ["Games won against steps", "Steps to go", "Failures by kind"],
      explorer: ["Horizon", "Wins against par", "Completion by skill", "Recall by distance"],
    };
    for (const [run, charts] of Object.entries(expected))
      expect(await titles(run)).toEqual(expect.arrayContaining(charts));
    expect(await titles("kitchen")).not.toContain("Harm against progress");
    expect(
      await chartOf(home, "walk", "Harm against progress")
        .locator("svg")
        .getByText("whole walkthrough")
        .count(),
    ).toBe(1);
    const { blind } = boardOf("better").rankings[0].rows[0].results[0];
    expect(await dataOf(chartOf(home, "walk", "Progress, blind and played"))).toMatchObject([
      { run: "better", blind: String(blind.figure.mean), played: String(blind.played) },
    ]);
  });

  it("gives every chart as an SVG that stands alone, and its data as CSV", async () => {
    const figures = await home
      .locator("figure")
      .evaluateAll((all) =>
        all.map((figure) => [...figure.querySelectorAll("a")].map((link) => link.getAttribute("href"))),
      );
    expect(figures.length).toBeGreaterThan(30);
    for (const [, csv] of figures) expect(csvRows(read(csv)).length, csv).toBeGreaterThan(0);
    const svgs = figures.map(([svg]) => read(svg));
    expect(svgs.join("")).not.toMatch(/var\(|<style|NaN/);
    const roots = await home.evaluate(
      (texts) =>
        texts
          .map((text) => new DOMParser().parseFromString(text, "image/svg+xml"))
          .map((svg) => svg.querySelector("parsererror")?.textContent ?? svg.documentElement.namespaceURI),
      svgs,
    );
    expect(new Set(roots)).toEqual(new Set(["http://www.w3.org/2000/svg"]));
  });

  it("keeps a hostile name as text, in tables, charts and their files", async () => {
    for (const holder of [".board th b", "svg title"])
      expect((await home.locator(holder).allTextContents()).join()).toContain(
        '</script><b id="injected">x</b> | ␛[2J',
      );
    const data = await dataOf(chartOf(home, "scripted", "Progress by player"));
    expect(data.find(({ run }) => run === "scripted").player).toContain('"q",\nnext');
    for (const path of ["index.html", "games/saltmarsh.html"])
      expect(read(path)).not.toContain('<b id="injected"');
  });

  it("counts every episode in a histogram's bars", async () => {
    const chart = chartOf(home, "kitchen", "Steps to go");
    const bars = await chart.locator("rect title").allTextContents();
    const { figures } = boardOf("kitchen").rankings[0].rows.find(
      ({ results }) => results[0].run === "kitchen",
    ).results[0];
    expect(figures.stepsToGo.games).toBe(KITCHENS.length);
    const all = sum(
      boardOf("kitchen").rankings[0].rows.map(({ results }) => results[0].figures.stepsToGo?.games ?? 0),
    );
    expect(sum(bars.map((bar) => Number.parseInt(bar, 10)))).toBe(all);
    expect(sum((await dataOf(chart)).map(({ episodes }) => Number(episodes)))).toBe(all);
  });

  it("heads a kitchen's board with its own limit", async () => {
    const about = await home.textContent(`${boardOf("kitchen").at} .about`);
    const limits = KITCHENS.map((name) => loadGame(name).briefing({}).moveLimit);
    expect(about).toContain(`limits are ${Math.min(...limits)} to ${Math.max(...limits)} moves`);
    expect(about).not.toMatch(/500|seed|autosave/);
  });

  it("gives each board its own title, and says what it is and why it is apart", async () => {
    const titles = await home.locator("h2").allTextContents();
    expect(new Set(titles).size).toBe(built.boards.length + 1);
    expect(await home.locator("nav a").allTextContents()).toEqual(titles);
    const brief = await home.textContent(boardOf("search").at);
    expect(brief).toMatch(/This board is separate .* up to 2 steps against up to 110 steps/);
    expect(brief).toContain("lats (a tree search");
    expect(await home.textContent(`${boardOf("kitchen").at} .about`)).toContain("Kitchen planning");
    expect(await home.locator(".endings").allTextContents()).toContain("Out of steps: 5 ");
    expect(await home.textContent("main")).not.toMatch(/\d\sstep\slimit/);
  });

  it("marks the bands that few episodes reached", async () => {
    const chart = chartOf(home, "explorer", "Repeats");
    const data = await dataOf(chart);
    expect(data.filter(({ from_step }) => from_step === "1").map(({ thin }) => thin)).toEqual([
      "false",
      "false",
    ]);
    const thin = data.filter((band) => band.thin === "true");
    expect(thin.length).toBeGreaterThan(0);
    expect(await chart.locator('.thin[data-mark="dot"] > *').count()).toBe(thin.length);
    expect(await chart.locator("figcaption").textContent()).toContain("few episodes got that far");
  });

  it("gives each of 14 players one colour in every chart, and keeps the axes' labels apart", async () => {
    const page = await visit(browser, urlOf());
    const { at } = boardOf("p0");
    const colours = (selector: string, property: string) =>
      page
        .locator(selector)
        .evaluateAll(
          (all, name) =>
            all.map(
              (each) =>
                `${each.textContent.match(/local\/p\d+/)} ${getComputedStyle(each.querySelector(".swatch") ?? each)[name]}`,
            ),
          property,
        );
    const key = new Set(await colours(`${at} .key button`, "color"));
    expect(new Set([...key].map((each) => each.replace(/^\S+/, ""))).size).toBe(14);
    expect(new Set(await colours(`${at} .series:has(title)`, "stroke"))).toEqual(key);
    expect(new Set(await colours(`${at} th:has(.swatch)`, "color"))).toEqual(key);

    const overlapping = await page.locator('[data-mark$="tick label"]').evaluateAll((axes) =>
      axes.flatMap((axis) => {
        const boxes = [...axis.children]
          .filter(({ textContent }) => textContent)
          .map((label) => label.getBoundingClientRect());
        const meet = (a, b) =>
          a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom - 2 && b.top < a.bottom - 2;
        return boxes.some((a) => boxes.some((b) => meet(a, b))) ? axis.closest("svg").ariaLabel : [];
      }),
    );
    expect(overlapping).toEqual([]);

    await page.locator(`${at} .key button`, { hasText: "local/p12" }).click();
    expect(new Set(await page.locator(`${at} .series:not(.dimmed) title`).allTextContents())).toEqual(
      new Set(["local/p12"]),
    );
  });

  it("gives a column's meaning to a finger and to a keyboard", async () => {
    const page = await visit(browser, urlOf(), { ...PHONE, hasTouch: true });
    const meanings = page.locator(`${boardOf("walk").at} .meanings`).first();
    const meaning = meanings
      .getByText(boardOf("walk").family.metrics.progress.description, { exact: true })
      .first();
    expect(await meaning.isVisible()).toBe(false);
    await meanings.locator("summary").tap();
    expect(await meaning.isVisible()).toBe(true);
    await meanings.locator("summary").press("Enter");
    expect(await meaning.isVisible()).toBe(false);
    const unread = await page
      .locator("th[title]:not([title=''])")
      .evaluateAll((all) =>
        all
          .filter((th) => !th.closest(".frame").nextElementSibling.textContent.includes(th.title))
          .map((th) => th.title),
      );
    expect(unread).toEqual([]);
  });

  it("shows the focus at every stop of Tab", async () => {
    const page = await visit(browser, urlOf("games/saltmarsh.html"), PHONE);
    const hidden = [];
    for (const [path, stops] of [
      ["games/saltmarsh.html", 14],
      ["index.html", 40],
    ]) {
      await page.goto(urlOf(path));
      for (let stop = 0; stop < stops; stop++) {
        await page.keyboard.press("Tab");
        hidden.push(
          await page.evaluate(() => {
            const focus = document.activeElement;
            const { left, right, top, bottom } = focus.getClientRects()[0];
            const y = (Math.max(0, top) + Math.min(innerHeight, bottom)) / 2;
            const seen = focus.contains(document.elementFromPoint((left + right) / 2, y));
            return seen && getComputedStyle(focus).outlineStyle === "solid"
              ? null
              : focus.outerHTML.slice(0, 99);
          }),
        );
      }
    }
    expect(hidden.filter(Boolean)).toEqual([]);
  });

  it("says where the plays of a game got stuck, and at what step", async () => {
    const page = await visit(browser, urlOf("games/saltmarsh.html"));
    const { at } = boardOf("walk");
    const wall = (await page.textContent(`${at} .wall th`)).replace(/^\d+|\.$/g, "");
    expect(await page.textContent(`${at} .answer`)).toMatch(
      /^0 of 3 plays by models won\..* 2 stopped just short of milestone \d+, .* after step \d+\.$/,
    );
    expect(await page.textContent(`${at} .answer`)).toContain(wall);
    expect(await page.textContent(`${at} .wall .share`)).toBe("1/3");
  });

  it.each(["index.html", "games/saltmarsh.html"])(
    "%s fits a phone, and axe-core finds nothing serious in it",
    async (path) => {
      const page = await visit(browser, urlOf(path), PHONE);
      await page.locator("details").evaluateAll((all) => all.map((each) => each.setAttribute("open", "")));
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(390);
      expect((await page.locator("svg").first().boundingBox()).width).toBeGreaterThan(300);
      expect(await seriousFaultsInEachLook(page)).toEqual([]);
    },
  );
});
