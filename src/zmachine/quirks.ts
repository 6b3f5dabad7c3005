/** Ways in which a machine departs from the Z-Machine Standard, so that it can replay what another one played. */
export interface Quirks {
  /** The header is Frotz's, which offers timed input and a status line, and names no colours. */
  frotzHeader?: boolean;
  /** Text that the story has put in its input buffer is overwritten, and every character is said to be typeable. */
  looseInput?: boolean;
  /** Only blocks and the main window's text count against a turn, and the upper window has no right edge. */
  looseLimits?: boolean;
}
