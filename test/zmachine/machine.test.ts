import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { describe, expect, it } from "vitest";
import { packagePath } from "../../src/core/files.js";
import { loadFiction } from "../../src/environments/fiction/index.js";
import { Machine } from "../../src/zmachine/machine.js";
import { createDice, roll } from "../../src/zmachine/random.js";
import { hasDataset } from "../support/dataset.js";

const saltmarsh = readFileSync(packagePath("games", "saltmarsh", "saltmarsh.z5"));

function transcript(machine, seed, actions) {
  let output = machine.start(seed);
  const texts = [output.text];
  for (const action of actions) {
    output = machine.send(output.state, action);
    texts.push(output.text);
  }
  return texts;
}

/** Other people's stories, which glkote-term has for its own tests. */
const foreign = (file) => createRequire(import.meta.url).resolve(`glkote-term/tests/${file}`);

/** A version 3 story with no objects, whose program is `code`. `data` gives further bytes, by address. */
function tinyStory(code, data = {}) {
  const story = Buffer.alloc(0x400);
  story[0] = 3;
  for (const [field, address] of [
    [0x04, 0x300],
    [0x06, 0x300],
    [0x08, 0x2f0],
    [0x0a, 0x240],
    [0x0c, 0x40],
    [0x0e, 0x2f0],
    [0x1a, 0x200],
  ]) {
    story.writeUInt16BE(address, field);
  }
  story[0x2f1] = 7;
  story.set(code, 0x300);
  for (const [address, bytes] of Object.entries(data)) story.set(bytes, Number(address));
  return new Machine(story, "tiny");
}
const QUIT = 0xba;
const PRINT_NUMBER = [0xe6, 0x7f];

describe("beside ifvms on glkote-term's Glk", () => {
  function compareGame(name, steps) {
    const game = loadFiction(name);
    compare(game.files.content(game.files.manifest.story), game.solution().slice(0, steps));
  }

  function compare(story, actions) {
    const input = JSON.stringify({ story, actions, seed: 1 });
    const stock = JSON.parse(
      execFileSync(process.execPath, [packagePath("test", "zmachine", "stock-glk.cjs")], { input }),
    );
    const ours = transcript(new Machine(readFileSync(story), story), 1, actions);
    expect(ours).toHaveLength(actions.length + 1);
    expect(ours.map((text) => text.trim())).toEqual(stock.map((text) => text.trim()));
  }

  it("prints the same text through our own game", () => compareGame("saltmarsh", 1000));
  it.each(["advent.z3", "advent.z5", "minizork.z3"])("prints the same text through %s", (file) => {
    const actions = "no,e,take all,i,w,s,s,s,unlock grate with keys,open it,d,n,e,open window,w,oops,score";
    compare(foreign(file), actions.split(","));
  });
  it.skipIf(!hasDataset).each(["zork1", "planetfall", "plunderedhearts"])(
    "prints the same text through %s (needs the dataset)",
    (name) => compareGame(name, 150),
  );
});

