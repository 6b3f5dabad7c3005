import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { describe, expect, it } from "vitest";
import { Machine } from "../../src/zmachine/machine.js";
import { forever, op, READ, repeated, SPARE, tinyStory, word } from "../support/tiny-story.js";

const FAR = 0x4000;
const UPPER = [...op(0xea, 10), ...op(0xeb, 1)];
const PRINT_X = op(0xe5, "x".charCodeAt(0));
const NOP = 0xb4;
const filled = (length, ...bytes) => Array.from({ length }, () => bytes).flat();
const start = (code, data, quirks) => new Machine(tinyStory(code, data), "tiny", quirks).start(1);

describe("a turn is stopped that for ever", () => {
  /** Object 1's properties are at `FAR`, and objects 1 to 100 are the children of object 101. */
  const entry = (object) => 0x240 + 112 + 14 * object;
  const family = Object.fromEntries(
    Array.from({ length: 100 }, (_, at) => [entry(at + 1) + 6, [...word(101), ...word((at + 2) % 101)]]),
  );

  it.each([
    ["scans a table", forever(...op(0xf7, 0x7777, 0, 0xffff, 0x81), 17, 0xc2)],
    ["copies a table", forever(...op(0xfd, FAR, SPARE, -1024))],
    ["clears a table", forever(...op(0xfd, SPARE, 0, 1024))],
    ["prints a table of blanks", forever(...op(0xfe, FAR, 0x7fff))],
    ["prints one vast table", [...op(0xfe, FAR, 0xffff, 0xffff), ...READ]],
    ["encodes text", forever(...op(0xfc, FAR, 0xffff, 0, SPARE))],
    ["reads a dictionary", forever(...op(0xfb, SPARE, SPARE + 100, FAR)), { [FAR]: [0, 1, 0xff, 0xff] }],
    [
      "prints a string of shifts",
      forever(0x87, ...word(FAR)),
      { [FAR]: [...filled(9999, 0x14, 0xa5), 0x94] },
    ],
    ["prints to the upper window", [...UPPER, ...forever(...op(0xfe, FAR, 999))], { [FAR]: filled(999, 65) }],
    ["erases a line", [...UPPER, ...forever(...filled(99, ...op(0xee, 1)).flat())]],
    ["prints to memory", [...op(0xf3, 3, SPARE), ...forever(...filled(999, ...PRINT_X))]],
    ["prints to no stream", [...op(0xf3, -1), ...forever(...filled(999, ...PRINT_X))]],
    ["runs one long block", forever(...filled(30_000, NOP))],
    [
      "runs code in dynamic memory",
      [0x8c, ...word(SPARE - 0x1001)],
      { [SPARE]: forever(...filled(999, NOP)) },
    ],
    [
      "looks through properties",
      forever(0x12, 1, 1, 17),
      { [entry(1) + 12]: word(FAR), [FAR]: [0, ...filled(20_000, 9, 9)] },
    ],
    [
      "moves the last of many objects",
      forever(...Array.from({ length: 100 }, (_, at) => [0x0e, 100 - at, 101]).flat()),
      { ...family, [entry(101) + 10]: word(1) },
    ],
  ])("%s", (_, code, data = {}) => {
    const { fault, text, upperText } = start(code, data);
    expect(fault.kind).toBe("loop");
    expect(text.length + upperText.length).toBeLessThanOrEqual(100_000);
  });
});

it("counts only the entries of a table that are scanned, and begins each turn anew", () => {
  const scan = [...op(0xf7, 80, SPARE, 0xffff, 1), 17, 0xc2];
  expect(start([...repeated(9999, ...scan), ...READ]).fault).toBeNull();

  const machine = new Machine(
    tinyStory(forever(...op(0xfe, FAR, 0x7fff), ...READ), { [FAR]: filled(0x7fff, 65) }),
    "tiny",
  );
  let output = machine.start(1);
  for (let turn = 0; turn < 5; turn++) output = machine.send(output.state, "");
  expect([output.fault, output.text.length]).toEqual([null, 0x7fff]);
});

it("cuts the upper window at its right edge", () => {
  expect(start([...UPPER, ...repeated(999, ...PRINT_X), ...READ]).upper).toEqual(["x".repeat(128)]);
});

it("with loose limits, plays out a turn that stored runs played out", () => {
  const code = [...UPPER, ...repeated(30_000, ...filled(4, ...PRINT_X)), ...READ];
  expect(start(code).fault.kind).toBe("loop");
  expect(start(code, {}, { looseLimits: true })).toMatchObject({ fault: null, upper: ["x".repeat(120_000)] });
});

describe("TerpEtude", () => {
  const etude = readFileSync(createRequire(import.meta.url).resolve("glkote-term/tests/etude.z5"));
  function reply(lines, quirks) {
    const machine = new Machine(etude, "etude", quirks);
    return lines.reduce(({ state }, line) => machine.send(state, line), machine.start(1)).text;
  }

  it("gets its preloaded input back, before what was typed", () => {
    expect(reply(["12", " more"])).toContain('"given more"');
    expect(reply(["12", "more"], { looseInput: true })).toContain('"more"');
  });

  it("is told that input cannot be timed", () => {
    expect(reply(["10"])).toMatch(/does not support timed input/i);
    expect(reply(["10"], { frotzHeader: true })).not.toMatch(/does not support timed input/i);
  });
});

it("offers no status line in version 3, and names black and white in version 5", () => {
  const headerOf = (version) => new Machine(tinyStory([0xba], {}, version), "tiny").start(1).state.memory;
  expect([headerOf(3).byte(1), headerOf(5).byte(1), headerOf(5).word(0x2c)]).toEqual([0x30, 0, 0x0209]);
});
