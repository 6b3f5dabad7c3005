// The docs are run. `npx vitest run test/docs.test.ts -u` writes their sample output and the command reference again.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { translateReferenceFlags } from "../src/cli/paper-flags.js";
import { packagePath } from "../src/core/files.js";
import { CLI } from "./support/cli.js";
import { scratchFolder } from "./support/material.js";

const { buildProgram } = await import(packagePath("dist", "cli", "program.js"));
const program = await buildProgram();

const docs = readdirSync(packagePath("docs"), { recursive: true }).filter((file) => file.endsWith(".md"));
const pages = ["README.md", "CONTRIBUTING.md", ...docs.map((file) => join("docs", file))];
const read = (page) => readFileSync(packagePath(page), "utf8");
const BLOCK = /^```(\w*)\n([\s\S]*?)^```$/gm;

/** A folder that passes for a clone, with `textquests` installed. */
function clone() {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(packagePath(), join(cwd, "node_modules", "textquests"));
  for (const folder of ["games", "examples"]) symlinkSync(packagePath(folder), join(cwd, folder));
  return cwd;
}

async function outputOf(command, cwd) {
  const script = `set -o pipefail; textquests() { node "${CLI}" "$@"; }; ${command}`;
  const { stdout } = await promisify(execFile)("bash", ["-c", script], {
    cwd,
    env: { ...process.env, TEXTQUESTS_DB: undefined },
  });
  return stdout.replaceAll(cwd, "/home/you");
}

it.each(pages.filter((page) => read(page).includes("```console")))(
  "%s shows what its commands print",
  async (page) => {
    const cwd = clone();
    const outputs: string[] = [];
    for (const [, language, body] of read(page).matchAll(BLOCK)) {
      const file = body.match(/^(?:\/\/|#) (\S+\.\w+)\n/)?.[1];
      if (file) writeFileSync(join(cwd, file), body);
      if (language !== "console") continue;
      let shown = "";
      for (const [line, command] of body.matchAll(/^\$ (.*)\n/gm))
        shown += line + (await outputOf(command, cwd));
      outputs.push(`\`\`\`console\n${shown}\`\`\``);
    }
    const current = read(page).replace(BLOCK, (block, language) =>
      language === "console" ? outputs.shift() : block,
    );
    await expect(current).toMatchFileSnapshot(packagePath(page));
  },
);

it("the commands that need a hosted service or a cluster have real flags", () => {
  const lines = pages.flatMap((page) =>
    [...read(page).matchAll(BLOCK)].flatMap(([, language, body]) =>
      language === "sh" ? (body.match(/(?<=^ *textquests )[^#\n]*/gm) ?? []) : [],
    ),
  );
  expect(lines.length).toBeGreaterThan(50);
  const wrong = lines.filter((line) => {
    const [name, ...args] = translateReferenceFlags(line.trim().split(/ +/));
    const top = program.commands.find((each) => each.name() === name);
    const command = top?.commands.find((each) => each.name() === args[0]) ?? top;
    return (
      !command ||
      args.some((arg) => arg.startsWith("--") && !command.options.some(({ long }) => long === arg))
    );
  });
  expect(wrong).toEqual([]);
});

it("every link leads to a file, and to a heading that it has", () => {
  const anchors = (path) =>
    [...readFileSync(path, "utf8").matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!http)([^)#]*)(?:#([^)]*))?\)/g)].flatMap(([link, file, anchor]) => {
      const path = file ? join(dirname(packagePath(page)), file) : packagePath(page);
      return existsSync(path) && (!anchor || anchors(path).includes(anchor)) ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

it("the command reference is the program's own help", async () => {
  const sections = (command, prefix = "") =>
    command.commands.flatMap((each) => {
      const help = each.configureHelp({ helpWidth: 110 }).helpInformation();
      return [`## ${prefix}${each.name()}\n\n\`\`\`\n${help}\`\`\`\n`, ...sections(each, `${each.name()} `)];
    });
  const head =
    "# Commands\n\nThis page is generated from `textquests COMMAND --help`. In any path, a leading `~/` is your home folder.\n";
  await expect([head, ...sections(program)].join("\n")).toMatchFileSnapshot(
    packagePath("docs", "reference", "commands.md"),
  );
});
