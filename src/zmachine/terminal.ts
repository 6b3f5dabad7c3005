import type { Budget } from "./budget.js";
import type { Vm } from "./ifvms.js";
import type { Image } from "./image.js";
import { BLANK_SCREEN, Screen } from "./screen.js";
import { Text } from "./text.js";

const ENTER = 13;
/** Looking a word up, or reading an entry of a dictionary, takes about as long as this many instructions. */
const WORD_WORK = 64;

/** What a `read` or `read_char` instruction is waiting for. Its result goes to the variable `storer`. */
export type InputRequest =
  { kind: "line"; storer: number; textBuffer: number; parseBuffer: number } | { kind: "key"; storer: number };

/** A story's input and output. It has no files: a transcript is never written, and no script is read. */
export class Terminal {
  readonly text: Text;
  screen = new Screen(BLANK_SCREEN);
  /** Hears of each piece of text once it is in the main window. */
  onPrint: ((piece: string) => void) | undefined;
  /** Output stream 1, the screen, can be switched off. */
  private muted = false;
  /** Open selections of output stream 3, which prints to memory. */
  private captures: { table: number; text: string }[] = [];

  constructor(
    private readonly image: Image,
    private readonly vm: Vm,
    private readonly budget: Budget,
  ) {
    this.text = new Text(vm);
    vm._print = (text) => this.print(text);
  }

  beginTurn(screen: Screen): void {
    this.screen = screen;
    this.muted = false;
    this.captures = [];
  }

  print(text: string): void {
    this.budget.spendChars(text.length);
    const capture = this.captures.at(-1);
    if (capture) capture.text += text;
    else if (!this.muted && this.screen.print(text)) this.onPrint?.(text);
  }

  printString(address: number): void {
    // A string can be long and print nothing.
    this.budget.spend(this.text.sizeAt(address));
    this.print(this.text.stringAt(address));
  }

  /** The name at the head of an object's property table. */
  printName(table: number): void {
    this.budget.spend(this.text.sizeAt(table + 1));
    this.print(this.text.nameAt(table, this.image.view.getUint8(table)));
  }

  /** A dictionary other than the story's own is read anew each time. */
  tokenise(textBuffer: number, parseBuffer: number, dictionary: number, skipUnknown: number): void {
    const { view } = this.image;
    const entries = this.text.isOwn(dictionary)
      ? 0
      : view.getUint16(dictionary + view.getUint8(dictionary) + 2);
    this.budget.spend(WORD_WORK * (1 + entries + view.getUint8(textBuffer + 1)));
    this.text.tokenise(textBuffer, parseBuffer, dictionary, skipUnknown);
  }

  /** The answer to `check_unicode`: 1 for a character that can be printed, and 3 if it can be typed too. */
  supportOf(code: number): number {
    return this.image.quirks.looseInput || this.vm.reverse_unicode_table[code] ? 3 : 1;
  }

  /** A negative number switches that stream off. */
  selectStream(stream: number, table: number): void {
    if (Math.abs(stream) === 1) this.muted = stream < 0;
    if (stream === 3) this.captures.push({ table, text: "" });
    const capture = stream === -3 && this.captures.pop();
    if (!capture) return;
    this.image.dynamic.setUint16(capture.table, capture.text.length);
    this.image.dynamicBytes.set(this.vm.text_to_zscii(capture.text), capture.table + 2);
  }

  writeCursor(table: number): void {
    const { row, column } = this.screen.cursor();
    this.image.dynamic.setUint16(table, row + 1);
    this.image.dynamic.setUint16(table + 2, column + 1);
  }

  /** Answers a request, and gives the key that ended it. A key prompt takes the first character. */
  type(request: InputRequest, input: string): number {
    if (request.kind === "key") return this.vm.text_to_zscii(input)[0] ?? ENTER;
    const { view, dynamicBytes, version, quirks } = this.image;
    const { textBuffer, parseBuffer } = request;
    const capacity = view.getUint8(textBuffer);
    // From version 5, what is typed follows any text that the story has left in the buffer.
    const left = version < 5 || quirks.looseInput ? 0 : view.getUint8(textBuffer + 1);
    const preloaded = this.vm.zscii_to_text(dynamicBytes.subarray(textBuffer + 2, textBuffer + 2 + left));
    const whole = this.vm.text_to_zscii((preloaded + input).toLowerCase());
    const line = whole.slice(0, version < 5 ? capacity - 1 : capacity);
    if (version < 5) line.push(0);
    else line.unshift(line.length);
    dynamicBytes.set(line, textBuffer + 1);
    if (parseBuffer) this.text.tokenise(textBuffer, parseBuffer);
    return ENTER;
  }
}
