import type { Budget } from "./budget.js";
import { Crash } from "./fault.js";
import type { Image } from "./image.js";
import { CHILD, PARENT, SIBLING } from "./memory.js";

const MAX_OBJECTS = 0xffff;

/** The object tree of a running story. Stories do touch object 0: as in Frotz, it has nothing and never changes. */
export class Objects {
  private readonly view: DataView;
  private readonly dynamic: DataView;
  /** Version 3 has smaller entries, and a byte for each link. */
  private readonly small: boolean;
  private readonly defaults: number;

  constructor(
    { view, dynamic, version }: Image,
    private readonly budget: Budget,
  ) {
    this.view = view;
    this.dynamic = dynamic;
    this.small = version === 3;
    this.defaults = view.getUint16(0x0a);
  }

  parent(object: number): number {
    return this.link(object, PARENT);
  }

  sibling(object: number): number {
    return this.link(object, SIBLING);
  }

  child(object: number): number {
    return this.link(object, CHILD);
  }

  insert(object: number, parent: number): void {
    if (object === 0 || parent === 0) return;
    this.remove(object);
    const next = this.child(parent);
    this.setLink(object, PARENT, parent);
    this.setLink(parent, CHILD, object);
    this.setLink(object, SIBLING, next);
  }

  remove(object: number): void {
    const parent = this.parent(object);
    if (parent === 0) return;
    const next = this.sibling(object);
    let previous = this.child(parent);
    if (previous === object) {
      this.setLink(parent, CHILD, next);
    } else {
      for (let hops = 0; this.sibling(previous) !== object; hops++) {
        if (hops > MAX_OBJECTS) throw new Crash("objects", "the object tree is broken");
        this.budget.spend(1);
        previous = this.sibling(previous);
      }
      this.setLink(previous, SIBLING, next);
    }
    this.setLink(object, PARENT, 0);
    this.setLink(object, SIBLING, 0);
  }

  hasAttribute(object: number, attribute: number): boolean {
    if (object === 0) return false;
    return (this.view.getUint8(this.entry(object) + (attribute >> 3)) & (0x80 >> (attribute & 7))) !== 0;
  }

  setAttribute(object: number, attribute: number, on: boolean): void {
    if (object === 0) return;
    const address = this.entry(object) + (attribute >> 3);
    const bit = 0x80 >> (attribute & 7);
    const flags = this.view.getUint8(address);
    this.dynamic.setUint8(address, on ? flags | bit : flags & ~bit);
  }

  /** It begins with the object's name: a count of words, then the words. */
  propertyTable(object: number): number {
    return this.view.getUint16(this.entry(object) + (this.small ? 7 : 12));
  }

  /** The address of a property's data, or 0 if the object lacks it. Properties are listed from the highest down. */
  propertyAddress(object: number, property: number): number {
    if (object === 0) return 0;
    let at = this.firstProperty(object);
    while (this.numberAt(at) > property) at = this.after(at);
    return this.numberAt(at) === property ? this.dataAt(at) : 0;
  }

  property(object: number, property: number): number {
    if (object === 0) return 0;
    const address = this.propertyAddress(object, property);
    if (address === 0) return this.view.getUint16(this.defaults + 2 * (property - 1));
    return this.holdsWord(address) ? this.view.getUint16(address) : this.view.getUint8(address);
  }

  setProperty(object: number, property: number, value: number): void {
    const address = this.propertyAddress(object, property);
    if (address === 0) return;
    if (this.holdsWord(address)) this.dynamic.setUint16(address, value);
    else this.dynamic.setUint8(address, value);
  }

  /** After one that the object lacks, the standard gives no answer. Stored runs had the address where the list ends. */
  nextProperty(object: number, property: number): number {
    if (object === 0) return 0;
    let at = this.firstProperty(object);
    for (let passed = 0; passed !== property; at = this.after(at)) {
      passed = this.numberAt(at);
      if (passed === 0) return this.dataAt(at);
    }
    return this.numberAt(at);
  }

  /** The size of the property whose data is at `address`. */
  propertySize(address: number): number {
    if (address === 0) return 0;
    const head = this.view.getUint8(address - 1);
    if (this.small) return (head >> 5) + 1;
    if (head & 0x80) return head & 0x3f || 64;
    return head & 0x40 ? 2 : 1;
  }

  private entry(object: number): number {
    return this.small ? this.defaults + 53 + 9 * object : this.defaults + 112 + 14 * object;
  }

  private link(object: number, link: number): number {
    if (object === 0) return 0;
    const entry = this.entry(object);
    return this.small ? this.view.getUint8(entry + 4 + link) : this.view.getUint16(entry + 6 + 2 * link);
  }

  private setLink(object: number, link: number, to: number): void {
    if (this.small) this.dynamic.setUint8(this.entry(object) + 4 + link, to);
    else this.dynamic.setUint16(this.entry(object) + 6 + 2 * link, to);
  }

  private firstProperty(object: number): number {
    const table = this.propertyTable(object);
    return table + 1 + 2 * this.view.getUint8(table);
  }

  private numberAt(at: number): number {
    return this.view.getUint8(at) & (this.small ? 0x1f : 0x3f);
  }

  private dataAt(at: number): number {
    return at + (!this.small && this.view.getUint8(at) & 0x80 ? 2 : 1);
  }

  private after(at: number): number {
    this.budget.spend(1);
    const head = this.view.getUint8(at);
    if (this.small) return at + 2 + (head >> 5);
    if (head & 0x80) return at + 2 + (this.view.getUint8(at + 1) & 0x3f || 64);
    return at + (head & 0x40 ? 3 : 2);
  }

  private holdsWord(address: number): boolean {
    return (this.view.getUint8(address - 1) & (this.small ? 0xe0 : 0x40)) !== 0;
  }
}
