import { Crash } from "./fault.js";

// The limits of one turn. A count, unlike a clock, replays exactly.

/** The longest turn of any walkthrough runs 12,540 blocks. */
export const MAX_BLOCKS = 500_000;
export const MAX_CHARS = 100_000;
/** A unit is an instruction, or one entry, byte or object that an instruction goes through. */
const MAX_WORK = 20_000_000;

/** What a turn may still do. It throws at once, as a single instruction can do more than a whole turn may. */
export class Budget {
  private work = 0;
  private chars = 0;

  constructor(private readonly enforced: boolean) {}

  renew(): void {
    this.work = MAX_WORK;
    this.chars = MAX_CHARS;
  }

  spend(work: number): void {
    this.work -= work;
    if (this.work < 0) this.exhausted();
  }

  /** Text counts wherever it goes: to either window, to memory or nowhere. */
  spendChars(chars: number): void {
    this.chars -= chars;
    if (this.chars < 0) this.exhausted();
  }

  private exhausted(): void {
    if (this.enforced) throw new Crash("loop");
    this.renew();
  }
}
