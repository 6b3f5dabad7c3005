/** Where a tiny story's program begins, and a kilobyte of dynamic memory that it may use as it likes. */
export const [CODE, SPARE] = [0x1000, 0x800];

export const word = (value: number): number[] => [(value >> 8) & 0xff, value & 0xff];

/** A VAR instruction whose operands are all large constants. */
export const op = (opcode: number, ...operands: number[]): number[] => [
  opcode,
  0xff >> (2 * operands.length),
  ...operands.flatMap(word),
];

/** `body`, and a jump back to its start. */
export const forever = (...body: number[]): number[] => [...body, 0x8c, ...word(-body.length - 1)];

/** `body`, so many times. It counts in the first global. */
export const repeated = (times: number, ...body: number[]): number[] => [
  ...body,
  ...[0xc5, 0x4f, 16, ...word(times - 1), ...word((-body.length - 5) & 0x3fff)],
];

/** Asks for a line, in version 5. The text goes to `SPARE`. */
export const READ = [...op(0xe4, SPARE, 0), 17];

/** A story of 128 KB with no objects and no words, whose program is `code`. `data` gives further bytes, by address. */
export function tinyStory(code: number[], data: Record<number, number[]> = {}, version = 5): Buffer {
  const story = Buffer.alloc(0x20000);
  story[0] = version;
  const header = { 4: CODE, 6: CODE, 8: 0xff0, 10: 0x240, 12: 0x40, 14: 0xff0, 26: 0x8000 };
  for (const [field, value] of Object.entries(header)) story.writeUInt16BE(value, Number(field));
  story[0xff1] = 7;
  story[SPARE] = 80;
  story.set(code, CODE);
  for (const [address, bytes] of Object.entries(data)) story.set(bytes, Number(address));
  return story;
}
