interface Registry {
  documentId: string;
  keys: WeakMap<Element, number>;
  elements: WeakRef<Element>[];
  /** While the pointer is on one of these it has nothing left to reveal, and could not be recognised. */
  hoverTargets: WeakSet<Element>;
  passwords: WeakSet<Element>;
}

/** Runs in the page: numbers elements for as long as the document lives, and changes nothing in its tree. */
export function registryKit() {
  const NAME = Symbol.for('outrider.refs');
  if (!Reflect.has(window, NAME)) {
    const documentId = `${performance.timeOrigin} ${Math.random()}`;
    const value: Registry = {
      documentId,
      keys: new WeakMap(),
      elements: [],
      hoverTargets: new WeakSet(),
      passwords: new WeakSet(),
    };
    Object.defineProperty(window, NAME, { value });
  }
  const { documentId, keys, elements, hoverTargets, passwords } = Reflect.get(window, NAME) as Registry;

  function keyOf(element: Element): number {
    const key = keys.get(element) ?? elements.push(new WeakRef(element)) - 1;
    keys.set(element, key);
    return key;
  }

  function elementAt(key: number): Element | undefined {
    const element = elements[key]?.deref();
    return element?.isConnected && element.ownerDocument.defaultView ? element : undefined;
  }

  return { documentId, keyOf, elementAt, hoverTargets, passwords };
}
