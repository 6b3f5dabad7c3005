// What a paper or a person can say of a keypad's answer. Places count from 1.
import { capitalised, plural } from "../../../../../core/text.js";
import { defineFact, type FactKind } from "../../../../generated/facts.js";
import { inWords, numbered, ordinal } from "../../../../generated/grammar.js";
import { type Enumeration, positionsIn, type Row, spelled } from "../../../../generated/rows.js";
import type { Solver } from "../../../explorer/explorer.js";
import { type Keypad, keypadSolver } from "../keypad/player.js";

export type SimpleClaim =
  | { type: "at"; sign: string; place: number }
  | { type: "has"; sign: string }
  | { type: "same"; places: [number, number] }
  | { type: "before"; signs: [string, string] }
  | { type: "apart"; signs: [string, string]; between: number }
  | { type: "between"; sign: string; signs: [string, string] };

export type Claim =
  | SimpleClaim
  | { type: "not"; claim: SimpleClaim }
  /** Exactly one of the two holds. */
  | { type: "either"; claims: [SimpleClaim, SimpleClaim] }
  /** `exact` signs of the guess are right and in their place, and `near` more belong elsewhere. */
  | { type: "scored"; guess: string[]; exact: number; near: number };

type Test = (row: Row) => boolean;

export function scoreOf(guess: Row, answer: Row): { exact: number; near: number } {
  let [exact, shared, matched] = [0, 0, 0];
  for (let place = 0; place < guess.length; place++) {
    if (guess[place] === answer[place]) exact++;
    const found = answer.findIndex((key, at) => key === guess[place] && !(matched & (1 << at)));
    if (found < 0) continue;
    matched |= 1 << found;
    shared++;
  }
  return { exact, near: shared - exact };
}

export function testOf(claim: Claim, keys: readonly string[]): Test {
  const sign = "sign" in claim ? keys.indexOf(claim.sign) : -1;
  const [a = -1, b = -1] = "signs" in claim ? positionsIn(keys, claim.signs) : [];
  switch (claim.type) {
    case "at":
      return (row) => row[claim.place - 1] === sign;
    case "has":
      return (row) => row.includes(sign);
    case "same":
      return (row) => row[claim.places[0] - 1] === row[claim.places[1] - 1];
    case "before":
      return (row) => row.indexOf(a) < row.indexOf(b);
    case "apart":
      return (row) => Math.abs(row.indexOf(a) - row.indexOf(b)) === claim.between + 1;
    case "between":
      return (row) => row.indexOf(a) < row.indexOf(sign) === row.indexOf(sign) < row.indexOf(b);
    case "not": {
      const test = testOf(claim.claim, keys);
      return (row) => !test(row);
    }
    case "either": {
      const [first, second] = [testOf(claim.claims[0], keys), testOf(claim.claims[1], keys)];
      return (row) => first(row) !== second(row);
    }
    case "scored": {
      const guess = positionsIn(keys, claim.guess);
      return (row) => {
        const { exact, near } = scoreOf(guess, row);
        return exact === claim.exact && near === claim.near;
      };
    }
  }
}

/** An answer fits if it makes exactly `liars` of the sources wholly false, and the rest wholly true. */
export function fits(sources: readonly (readonly Claim[])[], keys: readonly string[], liars: number): Test {
  const tests = sources.map((claims) => claims.map((claim) => testOf(claim, keys)));
  return (row) => {
    let lying = 0;
    for (const own of tests) {
      const honest = own[0]?.(row) ?? true;
      if ((!honest && ++lying > liars) || own.some((test) => test(row) !== honest)) return false;
    }
    return lying === liars;
  };
}

function claimText(claim: Claim, holds = true): string {
  const is = holds ? "is" : "is not";
  switch (claim.type) {
    case "at":
      return `the ${claim.sign} ${is} in ${ordinal(claim.place)} place`;
    case "has":
      return `the ${claim.sign} ${holds ? "occurs at least once" : "does not occur"}`;
    case "same":
      return `the ${claim.places.map(ordinal).join(" and ")} signs ${holds ? "are the same" : "differ"}`;
    case "before":
      return `the ${claim.signs[0]} ${is} earlier than the ${claim.signs[1]}`;
    case "apart":
      return claim.between === 0
        ? `the ${claim.signs.join(" and the ")} are ${holds ? "" : "not "}next to each other`
        : `the ${claim.signs.join(" and the ")} ${holds ? "have" : "do not have"} exactly ${plural(claim.between, "sign")} between them`;
    case "between":
      return `the ${claim.sign} ${is} somewhere between the ${claim.signs.join(" and the ")}`;
    case "not":
      return claimText(claim.claim, false);
    case "either":
      return `exactly one of these is so: (a) ${claimText(claim.claims[0])}; (b) ${claimText(claim.claims[1])}`;
    case "scored":
      return `tried ${claim.guess.join(" ")}: ${claim.exact} in place, ${claim.near} out of place`;
  }
}

export const claimsFact = defineFact<{ lock: string; source: string; spoken: boolean; claims: Claim[] }>(
  "claims",
  ({ lock, source, spoken, claims }) =>
    `${spoken ? `${source} tells you about` : `The ${source} says this of`} the answer to the ${lock}:${numbered(claims.map((claim) => `${capitalised(claimText(claim))}.`))}`,
);

/** It reads every source, and keeps the candidates that fit. Without the skill, it believes the first source. */
export const claimsSolver = <Question extends { sources: number; liars?: number }>(
  shown: FactKind<Keypad<Question>>,
  candidates: Enumeration,
): Solver =>
  keypadSolver(shown, (explorer, { lock, keys, length, question: { sources, liars = 0 } }) => {
    const read = explorer.all(claimsFact).flatMap((source) => (source.lock === lock ? [source.claims] : []));
    if (read.length < sources) return null;
    const test = explorer.without === "deduction" ? fits(read.slice(0, 1), keys, 0) : fits(read, keys, liars);
    const rows = candidates(keys.length, length).filter(test);
    const liarsText =
      liars > 0 ? `, if ${inWords(liars)} of the speakers ${liars === 1 ? "lies" : "lie"}` : "";
    explorer.reason = `Only one row fits all that I have learned${liarsText}: ${read
      .flat()
      .map((claim) => claimText(claim))
      .join("; ")}.`;
    return rows.length > 0 ? spelled(keys, explorer.guess(rows)) : [];
  });
