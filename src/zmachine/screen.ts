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

/** One turn's output: a stream of text in the main window, and a grid above it. */
export class Screen {
  main = "";
  /** Rows below the split stay until the turn ends, as that is how stories show a quotation. */
  upper: string[];
  private inUpper: boolean;
  private height: number;
  row: number;
  column: number;

  constructor(state: ScreenState) {
    this.inUpper = state.inUpper;
    this.height = state.height;
    this.row = state.row;
    this.column = state.column;
    this.upper = [...state.upper];
  }

  state(): ScreenState {
    const { inUpper, height, row, column } = this;
    return { inUpper, height, row, column, upper: this.upper.slice(0, height) };
  }

  print(text: string): void {
    if (!this.inUpper) {
      this.main += text;
      return;
    }
    text.split("\r").forEach((part, index) => {
      if (index > 0) this.moveCursor(this.row + 1, 0);
      this.overwrite(part);
      this.column += part.length;
    });
  }

  split(height: number): void {
    this.height = Math.min(height, SCREEN_ROWS);
  }

  selectWindow(window: number): void {
    this.inUpper = window !== 0;
    this.moveCursor(0, 0);
  }

  moveCursor(row: number, column: number): void {
    if (!this.inUpper) return;
    this.row = Math.max(0, Math.min(row, SCREEN_ROWS - 1));
    this.column = Math.max(0, Math.min(column, SCREEN_COLUMNS - 1));
  }

  /** Erasing the main window takes nothing back: the player has seen it. */
  eraseWindow(window: number): void {
    if (window === 0) return;
    this.upper = [];
    this.moveCursor(0, 0);
    if (window === -1) {
      this.height = 0;
      this.inUpper = false;
    }
  }

  eraseLine(): void {
    if (this.inUpper) this.overwrite(" ".repeat(Math.max(0, SCREEN_COLUMNS - this.column)));
  }

  private overwrite(text: string): void {
    while (this.upper.length <= this.row) this.upper.push("");
    const line = (this.upper[this.row] ?? "").padEnd(this.column);
    this.upper[this.row] = line.slice(0, this.column) + text + line.slice(this.column + text.length);
  }
}
