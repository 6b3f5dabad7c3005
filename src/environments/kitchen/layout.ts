import { pick, type Random } from "../../core/random.js";
import type { EntityFile, ProblemFile } from "./format.js";
import { describeGoal, goalOf, type Ingredient, itemsOf, menu, type Task } from "./tasks.js";

const STATION_KINDS = ["table", "board", "stove", "fryer", "sink"];
const MAX_SPARE_STATIONS = 3;
const MAX_SPARE_ITEMS = 3;
const CHANCE_OF_HOLDING = 0.3;
/** A galley: stations line the two long walls, and robots stand in the two rows between. */
const HEIGHT = 4;

function shuffled<T>(items: readonly T[], random: Random): T[] {
  return items
    .map((item) => ({ item, rank: random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

/** Every layout is solvable: it has the task's equipment and ingredients, and more tables than things. */
export function generateLayout(task: Task, robots: number, random: Random): ProblemFile {
  const { pantry } = menu();
  const spares = (kinds: readonly string[], most: number): string[] =>
    Array.from({ length: Math.floor(random() * (most + 1)) }, () => pick(kinds, random));

  const ingredients: Ingredient[] = [
    ...task.dishes.flatMap(itemsOf),
    ...spares(Object.keys(pantry), MAX_SPARE_ITEMS).map((kind) => ({ kind, preparations: [] })),
  ];
  const vessels = task.dishes.flatMap(({ kind }) => (kind === "soup" ? ["pot", "bowl"] : []));
  const tables = Array<string>(ingredients.length + vessels.length + 1).fill("table");
  const kinds = shuffled([...tables, ...task.stations, ...spares(STATION_KINDS, MAX_SPARE_STATIONS)], random);
  const stations = kinds.map((name, i) => ({ name, x: Math.floor(i / 2), y: i % 2 === 0 ? 0 : HEIGHT - 1 }));

  const players = shuffled(stations, random)
    .slice(0, robots)
    .map(({ x, y }): ProblemFile["players"][number] => {
      const dy = y === 0 ? -1 : 1;
      return { name: "robot", x, y: y - dy, direction: [0, dy] };
    });

  const hands = players.filter(() => random() < CHANCE_OF_HOLDING);
  const needed = ingredients.length + vessels.length;
  const cells = shuffled([...hands, ...shuffled(stations, random)].slice(0, needed), random);
  const put = (name: string): EntityFile => {
    const { x, y } = cells.pop() as EntityFile;
    return { name, x, y };
  };

  return {
    width: Math.ceil(stations.length / 2),
    height: HEIGHT,
    stations,
    items: ingredients.map(({ kind, preparations }) => ({
      ...put(kind),
      "stack-level": 0,
      predicates: preparations.includes("precooked") ? ["iscooked"] : pantry[kind],
    })),
    players,
    containers: vessels.map(put),
    meals: [],
    goal_description: describeGoal(task),
    goal: goalOf(task),
  };
}
