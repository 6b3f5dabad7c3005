import { join } from "node:path";
import type { Command } from "commander";
import type { Choices } from "../../core/family.js";
import { textTable } from "../../core/text.js";
import { chooseGames, describeGames, SUITES } from "../../environments/catalog.js";
import { BUILT_IN } from "../../environments/fiction/index.js";
import { MANIFEST } from "../../environments/fiction/manifest.js";
import { addStory, nameFor } from "../../environments/fiction/story-file.js";
import { suiteOptions } from "../game-options.js";
import { jsonOption, list, path } from "../options.js";
import { print, printJson, tell } from "../output.js";
import { environmentWithKeys } from "../player-options.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Begin";

export function define(command: Command): void {
  command
    .description("list the games, or add one")
    .option("--suite <a,b>", `${SUITES.join(", ")} (default: the text adventures)`, list);
  suiteOptions(command)
    .addOption(jsonOption())
    .action(({ suite, json, ...choices }: Choices & { suite?: string[]; json?: boolean }) => {
      const adventures = SUITES.slice(0, 2);
      const games = (suite ?? adventures).flatMap((each) =>
        describeGames(each, chooseGames([each], choices, environmentWithKeys())),
      );
      if (json) return printJson({ games });
      const rows = games.map((game) => [
        game.name,
        game.title,
        game.suite,
        game.installed ? "yes" : "no",
        String(game.maxScore),
      ]);
      print(textTable([["Name", "Title", "Suite", "Installed", "Max score"], ...rows], 4));
      if (!suite) tell(`\nList the other suites with --suite ${SUITES.slice(adventures.length).join(",")}.`);
      if (games.some(({ installed }) => !installed))
        tell("Get the missing games with `textquests data install`.");
    });

  command
    .command("add")
    .description("create a game folder and a draft manifest from a Z-machine story")
    .argument("<story>", "a .z3, .z5, .z8 or .zblorb file", path)
    .option("-o, --out <folder>", "the folder to make (default: named after the story)", path)
    .action((story: string, { out = nameFor(story, BUILT_IN) }: { out?: string }) => {
      const { title, maxScore } = addStory(story, out);
      print(
        `Wrote ${join(out, MANIFEST)}: ${title}, ${maxScore > 0 ? `with a maximum score of ${maxScore}` : "with no score found"}.`,
      );
      print(`Check it, then play with: textquests play ${/[\\/]/.test(out) ? out : `./${out}`}`);
    });
}
