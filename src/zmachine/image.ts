import { InputError } from "../core/errors.js";
import { Memory, packingOf } from "./memory.js";
import { SCREEN_COLUMNS, SCREEN_ROWS } from "./screen.js";

const FLAGS_2 = 0x11;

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
  constructor(story: Uint8Array, source: string) {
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

  /** Frotz's, on which the benchmark was made. Infocom's parsers read parts of it by accident, so every byte counts. */
  private writeHeader(): void {
    const { dynamic, version } = this;
    dynamic.setUint16(0x32, 0x0100);
    if (version === 3) {
      dynamic.setUint8(0x01, (dynamic.getUint8(0x01) & 0x8f) | 0x20);
    } else {
      dynamic.setUint8(0x01, 0x80);
      dynamic.setUint8(FLAGS_2, dynamic.getUint8(FLAGS_2) & 0x47);
      this.dynamicBytes.set([1, "F".charCodeAt(0), SCREEN_ROWS, SCREEN_COLUMNS], 0x1e);
    }
    if (version >= 5) {
      dynamic.setUint16(0x22, SCREEN_COLUMNS);
      dynamic.setUint16(0x24, SCREEN_ROWS);
      dynamic.setUint16(0x26, 0x0101);
    }
  }
}
