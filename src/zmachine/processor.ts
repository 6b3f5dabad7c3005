import { Budget, MAX_BLOCKS, MAX_CHARS } from "./budget.js";
import { Crash } from "./fault.js";
import type { Vm } from "./ifvms.js";
import type { Image } from "./image.js";
import { Code, type Instruction, NOWHERE, type Operand } from "./instructions.js";
import { Objects } from "./objects.js";
import { createDice, roll } from "./random.js";
import { SCREEN_COLUMNS } from "./screen.js";
import { EMPTY_STACK, Stack } from "./stack.js";
import { type InputRequest, Terminal } from "./terminal.js";

const UNAVAILABLE = -1;
/** The usual form of `scan_table`: it compares words, and the low seven bits give the size of an entry. */
const WORD_ENTRIES = 0x82;

const signed = (word: number): number => (word << 16) >> 16;

/** Where a story stopped, and what it is waiting for: nothing, if it has quit. */
export interface Pause {
  pc: number;
  request: InputRequest | null;
}

/**
 * Runs a story's instructions. ifvms would compile each block to a function, but blocks are so short that
 * entering and leaving those functions costs more than this loop does.
 */
export class Processor {
  readonly budget: Budget;
  readonly stack: Stack;
  readonly terminal: Terminal;
  dice = createDice(0);
  private readonly objects: Objects;
  private readonly code: Code;
  /** The current instruction's operands from the fourth on, and all of a call's arguments. */
  private readonly values = new Int32Array(8);

  /** `onCall` hears of each call before it is made: the routine's packed address, and where it will return to. */
  constructor(
    private readonly image: Image,
    private readonly vm: Vm,
    private readonly onCall: (routine: number, site: number) => void,
  ) {
    this.stack = new Stack(image);
    this.budget = new Budget(!image.quirks.looseLimits);
    this.terminal = new Terminal(image, vm, this.budget);
    this.objects = new Objects(image, this.budget);
    this.code = new Code(image.view, this.budget);
  }

  /** Gives the address of the story's first instruction. */
  restart(): number {
    this.budget.spend(this.image.dynamicBytes.length);
    this.image.restart();
    this.stack.load(EMPTY_STACK);
    this.terminal.screen.eraseWindow(-1);
    return this.image.view.getUint16(0x06);
  }

