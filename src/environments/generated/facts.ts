// A turn is a list of facts, and its text is those facts put into words. A family's fair player reads the facts in
// place of the text, so a fact's wording must state everything that the fact holds.
import type { Observation } from "../../core/player.js";

export interface Fact {
  kind: string;
}

export interface FactMatcher<Data> {
  is(fact: Fact): fact is Fact & Data;
}

/** Calling it makes a fact of this kind. */
export type FactKind<Data> = ((data: Data) => Fact & Data) & FactMatcher<Data>;

// Facts are plain data, because worlds store some of them. So their wordings are looked up by kind.
const wordings = new Map<string, (fact: never) => string>();

export function defineFact<Data extends object>(
  kind: string,
  wording: (fact: Data) => string,
): FactKind<Data> {
  if (wordings.has(kind)) throw new Error(`Two kinds of fact are called "${kind}".`);
  wordings.set(kind, wording);
  const is = (fact: Fact): fact is Fact & Data => fact.kind === kind;
  // `kind` comes first, as stored worlds have it, and replaces any that the data has.
  return Object.assign((data: Data) => Object.assign({ kind }, data, { kind }), { is });
}

export const factsText = (facts: readonly Fact[]): string =>
  facts.map((fact) => wordings.get(fact.kind)?.(fact as never)).join("\n\n");

const remark = defineFact<{ text: string }>("said", ({ text }) => text);

/** Makes a fact of text that a fair player has no need to read. */
export const said = (text: string): Fact => remark({ text });

// Facts are kept beside an observation, so that they are not stored, or given to a model or a user's agent.
const perceived = new WeakMap<Observation, readonly Fact[]>();

export function observe(facts: readonly Fact[], score: number, gameOver: boolean): Observation {
  const observation = { text: factsText(facts), score, gameOver };
  perceived.set(observation, facts);
  return observation;
}

export const factsOf = (observation: Observation): readonly Fact[] => perceived.get(observation) ?? [];
