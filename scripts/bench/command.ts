// The built command as a whole process, start-up included.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cli } from "../../test/support/cli.js";

const REPORT_USAGE = `process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))`;

export interface Timed<Output> {
  output: Output;
  cpuMs: number;
  peakMb: number;
}

export async function timed<Output>(args: readonly string[]): Promise<Timed<Output>> {
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(REPORT_USAGE)}` };
  const { code, stdout, stderr } = await cli([...args, "--json"], { env });
  if (code !== 0) throw new Error(stderr.slice(-2000));
  const usage: NodeJS.ResourceUsage = JSON.parse(stderr.trimEnd().split("\n").at(-1) ?? "");
  return {
    output: JSON.parse(stdout),
    cpuMs: (usage.userCPUTime + usage.systemCPUTime) / 1000,
    peakMb: usage.maxRSS / 1024,
  };
}

export async function inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "textquests-bench-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
