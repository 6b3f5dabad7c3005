import { InputError, messageOf } from "../core/errors.js";
import { behaveLikeFrotz } from "./frotz.js";
import { attachTerminal, type Terminal, type } from "./headless.js";
import { createVm, type InputRequest, stock, type Vm } from "./ifvms.js";
import { Memory, packingOf } from "./memory.js";
import { createDice, type Dice, roll } from "./random.js";
import { BLANK_SCREEN, type Rewrite, Screen, type ScreenState } from "./screen.js";
import { speedUp } from "./tuning.js";

/** The longest turn of any walkthrough runs 12,540 blocks. A count, unlike a clock, replays exactly. */
const MAX_BLOCKS_PER_TURN = 500_000;
const MAX_CHARS_PER_TURN = 100_000;

/** A game between turns. It is never changed, so keeping one is taking a snapshot. */
export interface MachineState {
  readonly memory: Memory;
  /** What the story is waiting for, or null once it has stopped for good. */
  readonly request: InputRequest | null;
  readonly pc: number;
  readonly stack: Uint8Array;
  readonly frames: readonly number[];
  readonly frameptr: number;
  readonly sp: number;
  readonly dice: Readonly<Dice>;
  readonly screen: ScreenState;
}

export interface Output {
  state: MachineState;
  /** The main window's text, unwrapped. */
  text: string;
  /** The upper window's rows. */
  upper: readonly string[];
  /** What was printed there on this turn, as a stream. */
  upperText: string;
  /** Why the turn was cut short, if it was. */
  fault: Fault | null;
}

export interface Fault {
  kind: "loop" | "memory" | "stack" | "instruction" | "objects" | "other";
  /** JavaScript's own words, which mean nothing to a player. */
  message: string;
}

/** A call of a routine. `site` is the address that it returns to. */
export interface Call {
  routine: number;
  site: number;
  depth: number;
}

/** Hears of calls to some routines, by packed address, and from some sites, with memory and text as they then are. */
export interface Watcher {
  routines: ReadonlySet<number>;
  sites?: ReadonlySet<number>;
  called(call: Call, memory: Memory, text: string): void;
}

/**
 * One story's interpreter, as a function from a state and a line to the next state. Any number of
 * games can be alive on it at once, and they share its compiled code.
 */
export class Machine {
  private readonly vm: Vm;
  private readonly terminal: Terminal;
  private readonly live: Memory;
  private dice = createDice(0);
  private watcher: Watcher | undefined;

  /** `source` names the story in errors. */
  constructor(
    story: Uint8Array,
    source: string,
    private readonly rewriteUpper?: Rewrite,
  ) {
    checkHeader(story, source);
    const vm = createVm(story);
    this.vm = vm;
    this.live = new Memory(new Uint8Array(vm.ram.buffer, 0, vm.staticmem));
    this.terminal = attachTerminal(vm);
    behaveLikeFrotz(vm);
    speedUp(vm);
    Object.assign(vm, {
      random: (range: number) => roll(this.dice, range),
      call: (routine: number, storer: number, next: number, args: number[]) => {
        const { watcher } = this;
        if (watcher && (watcher.routines.has(routine) || watcher.sites?.has(next)))
          watcher.called(
            { routine, site: next, depth: vm.frames.length },
            this.live,
            this.terminal.screen.main,
          );
        stock.call.call(vm, routine, storer, next, args);
      },
    });
    try {
      vm.restart();
    } catch {
      throw new InputError(`${source} is not a Z-machine story, or is damaged.`);
    }
  }

  start(seed: number): Output {
    // A restart keeps some header flags, which may be another game's.
    this.live.bytes.set(this.vm.origram);
    return this.run(createDice(seed), BLANK_SCREEN, undefined, () => this.vm.restart());
  }

  send(state: MachineState, line: string, watcher?: Watcher): Output {
    const { vm } = this;
    const { request } = state;
    if (!request) return { state, text: "", upper: [], upperText: "", fault: null };
    this.live.bytes.set(state.memory.bytes);
    new Uint8Array(vm.stack.buffer).set(state.stack);
    vm.pc = state.pc;
    vm.frames = [...state.frames];
    vm.frameptr = state.frameptr;
    vm.sp = state.sp;
    vm.make_stacks();
    // A story's further dictionaries live in dynamic memory, so one game's may not be another's.
    vm.dictionaries = { [vm.dict]: vm.dictionaries[vm.dict] };
    return this.run({ ...state.dice }, state.screen, watcher, () => type(vm, request, line));
  }

