import { InputError } from "../../core/errors.js";
import { plural } from "../../core/text.js";
import type { Literal } from "./facts.js";
import type { ActionFile, DomainFile, EffectFile, LiteralFile } from "./format.js";

/** Fixed text, and the indexes of the arguments that go between. */
type Template = readonly (string | number)[];

interface Predicate {
  types: readonly string[];
  /** The sentence shown under each argument, where there is one. */
  descriptors: readonly (Template | undefined)[];
}

export interface Effect {
  type: EffectFile["type"];
  param: number;
  conditions: readonly Literal[];
  created: { kind: string; type: string; param: number } | null;
  fx: readonly Literal[];
  children: readonly Effect[];
}

export interface Schema {
  name: string;
  /** The type of each parameter. Objects that effects create are numbered after these. */
  types: readonly string[];
  preconditions: readonly Literal[];
  fx: readonly Literal[];
  effects: readonly Effect[];
  command: Template;
  activity: Template;
  /** The command's template, as written in the file. */
  wording: string;
  source: string;
}

export interface Domain {
  skippedTick: boolean;
  types: readonly string[];
  predicates: ReadonlyMap<string, Predicate>;
  schemas: readonly Schema[];
}

/** `source` names the file and the field. */
export function fail(source: string, message: string): never {
  throw new InputError(`${source}: ${message}.`);
}

export function fill(template: Template, argument: (index: number) => string): string {
  let text = "";
  for (const part of template) text += typeof part === "string" ? part : argument(part);
  return text;
}

export function withDescendants(effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect) => [effect, ...withDescendants(effect.children)]);
}

function template(text: string, names: readonly string[], source: string): Template {
  return text.split(/\{([^{}]*)\}/).map((part, i) => {
    if (i % 2 === 0) return part;
    if (!names.includes(part)) fail(source, `{${part}} is not a parameter. Use one of: ${names.join(", ")}`);
    return names.indexOf(part);
  });
}

export function predicateOf(
  predicates: Domain["predicates"],
  name: string,
  arity: number,
  source: string,
): Predicate {
  const predicate = predicates.get(name) ?? fail(source, `"${name}" is not in the domain's predicate_defs`);
  const { length } = predicate.types;
  if (length !== arity) fail(source, `"${name}" takes ${plural(length, "argument")}, not ${arity}`);
  return predicate;
}

function compileAction(action: ActionFile, predicates: Domain["predicates"], source: string): Schema {
  const parameters = new Map<string, string>();
  const declare = (literals: readonly LiteralFile[], created: readonly string[]): void => {
    for (const { predicate, params } of literals) {
      params.forEach((name, i) => {
        if (created.includes(name) || parameters.has(name)) return;
        parameters.set(name, predicates.get(predicate)?.types[i] ?? "");
      });
    }
  };
  const declareIn = (effect: EffectFile, outer: readonly string[]): void => {
    const created =
      effect.type === "creation" && effect.created_obj ? [...outer, effect.created_obj.param] : outer;
    declare([...(effect.conditions ?? []), ...effect.fx], created);
    for (const child of effect.sfx) declareIn(child, created);
  };
  declare([...action.precons, ...action.immediate_fx], []);
  for (const effect of action.sfx) declareIn(effect, []);

  type Scope = readonly (readonly [name: string, type: string])[];
  const indexIn = (scope: Scope, name: string): number => scope.findLastIndex(([each]) => each === name);

  const literals = (list: readonly LiteralFile[], scope: Scope, field: string): Literal[] =>
    list.map(({ predicate, params, is_true }, i) => {
      const { types } = predicateOf(predicates, predicate, params.length, `${field}.${i}`);
      const indexes = params.map((name) => indexIn(scope, name));
      indexes.forEach((index, at) => {
        const [name, type] = scope[index] ?? [];
        if (type !== types[at])
          fail(
            `${field}.${i}.params.${at}`,
            `"${name}" is of type ${type} elsewhere, but "${predicate}" needs ${types[at]} here`,
          );
      });
      return { predicate, params: indexes, isTrue: is_true };
    });

  const effects = (list: readonly EffectFile[], outer: Scope, field: string): Effect[] =>
    list.map((effect, i) => {
      const at = `${field}.${i}`;
      const made =
        effect.type === "creation"
          ? (effect.created_obj ?? fail(`${at}.created_obj`, "a creation needs one"))
          : null;
      const conditions =
        effect.type === "conditional"
          ? (effect.conditions ?? fail(`${at}.conditions`, "a conditional needs them"))
          : [];
      const scope: Scope = made ? [...outer, [made.param, made.type]] : outer;
      const param = indexIn(scope, effect.param);
      if (param < 0) fail(`${at}.param`, `"${effect.param}" occurs in none of the action's literals`);
      return {
        type: effect.type,
        param,
        conditions: literals(conditions, scope, `${at}.conditions`),
        created: made && { kind: made.name, type: made.type, param: outer.length },
        fx: literals(effect.fx, scope, `${at}.fx`),
        children: effects(effect.sfx, scope, `${at}.sfx`),
      };
    });

  const scope = [...parameters];
  const names = [...parameters.keys()];
  const wording = action.language_description;
  return {
    name: action.name,
    types: [...parameters.values()],
    preconditions: literals(action.precons, scope, `${source}.precons`),
    fx: literals(action.immediate_fx, scope, `${source}.immediate_fx`),
    effects: effects(action.sfx, scope, `${source}.sfx`),
    command: template(wording, names, `${source}.language_description`),
    activity: template(action.activity ?? wording, names, `${source}.activity`),
    wording,
    source,
  };
}

export function compileDomain(file: DomainFile, path: string): Domain {
  const predicates = new Map<string, Predicate>();
  file.predicate_defs.forEach(({ name, param_types: types, language_descriptors: sentences }, i) => {
    const source = `${path}: predicate_defs.${i}`;
    if (predicates.has(name)) fail(`${source}.name`, `"${name}" is defined twice`);
    const unknown = types.find((type) => !file.object_types.includes(type));
    if (unknown) fail(`${source}.param_types`, `"${unknown}" is not in object_types`);
    const positions = types.map((_, at) => String(at));
    const stray = Object.keys(sentences).find((key) => !positions.includes(key));
    if (stray !== undefined)
      fail(`${source}.language_descriptors`, `"${name}" has no argument "${stray}". They count from 0`);
    const descriptors = positions.map((at) => {
      const sentence = sentences[at];
      return sentence === undefined
        ? undefined
        : template(sentence, positions, `${source}.language_descriptors.${at}`);
    });
    predicates.set(name, { types, descriptors });
  });
  return {
    skippedTick: file.skipped_tick,
    types: [...new Set(file.object_types)],
    predicates,
    schemas: file.action_defs.map((action, i) =>
      compileAction(action, predicates, `${path}: action_defs.${i}`),
    ),
  };
}
