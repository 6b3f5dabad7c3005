// Statements from several papers or people, with exactly one consistent answer.
import { isDeepStrictEqual } from "node:util";
import { type Claim, fits, type Plain, scoreOf, testOf } from "../laws/claims.js";
import { allOrders, allRows, type Row, range } from "../laws/rows.js";
import { bestOf } from "./dice.js";
import { type Frame, keypad, type Mechanism, spelled } from "./mechanism.js";
import type { Site } from "./site.js";

const DRAWS = 30;

function publish(
  site: Site,
  { name: lock, room }: Frame,
  sources: readonly Claim[][],
  spoken: boolean,
): void {
  for (const claims of sources) {
    const source = spoken ? site.personName() : site.paperName();
    site.place(source, site.clueRoom(room), {
      role: "source",
      person: spoken,
      tells: { kind: "claims", lock, source, spoken, claims },
    });
  }
}

/** A plain claim that is true of the answer and false of a rival. */
function telling(keys: readonly string[], answer: Row, rival: Row): Plain {
  const place = answer.findIndex((key, at) => key !== rival[at]);
  return { type: "at", sign: keys[answer[place] as number] as string, place: place + 1 };
}

const isSame = (a: Claim, b: Claim): boolean =>
  isDeepStrictEqual(a, b) ||
  (a.type === "either" && b.type === "either" && isDeepStrictEqual(a.claims, b.claims.toReversed()));

/** That exactly one of two different claims holds. */
function eitherOf(plain: () => Plain): Claim {
  const first = plain();
  const differs = (other: Plain): number => Number(!isSame(first, other));
  return { type: "either", claims: [first, bestOf(DRAWS, plain, differs, 1)] };
}

/** True claims that leave only the answer. Each is drawn to rule out a rival that has lasted so far. */
function narrow(
  site: Site,
  keys: readonly string[],
  all: readonly Row[],
  answer: Row,
  draw: () => Claim,
): Claim[] {
  const claims: Claim[] = [];
  for (let rivals = all.filter((row) => row !== answer); rivals.length > 0; ) {
    const rival = site.dice.pick(rivals);
    const tellsApart = (claim: Claim): number =>
      Number(testOf(claim, keys)(answer) && !testOf(claim, keys)(rival));
    const drawn = bestOf(DRAWS, draw, tellsApart, 1);
    const claim = tellsApart(drawn) ? drawn : telling(keys, answer, rival);
    claims.push(claim);
    rivals = rivals.filter(testOf(claim, keys));
  }
  return claims;
}

function onPapers(site: Site, frame: Frame, claims: readonly Claim[]): number {
  const count = Math.min(claims.length, site.at([2, 2, 3, 3, 4, 4]));
  const mixed = site.dice.some(claims);
  publish(
    site,
    frame,
    range(count).map((paper) => mixed.filter((_, index) => index % count === paper)),
    false,
  );
  return count;
}

export const order: Mechanism = {
  build(site, frame) {
    const { dice } = site;
    const keys = dice.some(site.setting.signs, site.at([4, 5, 7, 8, 8, 8]));
    const all = allOrders(keys.length, keys.length);
    const answer = dice.pick(all);
    const plain = (): Plain => {
      const [sign, ...signs] = dice.some(keys, 3) as [string, string, string];
      return dice.pick<Plain>([
        { type: "before", signs },
        { type: "apart", signs, between: dice.below(3) },
        site.depth < 3
          ? { type: "at", sign, place: dice.between(1, keys.length) }
          : { type: "between", sign, signs },
      ]);
    };
    const draw = (): Claim => {
      if (dice.chance(site.at([0, 0, 60, 85, 100, 100]))) return eitherOf(plain);
      return dice.chance(20) ? { type: "not", claim: plain() } : plain();
    };
    const sources = onPapers(site, frame, narrow(site, keys, all, answer, draw));
    return keypad(keys, { type: "order", sources }, spelled(keys, answer));
  },
};

export const guesses: Mechanism = {
  build(site, frame) {
    const keys = site.dice.some(site.setting.signs, site.at([3, 6, 6, 6, 6, 6]));
    const length = site.at([3, 3, 4, 5, 6, 6]);
    const all = allRows(keys.length, length);
    const answer = site.dice.pick(all);
    // A guess that is nearly right would give the answer away.
    const poor = (guess: Row): number => -scoreOf(guess, answer).exact;
    const draw = (): Claim => {
      const guess = bestOf(DRAWS, () => site.dice.pick(all), poor, site.at([-2, -2, -2, -1, -1, -1]));
      return { type: "scored", guess: spelled(keys, guess), ...scoreOf(guess, answer) };
    };
    const sources = onPapers(site, frame, narrow(site, keys, all, answer, draw));
    return keypad(keys, { type: "guesses", sources }, spelled(keys, answer));
  },
};

export const liars: Mechanism = {
  build(site, frame) {
    const { dice } = site;
    const keys = dice.some(site.setting.signs, site.at([3, 5, 5, 5, 6, 6]));
    const length = site.at([2, 3, 4, 5, 5, 5]);
    const [speakers, lying] = [site.at([3, 3, 5, 6, 7, 7]), site.at([1, 1, 2, 2, 3, 3])];
    const all = allRows(keys.length, length);
    const answer = dice.pick(all);
    const plain = (): Plain => {
      const at = dice.below(length);
      const sign = dice.chance(40) ? (keys[answer[at] as number] as string) : dice.pick(keys);
      const places = dice.pair(range(length).map((place) => place + 1)).sort();
      return dice.pick<Plain>([
        { type: "at", sign, place: at + 1 },
        { type: "at", sign, place: at + 1 },
        { type: "has", sign },
        { type: "same", places },
      ]);
    };
    /** The claim or its denial, whichever this speaker would say. */
    const asSaidBy = (speaker: number, claim: Plain): Claim =>
      testOf(claim, keys)(answer) === speaker >= lying ? claim : { type: "not", claim };
    let said: Claim[][] = [];
    const draw = (speaker: number): Claim => {
      const isCompound = dice.chance(site.at([0, 0, 40, 80, 100, 100]));
      // Two who say the same thing are plainly on one side.
      const suits = (claim: Claim): number =>
        Number(
          testOf(claim, keys)(answer) === speaker >= lying && !said.flat().some((old) => isSame(old, claim)),
        );
      const claim = bestOf(
        DRAWS,
        () => (isCompound ? eitherOf(plain) : asSaidBy(speaker, plain())),
        suits,
        1,
      );
      return suits(claim) ? claim : asSaidBy(speaker, plain());
    };
    const withClaim = (speaker: number, claim: Claim): Claim[][] =>
      said.with(speaker, [...(said[speaker] ?? []), claim]);

    for (const speaker of range(speakers)) said.push([draw(speaker)]);
    let rivals = all.filter((row) => row !== answer).filter(fits(said, keys, lying));
    for (let turn = 0; rivals.length > 0; turn++) {
      const [speaker, rival] = [turn % speakers, dice.pick(rivals)];
      const rulesOut = (next: Claim[][]): number => Number(!fits(next, keys, lying)(rival));
      const drawn = bestOf(DRAWS, () => withClaim(speaker, draw(speaker)), rulesOut, 1);
      said = rulesOut(drawn) ? drawn : withClaim(speaker, asSaidBy(speaker, telling(keys, answer, rival)));
      rivals = rivals.filter(fits(said, keys, lying));
    }
    publish(site, frame, dice.some(said), true);
    return keypad(keys, { type: "liars", sources: speakers, liars: lying }, spelled(keys, answer));
  },
};
