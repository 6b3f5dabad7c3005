import { lazy } from "../../../core/collections.js";
import { bundledDomain } from "../bundled.js";
import type { Domain, Effect, Schema } from "../domain.js";
import { isFact, type Literal, tuplesOf } from "../facts.js";
import type { State } from "../state.js";
import { EQUIPMENT } from "./order.js";

const MAX_PARAMETERS = 5;

function permutations(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

/** A canonical form of an action's rules, ignoring wording, parameter names and literal order. */
function signature(schema: Schema): string {
  if (schema.types.length > MAX_PARAMETERS) return "";
  // A command that names the meal can choose between two in one pot, while ours always means the first.
  const namesMeal = schema.command.some((part) => typeof part === "number" && schema.types[part] === "meal");
  const spellings = permutations([...schema.types.keys()]).map((renamed) => {
    const name = (param: number): string => `${schema.types[param]}${renamed[param] ?? param}`;
    const literals = (list: readonly Literal[]): string[] =>
      list.map(({ predicate, params, isTrue }) => `${isTrue} ${predicate} ${params.map(name)}`).sort();
    const effect = ({ type, param, created, conditions, fx, children }: Effect): unknown => [
      [type, name(param), created],
      [literals(conditions), literals(fx), children.map(effect)],
    ];
    return JSON.stringify([
      namesMeal,
      literals(schema.preconditions),
      literals(schema.fx),
      schema.effects.map(effect),
    ]);
  });
  return spellings.sort()[0] as string;
}

const standard = lazy(
  () => new Map(bundledDomain().domain.schemas.map((schema) => [signature(schema), schema.name])),
);

const signatures = new WeakMap<Schema, string>();

/** The bundled name of each action. Null unless the domain has exactly the bundled actions. */
export function recogniseRules(domain: Domain): ReadonlyMap<Schema, string> | null {
  const names = new Map<Schema, string>();
  for (const schema of domain.schemas) {
    const known = signatures.get(schema) ?? signature(schema);
    signatures.set(schema, known);
    const name = standard().get(known);
    if (name === undefined) return null;
    names.set(schema, name);
  }
  return new Set(names.values()).size === standard().size ? names : null;
}

/**
 * Whether a problem's facts follow from its layout. A file can assert others that a sketch cannot represent, such as a
 * table that is also a stove.
 */
export function isOrdinary({ objects, facts }: State): boolean {
  const occurs = (predicate: string, position: number, object: number): boolean =>
    tuplesOf(facts, predicate).some((tuple) => tuple[position] === object);
  return objects.every(({ type, kind }, object) => {
    const iff = (predicate: string, expected: boolean): boolean =>
      isFact(facts, predicate, object) === expected;
    switch (type) {
      case "station":
        return (
          EQUIPMENT.every((each) => iff(`is${each}`, kind === each)) &&
          iff("vacant", !occurs("loc", 1, object)) &&
          iff("station_empty", !occurs("item_on", 1, object) && !occurs("container_at", 1, object))
        );
      case "item":
        return iff("clear", occurs("item_at", 0, object) && !occurs("atop", 1, object));
      case "player":
        return iff("nothing", !occurs("has_item", 0, object) && !occurs("has_container", 0, object));
      case "container":
        return (
          ["pot", "bowl"].includes(kind) && iff("ispot", kind === "pot") && iff("isbowl", kind === "bowl")
        );
      default:
        return false;
    }
  });
}
