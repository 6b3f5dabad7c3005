// What a paper or a person can say of a lock's answer. Places count from 1.
import type { Row } from "./rows.js";

export type Plain =
  | { type: "at"; sign: string; place: number }
  | { type: "has"; sign: string }
  | { type: "same"; places: [number, number] }
  | { type: "before"; signs: [string, string] }
  | { type: "apart"; signs: [string, string]; between: number }
  | { type: "between"; sign: string; signs: [string, string] };

export type Claim =
  | Plain
  | { type: "not"; claim: Plain }
  /** Exactly one holds. */
  | { type: "either"; claims: [Plain, Plain] }
  /** `exact` signs of the guess are right and in their place, and `near` more belong elsewhere. */
  | { type: "scored"; guess: string[]; exact: number; near: number };

export type Test = (row: Row) => boolean;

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
  const [a = -1, b = -1] = "signs" in claim ? claim.signs.map((each) => keys.indexOf(each)) : [];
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
      const guess = claim.guess.map((each) => keys.indexOf(each));
      return (row) => {
        const { exact, near } = scoreOf(guess, row);
        return exact === claim.exact && near === claim.near;
      };
    }
  }
}

/** Whether an answer fits what the sources say, if exactly `liars` of them say nothing true and the rest nothing false. */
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
