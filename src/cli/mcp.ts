import { type Command, Option } from "commander";
import { MAX_STEPS } from "../core/record-schema.js";
import { CLUES, DEFAULTS } from "../run/settings.js";
import { withStore } from "./database.js";
import { dbOption, integer, list, seedOption } from "./options.js";

interface McpOptions {
  games?: string[];
  clues: "no" | "yes";
  maxSteps: number;
  seed: number;
  autosave: boolean;
  db: string;
}

export function addMcp(program: Command): void {
  program
    .command("mcp")
    .description("serve the games to an outside agent, over the Model Context Protocol on stdio")
    .option("--games <a,b>", "the games on offer (default: every installed one)", list)
    .addOption(new Option("--clues <setting>", "give the clue booklet").choices(["no", "yes"]).default("no"))
    .option("--max-steps <n>", "the most steps in an episode", integer(1, MAX_STEPS), DEFAULTS.maxSteps)
    .option("--no-autosave", "take `restore N` away")
    .addOption(seedOption())
    .addOption(dbOption())
    .action(async ({ games, clues, maxSteps, seed, autosave, db }: McpOptions) => {
      const { serve } = await import("./mcp-server.js");
      const conditions = { clues: CLUES[clues], maxSteps, seed, autosave };
      await withStore(db, (store) => serve(store, games, conditions), { create: true });
    });
}
