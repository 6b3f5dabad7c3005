// Where ifvms differs from Frotz, on which the benchmark was made, this file sides with Frotz.
import { stock, type Vm } from "./ifvms.js";
import { SCREEN_COLUMNS, SCREEN_ROWS } from "./screen.js";

const POP = 185;
const MAX_OBJECTS = 0xffff;

export function behaveLikeFrotz(vm: Vm): void {
  Object.assign(vm, {
    update_header: () => writeHeader(vm),
    remove_obj: (object: number) => removeObject(vm, object),
    insert_obj(object: number, parent: number): void {
      if (object === 0 || parent === 0) return;
      removeObject(vm, object);
      vm.set_family(object, parent, parent, object, object, vm.get_child(parent));
    },
    save_undo: () => 0xffff,
    restore_undo: () => 0,
  });

  // Stories do touch object 0, and ifvms would then read or damage the property defaults.
  for (const name of [
    "get_parent",
    "get_child",
    "get_sibling",
    "get_prop",
    "find_prop",
    "put_prop",
    "test_attr",
    "set_attr",
    "clear_attr",
  ]) {
    const method = stock[name] as (object: number, a: number, b: number) => number;
    Object.assign(vm, {
      [name]: (object: number, a: number, b: number) => (object === 0 ? 0 : method.call(vm, object, a, b)),
    });
  }
}

/** Infocom's parsers read parts of the header by accident, so every byte counts. */
function writeHeader(vm: Vm): void {
  const { ram, version } = vm;
  ram.setUint16(0x32, 0x0100);
  if (version === 3) {
    ram.setUint8(0x01, (ram.getUint8(0x01) & 0x8f) | 0x20);
  } else {
    ram.setUint8(0x01, 0x80);
    ram.setUint8(0x11, ram.getUint8(0x11) & 0x47);
    ram.setUint8Array(0x1e, [1, "F".charCodeAt(0), SCREEN_ROWS, SCREEN_COLUMNS]);
  }
  if (version >= 5) {
    ram.setUint16(0x22, SCREEN_COLUMNS);
    ram.setUint16(0x24, SCREEN_ROWS);
    ram.setUint16(0x26, 0x0101);
  }
  // ifvms compiles `pop` to an expression that runs into its label. Its opcode table is new on each restart.
  const pop = vm.opcodes[POP];
  if (version < 5 && pop) pop.prototype.func = () => "e.sp--";
}

/** Unlike ifvms's, this clears the object's sibling, and ends on a broken tree. */
function removeObject(vm: Vm, object: number): void {
  const parent = vm.get_parent(object);
  if (parent === 0) return;
  const next = vm.get_sibling(object);
  let previous = vm.get_child(parent);
  if (previous === object) {
    vm.set_family(object, 0, parent, next, object, 0);
    return;
  }
  for (let hops = 0; vm.get_sibling(previous) !== object; hops++) {
    if (hops > MAX_OBJECTS) throw new Error("the object tree is broken");
    previous = vm.get_sibling(previous);
  }
  vm.set_family(object, 0, 0, 0, previous, next);
  vm.set_family(object, 0, 0, 0, object, 0);
}