  /** Runs from `pc` until the story asks for input or quits. */
  run(pc: number): Pause {
    const { stack, objects, terminal, code, values, image, budget } = this;
    const { view, dynamic } = image;
    const { screen } = terminal;

    for (let blocks = 0; blocks <= MAX_BLOCKS && screen.main.length <= MAX_CHARS; blocks++) {
      let instructions = 0;
      block: for (let now: Instruction | null = code.block(pc); now !== null; now = now.next) {
        instructions++;
        const { storer, count } = now;
        const a = this.evaluate(now.a);
        const b = this.evaluate(now.b);
        const c = count > 2 ? this.evaluate(now.c) : 0;
        for (let index = 3; index < count; index++) values[index] = this.evaluate(now.operands[index] ?? 0);
        pc = now.end;

        // What the instruction stores, and what decides its branch.
        let result = 0;
        // biome-ignore format: a table, with a row for each instruction
        switch (now.opcode) {
          /* je              */ case 1: result = +(a === b || (count > 2 && a === c) || (count > 3 && a === values[3])); break;
          /* jl              */ case 2: result = +(signed(a) < signed(b)); break;
          /* jg              */ case 3: result = +(signed(a) > signed(b)); break;
          /* dec_chk         */ case 4: result = +(stack.add(a, -1) < signed(b)); break;
          /* inc_chk         */ case 5: result = +(stack.add(a, 1) > signed(b)); break;
          /* jin             */ case 6: result = +(objects.parent(a) === b); break;
          /* test            */ case 7: result = +((a & b) === b); break;
          /* or              */ case 8: result = a | b; break;
          /* and             */ case 9: result = a & b; break;
          /* test_attr       */ case 10: result = +objects.hasAttribute(a, b); break;
          /* store           */ case 13: stack.replace(a, b); break;
          /* loadw           */ case 15: result = view.getUint16((a + 2 * b) & 0xffff); break;
          /* loadb           */ case 16: result = view.getUint8((a + b) & 0xffff); break;
          /* get_prop        */ case 17: result = objects.property(a, b); break;
          /* get_prop_addr   */ case 18: result = objects.propertyAddress(a, b); break;
          /* add             */ case 20: result = a + b; break;
          /* sub             */ case 21: result = a - b; break;
          /* mul             */ case 22: result = Math.imul(a, b); break;
          /* div             */ case 23: result = (signed(a) / signed(b)) | 0; break;
          /* mod             */ case 24: result = (signed(a) % signed(b)) | 0; break;
          /* throw           */ case 28: pc = stack.unwind(b, a); break block;

          /* jz              */ case 128: result = +(a === 0); break;
          /* get_sibling     */ case 129: result = objects.sibling(a); break;
          /* get_child       */ case 130: result = objects.child(a); break;
          /* get_parent      */ case 131: result = objects.parent(a); break;
          /* get_prop_len    */ case 132: result = objects.propertySize(a); break;
          /* inc             */ case 133: stack.add(a, 1); break;
          /* dec             */ case 134: stack.add(a, -1); break;
          /* ret             */ case 139: pc = stack.leave(a); break block;
          /* jump            */ case 140: pc += signed(a) - 2; break block;

          /* rtrue           */ case 176: pc = stack.leave(1); break block;
          /* rfalse          */ case 177: pc = stack.leave(0); break block;
          /* print           */ case 178: terminal.printString(a); break;
          /* print_ret       */ case 179: terminal.printString(a); terminal.print("\r"); pc = stack.leave(1); break block;
          /* restart         */ case 183: pc = this.restart(); break block;
          /* ret_popped      */ case 184: pc = stack.leave(stack.read(0)); break block;
          /* quit            */ case 186: return { pc, request: null };

          /* storew          */ case 225: dynamic.setUint16((a + 2 * b) & 0xffff, c); break;
          /* storeb          */ case 226: dynamic.setUint8((a + b) & 0xffff, c); break;
          /* read            */ case 228: return { pc, request: { kind: "line", storer, textBuffer: a, parseBuffer: b } };
          /* push            */ case 232: stack.write(0, a); break;
          /* read_char       */ case 246: return { pc, request: { kind: "key", storer } };

          /* the calls       */ case 25: case 26: case 136: case 143: case 224: case 236: case 249: case 250:
            pc = this.call(now, a, b, c); break block;
          default: result = this.runRare(now, a, b, c);
        }

        if (storer !== NOWHERE) stack.write(storer, result);
        if ((result !== 0) === now.branchIf) {
          const { target } = now;
          pc = target === 0 || target === 1 ? stack.leave(target) : target;
          break;
        }
      }
      budget.spend(instructions);
    }
    throw new Crash("loop");
  }

