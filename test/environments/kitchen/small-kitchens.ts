import { bundledDomain } from "../../../src/environments/kitchen/bundled.js";
import { problemSchema } from "../../../src/environments/kitchen/format.js";
import { loadKitchen } from "../../../src/environments/kitchen/problem.js";

const TRAITS: Record<string, string[]> = {
  lettuce: ["iscuttable"],
  onion: ["iscuttable", "isfryableifcut"],
  patty: ["iscookable"],
};

/**
 * A row of stations, each written as its kind and then its pile, lowest first: "table bread cheese".
 * A goal literal is written "atop cheese:1 bread:2". `robots` are the stations that they stand at.
 */
export function problemOf(row: string[], goal: string[], robots = [0]) {
  const things = row.flatMap((text, x) =>
    text
      .split(" ")
      .slice(1)
      .map((name, level) => ({ name, x, y: 0, "stack-level": level, predicates: TRAITS[name] })),
  );
  const isContainer = ({ name }: { name: string }) => name === "pot" || name === "bowl";
  return {
    width: row.length,
    height: 2,
    stations: row.map((text, x) => ({ name: text.split(" ")[0], x, y: 0 })),
    items: things.filter((thing) => !isContainer(thing)),
    containers: things.filter(isContainer),
    players: robots.map((x) => ({ name: "robot", x, y: 1, direction: [0, -1] })),
    goal_description: "As the test says.",
    goal: goal.map((text) => {
      const [predicate, ...args] = text.split(" ");
      return {
        predicate,
        args: args.map((arg) => arg.split(":")[0]),
        ids: args.map((arg) => Number(arg.split(":")[1])),
      };
    }),
  };
}

export function kitchenOf(problem: unknown, domain = bundledDomain().domain) {
  return loadKitchen(domain, problemSchema.parse(problem), "problem.json");
}
