import type { Command } from "commander";
import { type InstallProgress, installDataset } from "../../environments/fiction/install/index.js";
import { path } from "../options.js";
import { bar, print, tell } from "../output.js";
import type { Definition } from "../program.js";

const REDRAW_MS = 100;

export const group: Definition["group"] = "Begin";

export function define(command: Command): void {
  command
    .description("manage the dataset of 25 Infocom games")
    .command("install")
    .description("install the dataset in your cache folder")
    .option("--from <source>", "a folder, a zip or a URL (default: the pinned download, 191 MB)", path)
    .option("--sha256 <hash>", "the zip's expected hash")
    .action(async (options: { from?: string; sha256?: string }) => {
      const cancel = new AbortController();
      for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => cancel.abort());
      const folder = await installDataset({
        ...options,
        signal: cancel.signal,
        onProgress: progressBar(),
      }).finally(() => {
        if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
      });
      print(`Installed the dataset in ${folder}`);
      if (process.env.TEXTQUESTS_DATA) tell("warning: TEXTQUESTS_DATA is set, and overrides this copy.");
    });
}

function progressBar(): (progress: InstallProgress) => void {
  const titles = { download: "Downloading", unpack: "Unpacking", copy: "Copying" };
  const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(0);
  let drawnAt = 0;
  let lastPhase = "";
  return ({ phase, doneBytes, totalBytes }) => {
    if (!process.stderr.isTTY) {
      if (phase !== lastPhase) tell(`${titles[phase]}${totalBytes ? ` ${megabytes(totalBytes)} MB` : ""}...`);
      lastPhase = phase;
    } else if (Date.now() - drawnAt >= REDRAW_MS) {
      drawnAt = Date.now();
      const size = totalBytes
        ? `${bar(doneBytes / totalBytes)} ${megabytes(doneBytes)}/${megabytes(totalBytes)}`
        : megabytes(doneBytes);
      process.stderr.write(`\r\x1b[K${titles[phase]} ${size} MB`);
    }
  };
}
