// A row is a short list of whole numbers. Most often they are positions in a list of words.

export type Row = readonly number[];

/** Generators call this in their inner loops, where `Array.from` would be several times slower. */
export function range(count: number): number[] {
  const numbers: number[] = [];
  while (numbers.length < count) numbers.push(numbers.length);
  return numbers;
}

export const modulo = (value: number, modulus: number): number => ((value % modulus) + modulus) % modulus;

export const sameRow = <T>(a: readonly T[], b: readonly T[]): boolean =>
  a.length === b.length && a.every((each, index) => each === b[index]);

export const spelled = (words: readonly string[], row: Row): string[] => row.map((at) => words[at] ?? "");

export const positionsIn = (words: readonly string[], some: readonly string[]): number[] =>
  some.map((word) => words.indexOf(word));

/** Lists each pair of numbers below `count` once, with the smaller first. */
export const allPairs = (count: number): [number, number][] =>
  range(count).flatMap((b) => range(b).map((a): [number, number] => [a, b]));

export type Enumeration = (keys: number, length: number) => readonly Row[];

function enumeration(mayFollow: (row: Row, key: number) => boolean): Enumeration {
  const known = new Map<string, Row[]>();
  return (keys, length) => {
    const grow = (rows: Row[]): Row[] =>
      rows.flatMap((row) => range(keys).flatMap((key) => (mayFollow(row, key) ? [[...row, key]] : [])));
    const rows = known.get(`${keys} ${length}`) ?? range(length).reduce(grow, [[]]);
    known.set(`${keys} ${length}`, rows);
    return rows;
  };
}

export const allRows = enumeration(() => true);
export const allPermutations = enumeration((row, key) => !row.includes(key));
export const allMultisets = enumeration((row, key) => key >= (row.at(-1) ?? 0));
