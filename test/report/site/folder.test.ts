import {
  appendFileSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { writeSite } from "../../../src/report/site/index.js";
import { siteOf } from "../../../src/report/site/site.js";
import { scratchFolder } from "../../support/material.js";
import { HOSTILE, invent, inventedGames, newStore } from "../leaderboard/support.js";

const store = newStore();
invent(store, "a", [10, 20]);
invent(store, "b", [30, 40]);

const listing = (dir: string) => readdirSync(dir, { recursive: true, encoding: "utf8" }).sort();

it("rewrites and removes its own pages, and leaves every other file", async () => {
  const dir = scratchFolder();
  const index = writeSite(store, dir).site;
  const first = readFileSync(index, "utf8");
  expect(readFileSync(writeSite(store, dir).site, "utf8")).toBe(first);

  const replay = (name: string) => join(dir, "replays", name);
  writeFileSync(join(dir, "notes.txt"), "mine");
  copyFileSync(replay("3-game-0.html"), replay("kept.html"));
  appendFileSync(replay("4-game-1.html"), "<p>My remark.</p>");
  writeSite(store, dir, { runs: ["a"] });
  expect(listing(dir).filter((name) => !/^(charts|games)\//.test(name))).toEqual([
    ".textquests-seals",
    "charts",
    "games",
    "index.html",
    "notes.txt",
    "pairs",
    "replays",
    "replays/1-game-0.html",
    "replays/2-game-1.html",
    "replays/4-game-1.html",
    "replays/kept.html",
  ]);
  const ours = listing(dir).filter((name) => /^(index|charts\/|games\/)/.test(name));
  expect(ours.map((name) => readFileSync(join(dir, name), "utf8")).join()).not.toContain("local/b");
});

it("after one more run, draws only what changed, and ends with the same site as a fresh folder", () => {
  const [grown, dir, fresh] = [newStore(), scratchFolder(), scratchFolder()];
  const files = (root) => listing(root).filter((name) => /\.(html|svg|csv)$/.test(name));
  const redrawn = () => {
    const before = new Map(files(dir).map((name) => [name, statSync(join(dir, name)).ino]));
    writeSite(grown, dir);
    return files(dir).filter((name) => before.get(name) !== statSync(join(dir, name)).ino);
  };
  const games = inventedGames(2).map((game) => ({ ...game, suite: "other", name: `other-${game.name}` }));
  invent(grown, "a", [10, 20]);
  invent(grown, "b", [30, 40]);
  invent(grown, "c", [30, 40], { settings: { games } });
  expect(redrawn()).toEqual(files(dir));
  expect(redrawn()).toEqual([]);

  invent(grown, "d", [0, 5]);
  const changed = redrawn();
  const [, other] = siteOf(grown).boards;
  expect(changed.filter((name) => /^replays|other-/.test(name) || name.includes(other.id))).toEqual([
    "replays/7-game-0.html",
    "replays/8-game-1.html",
  ]);
  expect(changed).toEqual(expect.arrayContaining(["index.html", "games/game-0.html"]));
  writeSite(grown, fresh);
  const contents = (root) => files(root).map((name) => [name, readFileSync(join(root, name), "utf8")]);
  expect(contents(dir)).toEqual(contents(fresh));
});

it.each(["svg", "csv"])("will not overwrite or remove a chart's %s that was edited", async (kind) => {
  const dir = scratchFolder();
  writeSite(store, dir);
  const path = join(dir, `charts/${siteOf(store).boards[0].id}_results_progress-by-player.${kind}`);
  appendFileSync(path, "mine");
  await expect(async () => writeSite(store, dir)).rejects.toThrow(`${path} is where the site needs to write`);
  // One player has no such chart.
  writeSite(store, dir, { runs: ["a"] });
  expect(listing(dir).filter((name) => name.includes("by-player"))).toHaveLength(1);
  expect(readFileSync(path, "utf8")).toMatch(/mine$/);
});

it.each<[string, (path: string) => void]>([
  ["index.html", (path) => writeFileSync(path, "mine")],
  ["index.html", (path) => mkdirSync(path)],
  ["index.html", (path) => symlinkSync("elsewhere", path)],
  ["replays", (path) => writeFileSync(path, "mine")],
  ["charts", (path) => writeFileSync(path, "mine")],
])("writes nothing when the user's %s is in the way", async (name, make) => {
  const dir = scratchFolder();
  make(join(dir, name));
  await expect(async () => writeSite(store, dir)).rejects.toThrow(
    `${join(dir, name)} is where the site needs to write`,
  );
  expect(listing(dir)).toEqual([name]);
});

it("will not overwrite a page of its own that was edited", async () => {
  const dir = scratchFolder();
  const index = writeSite(store, dir).site;
  const edited = readFileSync(index, "utf8").replace("<h1>", "<h1>Our ");
  writeFileSync(index, edited);
  await expect(async () => writeSite(store, dir)).rejects.toThrow("is where the site needs to write");
  expect(readFileSync(index, "utf8")).toBe(edited);
});

it("writes nothing for a database in which a game's name would lead out of the folder", async () => {
  const [odd, parent] = [newStore(), scratchFolder()];
  invent(odd, "m", [1], {
    settings: { games: inventedGames(1).map((game) => ({ ...game, name: `../../../${HOSTILE}` })) },
  });
  await expect(async () => writeSite(odd, join(parent, "site"))).rejects.toThrow("is damaged");
  expect(listing(parent)).toEqual([]);
});
