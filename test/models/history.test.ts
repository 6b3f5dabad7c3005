import fc from "fast-check";
import { expect, test } from "vitest";
import type { Message } from "../../src/core/model.js";
import { listWriter } from "../../src/models/history.js";
import { user } from "./setup.js";

test("lists stay right however they branch, slide and repeat, and later ones never change earlier ones", () => {
  const change = fc.record({
    base: fc.nat(),
    from: fc.nat(2),
    drop: fc.nat(2),
    size: fc.nat(300),
    twice: fc.boolean(),
  });
  const property = fc.property(fc.array(change, { maxLength: 40, size: "max" }), (changes) => {
    const write = listWriter(({ text }) => text);
    const lists: Message[][] = [[]];
    const written = [write("[", [], "]")];
    for (const { base, from, drop, size, twice } of changes) {
      const added = user(`${lists.length} ${"é😀".repeat(size)}`);
      const kept = lists[base % lists.length].slice(from, -drop || undefined);
      const list = twice ? [...kept, added, added] : [...kept, added];
      lists.push(list);
      written.push(write("[", list, "]"));
    }
    const read = written.map((pieces) => JSON.parse(Buffer.concat(pieces).toString()));
    expect(read).toEqual(lists.map((list) => list.map(({ text }) => text)));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("a long history is a few pieces that share memory with the last request's", () => {
  const write = listWriter(({ text }) => text);
  const history = Array.from({ length: 1000 }, (_, step) => user(`${step}`.padEnd(500)));
  const before = write("[", history.slice(0, -2), "]");
  const after = write("[", history, "]");
  expect(after.length).toBeLessThan(20);
  expect(before.slice(1, -1).every((piece, index) => piece.buffer === after[index + 1].buffer)).toBe(true);
});
