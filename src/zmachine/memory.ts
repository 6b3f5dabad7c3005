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
    // The depth is bounded because some stories put objects inside each other.
    for (let at = this.parent(object), depth = 0; at !== 0 && depth < 32; at = this.parent(at), depth++) {
      if (at === ancestor) return true;
    }
    return false;
  }

  hasAttribute(object: number, attribute: number): boolean {
    return (this.byte(this.entry(object) + (attribute >> 3)) & (0x80 >> (attribute & 7))) !== 0;
  }

  propertyTable(object: number): number {
    return this.word(this.entry(object) + this.entrySize - 2);
  }

  /** The first word, or only byte, of each of an object's properties. */
  properties(object: number): Map<number, number> {
    const values = new Map<number, number>();
    const table = this.propertyTable(object);
    for (let at = table + 1 + 2 * this.byte(table); this.byte(at) !== 0; ) {
      const head = this.byte(at++);
      let size = head & 0x40 ? 2 : 1;
      if (this.small) size = (head >> 5) + 1;
      else if (head & 0x80) size = this.byte(at++) & 0x3f || 64;
      values.set(head & (this.small ? 0x1f : 0x3f), size === 1 ? this.byte(at) : this.word(at));
      at += size;
    }
    return values;
  }

  /** A hash of where every object is and which attributes it has. Clocks are elsewhere. */
  worldHash(): number {
    const { bytes, entrySize } = this;
    const length = this.small ? 5 : 8;
    const end = this.entry(this.objectCount + 1);
    let hash = 0x811c9dc5;
    for (let entry = this.entry(1); entry < end; entry += entrySize) {
      for (let at = entry; at < entry + length; at++) hash = Math.imul(hash ^ (bytes[at] ?? 0), 0x01000193);
    }
    return hash | 0;
  }

  private entry(object: number): number {
    return this.objects + this.entrySize * object;
  }
}
