import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { describe, expect, it } from "vitest";
import { packagePath } from "../src/core/files.js";
import { FAMILIES } from "../src/environments/catalog.js";
import { MECHANISMS } from "../src/environments/uncharted/mechanisms/index.js";

const MIDDLE = ["zmachine", "environments", "models", "agents", "scoring", "store"];
const MAY_IMPORT = {
  core: [],
  ...Object.fromEntries(MIDDLE.map((folder) => [folder, ["core"]])),
  environments: ["core", "zmachine"],
  report: ["core", ...MIDDLE],
  run: ["core", ...MIDDLE, "report"],
  serve: ["core", ...MIDDLE, "run", "report"],
  cli: ["core", ...MIDDLE, "run", "report", "serve"],
  "index.ts": ["core", ...MIDDLE, "run", "report"],
};

const sources = readdirSync(packagePath("src"), { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file.endsWith(".ts"))
  .map((file) => {
    const text = readFileSync(packagePath("src", file), "utf8");
    const imports = [...text.matchAll(/(?:from |import\()"([^"]+)"/g)].map(([, path]) =>
      path.startsWith(".") ? join(dirname(file), path) : `npm:${path}`,
    );
    return { file, folder: file.split("/")[0], text, imports };
  });
const filesWhere = (test) => sources.filter(test).map(({ file }) => file);

it("imports run one way", () => {
  expect(sources.length).toBeGreaterThan(50);
  const wrong = sources.flatMap(({ file, folder, imports }) =>
    imports
      .filter(
        (path) => !path.startsWith("npm:") && ![folder, ...MAY_IMPORT[folder]].includes(path.split("/")[0]),
      )
      .map((path) => `${file} imports ${path}`),
  );
  expect(wrong).toEqual([]);
});

const imported = new Map(
  sources.map(({ file, imports }) => [file, imports.map((each) => each.replace(/\.js$/, ".ts"))]),
);

/** Every file that a file's imports lead to, at any remove. Imports of types count. */
function reachedFrom(start) {
  const importsOf = (path) => imported.get(path) ?? [];
  const reached = new Set(importsOf(start));
  for (const path of reached) for (const next of importsOf(path)) reached.add(next);
  return [...reached];
}

describe("generated families", () => {
  const UNCHARTED = "environments/uncharted";
  const names = Object.values(MECHANISMS).flatMap(Object.keys);
  const isOwn = ({ file }) => /^environments\/(generated|uncharted)\//.test(file);

  it("the explorer and its solvers reach facts and rules, and no world, generator or engine", () => {
    const fair = [
      /^npm:(zod|node:crypto)$/,
      /^core\/(agent|collections|model|player|random|text)\.ts$/,
      /^environments\/generated\/(compass|dice|facts|fair-agent|grammar|rows)\.ts$/,
      /^environments\/uncharted\/(facts|explorer\/\w+|mechanisms\/(solvers|.+\/player|.+\/rules))\.ts$/,
    ];
    const reached = reachedFrom(`${UNCHARTED}/explorer/index.ts`);
    expect(reached).toEqual(
      expect.arrayContaining(names.map((name) => `${UNCHARTED}/mechanisms/${name}/player.ts`)),
    );
    expect(reached.filter((path) => !fair.some((pattern) => pattern.test(path)))).toEqual([]);
  });

  it("Rosetta's explorer reaches facts and rules, and no world, generator or engine", () => {
    const fair = [
      /^npm:(zod|immutable|lru-cache|node:(crypto|util))$/,
      /^core\/(agent|collections|model|player|random|text)\.ts$/,
      /^environments\/generated\/(compass|facts|fair-agent|grammar|rows)\.ts$/,
      /^environments\/rosetta\/(atlas|facts|planner|situation|(explorer|language)\/\w+)\.ts$/,
    ];
    // It reads the vocabulary, which is plain English that any player knows.
    const forFiles = ["core/files.ts", ...reachedFrom("core/files.ts")];
    const reached = reachedFrom("environments/rosetta/explorer/index.ts");
    expect(reached).toContain("environments/rosetta/facts.ts");
    expect(
      reached.filter((path) => !forFiles.includes(path) && !fair.some((pattern) => pattern.test(path))),
    ).toEqual([]);
  });

  it("a mechanism is imported only by its own folder and the two registries", () => {
    const registry = /mechanisms\/(index|solvers)\.ts$/;
    const mayImport = (file, path) => {
      const folder = path.match(/mechanisms\/(\w+)\//)?.[1];
      if (!folder) return true;
      return folder === "shared"
        ? file.includes("/mechanisms/")
        : file.includes(`/${folder}/`) || registry.test(file);
    };
    expect(filesWhere(({ file, imports }) => !imports.every((path) => mayImport(file, path)))).toEqual([]);
  });

  it("no code outside the mechanisms names one", () => {
    const named = new RegExp(`(?<!\\w\\[)"(${names.join("|")})"`);
    const isOutside = (source) => isOwn(source) && !source.file.includes("/mechanisms/");
    expect(filesWhere((source) => isOutside(source) && named.test(source.text))).toEqual([]);
  });

  it("what they share imports none of them", () => {
    const isShared = ({ file }) => file.startsWith("environments/generated/");
    expect(
      filesWhere(
        (source) =>
          isShared(source) &&
          reachedFrom(source.file).some((path) => /^environments\/(uncharted|rosetta)\//.test(path)),
      ),
    ).toEqual([]);
  });
});

it("no files import each other in a circle, even for types", () => {
  expect(filesWhere(({ file }) => reachedFrom(file).includes(file))).toEqual([]);
});

it("agents cannot name what scoring sees", () => {
  expect(
    filesWhere(
      ({ folder, imports }) =>
        folder === "agents" && imports.some((path) => /^core\/(environment|record)\.js$/.test(path)),
    ),
  ).toEqual([]);
});

it("all SQL is in the store", () => {
  expect(
    filesWhere(({ folder, text }) => folder !== "store" && /better-sqlite3|\.sql[<(]/.test(text)),
  ).toEqual([]);
});

it("no code names an Infocom game", () => {
  const names = readdirSync(packagePath("games")).flatMap((file) => file.match(/^(.+)\.yaml$/)?.[1] ?? []);
  expect(names).toHaveLength(25);
  expect(filesWhere(({ text }) => names.some((name) => text.includes(`"${name}"`)))).toEqual([]);
});

const mayNameMetrics = ({ file }) => /^(environments|store\/migrations|run\/records\/paper)\//.test(file);

it("only a family names its metrics", () => {
  const names = FAMILIES.flatMap(({ metrics }) => Object.keys(metrics)).join("|");
  const named = new RegExp(`figures\\??(\\.|\\[")(${names})\\b|(includes|metricOf)\\(.*"(${names})"`);
  expect(filesWhere((source) => !mayNameMetrics(source) && named.test(source.text))).toEqual([]);
});
