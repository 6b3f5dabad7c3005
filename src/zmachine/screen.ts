import type { Quirks } from "./quirks.js";

export const SCREEN_ROWS = 232;
export const SCREEN_COLUMNS = 128;

/** What is left of the screen between turns. */
export interface ScreenState {
  readonly inUpper: boolean;
  readonly height: number;
  readonly row: number;
  readonly column: number;
  readonly upper: readonly string[];
}

export const BLANK_SCREEN: ScreenState = { inUpper: false, height: 0, row: 0, column: 0, upper: [] };

/** Changes a run of text before it is laid out in the upper window. */
export type Rewrite = (text: string) => string;

/** One turn's output: a stream of text in the main window, and a grid above it. */
export class Screen {
  main = "";
  /** All that was printed to the upper window, before any rewriting. */
  upperText = "";
  private upper: string[];
  private inUpper: boolean;
  private height: number;
  private row: number;
  private column: number;
  /** Text printed since the cursor last moved. */
  private run = "";

  constructor(
    state: ScreenState,
    private readonly quirks: Quirks = {},
    private readonly rewrite?: Rewrite,
  ) {
    this.inUpper = state.inUpper;
    this.height = state.height;
    this.row = state.row;
    this.column = state.column;
    this.upper = [...state.upper];
  }

  state(): ScreenState {
    return {
      inUpper: this.inUpper,
      height: this.height,
      ...this.cursor(),
      upper: this.rows().slice(0, this.height),
    };
  }

  /** Rows below the split stay until the turn ends, as that is how stories show a quotation. */
  rows(): readonly string[] {
    this.layOut();
    return this.upper;
  }

  cursor(): { row: number; column: number } {
    this.layOut();
    return { row: this.row, column: this.column };
  }

  /** Whether it went to the main window. */
  print(text: string): boolean {
    if (this.inUpper) this.run += text;
    else this.main += text;
    return !this.inUpper;
  }

  split(height: number): void {
    this.height = Math.min(height, SCREEN_ROWS);
  }

  selectWindow(window: number): void {
    this.layOut();
    this.inUpper = window !== 0;
    this.moveCursor(0, 0);
  }

  moveCursor(row: number, column: number): void {
    if (!this.inUpper) return;
    this.layOut();
    this.row = Math.max(0, Math.min(row, SCREEN_ROWS - 1));
    this.column = Math.max(0, Math.min(column, SCREEN_COLUMNS - 1));
  }

  /** Erasing the main window takes nothing back: the player has seen it. */
  eraseWindow(window: number): void {
    if (window === 0) return;
    this.layOut();
    this.upper = [];
    this.moveCursor(0, 0);
    if (window === -1) {
      this.height = 0;
      this.inUpper = false;
    }
  }

  eraseLine(): void {
    if (this.inUpper) this.overwrite(" ".repeat(Math.max(0, SCREEN_COLUMNS - this.cursor().column)));
  }

  private layOut(): void {
    const { run } = this;
    if (run === "") return;
    this.run = "";
    this.upperText += run;
    (this.rewrite?.(run) ?? run).split(/[\r\n]/).forEach((part, index) => {
      if (index > 0) this.moveCursor(this.row + 1, 0);
      this.overwrite(part);
      this.column += part.length;
    });
  }

  private overwrite(text: string): void {
    const width = this.quirks.looseLimits ? Infinity : SCREEN_COLUMNS;
    if (this.column >= width) return;
    while (this.upper.length <= this.row) this.upper.push("");
    const line = (this.upper[this.row] ?? "").padEnd(this.column);
    let rest = line.slice(this.column + text.length);
    // Some stories write a place's name over the last one without clearing it: "Entry Hallr Street".
    if (this.row === 0 && this.column === 1)
      rest = rest.replace(/^ ?\S+(?: \S+)*/, (old) => " ".repeat(old.length));
    this.upper[this.row] = (line.slice(0, this.column) + text + rest).slice(0, width);
  }
}
