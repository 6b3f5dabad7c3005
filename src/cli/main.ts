#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { Command } from "commander";
import { InputError, messageOf, RunStopped } from "../core/errors.js";
import { VERSION } from "../core/version.js";
import { isStorageError } from "../store/store.js";
import { addCheck } from "./check.js";
import { addCompare } from "./compare.js";
import { addData } from "./data.js";
import { addDemo } from "./demo.js";
import { addExport } from "./export.js";
import { addFork } from "./fork.js";
import { addGames } from "./games.js";
import { addImport } from "./import.js";
import { addLabels } from "./labels.js";
import { addLeaderboard } from "./leaderboard.js";
import { addMcp } from "./mcp.js";
import { addMerge } from "./merge.js";
import { tell } from "./output.js";
import { addPlay } from "./play.js";
import { addPrompt } from "./prompt.js";
import { translateReferenceFlags } from "./reference-flags.js";
import { addReplay } from "./replay.js";
import { addRescore } from "./rescore.js";
import { addResume } from "./resume.js";
import { addRun } from "./run.js";
import { addRuns } from "./runs.js";
import { addShow } from "./show.js";
import { addVerify } from "./verify.js";

// V8 would let the heap grow to four times the histories that a large run holds.
setFlagsFromString("--heap-growing-percent=15");

const program = new Command("textquests")
  .description("Measure how well language models act over long horizons.")
  .version(VERSION);

for (const add of [
  addDemo,
  addData,
  addGames,
  addPlay,
  addPrompt,
  addCheck,
  addRun,
  addResume,
  addFork,
  addRuns,
  addShow,
  addReplay,
  addLeaderboard,
  addCompare,
  addVerify,
  addRescore,
  addExport,
  addImport,
  addMerge,
  addMcp,
  addLabels,
]) {
  add(program);
}

// A log may fill its disk, and a reader such as `head` may leave early. A run must not die of either.
process.stderr.on("error", () => {});
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  tell(`error: Cannot print the results: ${error.message}`);
  process.exitCode = 1;
});

try {
  await program.parseAsync(translateReferenceFlags(process.argv.slice(2)), { from: "user" });
} catch (error) {
  // Anything else is a bug of ours, and its stack is wanted.
  const expected =
    error instanceof InputError ||
    error instanceof RunStopped ||
    isStorageError(error) ||
    (error instanceof Error && "syscall" in error);
  if (!expected) throw error;
  tell(`error: ${messageOf(error)}`);
  process.exitCode = 1;
}
