// What a paper takes from a leaderboard: its LaTeX, its methods, and the results that it quotes.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import { agentSpec } from "../../../src/agents/index.js";
import { evaluate, leaderboard, leaderboardText } from "../../../src/index.js";
import { latex } from "../../../src/report/leaderboard/render/latex-text.js";
import { cli } from "../../support/cli.js";
import { scratchFolder } from "../../support/material.js";
import { HOSTILE, invent, inventedGames, newStore } from "./support.js";

const store = newStore();
const db = store.path;
const games = inventedGames(3).map((game) => ({ ...game, suite: "textquests" }));
const named = (name, more = {}) => ({ games, model: { provider: "local", name, ...more } });
invent(store, "odd", [10, 20, 60, 40, 50, 100], {
  settings: { ...named("my_model&co 100%", { temperature: 0.7 }), modes: ["", "clues"] },
  run: { version: "1.2.3" },
  call: { servedModel: "my_model-0613" },
});
invent(store, "hostile", [0, 5, 70], {
  settings: named(`${HOSTILE} \\input{x} #$~^{ 模型 🙂 é þ`),
  ending: "refusal",
});
invent(store, "search", [1, 2, 3, 4, 5, 6], {
  settings: { ...named("m"), agent: agentSpec("lats"), repeats: 2 },
});
invent(store, "half", [1, null, null], { settings: named("a\n\\end{document}") });

const HEADER = "suite,model,mode,metric,value,source,date";
const ROWS = [
  'textquests,[Big_1] & co,no clues,progress,99.25,"Table 1, 50% of a paper",2025-08-13',
  'textquests,[Big_1] & co,No Clues,Harm,12,"Table 1, 50% of a paper",2025-08-13',
  "textquests,Other,with clues,progress,70,A report,July 2025",
];
function fileOf(lines, end = "\n") {
  const path = join(scratchFolder(), "quoted.csv");
  writeFileSync(path, lines.join(end) + end);
  return path;
}
const quoted = fileOf([HEADER, ...ROWS]);
const boards = await leaderboard({ db, quoted });

function compiled(body) {
  const cwd = scratchFolder();
  const paper = `\\documentclass{article}\\usepackage{booktabs}\\begin{document}\n${body}\n\\typeout{THE END}\\end{document}`;
  writeFileSync(join(cwd, "paper.tex"), paper);
  const flags = ["-interaction=nonstopmode", "-halt-on-error", "-draftmode", "paper.tex"];
  const { status, stdout: log } = spawnSync("pdflatex", flags, { cwd, encoding: "utf8" });
  expect(status, log).toBe(0);
  expect(log).toContain("THE END");
  return log;
}

const overfullBoxes = (body) => compiled(body).match(/Overfull .*\n.*|Float too large.*/g) ?? [];

