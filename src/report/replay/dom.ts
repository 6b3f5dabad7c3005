// The part of the DOM that client.ts uses. TypeScript's own "dom" library is global to a project: it would
// replace Node's `fetch` types, and make a stray `name` or `status` compile in every other file.

export interface Node {
  textContent: string;
  readonly parentElement: Element | null;
}

export interface Element extends Node {
  readonly id: string;
  readonly dataset: Record<string, string | undefined>;
  readonly style: { left: string };
  readonly offsetHeight: number;
  readonly scrollHeight: number;
  readonly classList: {
    add(name: string): void;
    remove(name: string): void;
    toggle(name: string, on?: boolean): boolean;
  };
  closest(selector: string): Element | null;
  getAttribute(name: string): string | null;
  setAttribute(name: string, value: string): void;
  toggleAttribute(name: string, on: boolean): void;
  getBoundingClientRect(): Record<"left" | "right" | "top" | "bottom" | "width", number>;
  scrollBy(x: number, y: number): void;
}

export interface Input extends Element {
  readonly value: string;
  select(): void;
  blur(): void;
}

export interface Range {
  readonly startContainer: Node;
  setStart(node: Node, offset: number): void;
  setEnd(node: Node, offset: number): void;
}

export interface Document {
  readonly body: Element;
  readonly documentElement: Element;
  getElementById(id: string): Element | null;
  querySelector(selector: string): Element | null;
  querySelectorAll(selector: string): Iterable<Element>;
  createRange(): Range;
  createTreeWalker(root: Node, whatToShow: number): { nextNode(): Node | null };
}

interface UserEvent extends Record<"ctrlKey" | "metaKey" | "altKey" | "shiftKey", boolean> {
  readonly target: Element;
  preventDefault(): void;
}

interface Events extends Record<"input" | "toggle" | "scroll" | "load" | "hashchange", unknown> {
  keydown: UserEvent & { key: string };
  click: UserEvent & { clientX: number };
}

export interface Window {
  readonly scrollY: number;
  readonly innerHeight: number;
  readonly location: { hash: string };
  readonly history: { replaceState(state: null, unused: "", url: string): void };
  readonly NodeFilter: { SHOW_TEXT: number };
  /** Older browsers have no highlights. */
  readonly CSS: { highlights?: Map<string, object> };
  readonly Highlight: new (...ranges: Range[]) => object;
  scrollBy(x: number, y: number): void;
  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type]) => void,
    capture?: boolean,
  ): void;
}
