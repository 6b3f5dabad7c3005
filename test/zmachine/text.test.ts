import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DATASET_GAMES } from "../../src/environments/fiction/dataset.js";
import { loadFiction } from "../../src/environments/fiction/index.js";
import { hasDataset } from "../support/dataset.js";

const GAMES = ["saltmarsh", ...(hasDataset ? DATASET_GAMES : [])];

function started(name) {
  const { machine } = loadFiction(name).story;
  machine.start(1);
  return { vm: machine.vm, text: machine.processor.terminal.text, memory: machine.image.dynamicBytes };
}

function outcome(read) {
  try {
    return read();
  } catch (error) {
    return error.message;
  }
}

describe.each(GAMES)("beside ifvms, in %s", (name) => {
  it("spells the same text at any address, be it a string or not", () => {
    const { vm, text } = started(name);
    const spellsAlike = fc.property(fc.integer({ min: 0, max: vm.eof - 4 }), (address) => {
      expect(outcome(() => text.stringAt(address))).toBe(outcome(() => String(vm.decode(address))));
    });
    fc.assert(spellsAlike, { seed: 1, numRuns: 500 });
  });

  it("splits a line into the same words", () => {
    const { vm, text, memory } = started(name);
    const [TEXT, PARSE, END] = [0x100, 0x200, 0x300];
    const piece = fc.oneof(fc.constantFrom("take", "lantern", "north", " ", ",", ".", '"', "é"), fc.string());
    const parsed = (tokenise, line, skipUnknown) => {
      const zscii = vm.text_to_zscii(line.slice(0, 100));
      memory.fill(0, TEXT, END).set(vm.version < 5 ? zscii : [zscii.length, ...zscii], TEXT + 1);
      memory[PARSE] = 8;
      tokenise(TEXT, PARSE, 0, skipUnknown);
      return memory.slice(PARSE, END);
    };
    const splitsAlike = fc.property(fc.array(piece), fc.nat(1), (pieces, skipUnknown) => {
      expect(parsed(text.tokenise.bind(text), pieces.join(""), skipUnknown)).toEqual(
        parsed(vm.tokenise.bind(vm), pieces.join(""), skipUnknown),
      );
    });
    fc.assert(splitsAlike, { seed: 1, numRuns: 100 });
  });
});
