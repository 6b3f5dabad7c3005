// Reading strings and typed words (sections 3 and 13 of the Standard). ifvms does both, but several times slower.
import type { Vm } from "./ifvms.js";

const [SPACE, LAST_ABBREVIATION, LAST_SHIFT, FIRST_LETTER] = [0, 3, 5, 6];
const PUNCTUATION = 2;
const STOP_BIT = 0x8000;
const ZSCII_SPACE = 32;
/** Before version 5, a text buffer does not give its length, and ends at a zero. */
const MAX_BUFFER = 1000;

function zCharacters({ m }: Vm, address: number, end: number): number[] {
  const codes: number[] = [];
  for (let at = address, word = 0; at < end && word < STOP_BIT; at += 2) {
    word = m.getUint16(at);
    codes.push((word >> 10) & 31, (word >> 5) & 31, word & 31);
  }
  return codes;
}

/** The string at `address`, up to its stop bit or to `end`. */
export function decode(
  vm: Vm,
  address: number,
  end: number,
  abbreviation: (index: number) => string,
): string {
  const codes = zCharacters(vm, address, end);
  const character = (zscii = 0): string => vm.unicode_table[zscii] ?? "";
  const pieces: string[] = [];
  for (let at = 0, alphabet = 0; at < codes.length; ) {
    // Bugs print what is no string. One that ends within an abbreviation asks for NaN, as in the stored runs.
    const next = (): number => codes[at++] ?? Number.NaN;
    const code = next();
    if (code === SPACE) pieces.push(" ");
    else if (code <= LAST_ABBREVIATION) pieces.push(abbreviation(32 * (code - 1) + next()));
    else if (alphabet === PUNCTUATION && code === FIRST_LETTER) {
      if (at + 1 < codes.length) pieces.push(character((next() << 5) | next()));
    } else if (code > LAST_SHIFT) pieces.push(character(vm.alphabets[alphabet]?.[code - FIRST_LETTER]));
    alphabet = code > LAST_ABBREVIATION && code <= LAST_SHIFT ? code - LAST_ABBREVIATION : 0;
  }
  return pieces.join("");
}

/** `zscii` has a character for each code. */
interface Word {
  zscii: string;
  position: number;
}

/** The words in a text buffer. Each separator is a word too. */
export function wordsIn({ m, version }: Vm, buffer: number, separators: readonly number[]): Word[] {
  const [start, end] = version < 5 ? [1, MAX_BUFFER] : [2, 2 + m.getUint8(buffer + 1)];
  const words: Word[] = [];
  let open: Word | null = null;
  for (let position = start; position < end; position++) {
    const code = m.getUint8(buffer + position);
    if (code === 0) break;
    if (code === ZSCII_SPACE || separators.includes(code)) {
      if (code !== ZSCII_SPACE) words.push({ zscii: String.fromCharCode(code), position });
      open = null;
    } else if (open) open.zscii += String.fromCharCode(code);
    else {
      open = { zscii: String.fromCharCode(code), position };
      words.push(open);
    }
  }
  return words;
}
