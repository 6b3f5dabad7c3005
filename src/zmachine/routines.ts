import { createVm } from "./ifvms.js";
import { packingOf } from "./memory.js";

/**
 * The packed address of each routine, given how many instructions each has. Routines lie end to end
 * from the start of high memory, so the sizes of their instructions are all that is missing.
 */
export function routineAddresses(story: Uint8Array, instructionCounts: readonly number[]): number[] {
  const vm = createVm(story);
  Object.assign(vm, { init_io() {}, update_header() {} });
  vm.restart();
  // The disassembler goes on to the next jump or call, unless every instruction claims to be one.
  vm.opcodes = Object.fromEntries(
    Object.entries(vm.opcodes).map(([code, { prototype }]) => {
      function Instruction(): void {}
      Instruction.prototype = { ...flagsOf(prototype), stopper: 1 };
      return [code, Instruction];
    }),
  );

  const alignment = packingOf(vm.version);
  vm.pc = vm.m.getUint16(0x04);
  return instructionCounts.map((count) => {
    const packed = Math.ceil(vm.pc / alignment);
    const locals = vm.m.getUint8(packed * alignment);
    vm.pc = packed * alignment + 1 + (vm.version < 5 ? 2 * locals : 0);
    for (let done = 0; done < count; done++) vm.disassemble();
    return packed;
  });
}

/** What follows an instruction's operands. */
function flagsOf({ storer, brancher, printer }: Record<string, unknown>): Record<string, unknown> {
  return { storer, brancher, printer };
}
