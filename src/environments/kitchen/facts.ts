import { InputError } from "../../core/errors.js";

/** Indexes into the state's objects. */
export type Tuple = readonly number[];

/** The true tuples of each predicate, sorted. */
export type Facts = ReadonlyMap<string, readonly Tuple[]>;

export interface Literal {
  predicate: string;
  /** Variables: indexes into a binding. */
  params: readonly number[];
  isTrue: boolean;
}

/** A user's action or goal may have astronomically many groundings. The bundled ones try a few hundred. */
const MAX_TRIES = 200_000;
const UNBOUND = -1;

export function compareTuples(a: Tuple, b: Tuple): number {
  const at = a.findIndex((object, i) => object !== b[i]);
  return at < 0 ? 0 : (a[at] as number) - (b[at] as number);
}

export function tuplesOf(facts: Facts, predicate: string): readonly Tuple[] {
  return facts.get(predicate) ?? [];
}

export function isFact(facts: Facts, predicate: string, ...tuple: Tuple): boolean {
  return tuplesOf(facts, predicate).some((other) => compareTuples(other, tuple) === 0);
}

export function ground(literal: Literal, binding: Tuple): Tuple {
  return literal.params.map((param) => binding[param] as number);
}

export function holds(facts: Facts, literal: Literal, binding: Tuple): boolean {
  return isFact(facts, literal.predicate, ...ground(literal, binding)) === literal.isTrue;
}

/** Copies the predicate's list, because earlier states share it. */
export function setFact(
  facts: Map<string, readonly Tuple[]>,
  predicate: string,
  tuple: Tuple,
  isTrue: boolean,
): void {
  const others = tuplesOf(facts, predicate).filter((other) => compareTuples(other, tuple) !== 0);
  facts.set(predicate, isTrue ? [...others, tuple].sort(compareTuples) : others);
}

interface Query {
  literals: readonly Literal[];
  /** The objects that each variable may stand for. */
  candidates: readonly Tuple[];
  source: string;
}

/** Up to `limit` ways to give the variables distinct objects so that every literal holds. */
export function match(facts: Facts, { literals, candidates, source }: Query, limit = Infinity): Tuple[] {
  const positive = literals.filter((literal) => literal.isTrue);
  const negative = literals.filter((literal) => !literal.isTrue);
  const found: Tuple[] = [];
  let tries = 0;

  const unify = (binding: Tuple, params: Tuple, tuple: Tuple): Tuple | null => {
    let result = binding;
    for (const [i, param] of params.entries()) {
      const object = tuple[i] as number;
      if (result[param] === object) continue;
      if (result[param] !== UNBOUND || result.includes(object) || !candidates[param]?.includes(object))
        return null;
      result = result.with(param, object);
    }
    return result;
  };

  // Positive literals bind variables from the facts. Any left unbound try each candidate.
  const extend = (binding: Tuple | null, depth: number): void => {
    if (!binding || found.length >= limit) return;
    if (++tries > MAX_TRIES) {
      throw new InputError(
        `${source}: matching it takes over ${MAX_TRIES} tries. Give it fewer free parameters.`,
      );
    }
    const literal = positive[depth];
    const free = binding.indexOf(UNBOUND);
    if (literal) {
      for (const tuple of tuplesOf(facts, literal.predicate))
        extend(unify(binding, literal.params, tuple), depth + 1);
    } else if (free >= 0) {
      for (const object of candidates[free] ?? []) extend(unify(binding, [free], [object]), depth);
    } else if (negative.every((each) => holds(facts, each, binding))) {
      found.push(binding);
    }
  };

  extend(
    candidates.map(() => UNBOUND),
    0,
  );
  return found;
}
