import type { Decoded, Vm } from "./ifvms.js";

/** Players can type any number of different words. */
const MAX_KEYS = 4096;
const STOP_BIT = 0x80;

/** A story may point an abbreviation at another string, so this holds only while its own point where they did. */
interface Spelled {
  text: string;
  abbreviations: { pointer: number; target: number }[];
}

/** A story's strings and dictionary. ifvms reads them, and this remembers what it would work out again on every turn. */
export class Text {
  private readonly strings = new Map<number, Spelled>();
  /** By their bytes, as objects are in dynamic memory. */
  private readonly names = new Map<string, Spelled>();
  private readonly keys = new Map<string, string>();
  private readonly bytes: Buffer;
  /** The abbreviations of the string that is being spelled out. */
  private used: Spelled["abbreviations"] = [];

  constructor(private readonly vm: Vm) {
    this.bytes = Buffer.from(vm.m.buffer);
    const known = new Map<number, string>();
    const decode = vm.abbr.bind(vm);
    vm.abbr = (index) => {
      const pointer = vm.m.getUint16(0x18) + 2 * index;
      const target = vm.m.getUint16(pointer);
      this.used.push({ pointer, target });
      return known.get(target) ?? remember(known, target, String(decode(index)));
    };
  }

  stringAt(address: number): string {
    const { vm, strings } = this;
    if (address < vm.staticmem) return this.spell(vm.decode(address)).text;
    return (
      this.recall(strings.get(address)) ?? remember(strings, address, this.spell(vm.decode(address))).text
    );
  }

  /** The bytes of the string at an address, up to its stop bit. */
  sizeAt(address: number): number {
    let at = address;
    while ((this.bytes[at] ?? STOP_BIT) < STOP_BIT) at += 2;
    return at + 2 - address;
  }

  /** The name at the head of an object's property table. Where a bug prints one of no words, it runs to a stop bit. */
  nameAt(table: number, words: number): string {
    const { vm, names } = this;
    if (words === 0) return this.stringAt(table + 1);
    const packed = this.bytes.toString("latin1", table + 1, table + 1 + 2 * words);
    return (
      this.recall(names.get(packed)) ??
      remember(names, packed, this.spell(vm.decode(table + 1, 2 * words))).text
    );
  }

  /** Empty for a code that prints nothing. */
  character(code: number): string {
    return this.vm.unicode_table[code] ?? "";
  }

  /** The same for any two words that the story cannot tell apart. */
  key(word: string): string {
    const { vm, keys } = this;
    if (keys.size > MAX_KEYS) keys.clear();
    return keys.get(word) ?? remember(keys, word, String(vm.encode(vm.text_to_zscii(word))));
  }

  /** The address of a word's entry in the dictionary. */
  entry(word: string): number | undefined {
    return this.vm.dictionaries[this.vm.dict]?.[this.key(word)];
  }

  /** A story's further dictionaries may be in dynamic memory, so one game's may not be another's: none is kept. */
  tokenise(textBuffer: number, parseBuffer: number, dictionary = 0, skipUnknown = 0): void {
    const { vm } = this;
    if (dictionary !== vm.dict) delete vm.dictionaries[dictionary];
    vm.tokenise(textBuffer, parseBuffer, dictionary, skipUnknown);
  }

  private spell(decoded: Decoded): Spelled {
    this.used = [];
    return { text: String(decoded), abbreviations: this.used };
  }

  private recall(spelled: Spelled | undefined): string | undefined {
    const { m } = this.vm;
    return spelled?.abbreviations.every(({ pointer, target }) => m.getUint16(pointer) === target)
      ? spelled.text
      : undefined;
  }
}

function remember<Key, Value>(known: Map<Key, Value>, key: Key, value: Value): Value {
  known.set(key, value);
  return value;
}
