/**
 * Runs in the page. It makes an element's content that of another, and keeps each node that both have, so that focus,
 * selection, typed text and open folds last. What a script fills in is marked `data-kept`.
 */
export function morph(shown: Element, fresh: Element): void {
  const keyOf = (node: Node) => {
    if (node instanceof HTMLOptionElement) return `option ${node.value}`;
    return node instanceof Element ? `${node.nodeName}#${node.id}` : node.nodeName;
  };

  function copyAttributes(to: Element, from: Element): void {
    for (const name of new Set([...to.getAttributeNames(), ...from.getAttributeNames()])) {
      const value = from.getAttribute(name);
      // These two are the reader's doing.
      if (name === 'open' || name === 'hidden' || value === to.getAttribute(name)) continue;
      if (value === null) to.removeAttribute(name);
      else to.setAttribute(name, value);
    }
  }

  function update(node: Node, model: Node): void {
    if (node.isEqualNode(model)) return;
    if (!(node instanceof Element && model instanceof Element)) node.nodeValue = model.nodeValue;
    else if (!node.hasAttribute('data-kept')) {
      copyAttributes(node, model);
      updateChildren(node, model);
    }
  }

  function updateChildren(parent: Element, model: Element): void {
    const spare = new Map<string, ChildNode[]>();
    for (const node of [...parent.childNodes].reverse()) {
      const alike = spare.get(keyOf(node)) ?? [];
      alike.push(node);
      spare.set(keyOf(node), alike);
    }
    const wanted = [...model.childNodes].map((child) => {
      const node = spare.get(keyOf(child))?.pop();
      if (node) update(node, child);
      return node ?? child;
    });
    for (const node of [...spare.values()].flat()) node.remove();
    // Moving an element loses its focus and scroll position, so text between elements gives way to them.
    let next = parent.firstChild;
    for (const node of wanted) {
      while (node instanceof Element && next instanceof Text) {
        const text = next;
        next = text.nextSibling;
        text.remove();
      }
      if (node === next) next = node.nextSibling;
      else parent.insertBefore(node, next);
    }
  }

  updateChildren(shown, fresh);
}
