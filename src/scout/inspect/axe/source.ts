import { readVendored } from '../../../system/vendor.js';

const AXE = 'node_modules/axe-core/axe.min.js';

/** A script that loads axe so that no module loader of the page sees it, and a copy that the page has stays put. */
export function axeLoader(): string {
  return `(function (define, module, exports) {
    const theirs = Object.getOwnPropertyDescriptor(window, 'axe');
    const hadPolyfills = '__core-js_shared__' in window;
    ${readVendored(AXE)}
    window[Symbol.for('outrider.axe')] = window.axe;
    if (theirs) Object.defineProperty(window, 'axe', theirs);
    else delete window.axe;
    if (!hadPolyfills) delete window['__core-js_shared__'];
  })()`;
}

/** The ids of axe's rules, read from its source because running it outside a page is slow. */
export function axeRules(): string[] {
  return [...readVendored(AXE).matchAll(/\{id:["`']([a-z-]{1,60})["`'],impact:/g)].map(([, id]) => `axe/${id}`);
}
