/** Bounded, because some stories put objects inside each other. */
const MAX_DEPTH = 32;
const GLOBALS = 240;
export const [PARENT, SIBLING, CHILD] = [0, 1, 2];
const FNV_PRIME = 0x01000193;

/** The bytes in one unit of a packed address, or of the header's file length. */
export function packingOf(version: number): number {
  return version === 3 ? 2 : version === 8 ? 8 : 4;
}

/** A read-only view of a story's dynamic memory: its globals and its object tree. */
export class Memory {
  private readonly small: boolean;
  private readonly entrySize: number;
  /** Where object 0 would be. */
  private readonly objects: number;

  constructor(readonly bytes: Uint8Array) {
    this.small = this.byte(0) === 3;
    this.entrySize = this.small ? 9 : 14;
    this.objects = this.word(0x0a) + (this.small ? 62 : 126) - this.entrySize;
  }

  byte(address: number): number {
    return this.bytes[address] ?? 0;
  }

  word(address: number): number {
    return (this.byte(address) << 8) | this.byte(address + 1);
  }

  /** Globals are counted from 0. */
  global(index: number): number {
    return this.word(this.word(0x0c) + 2 * index);
  }

  /** Every global as one character, for comparing. A string is much cheaper to make and keep than a typed array. */
  globals(): string {
    const { buffer, byteOffset, length } = this.bytes;
    const start = this.word(0x0c);
    return Buffer.from(buffer, byteOffset, length).toString("utf16le", start, start + 2 * GLOBALS);
  }

  signedGlobal(index: number): number {
    return (this.global(index) << 16) >> 16;
  }

  /** The objects end where the first one's properties begin. */
  get objectCount(): number {
    return Math.floor((this.propertyTable(1) - this.entry(1)) / this.entrySize);
  }

  get attributeCount(): number {
    return this.small ? 32 : 48;
  }

  parent(object: number): number {
    return this.small ? this.byte(this.entry(object) + 4) : this.word(this.entry(object) + 6);
  }

  isWithin(object: number, ancestor: number): boolean {
    for (
      let at = this.parent(object), depth = 0;
      at !== 0 && depth < MAX_DEPTH;
      at = this.parent(at), depth++
    ) {
      if (at === ancestor) return true;
    }
    return false;
  }

  /** A copy in which these objects are nowhere. */
  without(objects: readonly number[]): Memory {
    const bytes = this.bytes.slice();
    const view = new DataView(bytes.buffer);
    const at = (object: number, link: number): number =>
      this.entry(object) + (this.small ? 4 + link : 6 + 2 * link);
    const get = (address: number): number => (this.small ? view.getUint8(address) : view.getUint16(address));
    const set = (address: number, to: number): void =>
      this.small ? view.setUint8(address, to) : view.setUint16(address, to);
    for (const object of objects) {
      for (let other = this.objectCount; other > 0; other--)
        for (const link of [at(other, SIBLING), at(other, CHILD)])
          if (get(link) === object) set(link, get(at(object, SIBLING)));
      set(at(object, PARENT), 0);
      set(at(object, SIBLING), 0);
    }
    return new Memory(bytes);
  }

  hasAttribute(object: number, attribute: number): boolean {
    return (this.byte(this.entry(object) + (attribute >> 3)) & (0x80 >> (attribute & 7))) !== 0;
  }

  propertyTable(object: number): number {
    return this.word(this.entry(object) + this.entrySize - 2);
  }

  /** The first word, or only byte, of each of an object's properties. */
  properties(object: number): Map<number, number> {
    return new Map(
      this.propertyList(object).map(({ number, at, size }) => [
        number,
        size === 1 ? this.byte(at) : this.word(at),
      ]),
    );
  }

  /** Every 16-bit word of an object's properties. The words that name it are among them. */
  propertyWords(object: number): number[] {
    return this.propertyList(object).flatMap(({ at, size }) =>
      Array.from({ length: size >> 1 }, (_, index) => this.word(at + 2 * index)),
    );
  }

  private propertyList(object: number): { number: number; at: number; size: number }[] {
    const list = [];
    const table = this.propertyTable(object);
    for (let at = table + 1 + 2 * this.byte(table); this.byte(at) !== 0; ) {
      const head = this.byte(at++);
      let size = head & 0x40 ? 2 : 1;
      if (this.small) size = (head >> 5) + 1;
      else if (head & 0x80) size = this.byte(at++) & 0x3f || 64;
      list.push({ number: head & (this.small ? 0x1f : 0x3f), at, size });
      at += size;
    }
    return list;
  }

  /**
   * A hash of the place and attributes of every object that is in `room` or in no room, as doors often are.
   * So it is blind to clocks, and to characters who move unseen. With room 0, every object counts.
   */
  hashAround(room: number): number {
    const rooms = this.parent(room);
    const isElsewhere = (object: number): boolean => {
      for (let at = object, depth = 0; at !== 0 && at !== room && depth < MAX_DEPTH; depth++) {
        const parent = this.parent(at);
        if (parent === rooms || (parent === 0 && at === object)) return true;
        at = parent;
      }
      return false;
    };
    const length = this.small ? 5 : 8;
    let hash = room;
    for (let object = this.objectCount; object > 0; object--) {
      if (room !== 0 && isElsewhere(object)) continue;
      hash ^= object << 8;
      for (let at = this.entry(object), end = at + length; at < end; at++) {
        hash = Math.imul(hash ^ this.byte(at), FNV_PRIME);
      }
    }
    return hash;
  }

  private entry(object: number): number {
    return this.objects + this.entrySize * object;
  }
}