describe("a machine", () => {
  it("keeps interleaved games apart", () => {
    const actions = loadFiction("saltmarsh").solution().slice(0, 45);
    const alone = [1, 2].map((seed) => transcript(new Machine(saltmarsh, "saltmarsh"), seed, actions).at(39));
    expect(alone[0]).not.toBe(alone[1]);

    const shared = new Machine(saltmarsh, "saltmarsh");
    let outputs = [1, 2].map((seed) => shared.start(seed));
    for (const action of actions.slice(0, 39))
      outputs = outputs.map(({ state }) => shared.send(state, action));
    expect(outputs.map(({ text }) => text)).toEqual(alone);
  });

  it("leaves a state as it was, however often it is played from", () => {
    const machine = new Machine(saltmarsh, "saltmarsh");
    const { state } = machine.start(1);
    const before = structuredClone(state);
    const first = machine.send(state, "north");
    machine.send(first.state, "east");
    expect(machine.send(state, "north")).toEqual(first);
    expect(structuredClone(state)).toEqual(before);
  });

  it("fails a story's own save and restore, and plays on", () => {
    const texts = transcript(new Machine(saltmarsh, "saltmarsh"), 1, ["save", "restore", "inventory"]);
    expect(texts.slice(1)).toEqual([
      expect.stringMatching(/failed/i),
      expect.stringMatching(/failed/i),
      expect.stringMatching(/carrying/),
    ]);
  });

  it("stops a turn that never ends", () => {
    const { fault, state } = tinyStory([0x8c, 0xff, 0xff]).start(1);
    expect([fault.kind, state.request]).toEqual(["loop", null]);
  });

  it("reports an illegal instruction as a fault", () => {
    expect(tinyStory([0x00, 0, 0]).start(1).fault.kind).toBe("instruction");
  });

  // Runs under the first rules quote these words, and must still verify.
  it.each([
    [
      "stack",
      "calls itself",
      [0xe0, 0x3f, 0x01, 0x88, 0],
      /^(Start offset \d+|Offset) is outside the bounds of the/,
    ],
    [
      "memory",
      "writes to static memory",
      [0xe1, 0x17, 0x03, 0x80, 0, 1, QUIT],
      /^Offset is outside the bounds of the/,
    ],
  ])("reports a %s fault in a story that %s", (kind, _, code, message) => {
    const { fault } = tinyStory(code, { 784: [0, ...code] }).start(1);
    expect(fault).toEqual({ kind, message: expect.stringMatching(message) });
  });

  it("passes Praxix, a story that tests instructions", () => {
    const report = transcript(new Machine(readFileSync(foreign("praxix.z5")), "praxix"), 1, ["all"])[1];
    expect(report).not.toContain("FAIL");
    expect(report).toContain("All tests passed.");
  });

  it.skipIf(!hasDataset)("tells Sherlock that there is no undo (needs the dataset)", () => {
    const game = loadFiction("sherlock");
    const texts = transcript(game.story.machine, 1, [...game.solution().slice(0, 3), "undo"]);
    expect(texts.at(-1)).toContain("UNDO is not available");
  });

  it("prints a string anew when its abbreviation is pointed elsewhere, and when the game begins again", () => {
    const word = (value) => [value >> 8, value & 0xff];
    const string = (first, second) => word(0x8000 | (first << 10) | (second << 5) | 5);
    const print = [0x87, ...word(0x380)];
    const repoint = [0xe1, 0x13, ...word(0x2e0), 0, ...word(0x384 / 2)];
    const machine = tinyStory([...print, ...repoint, ...print, QUIT], {
      24: word(0x2e0),
      736: word(0x382 / 2),
      896: [...string(1, 0), ...string(6, 7), ...string(8, 9)],
    });
    expect([machine.start(1).text, machine.start(1).text]).toEqual(["abcd", "abcd"]);
  });

  it("pops the stack", () => {
    const push = (value) => [0xe8, 0x7f, value];
    const printTop = [0xe6, 0xbf, 0x00];
    expect(
      tinyStory([...push(4), ...push(9), 0xb9, ...printTop, ...PRINT_NUMBER, 2, QUIT]).start(1).text,
    ).toBe("42");
  });

  it.each([
    ["text", Buffer.from("Once upon a time".repeat(100)), /is not a Z-machine story/],
    ["nothing", Buffer.alloc(0), /is not a Z-machine story/],
    ["half a story", saltmarsh.subarray(0, 40_000), /is cut short/],
  ])("refuses %s", (_, bytes, message) => {
    expect(() => new Machine(bytes, "x.z5")).toThrow(message);
  });
});

describe("the dice", () => {
  const draws = (dice, count, range = 0x7fff) => Array.from({ length: count }, () => roll(dice, range));

  // Borland C's rand(), which this is, begins 346, 130, 10982, 1090 from seed 1.
  it("follow Frotz's generator", () => {
    expect(draws(createDice(1), 4)).toEqual([347, 131, 10983, 1091]);
  });

  it("return to the seed on `random 0`, and take a seed of 1000 or more", () => {
    const dice = createDice(1);
    roll(dice, -1000);
    expect(draws(dice, 3)).toEqual(draws(createDice(1000), 3));
    roll(dice, 0);
    expect(draws(dice, 1)).toEqual([347]);
  });

  it("count in a cycle after a smaller seed", () => {
    const dice = createDice(1);
    roll(dice, -3);
    expect(draws(dice, 5, 10)).toEqual([1, 2, 3, 1, 2]);
  });
});
