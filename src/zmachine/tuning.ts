import { stock, type Vm } from "./ifvms.js";

/** Caches two things that ifvms makes afresh thousands of times a turn. Behaviour is unchanged. */
export function speedUp(vm: Vm): void {
  let stack: DataView | undefined;
  let views: Uint16Array[] = [];
  const stackFrom = (offset: number): Uint16Array => {
    views[offset >> 1] ??= new Uint16Array(vm.stack.buffer, offset);
    return views[offset >> 1] as Uint16Array;
  };
  vm.make_stacks = () => {
    if (stack !== vm.stack) {
      stack = vm.stack;
      views = new Array(stack.byteLength >> 1);
    }
    const locals = vm.frameptr + 8;
    vm.l = stackFrom(locals);
    vm.s = stackFrom(locals + 2 * (stack.getUint8(vm.frameptr + 3) & 0x0f));
  };

  // Keyed by address, because a story may point an abbreviation at another string.
  const abbreviations = new Map<number, string>();
  vm.abbr = (index) => {
    const address = vm.m.getUint16(vm.m.getUint16(0x18) + 2 * index);
    if (!abbreviations.has(address)) abbreviations.set(address, String(stock.abbr.call(vm, index)));
    return abbreviations.get(address) as string;
  };
}
