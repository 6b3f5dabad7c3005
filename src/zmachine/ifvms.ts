// The ifvms boundary: the parts of its untyped VM object that we call or replace.
import { createRequire } from "node:module";

interface MemoryView extends DataView {
  setUint8Array(start: number, bytes: ArrayLike<number>): void;
}

/** The address of each encoded word, and the characters that are words of their own. */
export type Dictionary = Record<string, number> & { separators: number[] };

export interface Vm {
  /** All of memory. */
  m: MemoryView;
  /** Dynamic memory, which is all that a story can write. */
  ram: MemoryView;
  staticmem: number;
  /** The length of the story, as its header gives it. */
  eof: number;
  version: number;
  version3: boolean;
  /** The ZSCII codes of the three alphabets. */
  alphabets: number[][];
  dict: number;
  /** By address. */
  dictionaries: Record<number, Dictionary | undefined>;
  unicode_table: Record<number, string | undefined>;
  reverse_unicode_table: Record<number, number | undefined>;

  restart(): void;
  parse_dict(address: number): Dictionary;
  encode(zscii: number[]): number[];
  text_to_zscii(text: string): number[];
  zscii_to_text(zscii: Uint8Array): string;
  /** Where `print_table` sends its rows. */
  _print(text: string): void;

  // These are the instructions of the same names.
  encode_text(text: number, length: number, from: number, table: number): void;
  print_table(table: number, width: number, height: number, skip: number): void;
  copy_table(from: number, to: number, size: number): void;
  log_shift(word: number, places: number): number;
  art_shift(word: number, places: number): number;
  gestalt(selector: number): number;
}

const require = createRequire(import.meta.url);
const Zvm: new () => Vm = require("ifvms/src/zvm.js");
const { MemoryView }: { MemoryView(bytes: ArrayBufferView, start?: number, length?: number): MemoryView } =
  require("ifvms/src/common/utils.js");

/** A VM that shares a story's memory, and has read its alphabets and dictionary. It has no Glk, and is never run. */
export function createVm(bytes: Uint8Array, staticStart: number): Vm {
  const vm = Object.assign(new Zvm(), {
    m: MemoryView(bytes),
    ram: MemoryView(bytes, 0, staticStart),
    origram: bytes.slice(0, staticStart),
    staticmem: staticStart,
    options: { stack_len: 8 },
    init_io(): void {},
    update_header(): void {},
  });
  vm.restart();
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
