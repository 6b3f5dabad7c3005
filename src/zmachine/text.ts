import type { Dictionary, Vm } from "./ifvms.js";
import { decode, wordsIn } from "./z-characters.js";

/** Players can type any number of different words. */
const MAX_KEYS = 4096;
const STOP_BIT = 0x80;
/** These characters are their own ZSCII codes. */
const PLAIN = /^[ -~]*$/;

/** A story may point an abbreviation at another string, so this holds only while its own point where they did. */
interface Spelled {
  text: string;
  abbreviations: { pointer: number; target: number }[];
}

/** A story's strings and dictionary, remembering what it would otherwise work out again on every turn. */
export class Text {
  private readonly strings = new Map<number, Spelled>();
  /** By their bytes, as objects are in dynamic memory. */
  private readonly names = new Map<string, Spelled>();
  private readonly keys = new Map<string, string>();
  /** By word address. */
  private readonly abbreviations = new Map<number, string>();
  private readonly bytes: Buffer;
  private readonly dictionary: Dictionary;

  constructor(private readonly vm: Vm) {
    this.bytes = Buffer.from(vm.m.buffer);
    this.dictionary = vm.dictionaries[vm.dict] ?? vm.parse_dict(vm.dict);
  }

  stringAt(address: number): string {
    const { vm, strings } = this;
    if (address < vm.staticmem) return this.spell(address).text;
    return this.recall(strings.get(address)) ?? remember(strings, address, this.spell(address)).text;
  }

  /** The bytes of the string at an address, up to its stop bit. */
  sizeAt(address: number): number {
    let at = address;
    while ((this.bytes[at] ?? STOP_BIT) < STOP_BIT) at += 2;
    return at + 2 - address;
  }

  /** The name at the head of an object's property table. Where a bug prints one of no words, it runs to a stop bit. */
  nameAt(table: number, words: number): string {
    const { names } = this;
    if (words === 0) return this.stringAt(table + 1);
    const packed = this.bytes.toString("latin1", table + 1, table + 1 + 2 * words);
    return (
      this.recall(names.get(packed)) ??
      remember(names, packed, this.spell(table + 1, table + 1 + 2 * words)).text
    );
  }

  /** Empty for a code that prints nothing. */
  character(code: number): string {
    return this.vm.unicode_table[code] ?? "";
  }

  /** The same for any two words that the story cannot tell apart. */
  key(word: string): string {
    return this.keyOf(PLAIN.test(word) ? word : String.fromCharCode(...this.vm.text_to_zscii(word)));
  }

  /** The address of a word's entry in the dictionary. */
  entry(word: string): number | undefined {
    return this.dictionary[this.key(word)];
  }

  /** Whether an instruction's operand means the story's own dictionary. */
  isOwn(dictionary: number): boolean {
    return dictionary === 0 || dictionary === this.vm.dict;
  }

  /** A story's further dictionaries may be in dynamic memory, so one game's may not be another's: each is read anew. */
  tokenise(textBuffer: number, parseBuffer: number, dictionary = 0, skipUnknown = 0): void {
    const { vm } = this;
    const entries = this.isOwn(dictionary) ? this.dictionary : vm.parse_dict(dictionary);
    const words = wordsIn(vm, textBuffer, entries.separators).slice(0, vm.m.getUint8(parseBuffer));
    words.forEach(({ zscii, position }, index) => {
      const entry = entries[this.keyOf(zscii)];
      if (skipUnknown && !entry) return;
      const at = parseBuffer + 2 + 4 * index;
      vm.ram.setUint16(at, entry ?? 0);
      vm.ram.setUint8(at + 2, zscii.length);
      vm.ram.setUint8(at + 3, position);
    });
    vm.ram.setUint8(parseBuffer + 1, words.length);
  }

  /** `zscii` has a character for each code. */
  private keyOf(zscii: string): string {
    const { vm, keys } = this;
    if (keys.size > MAX_KEYS) keys.clear();
    const codes = (): number[] => Array.from(zscii, (character) => character.charCodeAt(0));
    return keys.get(zscii) ?? remember(keys, zscii, String(vm.encode(codes())));
  }

  private spell(address: number, end = this.vm.eof): Spelled {
    const { vm, abbreviations: known } = this;
    const abbreviations: Spelled["abbreviations"] = [];
    const text = decode(vm, address, end, (index) => {
      const pointer = vm.m.getUint16(0x18) + 2 * index;
      const target = vm.m.getUint16(pointer);
      abbreviations.push({ pointer, target });
      return known.get(target) ?? remember(known, target, this.spell(2 * target).text);
    });
    return { text, abbreviations };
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
