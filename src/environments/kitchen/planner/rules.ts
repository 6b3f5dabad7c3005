import { bundledDomain, lazy } from "../bundled.js";
import type { Domain, Effect, Schema } from "../domain.js";
import type { Literal } from "../facts.js";

const MAX_PARAMETERS = 5;

function permutations(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

/** What an action does, whatever its wording, the names of its parameters and the order of its literals. */
function signature(schema: Schema): string {
  if (schema.types.length > MAX_PARAMETERS) return "";
  // A command that names the meal can choose between two in one pot. Ours always means the first.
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

/** Our name for each action of a domain, or null unless its actions are exactly ours. */
export function recogniseRules(domain: Domain): ReadonlyMap<Schema, string> | null {
  const names = new Map<Schema, string>();
  for (const schema of domain.schemas) {
    const name = standard().get(signature(schema));
    if (name === undefined) return null;
    names.set(schema, name);
  }
  return new Set(names.values()).size === standard().size ? names : null;
}
