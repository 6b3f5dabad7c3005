// Takes the place of Glk, which is one per process and has files. ifvms's I/O instructions end here.
import type { InputRequest, Vm } from "./ifvms.js";
import { BLANK_SCREEN, Screen } from "./screen.js";

const ENTER = 13;

export interface Terminal {
  screen: Screen;
  request: InputRequest | null;
  /** Output stream 1, the screen, can be switched off. */
  muted: boolean;
  /** Open selections of output stream 3, which prints to memory. */
  captures: { table: number; text: string }[];
}

export function attachTerminal(vm: Vm): Terminal {
  const terminal: Terminal = { screen: new Screen(BLANK_SCREEN), request: null, muted: false, captures: [] };
  const ignore = (): void => {};
  const failFileAccess = (pc: number): void => {
    vm.pc = pc;
    vm.stop = 0;
    vm.save_restore_handler(null);
  };

  Object.assign(vm, {
    Glk: { glk_exit: ignore },
    init_io: () => terminal.screen.eraseWindow(-1),
    _print(text: string): void {
      const capture = terminal.captures.at(-1);
      if (capture) capture.text += text;
      else if (!terminal.muted) terminal.screen.print(text);
    },
    output_stream(selector: number, table: number): void {
      const stream = (selector << 16) >> 16;
      if (Math.abs(stream) === 1) terminal.muted = stream < 0;
      if (stream === 3) terminal.captures.push({ table, text: "" });
      const capture = stream === -3 && terminal.captures.pop();
      if (!capture) return;
      vm.ram.setUint16(capture.table, capture.text.length);
      vm.ram.setUint8Array(capture.table + 2, vm.text_to_zscii(capture.text));
    },
    input_stream(): void {
      vm.stop = 0;
    },
    read(storer: number, textBuffer: number, parseBuffer = 0): void {
      terminal.request = { kind: "line", storer, textBuffer, parseBuffer };
    },
    read_char(storer: number): void {
      terminal.request = { kind: "key", storer };
    },
    save: failFileAccess,
    restore: failFileAccess,
    split_window: (height: number) => terminal.screen.split(height),
    set_window: (window: number) => terminal.screen.selectWindow(window),
    set_cursor: (row: number, column: number) => terminal.screen.moveCursor(row, column),
    get_cursor(table: number): void {
      const { row, column } = terminal.screen.cursor();
      vm.ram.setUint16(table, row + 1);
      vm.ram.setUint16(table + 2, column + 1);
    },
    erase_window: (window: number) => terminal.screen.eraseWindow(window),
    erase_line: () => terminal.screen.eraseLine(),
    set_font: (font: number) => (font === 0 || font === 1 || font === 4 ? 1 : 0),
    set_style: ignore,
    set_colour: ignore,
    set_true_colour: ignore,
    v3_status: ignore,
  });
  return terminal;
}

/** Answers the story's request with `input`. A key prompt takes its first character. */
export function type(vm: Vm, request: InputRequest, input: string): void {
  if (request.kind === "key") {
    vm.variable(request.storer, vm.text_to_zscii(input)[0] ?? ENTER);
    return;
  }
  const { textBuffer, parseBuffer } = request;
  const capacity = vm.ram.getUint8(textBuffer);
  const typed = vm.text_to_zscii(input.toLowerCase());
  if (vm.version < 5) {
    vm.ram.setUint8Array(textBuffer + 1, [...typed.slice(0, capacity - 1), 0]);
  } else {
    const line = typed.slice(0, capacity);
    vm.ram.setUint8Array(textBuffer + 1, [line.length, ...line]);
    vm.variable(request.storer, ENTER);
  }
  if (parseBuffer) vm.tokenise(textBuffer, parseBuffer);
}
