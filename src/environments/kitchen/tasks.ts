import { z } from "zod";
import { lazy } from "../../core/collections.js";
import { readYaml } from "../../core/files.js";
import { bundledPath } from "./bundled.js";
import type { ProblemFile } from "./format.js";

const PREPARATIONS = { cut: "iscut", cooked: "iscooked", precooked: "iscooked", fried: "isfried" } as const;
const COVERS = { sandwich: ["bread", "bread"], burger: ["bottombun", "topbun"] } as const;

const ingredientSchema = z
  .string()
  .transform((text) => ({ kind: text.split(" ").at(-1), preparations: text.split(" ").slice(0, -1) }))
  .pipe(
    z.object({ kind: z.string(), preparations: z.array(z.enum(["cut", "cooked", "precooked", "fried"])) }),
  );
export type Ingredient = z.infer<typeof ingredientSchema>;

const dishSchema = z.strictObject({
  kind: z.enum(["sandwich", "burger", "side", "soup"]),
  of: z.array(ingredientSchema).min(1),
  /** Whether each layer must rest directly on the one before. */
  ordered: z.boolean().default(false),
});
type Dish = z.infer<typeof dishSchema>;

const taskSchema = z.strictObject({
  title: z.string(),
  stations: z.array(z.string()),
  dishes: z.array(dishSchema).min(1),
});
export type Task = z.infer<typeof taskSchema>;

export const TASKS_PER_SUITE = 10;
const suiteSchema = z.array(taskSchema).length(TASKS_PER_SUITE);

export const menu = lazy(() =>
  readYaml(
    bundledPath("tasks.yaml"),
    z.strictObject({
      pantry: z.record(z.string(), z.array(z.string())),
      sync: suiteSchema,
      async: suiteSchema,
      multi: suiteSchema,
    }),
  ),
);

/** Every item of a dish, lowest first. */
export function itemsOf({ kind, of }: Dish): Ingredient[] {
  if (kind === "side" || kind === "soup") return of;
  const [bottom, top] = COVERS[kind];
  return [{ kind: bottom, preparations: [] }, ...of, { kind: top, preparations: [] }];
}

export function goalOf({ dishes }: Task): ProblemFile["goal"] {
  type Variable = { kind: string; id: number };
  const goal: ProblemFile["goal"] = [];
  let variables = 0;
  const variable = (kind: string): Variable => ({ kind, id: ++variables });
  const demand = (predicate: string, ...args: Variable[]): void => {
    goal.push({ predicate, args: args.map(({ kind }) => kind), ids: args.map(({ id }) => id) });
  };

  for (const dish of dishes) {
    const table = variable("table");
    const water = dish.kind === "soup" ? variable("water") : null;
    if (water) {
      const bowl = variable("bowl");
      demand("in", water, bowl);
      demand("container_at", bowl, table);
      demand("isboiling", water);
    }
    let below: Variable | null = null;
    for (const { kind, preparations } of itemsOf(dish)) {
      const item = variable(kind);
      if (water) demand("addedto", item, water);
      else if (!below) demand("item_on", item, table);
      else if (dish.ordered) demand("atop", item, below);
      else demand("item_at", item, table);
      for (const preparation of preparations) demand(PREPARATIONS[preparation], item);
      below = item;
    }
    if (below && dish.kind in COVERS) demand("clear", below);
  }
  return goal;
}

const and = (parts: readonly string[]): string => new Intl.ListFormat("en-GB").format(parts);

function phrase({ kind, preparations }: Ingredient): string {
  const done = and(preparations.map((each) => (each === "precooked" ? "cooked" : each)));
  return `one ${done} ${kind}`.replace("  ", " ");
}

function describeDish(dish: Dish): string {
  const parts = dish.of.map(phrase);
  if (dish.kind === "soup") return `a soup in a bowl: boiled water with ${and(parts)} in it`;
  if (dish.kind === "side") return `a side dish: ${and(parts)}, directly on the table`;
  const [bottom, top] = COVERS[dish.kind];
  const fillings = dish.ordered
    ? `exactly ${parts.join(", then ")}`
    : `${and(parts)}${parts.length > 1 ? " in any order" : ""}`;
  return `a ${dish.kind}: one ${bottom} directly on the table, then ${fillings}, then one ${top} with nothing on it`;
}

export function describeGoal({ dishes }: Task): string {
  const descriptions = dishes.map(describeDish);
  if (descriptions.length === 1) return `On any table, serve ${descriptions[0]}.`;
  const numbered = descriptions.map((text, i) => `Dish ${i + 1} is ${text}.`);
  return [`Serve ${dishes.length} dishes, each on a table of its own.`, ...numbered].join(" ");
}
