import { InputError } from "../core/errors.js";
import { type Fault, faultOf } from "./fault.js";
import { createVm, type Vm } from "./ifvms.js";
import { Image } from "./image.js";
import { NOWHERE } from "./instructions.js";
import { Memory } from "./memory.js";
import { type Pause, Processor } from "./processor.js";
import type { Quirks } from "./quirks.js";
import { createDice, type Dice } from "./random.js";
import { BLANK_SCREEN, type Rewrite, Screen, type ScreenState } from "./screen.js";
import { EMPTY_STACK, returnAddresses, type StackState } from "./stack.js";
import type { InputRequest } from "./terminal.js";

export type { Fault };

/** A game between turns. It is never changed, so keeping one is taking a snapshot. */
export interface MachineState {
  readonly memory: Memory;
  /** What the story is waiting for, or null once it has stopped for good. */
  readonly request: InputRequest | null;
  readonly pc: number;
  readonly stack: StackState;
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

/** A call of a routine. `site` is the address that it returns to. */
export interface Call {
  routine: number;
  site: number;
  depth: number;
}

/** A piece of text that has just gone to the main window. */
export interface Printing {
  piece: string;
  /** All of the turn's text so far. */
  text: string;
  /** How much had been printed when the caller of the running routine began. */
  callerStart: number;
}

/** Hears of calls to some routines, by packed address, and from some sites, with memory and text as they then are. */
export interface Watcher {
  routines: ReadonlySet<number>;
  sites?: ReadonlySet<number>;
  called(call: Call, memory: Memory, text: string): void;
  printed?(printing: Printing, memory: Memory): void;
}

/**
 * One story's interpreter, as a function from a state and a line to the next state. Any number of
 * games can be alive on it at once.
 */
export class Machine {
  private readonly image: Image;
  private readonly vm: Vm;
  private readonly processor: Processor;
  private readonly live: Memory;
  private watcher: Watcher | undefined;
  /** 1 for each routine that any watcher has asked for. It is read at every call, where a set is too slow. */
  private readonly watched = new Uint8Array(0x10000);
  /** By depth, how much had been printed when each running routine began. 0 if that was on an earlier turn. */
  private starts: number[] = [];

  /** `source` names the story in errors. */
  constructor(
    story: Uint8Array,
    source: string,
    quirks: Quirks = {},
    private readonly rewriteUpper?: Rewrite,
  ) {
    this.image = new Image(story, source, quirks);
    this.live = new Memory(this.image.dynamicBytes);
    try {
      this.vm = createVm(this.image.bytes, this.image.dynamicBytes.length);
    } catch {
      throw new InputError(`${source} is not a Z-machine story, or is damaged.`);
    }
    this.processor = new Processor(this.image, this.vm, (routine, site) => this.called(routine, site));
    this.processor.terminal.onPrint = (piece) => this.printed(piece);
  }

  start(seed: number): Output {
    this.image.reset();
    return this.run(createDice(seed), BLANK_SCREEN, undefined, () => this.processor.restart());
  }

  send(state: MachineState, line: string, watcher?: Watcher): Output {
    const { stack, terminal } = this.processor;
    const { request } = state;
    if (!request) return { state, text: "", upper: [], upperText: "", fault: null };
    this.image.dynamicBytes.set(state.memory.bytes);
    stack.load(state.stack);
    return this.run({ ...state.dice }, state.screen, watcher, () => {
      const key = terminal.type(request, line);
      if (request.storer !== NOWHERE) stack.write(request.storer, key);
      return state.pc;
    });
  }

  /** The same for any two words that the story takes for one, as its dictionary keeps only their first letters. */
  wordKey(word: string): string {
    return this.processor.terminal.text.key(word);
  }

  readsAs(typed: string, word: string): boolean {
    return this.wordKey(typed) === this.wordKey(word);
  }

  /** The first byte of data in a word's dictionary entry, which parsers use for its parts of speech. */
  wordFlags(word: string): number | undefined {
    const entry = this.wordAddress(word);
    return entry === undefined ? undefined : this.image.bytes[entry + (this.vm.version3 ? 4 : 6)];
  }

  /** Where a word's dictionary entry is. An object lists the words for it by these addresses. */
  wordAddress(word: string): number | undefined {
    return this.processor.terminal.text.entry(word);
  }

  /** An object's printed name. */
  objectName(memory: Memory, object: number): string {
    const table = memory.propertyTable(object);
    const words = memory.byte(table);
    return words === 0 ? "" : this.processor.terminal.text.nameAt(table, words);
  }

  private called(routine: number, site: number): void {
    const { watcher, processor } = this;
    this.starts[processor.stack.depth + 1] = processor.terminal.screen.main.length;
    if (watcher && ((this.watched[routine] && watcher.routines.has(routine)) || watcher.sites?.has(site)))
      watcher.called(
        { routine, site, depth: processor.stack.depth },
        this.live,
        processor.terminal.screen.main,
      );
  }

  private printed(piece: string): void {
    const { stack, terminal } = this.processor;
    const callerStart = this.starts[stack.depth - 1] ?? 0;
    this.watcher?.printed?.({ piece, text: terminal.screen.main, callerStart }, this.live);
  }

  /** Plays a turn. `begin` gives the address to run from. */
  private run(
    dice: Dice,
    screenState: ScreenState,
    watcher: Watcher | undefined,
    begin: () => number,
  ): Output {
    const { processor } = this;
    const screen = new Screen(screenState, this.image.quirks, this.rewriteUpper);
    processor.budget.renew();
    processor.terminal.beginTurn(screen);
    processor.dice = dice;
    this.watcher = watcher;
    for (const routine of watcher?.routines ?? []) this.watched[routine] = 1;
    this.starts = [];
    let pause: Pause = { pc: 0, request: null };
    let fault: Fault | null = null;
    try {
      pause = processor.run(begin());
    } catch (error) {
      fault = faultOf(error);
    }
    return {
      state: {
        memory: new Memory(this.image.dynamicBytes.slice()),
        request: pause.request,
        pc: pause.pc,
        stack: pause.request ? processor.stack.save() : EMPTY_STACK,
        dice,
        screen: screen.state(),
      },
      text: screen.main.replaceAll("\r", "\n"),
      upper: screen.rows(),
      upperText: screen.upperText,
      fault,
    };
  }
}

/** The sites of the calls that are still running, outermost first. */
export const callSites = ({ stack }: MachineState): number[] => returnAddresses(stack);
