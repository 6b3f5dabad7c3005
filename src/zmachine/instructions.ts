// Opcodes are numbered as in the Z-Machine Standard: 2OP from 1, 1OP from 128, 0OP from 176 and VAR from 224.
// The extended ones are numbered from 1000.
import type { Budget } from "./budget.js";
import { Crash } from "./fault.js";

/** In place of a variable, for a result that is thrown away. */
export const NOWHERE = -1;

/** A constant is itself. Variable `v` is `~v`, which is negative. */
export type Operand = number;

export interface Instruction {
  readonly opcode: number;
  readonly operands: readonly Operand[];
  readonly count: number;
  /** The first three again, or 0, where they are quicker to reach. The text of `print` is given as its address. */
  readonly a: Operand;
  readonly b: Operand;
  readonly c: Operand;
  /** The variable that takes the result. */
  readonly storer: number;
  /** The result that makes it branch, if it is a branch. */
  readonly branchIf: boolean | null;
  /** Where it branches to. 0 and 1 return that value instead. */
  readonly target: number;
  /** The address after it. */
  readonly end: number;
  /** The instruction there, unless this one ends its block. */
  next: Instruction | null;
}

const [LARGE, SMALL, VARIABLE, OMITTED] = [0, 1, 2, 3];
const EXTENDED = 190;
/** Decoding a byte takes about as long as running this many instructions. */
const DECODING_WORK = 16;
const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** A few opcodes changed their meaning in versions 4 and 5. */
function opcodesOf(version: number): Record<"known" | "stores" | "branches" | "endsBlock", Set<number>> {
  const calls = [25, 26, 136, 143, 224, 236, 249, 250];
  const files = [181, 182, 1000, 1001];
  return {
    known: new Set([
      ...[...range(1, 28), ...range(128, 143), ...range(176, 189), 191, ...range(224, 255)],
      ...[...range(1000, 1004), ...range(1009, 1014), 1030],
    ]),
    stores: new Set([
      ...[8, 9, ...range(15, 25), ...range(129, 132), 136, 142, 224, 231, 236, 246, 247, 248],
      ...[...range(1000, 1004), 1009, 1010, 1012, 1030],
      ...(version >= 4 ? [181, 182] : []),
      ...(version >= 5 ? [185, 228] : []),
    ]),
    branches: new Set([
      ...range(1, 7),
      10,
      128,
      129,
      130,
      189,
      191,
      247,
      255,
      1014,
      ...(version < 4 ? [181, 182] : []),
    ]),
    endsBlock: new Set([
      ...[...calls, ...files, 28, 139, 140, 176, 177, 179, 183, 184, 186, 228, 243, 244, 246],
      ...(version < 4 ? [188] : []),
    ]),
  };
}

/** A story's instructions, each decoded once. A block is those up to the next jump, call, return or file access. */
export class Code {
  private readonly version: number;
  private readonly opcodes: ReturnType<typeof opcodesOf>;
  private readonly staticStart: number;
  /** By address. An array that is made at its full length is looked up faster than a map. */
  private readonly decoded: (Instruction | undefined)[];

  constructor(
    private readonly view: DataView,
    private readonly budget?: Budget,
  ) {
    this.version = view.getUint8(0);
    this.opcodes = opcodesOf(this.version);
    this.staticStart = view.getUint16(0x0e);
    this.decoded = new Array(view.byteLength);
  }

  /** The first instruction of the block at `address`. */
  block(address: number): Instruction {
    return this.decoded[address] ?? this.decodeBlock(address);
  }

  /** One instruction, not linked to the next. */
  decode(address: number): Instruction {
    const { view, opcodes } = this;
    let at = address;
    const byte = (): number => view.getUint8(at++);
    const word = (): number => (byte() << 8) | byte();
    const fourTypes = (): number[] => {
      const types = byte();
      return [6, 4, 2, 0].map((shift) => (types >> shift) & 3);
    };

    const first = byte();
    let opcode = first === EXTENDED ? 1000 + byte() : opcodeOf(first);
    // `not` moved in version 5, and left its number to a call.
    if (opcode === 143 && this.version < 5) opcode = 248;
    if (!opcodes.known.has(opcode))
      throw new Crash("instruction", `Unknown opcode #${opcode} at pc=${address}`);

    let types: number[];
    if (first < 0x80) types = [first & 0x40 ? VARIABLE : SMALL, first & 0x20 ? VARIABLE : SMALL];
    else if (first < 0xc0 && first !== EXTENDED) types = [(first >> 4) & 3];
    else types = opcode === 236 || opcode === 250 ? [...fourTypes(), ...fourTypes()] : fourTypes();
    const operands = types
      .filter((type) => type !== OMITTED)
      .map((type) => (type === LARGE ? word() : type === SMALL ? byte() : ~byte()));
    const storer = opcodes.stores.has(opcode) ? byte() : NOWHERE;

    let branchIf: boolean | null = null;
    let target = 0;
    if (opcodes.branches.has(opcode)) {
      const head = byte();
      const offset = head & 0x40 ? head & 0x3f : (((head << 8) | byte()) << 18) >> 18;
      branchIf = head >= 0x80;
      target = offset === 0 || offset === 1 ? offset : at + offset - 2;
    }
    if (opcode === 178 || opcode === 179) {
      operands.push(at);
      while (word() < 0x8000);
    }
    const [a = 0, b = 0, c = 0] = operands;
    return {
      opcode,
      operands,
      count: operands.length,
      a,
      b,
      c,
      storer,
      branchIf,
      target,
      end: at,
      next: null,
    };
  }

  private decodeBlock(address: number): Instruction {
    const first = this.decode(address);
    const fresh = new Map([[address, first]]);
    for (let last = first; !last.next && !this.opcodes.endsBlock.has(last.opcode); last = last.next) {
      last.next = this.decoded[last.end] ?? this.decode(last.end);
      fresh.set(last.end, last.next);
    }
    for (const [at, instruction] of fresh) {
      // Code in dynamic memory may change, and differ from one game to another, so it is decoded each time.
      if (at < this.staticStart) this.budget?.spend(DECODING_WORK * (instruction.end - at));
      else this.decoded[at] = instruction;
    }
    return first;
  }
}

/** The first byte also gives the form of the operands, and for some forms their types. */
function opcodeOf(first: number): number {
  if (first < 0x80 || (first >= 0xc0 && first < 0xe0)) return first & 0x1f;
  return first < 0xb0 ? first & 0xcf : first;
}