describe("LaTeX", () => {
  it("keeps text as text", () => {
    expect(latex("a_b&c 100% --x \\y 模 é")).toBe("a\\_b\\&c 100\\% -{}-x \\textbackslash{}y [U+6A21] é");
  });

  const hasTex = spawnSync("kpsewhich", ["booktabs.sty"]).status === 0;
  it.skipIf(!hasTex)("compiles, whatever the names hold (needs pdflatex and booktabs)", async () => {
    const { stdout } = await cli(["leaderboard", "--db", db, "--format", "latex", "--quoted", quoted]);
    expect(stdout.replaceAll("\\allowbreak{}", "")).toMatch(/local\/my\\_model\\&co 100\\%\S* & 1 & 30\.0 /);
    expect(overfullBoxes(stdout)).toEqual([]);
    compiled(latex(String.fromCodePoint(...Array(0x2100).keys())));
  });

  it.skipIf(!hasTex)(
    "fits the page with long names in both modes, and each table has its own caption and label",
    async () => {
      const own = newStore();
      const names = [
        "meta-llama/Llama-4-Maverick-17B-128E-Instruct-FP8-Turbo1",
        "WWWWMMMM".repeat(7),
        "claude-sonnet-4-6-20260101-thinking-x",
      ];
      for (const [at, name] of names.entries())
        invent(own, `run${at}`, [100, 20, 60, 40, 50 + at, 100], {
          settings: { ...named(name, { reasoningEffort: `${at}` }), modes: ["", "clues"] },
        });
      await evaluate({
        db: own.path,
        suite: "uncharted",
        levels: "1-3",
        worldsPerLevel: 2,
        agent: "explorer",
        clues: "both",
        label: names[0],
      });
      const url = "https://example.test/a/very/long/path/to/the/leaderboard/of/record?table=2&row=17";
      const rows = ["progress", "harm", "completion", "won"].map(
        (metric) => `textquests,${names[0]},no clues,${metric},12.5,${url},2025-08-13`,
      );
      const text = leaderboardText(await leaderboard({ db: own.path, quoted: fileOf([HEADER, ...rows]) }), {
        format: "latex",
      });
      expect(overfullBoxes(text)).toEqual([]);
      const tables = text.split("\\begin{table}").length - 1;
      expect(tables).toBeGreaterThan(6);
      for (const pattern of [/\\caption\{.*/g, /\\label\{.*/g])
        expect(new Set(text.match(pattern)).size).toBe(tables);
    },
  );
});

it("gives the methods, with each run's settings, the versions and the citations", () => {
  const [{ methods }] = boards.boards;
  for (const part of [
    "version 1.2.3 and 0",
    "up to 500 steps, seed 1, autosave, scorer 3",
    "local/my_model&co 100% (temperature=0.7, served as my_model-0613) played as the full-history agent (format=json, prompt abcdef), each game once with no clues and with clues (run odd, begun 2025-01-01).",
    "each game 2 times",
    ...["2507.23701", "2110.13136", "2310.04406"],
    "paired by game",
  ])
    expect(methods).toContain(part);
  expect(methods).not.toMatch(/Robotouille|horizon is|half|Big_1/);
  expect(leaderboardText(boards)).not.toContain("Methods");
  expect(leaderboardText(boards, { methods: true })).toContain("-- Methods --\nWe used");
  expect(leaderboardText(boards, { format: "markdown" })).toContain("### Methods\n\nWe used");
});

describe("quoted results", () => {
  const quotedIn = async (path) => (await leaderboard({ db, quoted: path })).boards[0].quoted;

  it("are marked, with their source and date, and change no rank or answer", async () => {
    const [{ quoted: shown, ...board }] = boards.boards;
    const source = "Table 1, 50% of a paper";
    expect(shown).toEqual([
      {
        player: "[Big_1] & co",
        mode: "",
        figures: { progress: 99.25, harm: 12 },
        written: { progress: "99.25", harm: "12" },
        source,
        date: "2025-08-13",
      },
      {
        player: "Other",
        mode: "clues",
        figures: { progress: 70 },
        written: { progress: "70" },
        source: "A report",
        date: "July 2025",
      },
    ]);
    expect((await leaderboard({ db })).boards[0]).toEqual({ ...board, quoted: [] });
    expect(leaderboardText(boards)).toMatch(
      /not ranked\) --\n.*\n.*co, no clues +Table 1.* 2025-08-13 +99\.25 +12\n/,
    );
    expect(leaderboardText(boards, { format: "markdown" })).toContain(
      "| Other, with clues | A report | July 2025 | 70 | - |",
    );
    const lines = parse(leaderboardText(boards, { format: "csv" }), { columns: true });
    expect(lines.find(({ player }) => player === "Other")).toMatchObject({
      not_ranked: "quoted",
      rank: "",
      progress: "70",
      mode: "clues",
      source: "A report",
    });
  });

  it("are read as a spreadsheet saves them", async () => {
    const lines = [
      "\ufeffPublished results;;",
      "Date;Source;Suite;Model;Metric;Value;Mode;Notes",
      "2025-08-13;Table 1, 50% of a paper;TextQuests;[Big_1] & co;Progress;99,25 %;no clues;x",
      ";;;;;;;",
      "2025-08-13;Table 1, 50% of a paper;textquests; [Big_1]  & co ;harm;1.2E+01;No clues",
      "July 2025;A report;textquests;Other;progress;70;clues",
    ];
    expect(await quotedIn(fileOf(lines, "\r\n"))).toEqual(boards.boards[0].quoted);
    expect(
      await quotedIn(fileOf(["suite,model,metric,value,source,date", "textquests,m,progress,1,s,2025"])),
    ).toMatchObject([{ mode: null }]);
  });

  it("may be a horizon or wins, and are shown as written", async () => {
    const rows = ["progress,70.0", "Horizon,>1280", "wins,12/25"].map(
      (cells) => `textquests,m,,${cells},s,2025`,
    );
    const text = leaderboardText(await leaderboard({ db, quoted: fileOf([HEADER, ...rows]) }));
    expect(text).toMatch(/Horizon +Won +Progress\n.*>1280 +12\/25 +70\.0\n/);
  });

  it.each([
    ["textquests,m,,progress,1,,2025", "row 2: source: this is missing"],
    ["textquests,m,,progress,1,s,45870", "date with its whole year"],
    ["textquests,m,,progress,,s,2025", "expected a number"],
    ['textquests,m,,harm,"1,234",s,2025', 'not "1,234"'],
    ["textquests,m,,progress,378,s,2025", "progress is at most 100, not 378"],
    ["textquests,m,,success,1,s,2025", 'no metric "success". It has: horizon, won, progress, '],
    ["textquests,m,maps,progress,1,s,2025", 'no mode "maps". It has: no clues, with clues'],
    ["textquests,m,,progress,1,s,2025\ntextquests,m,,progress,2,s,2025", "as both 1 and 2"],
    ["", "no results below its header"],
  ])("refuses %j", async (row, message) => {
    await expect(quotedIn(fileOf([HEADER, row]))).rejects.toThrow(message);
  });

  it("says when a suite has no board to stand beside", async () => {
    const warnings = [];
    const path = fileOf([HEADER, "kitchen-sync,m,,success,47,s,2025"]);
    await leaderboard({ db, quoted: path, onWarning: (warning) => warnings.push(warning) });
    expect(warnings).toEqual([expect.stringContaining('"kitchen-sync" are left out')]);
  });
});
