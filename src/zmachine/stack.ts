import { Crash } from "./fault.js";
import type { Image } from "./image.js";
import { NOWHERE } from "./instructions.js";

/** Stored runs crash at the depth that these two give, so they must stay. */
const CELLS = 16 * 1024;
const HEADER = 4;
/** A frame's header. Its locals follow, and then what its routine pushes. */
const [RETURN_TO, STORER, ARGUMENTS, CALLER] = [0, 1, 2, 3];

export interface StackState {
  readonly cells: readonly number[];
  readonly frame: number;
  readonly depth: number;
}

/** The running routines, and the variables: 0 is the top of the stack, 1 to 15 are locals, and the rest globals. */
export class Stack {
  /** How many calls are running. */
  depth = 0;
  private frame = 0;
  private top = HEADER;
  private readonly cells = new Int32Array(CELLS);
  private readonly view: DataView;
  private readonly dynamic: DataView;
  /** Where variable 0 would be, if it were a global. */
  private readonly globals: number;

  constructor(private readonly image: Image) {
    this.view = image.view;
    this.dynamic = image.dynamic;
    this.globals = image.view.getUint16(0x0c) - 2 * 16;
  }

  read(variable: number): number {
    if (variable >= 16) return this.view.getUint16(this.globals + 2 * variable);
    return this.cells[variable === 0 ? --this.top : this.frame + HEADER - 1 + variable] ?? 0;
  }

  write(variable: number, value: number): void {
    if (variable >= 16) this.dynamic.setUint16(this.globals + 2 * variable, value);
    else this.cells[variable === 0 ? this.top++ : this.frame + HEADER - 1 + variable] = value & 0xffff;
  }

  /** An instruction that is given a variable's number uses the top of the stack in place. */
  peek(variable: number): number {
    return variable === 0 ? (this.cells[this.top - 1] ?? 0) : this.read(variable);
  }

  replace(variable: number, value: number): void {
    if (variable === 0) this.top--;
    this.write(variable, value);
  }

  /** Gives the new value, signed. */
  add(variable: number, change: number): number {
    const value = this.read(variable) + change;
    this.write(variable, value);
    return (value << 16) >> 16;
  }

  get argumentCount(): number {
    return this.cells[this.frame + ARGUMENTS] ?? 0;
  }

  /** Calls the routine at `address`, whose arguments are `operands` from the second on. Gives where its code begins. */
  enter(address: number, operands: Int32Array, count: number, storer: number, returnTo: number): number {
    const { cells, view, top: frame } = this;
    const locals = view.getUint8(address);
    const hasDefaults = this.image.version < 5;
    // Bugs call what is no routine, with any number for its locals. As in Quetzal, it runs over into the flags.
    this.top = frame + HEADER + (locals & 0x0f);
    if (this.top > CELLS) throw overflow(frame, this.top);
    cells[frame + RETURN_TO] = returnTo;
    cells[frame + STORER] = locals & 0x10 ? NOWHERE : storer;
    cells[frame + ARGUMENTS] = count - 1;
    cells[frame + CALLER] = this.frame;
    for (let local = 1; local <= locals; local++) {
      const value =
        local < count ? operands[local] : hasDefaults ? view.getUint16(address + 2 * local - 1) : 0;
      cells[frame + HEADER - 1 + local] = value ?? 0;
    }
    this.frame = frame;
    this.depth++;
    return address + 1 + (hasDefaults ? 2 * locals : 0);
  }

  /** Returns from the current routine, and gives the address to go on from. */
  leave(value: number): number {
    const { cells, frame } = this;
    const returnTo = cells[frame + RETURN_TO] ?? 0;
    const storer = cells[frame + STORER] ?? NOWHERE;
    this.drop();
    if (storer !== NOWHERE) this.write(storer, value);
    return returnTo;
  }

  /** The `throw` instruction: returns from the routine in which `catch` gave `token`. */
  unwind(token: number, value: number): number {
    while (this.depth + 1 > token) this.drop();
    return this.leave(value);
  }

  private drop(): void {
    if (this.depth-- === 0) throw new Crash("other", "there is no routine to return from");
    this.top = this.frame;
    this.frame = this.cells[this.frame + CALLER] ?? 0;
  }

  save(): StackState {
    const cells: number[] = [];
    for (let at = 0; at < Math.min(this.top, CELLS); at++) cells.push(this.cells[at] ?? 0);
    return { cells, frame: this.frame, depth: this.depth };
  }

  load({ cells, frame, depth }: StackState): void {
    // A bug can read above the top, where it must not find another game's values.
    this.cells.fill(0).set(cells);
    this.top = cells.length;
    this.frame = frame;
    this.depth = depth;
  }
}

export const EMPTY_STACK: StackState = { cells: new Array(HEADER).fill(0), frame: 0, depth: 0 };

/** The addresses that the running routines return to, outermost first. */
export function returnAddresses({ cells, frame, depth }: StackState): number[] {
  const addresses: number[] = [];
  for (let at = frame; addresses.length < depth; at = cells[at + CALLER] ?? 0)
    addresses.push(cells[at + RETURN_TO] ?? 0);
  return addresses.reverse();
}

/** Worded as the runs that quote it have it. */
function overflow(frame: number, top: number): Crash {
  if (frame + HEADER - 1 > CELLS) return new Crash("stack", "Offset is outside the bounds of the DataView");
  const offset = 2 * (frame + HEADER > CELLS ? frame + HEADER : top);
  return new Crash("stack", `Start offset ${offset} is outside the bounds of the buffer`);
}
