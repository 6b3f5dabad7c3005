// Draws claims that leave exactly one answer, and hands them to papers or people.
import { isDeepStrictEqual } from "node:util";
import { bestOf } from "../../../../generated/dice.js";
import { type Row, range } from "../../../../generated/rows.js";
import type { LockDraft, RegionBuilder } from "../../../generate/region-builder.js";
import type { Lock, Thing } from "../../../world.js";
import { type Claim, claimsFact, type SimpleClaim, testOf } from "./player.js";

export const DRAWS = 30;
const MIN_PAPERS = 2;

export const tellsOf = (lock: Lock, thing: Thing): boolean =>
  thing.role === "source" && claimsFact.is(thing.tells) && thing.tells.lock === lock.name;

export function publish(builder: RegionBuilder, draft: LockDraft, sources: Claim[][], spoken: boolean): void {
  for (const claims of sources) {
    const source = spoken ? builder.personName() : builder.paperName();
    const near = builder.near(draft.room, builder.byDepth([1, 1, 2, 3, 4, 9, 9]));
    const tells = claimsFact({ lock: draft.name, source, spoken, claims });
    builder.place(source, builder.dice.pick([draft.room, ...near]), {
      role: "source",
      person: spoken,
      tells,
    });
  }
}

/** Gives a claim that is true of the answer and false of the rival, for when no draw has been. */
export function fallbackClaim(keys: readonly string[], answer: Row, rival: Row): SimpleClaim {
  const place = answer.findIndex((key, at) => key !== rival[at]);
  return { type: "at", sign: keys[answer[place] as number] as string, place: place + 1 };
}

export const isSame = (a: Claim, b: Claim): boolean =>
  isDeepStrictEqual(a, b) ||
  (a.type === "either" && b.type === "either" && isDeepStrictEqual(a.claims, b.claims.toReversed()));

export function eitherOf(draw: () => SimpleClaim): Claim {
  const first = draw();
  return {
    type: "either",
    claims: [first, bestOf(DRAWS, draw, (other) => Number(!isSame(first, other)), 1)],
  };
}

/** Draws true claims until they rule out every other candidate, and spreads them over papers. It counts those. */
export function writeUp(
  builder: RegionBuilder,
  draft: LockDraft,
  { keys, candidates, answer }: { keys: readonly string[]; candidates: readonly Row[]; answer: Row },
  draw: () => Claim,
): number {
  const claims: Claim[] = [];
  const others = candidates.filter((row) => row !== answer);
  for (let rivals = others; rivals.length > 0 || claims.length < MIN_PAPERS; ) {
    const rival = builder.dice.pick(rivals.length > 0 ? rivals : others);
    const rulesOut = (claim: Claim): number =>
      Number(testOf(claim, keys)(answer) && !testOf(claim, keys)(rival));
    const drawn = bestOf(DRAWS, draw, rulesOut, 1);
    const claim = rulesOut(drawn) ? drawn : fallbackClaim(keys, answer, rival);
    claims.push(claim);
    rivals = rivals.filter(testOf(claim, keys));
  }
  const count = Math.min(claims.length, builder.byDepth([2, 2, 2, 4, 4, 4, 4]));
  const shuffled = builder.dice.some(claims);
  const papers = range(count).map((paper) => shuffled.filter((_, index) => index % count === paper));
  publish(builder, draft, papers, false);
  return count;
}
