import { InputError } from "../core/errors.js";
import { Memory, packingOf } from "./memory.js";
import type { Quirks } from "./quirks.js";
import { SCREEN_COLUMNS, SCREEN_ROWS } from "./screen.js";

const [FLAGS_1, FLAGS_2] = [0x01, 0x11];
const [NO_STATUS_LINE, SPLIT_SCREEN, TIMED_INPUT] = [0x10, 0x20, 0x80];
const [BLACK, WHITE] = [2, 9];

/** A story as it is loaded to run. A read past its end, or a write past its dynamic memory, throws. */
export class Image {
  readonly version: number;
  readonly packing: number;
  /** All of memory, for reading. */
  readonly bytes: Uint8Array;
  readonly view: DataView;
  /** Dynamic memory, which is all that a story can write. */
  readonly dynamicBytes: Uint8Array;
  readonly dynamic: DataView;
  private readonly original: Uint8Array;

  /** `source` names the story in errors. */
  constructor(
    story: Uint8Array,
    source: string,
    readonly quirks: Quirks,
  ) {
    const header = new Memory(story);
    const staticStart = header.word(0x0e);
    this.version = header.byte(0);
    this.packing = packingOf(this.version);
    if (![3, 4, 5, 8].includes(this.version) || staticStart < 64) {
      throw new InputError(`${source} is not a Z-machine story of version 3, 4, 5 or 8.`);
    }
    if (Math.max(header.word(0x1a) * this.packing, staticStart) > story.length) {
      throw new InputError(`${source} is cut short: it is smaller than its header says.`);
    }
    this.bytes = new Uint8Array(story);
    this.view = new DataView(this.bytes.buffer);
    this.dynamicBytes = this.bytes.subarray(0, staticStart);
    this.dynamic = new DataView(this.bytes.buffer, 0, staticStart);
    this.original = this.dynamicBytes.slice();
  }

  /** Makes dynamic memory as it is when a game begins. */
  reset(): void {
    this.dynamicBytes.set(this.original);
    this.writeHeader();
  }

  /** The same, but for the flags that outlast a `restart`. */
  restart(): void {
    const flags = this.dynamic.getUint8(FLAGS_2);
    this.dynamicBytes.set(this.original);
    this.dynamic.setUint8(FLAGS_2, flags);
    this.writeHeader();
  }

  /** It offers no more than the terminal does (sections 8 and 11 of the Standard). The sizes and names are Frotz's. */
  private writeHeader(): void {
    const { dynamic, version } = this;
    const { frotzHeader } = this.quirks;
    dynamic.setUint16(0x32, 0x0100);
    if (version === 3) {
      const offers = SPLIT_SCREEN | (frotzHeader ? 0 : NO_STATUS_LINE);
      dynamic.setUint8(FLAGS_1, (dynamic.getUint8(FLAGS_1) & 0x8f) | offers);
    } else {
      dynamic.setUint8(FLAGS_1, frotzHeader ? TIMED_INPUT : 0);
      dynamic.setUint8(FLAGS_2, dynamic.getUint8(FLAGS_2) & 0x47);
      this.dynamicBytes.set([1, "F".charCodeAt(0), SCREEN_ROWS, SCREEN_COLUMNS], 0x1e);
    }
    if (version >= 5) {
      dynamic.setUint16(0x22, SCREEN_COLUMNS);
      dynamic.setUint16(0x24, SCREEN_ROWS);
      dynamic.setUint16(0x26, 0x0101);
      if (!frotzHeader) this.dynamicBytes.set([BLACK, WHITE], 0x2c);
    }
  }
}
