import type { Command } from "commander";
import { textTable } from "../core/text.js";
import { listGames, SUITES } from "../environments/catalog.js";
import { jsonOption, list } from "./options.js";
import { print, printJson, tell } from "./output.js";

export function addGames(program: Command): void {
  program
    .command("games")
    .description("list the games")
    .option("--suite <a,b>", `${SUITES.join(", ")} (default: the text adventures)`, list)
    .addOption(jsonOption())
    .action(({ suite, json }: { suite?: string[]; json?: boolean }) => {
      const [adventures, others] = [SUITES.slice(0, 2), SUITES.slice(2)];
      const games = (suite ?? adventures).flatMap(listGames);
      if (json) return printJson({ games });
      const rows = games.map((game) => [
        game.name,
        game.title,
        game.suite,
        game.installed ? "yes" : "no",
        String(game.maxScore),
      ]);
      print(textTable([["Name", "Title", "Suite", "Installed", "Max score"], ...rows], 4));
      if (!suite) tell(`\nList the other suites with --suite ${others.join(",")}.`);
      if (games.some(({ installed }) => !installed))
        tell("Get the missing games with `textquests data install`.");
    });
}
