import { readJson, sha256 } from "../../core/files.js";
import { deriveSeed, seededRandom } from "../../core/random.js";
import { bundledDomain, type LoadedDomain, readDomain } from "./bundled.js";
import { type ProblemFile, problemSchema } from "./format.js";
import { generateLayout } from "./layout.js";
import { loadKitchen } from "./problem.js";
import type { Kitchen } from "./state.js";
import { menu, TASKS_PER_SUITE, type Task } from "./tasks.js";

export const KITCHEN_SUITES = ["kitchen-sync", "kitchen-async", "kitchen-multi"] as const;
export type KitchenSuite = (typeof KITCHEN_SUITES)[number];

const GROUPS = { "kitchen-sync": "sync", "kitchen-async": "async", "kitchen-multi": "multi" } as const;
const LAYOUTS_PER_TASK = 10;

export interface Instance {
  title: string;
  kitchen: Kitchen;
  /** Hashes the parsed domain and problem, so that whitespace does not count. */
  story: string;
}

/** `sync-03-7` is layout 7 (of 0 to 9) of the third synchronous task. */
export function kitchenGameNames(suite: KitchenSuite): string[] {
  return Array.from({ length: TASKS_PER_SUITE * LAYOUTS_PER_TASK }, (_, i) => {
    const task = String(1 + Math.floor(i / LAYOUTS_PER_TASK)).padStart(2, "0");
    return `${GROUPS[suite]}-${task}-${i % LAYOUTS_PER_TASK}`;
  });
}

function instance(
  title: string,
  { file, domain }: LoadedDomain,
  problem: ProblemFile,
  path: string,
): Instance {
  return {
    title,
    kitchen: loadKitchen(domain, problem, path),
    story: sha256(JSON.stringify([file, problem])),
  };
}

/** `name` seeds the layout. */
export function bundledInstance(suite: KitchenSuite, name: string): Instance {
  const [, number, layout] = name.split("-");
  const task = menu()[GROUPS[suite]][Number(number) - 1] as Task;
  const robots = suite === "kitchen-multi" ? 2 : 1;
  const problem = generateLayout(task, robots, seededRandom(deriveSeed("kitchen", name)));
  return instance(`${task.title} (layout ${layout})`, bundledDomain(), problem, name);
}

export function readInstance(domainPath: string, problemPath: string): Instance {
  return instance("Kitchen", readDomain(domainPath), readJson(problemPath, problemSchema, 1), problemPath);
}
