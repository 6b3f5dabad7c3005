// Runs Python's tools in an environment that it makes, in .venv. Usage: node scripts/python.mjs check|test [ARG...]
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const VENV = join(ROOT, ".venv");
const REQUIREMENTS = ["ruff==0.17.8", "mypy==2.5.0", "pytest==9.2.0", "pandas-stubs"];
const TASKS = {
  check: [
    "ruff check .",
    "ruff format --check .",
    "mypy --config-file python/pyproject.toml python/src scripts examples",
  ],
  test: ["pytest -q python"],
};

const run = (program, ...args) => execFileSync(program, args, { cwd: ROOT, stdio: ["ignore", 2, 2] });

/** The path of a Python that has our package and the tools, or undefined if there is no Python to make it from. */
export function pythonEnvironment() {
  const isRecent = (name) =>
    spawnSync(name, ["-c", "import sys; assert sys.version_info >= (3, 10)"]).status === 0;
  const system = ["python3", "python"].find(isRecent);
  if (!system) return undefined;
  const python = join(VENV, process.platform === "win32" ? "Scripts" : "bin", "python");
  const stamp = join(VENV, "installed.txt");
  const wanted = [ROOT, ...REQUIREMENTS, readFileSync(join(ROOT, "python", "pyproject.toml"))].join("\n");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== wanted) {
    run(system, "-m", "venv", VENV);
    run(
      python,
      "-m",
      "pip",
      "install",
      "--quiet",
      "--disable-pip-version-check",
      "--editable",
      "python",
      ...REQUIREMENTS,
    );
    writeFileSync(stamp, wanted);
  }
  return python;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [task, ...more] = process.argv.slice(2);
  const python = pythonEnvironment();
  if (!python) console.error("There is no Python 3.10 or later on the PATH, so its part is skipped.");
  for (const command of python ? TASKS[task] : []) {
    const { status } = spawnSync(python, ["-m", ...command.split(" "), ...more], {
      cwd: ROOT,
      stdio: "inherit",
    });
    if (status !== 0) process.exit(1);
  }
}
