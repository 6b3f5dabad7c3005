// A code must be worked out from what several people say, when a known number of them always lie.
import { bestOf } from "../../../generated/dice.js";
import { allRows, range, spelled } from "../../../generated/rows.js";
import { type Claim, fits, type SimpleClaim, testOf } from "../shared/claims/player.js";
import { DRAWS, eitherOf, fallbackClaim, isSame, publish, tellsOf } from "../shared/claims/world.js";
import { keypad } from "../shared/keypad/world.js";
import { shown } from "./player.js";

export const liars = keypad({
  shown,
  uses: tellsOf,
  generate(builder, draft) {
    const { dice, setting, byDepth } = builder;
    const keys = dice.some(setting.signs, byDepth([2, 4, 4, 4, 5, 5, 5]));
    const length = byDepth([2, 3, 3, 4, 4, 4, 4]);
    const [speakers, lying] = [byDepth([3, 3, 3, 4, 5, 5, 6]), byDepth([1, 1, 1, 1, 2, 2, 2])];
    const candidates = allRows(keys.length, length);
    const answer = dice.pick(candidates);
    let said: Claim[][] = [];

    const simple = (): SimpleClaim => {
      const at = dice.below(length);
      const sign = dice.chance(40) ? (keys[answer[at] as number] as string) : dice.pick(keys);
      const places = dice.pair(range(length).map((place) => place + 1)).sort();
      const placed: SimpleClaim = { type: "at", sign, place: at + 1 };
      return dice.pick<SimpleClaim>([placed, placed, { type: "has", sign }, { type: "same", places }]);
    };
    // The first speakers are the liars.
    const wouldSay = (speaker: number, claim: Claim): boolean =>
      testOf(claim, keys)(answer) === speaker >= lying;
    const asSaidBy = (speaker: number, claim: SimpleClaim): Claim =>
      wouldSay(speaker, claim) ? claim : { type: "not", claim };
    const draw = (speaker: number): Claim => {
      const isCompound = dice.chance(byDepth([0, 0, 0, 20, 30, 40, 40]));
      // Two people who say the same thing would plainly be on one side.
      const suits = (claim: Claim): number =>
        Number(wouldSay(speaker, claim) && !said.flat().some((old) => isSame(old, claim)));
      const next = (): Claim => (isCompound ? eitherOf(simple) : asSaidBy(speaker, simple()));
      const claim = bestOf(DRAWS, next, suits, 1);
      return suits(claim) ? claim : asSaidBy(speaker, simple());
    };

    for (const speaker of range(speakers)) said.push([draw(speaker)]);
    let rivals = candidates.filter((row) => row !== answer).filter(fits(said, keys, lying));
    for (let turn = 0; rivals.length > 0; turn++) {
      const [speaker, rival] = [turn % speakers, dice.pick(rivals)];
      const adding = (claim: Claim): Claim[][] => said.with(speaker, [...(said[speaker] ?? []), claim]);
      const rulesOut = (next: Claim[][]): number => Number(!fits(next, keys, lying)(rival));
      const drawn = bestOf(DRAWS, () => adding(draw(speaker)), rulesOut, 1);
      said = rulesOut(drawn) ? drawn : adding(asSaidBy(speaker, fallbackClaim(keys, answer, rival)));
      rivals = rivals.filter(fits(said, keys, lying));
    }
    publish(builder, draft, dice.some(said), true);
    return { keys, question: { sources: speakers, liars: lying }, answers: [spelled(keys, answer)] };
  },
});
