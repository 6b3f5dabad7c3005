// Runs Python's tools in an environment that it makes, in .venv. Usage: node scripts/python.mjs check
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const REQUIREMENTS = ["ruff==0.17.8", "mypy==2.5.0"];
const TASKS = {
  check: ["ruff check .", "ruff format --check .", "mypy --strict --ignore-missing-imports scripts"],
};

const system = ["python3", "python"].find((name) => spawnSync(name, ["--version"]).status === 0);
if (!system) {
  console.error("There is no Python on the PATH, so its part is skipped.");
  process.exit(0);
}
const python = join(".venv", process.platform === "win32" ? "Scripts" : "bin", "python");
const run = (program, ...args) => execFileSync(program, args, { stdio: "inherit" });

const [stamp, wanted] = [join(".venv", "installed.txt"), REQUIREMENTS.join("\n")];
if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== wanted) {
  run(system, "-m", "venv", ".venv");
  run(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", ...REQUIREMENTS);
  writeFileSync(stamp, wanted);
}
for (const command of TASKS[process.argv[2]]) run(python, "-m", ...command.split(" "));
