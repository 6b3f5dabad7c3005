// Every possible answer of a given shape, as lists of positions among a lock's keys.

export type Row = readonly number[];

export const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

export const modulo = (value: number, modulus: number): number => ((value % modulus) + modulus) % modulus;

export const sameRow = <T>(a: readonly T[], b: readonly T[]): boolean =>
  a.length === b.length && a.every((each, index) => each === b[index]);

function enumeration(
  mayFollow: (row: Row, key: number) => boolean,
): (keys: number, length: number) => readonly Row[] {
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
/** With no key twice. */
export const allOrders = enumeration((row, key) => !row.includes(key));
/** Where order does not matter. */
export const allMixtures = enumeration((row, key) => key >= (row.at(-1) ?? 0));
