// Runs the command line as a user does, in a process of its own. Scripts use it too: no vitest here.
import { spawn } from "node:child_process";
import { packagePath } from "../../src/core/files.js";

export interface CliOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
  input?: string;
  /** Obeys file permissions, as root would not. */
  unprivileged?: boolean;
}

export interface CliResult {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** The built command: `npm test` builds first. */
export const CLI = process.env.TEXTQUESTS_CLI ?? packagePath("dist", "cli", "main.js");

export function startCli(args: string[], { cwd, env, input = "", unprivileged }: CliOptions = {}) {
  const drop = unprivileged && process.getuid?.() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];
  const [program = "", ...rest] = [...drop, process.execPath, CLI, ...args];
  const child = spawn(program, rest, {
    cwd,
    env: { ...process.env, TEXTQUESTS_DB: undefined, TEXTQUESTS_RETRY_DELAY_MS: "5", ...env },
  });
  child.stdin.on("error", () => {}).end(input);
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const done = new Promise<CliResult>((resolve) => child.on("close", (code) => resolve({ code, ...output })));
  return { child, done };
}

export const cli = (args: string[], options?: CliOptions) => startCli(args, options).done;

/** The output of a command that must succeed, with --json. */
export async function cliJson(args: string[], options?: CliOptions) {
  const { code, stdout, stderr } = await cli([...args, "--json"], options);
  if (code !== 0) throw new Error(`textquests ${args.join(" ")} exited with ${code}: ${stderr}`);
  return JSON.parse(stdout);
}
