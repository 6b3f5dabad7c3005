export function parse(markup: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = markup;
  return template.content;
}

/** Changes `old` to read as `fresh`, and keeps its elements: they hold the focus, the scroll and what is unfolded. */
export function morph(old: Node, fresh: Node): void {
  const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
  for (const extra of olds.slice(freshes.length)) extra.remove();
  for (const [index, wanted] of freshes.entries()) {
    const node = olds[index];
    if (!node) old.appendChild(wanted);
    else if (node.isEqualNode(wanted)) continue;
    else if (node instanceof Element && wanted instanceof Element && node.tagName === wanted.tagName) {
      for (const name of node.getAttributeNames())
        if (name !== "open" && !wanted.hasAttribute(name)) node.removeAttribute(name);
      for (const { name, value } of wanted.attributes) node.setAttribute(name, value);
      morph(node, wanted);
    } else node.replaceWith(wanted);
  }
}
