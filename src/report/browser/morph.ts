import morphdom from "morphdom";

export function parse(markup: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = markup;
  return template.content;
}

/** Gives `old` the children of `fresh`, but keeps its own elements, which hold the focus, the scroll and open folds. */
export function morph(old: Element, fresh: ParentNode): void {
  const target = old.cloneNode() as Element;
  target.append(...fresh.childNodes);
  morphdom(old, target, {
    childrenOnly: true,
    onBeforeElUpdated(from, to) {
      to.toggleAttribute("open", from.hasAttribute("open"));
      return !from.isEqualNode(to);
    },
  });
}
