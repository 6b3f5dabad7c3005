// Installs two real model servers, a small model and Python's trainers, for `npm run test:real`. It keeps them between runs.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../src/core/files.js";

export const MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct";
const PREFIX = process.env.TEXTQUESTS_REAL_PREFIX ?? packagePath(".real");
export const GGUF = join(PREFIX, "model.gguf");
export const program = (name: string): string => join(PREFIX, "bin", name);
/** verifiers needs an older OpenAI SDK than Inspect does, so it has an environment of its own inside the other. */
export const verifiersProgram = (name: string): string => join(PREFIX, "vf", "bin", name);

const CONDA_PACKAGES = ["llama.cpp=*=cpu*", "pytorch-cpu", "python=3.12", "pip"];
const PIP_PACKAGES = [
  "transformers[serving]==5.27.1",
  "gguf==0.19.0",
  "datasets==5.2.0",
  "inspect-ai==0.3.298",
  "openenv==0.10.0",
  "pytest==9.2.0",
  "ray==2.61.0",
  "trl==1.20.0",
];

const run = (command: string, ...args: string[]): void =>
  void execFileSync(command, args, { stdio: ["ignore", 2, 2] });

export default function setup(): void {
  const installed = join(PREFIX, "installed");
  if (!existsSync(installed)) {
    const conda = ["micromamba", "mamba", "conda"].find((name) => !spawnSync(name, ["--version"]).error);
    if (!conda)
      throw new Error(
        "npm run test:real gets llama-server from conda-forge. Install micromamba or conda first.",
      );
    run(
      conda,
      "create",
      "--yes",
      "--quiet",
      "--prefix",
      PREFIX,
      "--override-channels",
      "--channel",
      "conda-forge",
      ...CONDA_PACKAGES,
    );
    writeFileSync(installed, "");
  }
  run(program("pip"), "install", "--quiet", ...PIP_PACKAGES, "--editable", packagePath("python"));
  run(program("python"), "-m", "venv", "--system-site-packages", join(PREFIX, "vf"));
  run(verifiersProgram("pip"), "install", "--quiet", "verifiers==0.4.0");
  if (existsSync(GGUF)) return;
  run(program("python"), packagePath("scripts", "real", "to_gguf.py"), MODEL, `${GGUF}.partial`);
  renameSync(`${GGUF}.partial`, GGUF);
}
