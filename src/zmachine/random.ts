/** Frotz's generator. The dataset's walkthroughs depend on its exact draws. */
export interface Dice {
  readonly seed: number;
  state: number;
  /** Above 0, draws count up to this and start again, as a story may ask for. */
  cycle: number;
}

export function createDice(seed: number): Dice {
  return { seed, state: seed | 0, cycle: 0 };
}

/** The `random` instruction. */
export function roll(dice: Dice, range: number): number {
  if (range <= 0) {
    const counting = range < 0 && range > -1000;
    dice.cycle = counting ? -range : 0;
    dice.state = counting ? 0 : -range || dice.seed | 0;
    return 0;
  }
  if (dice.cycle > 0) {
    const draw = dice.state;
    dice.state = (draw + 1) % dice.cycle;
    return (draw % range) + 1;
  }
  dice.state = (Math.imul(0x015a4e35, dice.state) + 1) | 0;
  return (((dice.state >>> 16) & 0x7fff) % range) + 1;
}
