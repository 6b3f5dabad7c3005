// The ifvms boundary: the parts of its untyped VM object that we call or replace.
import { createRequire } from "node:module";

interface MemoryView extends DataView {
  setUint8Array(start: number, bytes: ArrayLike<number>): void;
}

/** A string. Its abbreviations are looked up each time that it is read. */
export interface Decoded {
  toString(): string;
}

export interface Vm {
  /** All of memory. */
  m: MemoryView;
  /** Dynamic memory, which is all that a story can write. */
  ram: MemoryView;
  staticmem: number;
  version3: boolean;
  dict: number;
  /** By address: the address of each encoded word. */
  dictionaries: Record<number, Record<string, number> | undefined>;
  unicode_table: Record<number, string | undefined>;
  reverse_unicode_table: Record<number, number | undefined>;

  restart(): void;
  abbr(index: number): string;
  decode(address: number, length?: number): Decoded;
  encode(zscii: number[]): number[];
  text_to_zscii(text: string): number[];
  zscii_to_text(zscii: Uint8Array): string;
  /** Where `print_table` sends its rows. */
  _print(text: string): void;

  // These are the instructions of the same names.
  tokenise(textBuffer: number, parseBuffer: number, dictionary: number, skipUnknown: number): void;
  encode_text(text: number, length: number, from: number, table: number): void;
  print_table(table: number, width: number, height: number, skip: number): void;
  copy_table(from: number, to: number, size: number): void;
  scan_table(key: number, table: number, entries: number, form: number): number;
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
