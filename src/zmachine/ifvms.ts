// The ifvms boundary: the parts of its untyped VM object that we call or replace.
import { createRequire } from "node:module";

interface MemoryView extends DataView {
  setUint8Array(start: number, bytes: ArrayLike<number>): void;
}

/** What a `read` or `read_char` instruction is waiting for. */
export type InputRequest =
  { kind: "line"; storer: number; textBuffer: number; parseBuffer: number } | { kind: "key"; storer: number };

/** A run of instructions compiled to JavaScript. It returns a value if the routine does. */
type Block = (vm: Vm) => number | undefined;

export interface Vm {
  /** All of memory. */
  m: MemoryView;
  /** Dynamic memory, which is all that a story can write. */
  ram: MemoryView;
  origram: Uint8Array;
  staticmem: number;
  options: { stack_len: number };
  version: number;
  version3: boolean;
  objects: number;

  pc: number;
  stack: DataView;
  frames: number[];
  frameptr: number;
  /** The current routine's locals, evaluation stack and stack height. */
  l: Uint16Array;
  s: Uint16Array;
  sp: number;
  stop: number;
  quit: number;

  /** Compiled blocks by address. ifvms keeps decoded strings here too. */
  jit: (Block | undefined)[];
  opcodes: Record<number, { prototype: Record<string, unknown> }>;
  dict: number;
  /** By address: the address of each encoded word. */
  dictionaries: Record<number, Record<string, number> | undefined>;

  restart(): void;
  compile(): void;
  disassemble(): void;
  call(packedAddress: number, storer: number, next: number, args: number[]): void;
  ret(value: number): void;
  make_stacks(): void;
  variable(variable: number, value: number): void;
  abbr(index: number): string;
  decode(address: number, length?: number): { toString(): string };
  encode(zscii: number[]): number[];
  tokenise(textBuffer: number, parseBuffer: number): void;
  text_to_zscii(text: string): number[];
  save_restore_handler(stream: null): void;

  get_parent(object: number): number;
  get_child(object: number): number;
  get_sibling(object: number): number;
  set_family(
    object: number,
    newParent: number,
    parent: number,
    firstChild: number,
    sibling: number,
    nextSibling: number,
  ): void;
}

const require = createRequire(import.meta.url);
const Zvm: new () => Vm = require("ifvms/src/zvm.js");
const { MemoryView }: { MemoryView(bytes: ArrayBufferView, start?: number, length?: number): MemoryView } =
  require("ifvms/src/common/utils.js");

/** ifvms's own methods, for the replacements that wrap them. */
export const stock: Vm & Record<string, (...args: number[]) => number> = Zvm.prototype;

/** A VM over its own copy of the story, not yet started. */
export function createVm(story: Uint8Array): Vm {
  const bytes = new Uint8Array(story);
  const vm = new Zvm();
  vm.m = MemoryView(bytes);
  vm.staticmem = vm.m.getUint16(0x0e);
  vm.ram = MemoryView(bytes, 0, vm.staticmem);
  vm.origram = bytes.slice(0, vm.staticmem);
  vm.options = { stack_len: 32 * 1024 };
  // An array is looked up faster than the sparse object that ifvms starts with.
  vm.jit = new Array(bytes.length);
  return vm;
}

const { Blorb }: { Blorb: new (bytes: Uint8Array) => { exec?: { type: string; data: Uint8Array } } } =
  require("ifvms/src/common/file.js");

/** The Z-machine story inside a Blorb package, or null if it has none. Any other file is given back as it is. */
export function unwrapBlorb(bytes: Buffer): Buffer | null {
  if (bytes.toString("latin1", 0, 4) !== "FORM") return bytes;
  try {
    const { exec } = new Blorb(new Uint8Array(bytes));
    return exec?.type === "ZCOD" ? Buffer.from(exec.data) : null;
  } catch {
    return null;
  }
}