  /** Whether the story takes two words for one, as its dictionary keeps only their first letters. */
  readsAs(typed: string, word: string): boolean {
    return this.dictionaryKey(typed) === this.dictionaryKey(word);
  }

  /** The first byte of data in a word's dictionary entry, which parsers use for its parts of speech. */
  wordFlags(word: string): number | undefined {
    const { vm } = this;
    const entry = vm.dictionaries[vm.dict]?.[this.dictionaryKey(word)];
    return entry === undefined ? undefined : vm.m.getUint8(entry + (vm.version3 ? 4 : 6));
  }

  /** Where a word's dictionary entry is. An object lists the words for it by these addresses. */
  wordAddress(word: string): number | undefined {
    return this.vm.dictionaries[this.vm.dict]?.[this.dictionaryKey(word)];
  }

  /** An object's printed name. */
  objectName(memory: Memory, object: number): string {
    const table = memory.propertyTable(object);
    const words = memory.byte(table);
    return words === 0 ? "" : String(this.vm.decode(table + 1, 2 * words));
  }

  private dictionaryKey(word: string): string {
    return String(this.vm.encode(this.vm.text_to_zscii(word)));
  }

  private run(dice: Dice, screenState: ScreenState, watcher: Watcher | undefined, begin: () => void): Output {
    const { vm, terminal } = this;
    const screen = new Screen(screenState, this.rewriteUpper);
    Object.assign(terminal, { screen, request: null, muted: false, captures: [] });
    this.dice = dice;
    this.watcher = watcher;
    let fault: Fault | null;
    try {
      begin();
      fault = this.execute(screen) ? null : { kind: "loop", message: "" };
    } catch (error) {
      fault = faultOf(messageOf(error), vm);
    }
    const request = fault ? null : terminal.request;
    return {
      state: {
        memory: new Memory(this.live.bytes.slice()),
        request,
        pc: vm.pc,
        stack: new Uint8Array(vm.stack.buffer.slice(0, request ? vm.s.byteOffset + 2 * vm.sp : 0)),
        frames: vm.frames.slice(),
        frameptr: vm.frameptr,
        sp: vm.sp,
        dice,
        screen: screen.state(),
      },
      text: screen.main.replaceAll("\r", "\n"),
      upper: screen.rows(),
      upperText: screen.upperText,
      fault,
    };
  }

  /** Runs until the story asks for input or quits. False if it does neither. */
  private execute(screen: Screen): boolean {
    const { vm } = this;
    vm.stop = 0;
    for (let blocks = 0; !vm.stop; blocks++) {
      if (blocks > MAX_BLOCKS_PER_TURN || screen.main.length > MAX_CHARS_PER_TURN) return false;
      const { pc } = vm;
      if (!vm.jit[pc]) vm.compile();
      const result = vm.jit[pc]?.(vm);
      if (result !== undefined) vm.ret(result);
    }
    return true;
  }
}

/** The sites of the calls that are still running, outermost first. */
export function callSites({ stack, frames, frameptr, request }: MachineState): number[] {
  const view = new DataView(stack.buffer);
  return request ? [...frames, frameptr].slice(1).map((frame) => view.getUint32(frame) >>> 8) : [];
}

function faultOf(message: string, vm: Vm): Fault {
  const kinds: [Fault["kind"], boolean][] = [
    ["stack", vm.frameptr > vm.stack.byteLength - 256 || /call stack/.test(message)],
    ["instruction", /opcode/i.test(message)],
    ["objects", /object tree/.test(message)],
    ["memory", /bounds|length|offset/i.test(message)],
  ];
  return { kind: kinds.find(([, fits]) => fits)?.[0] ?? "other", message };
}

function checkHeader(story: Uint8Array, source: string): void {
  const header = new Memory(story);
  const version = header.byte(0);
  const length = header.word(0x1a) * packingOf(version);
  const staticStart = header.word(0x0e);
  if (![3, 4, 5, 8].includes(version) || staticStart < 64) {
    throw new InputError(`${source} is not a Z-machine story of version 3, 4, 5 or 8.`);
  }
  if (Math.max(length, staticStart) > story.length) {
    throw new InputError(`${source} is cut short: it is smaller than its header says.`);
  }
}
