import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { expect, it } from "vitest";
import { packagePath } from "../src/core/files.js";
import { FAMILIES } from "../src/environments/catalog.js";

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

/** All that the explorer may know of Uncharted: what facts look like, and the kinds of rule that a world can have. */
const FAIR = /^environments\/uncharted\/(facts|laws\/\w+)\.js$/;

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
      .filter((path) => !(file.startsWith("agents/explorer/") && FAIR.test(path)))
      .map((path) => `${file} imports ${path}`),
  );
  expect(wrong).toEqual([]);
});

it("what the explorer imports leads to no world, generator or engine", () => {
  const reached = sources
    .filter(({ file }) => FAIR.test(file.replace(/ts$/, "js")))
    .flatMap(({ imports }) => imports);
  expect(reached.length).toBeGreaterThan(5);
  expect(reached.filter((path) => !FAIR.test(path) && !path.startsWith("core/"))).toEqual([]);
});

it("no files import each other in a circle, even for types", () => {
  const imported = new Map(
    sources.map(({ file, imports }) => [file, imports.map((path) => path.replace(/js$/, "ts"))]),
  );
  const [done, circles] = [new Set(), []];
  const visit = (file, path) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(" > "));
    else if (!done.has(file)) for (const next of imported.get(file) ?? []) visit(next, [...path, file]);
    if (!path.includes(file)) done.add(file);
  };
  for (const { file } of sources) visit(file, []);
  expect(circles).toEqual([]);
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

/** The paper's files and the earlier formats have a field for each of the classics' figures. */
const mayNameMetrics = ({ file }) => /^(environments|store\/migrations|run\/records\/paper)\//.test(file);

it("only a family names its metrics", () => {
  const names = FAMILIES.flatMap(({ metrics }) => Object.keys(metrics)).join("|");
  const named = new RegExp(`figures\\??(\\.|\\[")(${names})\\b|(includes|metricOf)\\(.*"(${names})"`);
  expect(filesWhere((source) => !mayNameMetrics(source) && named.test(source.text))).toEqual([]);
});
