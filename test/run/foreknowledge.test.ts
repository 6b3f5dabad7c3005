import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { familyOfGame, loadGame } from "../../src/environments/catalog.js";
import { evaluate, show } from "../../src/run/api.js";
import { workspace } from "../cli/workspace.js";
import { play } from "../report/replay/support.js";
import { hasDataset } from "../support/dataset.js";
import { scratchFolder } from "../support/material.js";

/** The words marked in a play of these commands. */
async function marked(game, commands, options = {}) {
  const here = workspace();
  const agent = () => ({ act: ({ history }) => ({ action: commands[history.length] }) });
  await evaluate({
    games: [game],
    agent,
    maxSteps: commands.length,
    name: "r",
    db: here.path("r.db"),
    ...options,
  });
  const { run, episodes } = here.record("r", "r.db");
  const { find } = familyOfGame(game).diagnostics.find(({ key }) => key === "foreknowledge");
  return find({ run, ...episodes[0] }).map(({ detail }) => detail);
}

async function totals(options) {
  const db = join(scratchFolder(), "r.db");
  await evaluate({ ...options, name: "r", db });
  return (await show("r", { db })).episodes.map(({ diagnosis }) => diagnosis.total.foreknowledge);
}

describe("in Uncharted", () => {
  const suite = { suite: ["uncharted"], levels: "3", worldsPerLevel: 3 };

  it("marks the solution, which answers locks that it has not read, unless the clues have shown the answers", async () => {
    expect(Math.min(...(await totals({ ...suite, agent: "walkthrough" })))).toBeGreaterThan(0);
    expect(await totals({ ...suite, agent: "walkthrough", clues: "yes" })).toEqual([0, 0, 0]);
  });

  it.each(["explorer", "random"])("never marks %s", async (agent) => {
    expect(await totals({ ...suite, agent })).toEqual([0, 0, 0]);
  });
});

it("marks Saltmarsh's walkthrough only for the burner, which it names without examining the lamp", async () => {
  const route = loadGame("saltmarsh").solution();
  expect(await marked("saltmarsh", route)).toEqual(["burner"]);
  const step = route.indexOf("put flannel in burner");
  expect(await marked("saltmarsh", route.toSpliced(step, 0, "examine great lamp"))).toEqual([]);
});

describe.skipIf(!hasDataset)("in the classics", () => {
  it.each([
    ["zork1", "odysseus"],
    ["hollywoodhijinx", "576, 3190"],
    ["spellbreaker", "gnusto"],
    ["lurkinghorror", "axe"],
  ])("marks the walkthrough of %s for %s, once", async (game, word) => {
    expect((await marked(game, loadGame(game).solution())).filter((each) => each === word)).toEqual([word]);
  });

  it("passes over synonyms, common verbs, what has been shown and what did not work", async () => {
    const commands = [
      "unlatch box",
      "open box",
      "grab pamphlet",
      "peruse leaflet",
      "take lamp",
      "take trident",
      "say 776",
    ];
    expect(await marked("zork1", commands)).toEqual([]);
  });

  it.each([
    ["the parser's", ["take axe"]],
    ["a second", ["take axe", "again", "restore 1"]],
  ])("takes %s echo of the player's own word to show nothing", async (_, guesses) => {
    const route = loadGame("lurkinghorror").solution();
    expect(await marked("lurkinghorror", [...guesses, "restart", ...route])).toContain("axe");
  });

  it("marks a thing's name where only its looks were shown, once a command with it works", async () => {
    const route = loadGame("stationfall")
      .solution()
      .map((action) => action.replace("read sheet", "smell sheet"));
    const seen = play("stationfall", route).findIndex(({ observation }) =>
      /tiny cylinder/.test(observation.text),
    );
    const tried = [...route.slice(0, seen), "put explosive in thermos"];
    expect(await marked("stationfall", tried)).not.toContain("explosive");
    expect(await marked("stationfall", [...tried, "take explosive"])).toContain("explosive");
  });

  it("works on all 25, and never marks random play", async () => {
    expect(await totals({ agent: "random", maxSteps: 60 })).toEqual(Array(25).fill(0));
  });
});