  /**
   * These are apart so that V8 need not compile the loop again whenever it first meets one. What has no row gives 0:
   * saves and restores fail, and colours, styles, sounds, scripts and version 3's status line are ignored.
   */
  private runRare({ opcode, count }: Instruction, a: number, b: number, c: number): number {
    const { image, vm, stack, objects, terminal, values, budget } = this;
    const { screen } = terminal;
    const d = count > 3 ? (values[3] ?? 0) : 0;
    // biome-ignore format: a table, with a row for each instruction
    switch (opcode) {
      /* set_attr        */ case 11: objects.setAttribute(a, b, true); break;
      /* clear_attr      */ case 12: objects.setAttribute(a, b, false); break;
      /* insert_obj      */ case 14: objects.insert(a, b); break;
      /* get_next_prop   */ case 19: return objects.nextProperty(a, b);
      /* print_addr      */ case 135: terminal.printString(a); break;
      /* remove_obj      */ case 137: objects.remove(a); break;
      /* print_obj       */ case 138: terminal.printName(objects.propertyTable(a)); break;
      /* print_paddr     */ case 141: terminal.printString(a * image.packing); break;
      /* load            */ case 142: return stack.peek(a);
      /* pop, then catch */ case 185: return image.version < 5 ? stack.read(0) : stack.depth + 1;
      /* new_line        */ case 187: terminal.print("\r"); break;
      /* verify, piracy  */ case 189: case 191: return 1;
      /* put_prop        */ case 227: objects.setProperty(a, b, c); break;
      /* print_char      */ case 229: terminal.print(terminal.text.character(a)); break;
      /* print_num       */ case 230: terminal.print(String(signed(a))); break;
      /* random          */ case 231: return roll(this.dice, signed(a));
      /* pull            */ case 233: stack.replace(a, stack.read(0)); break;
      /* split_window    */ case 234: screen.split(a); break;
      /* set_window      */ case 235: screen.selectWindow(a); break;
      /* erase_window    */ case 237: screen.eraseWindow(signed(a)); break;
      /* erase_line      */ case 238: budget.spend(SCREEN_COLUMNS); screen.eraseLine(); break;
      /* set_cursor      */ case 239: screen.moveCursor(a - 1, b - 1); break;
      /* get_cursor      */ case 240: terminal.writeCursor(a); break;
      /* output_stream   */ case 243: terminal.selectStream(signed(a), b); break;
      /* scan_table      */ case 247: return this.scanTable(a, b, c, d || WORD_ENTRIES);
      /* not             */ case 248: return ~a;
      /* tokenise        */ case 251: terminal.tokenise(a, b, c, d); break;
      /* encode_text     */ case 252: budget.spend(b); vm.encode_text(a, b, c, d); break;
      /* copy_table      */ case 253: budget.spend(Math.abs(signed(c))); vm.copy_table(a, b, c); break;
      /* print_table     */ case 254: budget.spend(b * (c || 1)); vm.print_table(a, b, c, d); break;
      /* check_arg_count */ case 255: return +(a > 0 && a <= stack.argumentCount);
      /* log_shift       */ case 1002: return vm.log_shift(a, signed(b));
      /* art_shift       */ case 1003: return vm.art_shift(signed(a), signed(b));
      /* set_font        */ case 1004: return +(a === 0 || a === 1 || a === 4);
      /* the two of undo */ case 1009: case 1010: return UNAVAILABLE;
      /* print_unicode   */ case 1011: terminal.print(String.fromCharCode(a)); break;
      /* check_unicode   */ case 1012: return terminal.supportOf(a);
      /* gestalt         */ case 1030: return vm.gestalt(a);
    }
    return 0;
  }

  /** Only the entries up to a match are work. */
  private scanTable(key: number, table: number, entries: number, form: number): number {
    const { view } = this.image;
    const size = form & 0x7f;
    for (let entry = 0; size > 0 && entry < entries; entry++) {
      const at = table + entry * size;
      if ((form & 0x80 ? view.getUint16(at) : view.getUint8(at)) !== key) continue;
      this.budget.spend(entry);
      return at;
    }
    this.budget.spend(entries);
    return 0;
  }

  private evaluate(operand: Operand): number {
    return operand < 0 ? this.stack.read(~operand) : operand;
  }

  /** Gives the address to go on from. Routine 0 returns false at once. */
  private call({ count, storer, end }: Instruction, routine: number, b: number, c: number): number {
    this.onCall(routine, end);
    this.values[1] = b;
    this.values[2] = c;
    if (routine !== 0) return this.stack.enter(routine * this.image.packing, this.values, count, storer, end);
    if (storer !== NOWHERE) this.stack.write(storer, 0);
    return end;
  }
}
