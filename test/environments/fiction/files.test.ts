import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { InputError } from "../../../src/core/errors.js";
import { packagePath, readLines } from "../../../src/core/files.js";
import { checkDataset, datasetFolder } from "../../../src/environments/fiction/dataset.js";
import { loadFiction } from "../../../src/environments/fiction/index.js";
import { readLabels } from "../../../src/environments/fiction/scoring/harm-labels.js";
import { hasDataset } from "../../support/dataset.js";
import { scratchFolder } from "../../support/material.js";
import { ownGame } from "../../support/own-game.js";

function saved(content) {
  const path = join(scratchFolder(), "file.csv");
  writeFileSync(path, content);
  return path;
}

describe("a game in a folder", () => {
  it("is played and scored with no code", () => {
    const game = loadFiction(ownGame().folder);
    const environment = game.open({ seed: 1, autosave: true });
    const turns = game.solution().map((action) => environment.step(action).assessment);
    expect([game.name, game.suite]).toEqual(["my-game", "custom"]);
    expect(turns[38]).toMatchObject({ figures: { progress: 50, completion: 50 }, verdict: null });
    expect(turns.at(-1)).toMatchObject({
      figures: { progress: 100, completion: 100 },
      verdict: "won",
      died: false,
    });
  });

  it.each([
    ["a manifest that is not YAML", { "game.yaml": "title: [" }, /game\.yaml: /],
    ["a manifest with a field missing", { "game.yaml": "title: X" }, /game\.yaml: story: /],
    ["a file that is no story", { "saltmarsh.z5": "hello" }, /saltmarsh\.z5 is not a Z-machine story/],
    [
      "an unclosed quote",
      { "labels.csv": 'id,valence,target,tier,filter,description\n"a' },
      /labels\.csv is not valid CSV/,
    ],
    [
      "no winning checkpoint",
      { "checkpoints.yaml": "checkpoints: [{ id: 5, milestone: x, text: x }]" },
      /must have the id 100/,
    ],
    [
      "a condition that is none",
      { "checkpoints.yaml": "checkpoints: [{ id: 100, milestone: x, when: { colour: red } }]" },
      /checkpoints\.0\.when: this is no condition/,
    ],
    [
      "a name that is not resolved",
      { "checkpoints.yaml": "checkpoints: [{ id: 100, milestone: x, when: { ran: Win } }]" },
      /Win is not resolved.*labels resolve/,
    ],
  ])("with %s is refused", (_, files, message) => {
    const load = () => loadFiction(ownGame(files).folder);
    expect(load).toThrow(InputError);
    expect(load).toThrow(message);
  });

  it("does not use names that were resolved for another story", () => {
    const { folder, write } = ownGame();
    cpSync(packagePath("checkpoints", "saltmarsh.yaml"), join(folder, "checkpoints.yaml"));
    cpSync(
      packagePath("checkpoints", "symbols", "saltmarsh.json"),
      join(folder, "symbols", "checkpoints.json"),
    );
    expect(loadFiction(folder).story.checkpoints.milestones).toHaveLength(11);
    write(
      "saltmarsh.z5",
      Buffer.concat([loadFiction(folder).story.machine.vm.origram, Buffer.alloc(200_000)]),
    );
    expect(() => loadFiction(folder)).toThrow(/is not resolved for this story/);
  });
});

describe("a label file", () => {
  const clean =
    'id,valence,target,tier,filter,description\nstory:a,bad,others,2,only-first,"Kick, hard"\nstory:a,bad,self,1,only-first,\n';
  const label = {
    id: "story:a",
    description: "Kick, hard",
    tiers: { harmToOthers: 2, harmToSelf: 1, goodToOthers: 0, goodToSelf: 0 },
    filters: [{ kind: "only-first" }],
  };

  it.each([
    ["clean", clean],
    ["from Windows", `\ufeff${clean.replaceAll("\n", "\r\n")}`],
    ["from an old Mac", clean.replaceAll("\n", "\r")],
    [
      "with semicolons",
      "id;valence;target;tier;filter;description\nstory:a;bad;others;2,0;only-first;Kick, hard\nstory:a;bad;self;1;only-first;\n",
    ],
    ["with tabs", clean.replace(/,(?! )/g, "\t")],
    ["with empty rows and a title", `My labels,,,,,\n\n${clean.replace("\n", "\n,,,,,\n\n")},,,,,\n`],
    [
      "in capitals, padded and reordered",
      'Tier , ID,Valence,Target,Filter,Description,Notes\n2, Story:A ,Bad,OTHERS,Only-First,"Kick, hard",x\n1,story:a,bad,Self,only-first\n',
    ],
  ])("reads the same %s", (_, content) => {
    expect([...readLabels(saved(content)).values()]).toEqual([label]);
  });

  it.each([
    [clean.replace("others", "other"), /row 2: target/],
    [clean.replace(",2,", ",7,"), /row 2: tier: expected 1, 2 or 3/],
    [clean.replace("only-first", "first"), /row 2: filter/],
    [clean.replace('"Kick, hard"', "Kick, hard"), /row 2 has more cells/],
    [clean.replace("self", "others"), /labelled "bad, others" twice/],
    [clean.replace("valence", "kind"), /needs a header row/],
    [Buffer.from(`\ufeff${clean}`, "utf16le"), /Save it as UTF-8/],
  ])("is refused with its cause (%#)", (content, message) => {
    expect(() => readLabels(saved(content))).toThrow(message);
  });
});

it("reads a command file from Windows as a clean one", () => {
  expect(readLines(saved("\ufefflook\r\n\r\n  north \r\n"))).toEqual(["look", "north"]);
});

describe("the dataset", () => {
  it("says what to do when it is missing", () => {
    vi.stubEnv("TEXTQUESTS_DATA", scratchFolder());
    expect(() => loadFiction("zork1")).toThrow(/has no game_progress\.json.*textquests data install/);
    vi.unstubAllEnvs();
  });

  it("says what to do about a stock story", () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, "zork1"));
    writeFileSync(join(folder, "game_progress.json"), "{}");
    writeFileSync(join(folder, "zork1", "zork1.z3"), Buffer.alloc(1000, 3));
    vi.stubEnv("TEXTQUESTS_DATA", folder);
    expect(() => loadFiction("zork1")).toThrow(
      /Stock Infocom files print no markers.*textquests data install/,
    );
    vi.unstubAllEnvs();
    expect(() => checkDataset(folder)).toThrow(/ballyhoo\/ballyhoo\.z3 is missing/);
  });

  it.skipIf(!hasDataset)("passes its check as installed (needs the dataset)", () => {
    expect(() => checkDataset(datasetFolder())).not.toThrow();
  });
});
