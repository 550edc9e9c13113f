import type { Action } from '../../browser/actions.js';
import { inPage } from '../../browser/page-kit.js';
import type { Kit } from '../../browser/page-kit.js';
import type { Tab } from '../../browser/tab.js';
import type { Point } from '../../findings/step.js';
import { hazardOfControl } from '../controls/control.js';
import type { Hazard } from '../frontier/link-safety.js';

/** What matters about the element of an action before it is done. */
export interface Target {
  hazard?: Hazard | undefined;
  isPassword?: boolean;
  /** A link's address, if it opens a new tab. */
  opensTab?: string | undefined;
}

export async function targetOf(tab: Tab, action: Action): Promise<Target> {
  const keys = action.action === 'press' ? [action.key] : action.action === 'hold' ? action.keys : [];
  // A finger that points, taps. So does a drag that ends where it began.
  const point = action.action === 'drag' ? action.from : 'x' in action ? { x: action.x, y: action.y } : null;
  const subject = 'selector' in action ? action.selector : point;
  if (subject === null && !keys.some((key) => /(?:Enter|Space|[ \r\n])$/.test(key))) return {};
  const read = await inPage(tab, readTarget, subject);
  if (!read) return {};
  const isHarmless = read.isField || ['hover', 'focus'].includes(action.action);
  const option = action.action === 'select' ? action.option : undefined;
  return { ...read, hazard: isHarmless ? undefined : hazardOfControl({ ...read, kind: 'button', option }) };
}

/** Runs in the page. Without a selector, it is about whatever has the focus. */
function readTarget(kit: Kit, selector: string | Point | null) {
  function controlAt({ x, y }: Point): Element | undefined {
    const { scale = 1, offsetLeft = 0, offsetTop = 0 } = visualViewport ?? {};
    const place = [x / scale + offsetLeft, y / scale + offsetTop] as const;
    let hit = document.elementFromPoint(...place);
    for (let inner = hit?.shadowRoot?.elementFromPoint(...place); inner && inner !== hit;) {
      hit = inner;
      inner = hit.shadowRoot?.elementFromPoint(...place);
    }
    if (!hit || hit.matches('canvas, html, body')) return undefined;
    return (
      kit.closest(hit, 'a[href], button, input, [role=button], [role=menuitem]') ??
      (hit.childElementCount < 2 ? hit : undefined)
    );
  }
  const focused = () => kit.elements().findLast((at) => at.matches(':focus'));
  const named =
    selector === null ? focused() : typeof selector === 'string' ? kit.resolve(selector) : controlAt(selector);
  if (!named) return undefined;
  const isField = named.matches(
    'textarea, input:not([type=button], [type=submit], [type=image], [type=checkbox], [type=radio])',
  );
  // Enter in a field presses its form's first button.
  const submit =
    selector === null &&
    isField &&
    (named as HTMLInputElement).form?.querySelector(':default:is(button, [type=submit])');
  const element = submit || named;
  const dialog = kit.closest(element, 'dialog, [role=dialog], [role=alertdialog]');
  return {
    label: kit.labelOf(element),
    marks: kit.hintsOf(element),
    heading: kit.tidy((dialog?.querySelector('h1, h2, h3, h4, [role=heading]') ?? dialog)?.textContent),
    isInDialog: dialog !== undefined,
    isField: isField && !submit,
    isPassword: named.matches('input[type=password]'),
    opensTab: named.closest<HTMLAnchorElement>('a[href][target=_blank]')?.href,
  };
}
