import type { Kit } from '../../../../browser/page-kit.js';
import type { controlKit } from '../../../controls/probes/control-kit.js';
import type { Widget } from '../reading.js';
import type { penKit, Place } from './pen.js';
import type { registryKit } from './registry.js';
import type { sightKit } from './sight.js';
import type { widgetKit } from './widgets.js';

type Tools = Kit &
  ReturnType<typeof controlKit> &
  ReturnType<typeof registryKit> &
  ReturnType<typeof sightKit> &
  ReturnType<typeof widgetKit> &
  ReturnType<typeof penKit>;

/** Runs in the page: decides which elements are listed as controls, and writes them down. */
export function operableKit(kit: Tools) {
  const INNER = 'a[href], button, input, select, textarea, tr, td, [role=button], [role=treeitem], [role=checkbox]';
  const LONGEST_NAME = 240;
  const itemTexts = new Map<Element, string>();

  function list(element: Element, widget: Widget, place: Place): void {
    if (place.isDisabled || element.matches(':disabled')) widget.states = [...(widget.states ?? []), 'disabled'];
    else widget.key = kit.keyOf(element);
    if (place.item) {
      widget.item = itemTexts.get(place.item) ?? kit.tidy(place.item.textContent.slice(0, 1000), 200);
      itemTexts.set(place.item, widget.item);
    }
    kit.write(widget, place);
  }

  /** The role of an element that only a script or a style makes operable. */
  function scriptedRole(element: Element, place: Place, outer: Place): string | undefined {
    if (place.isInControl || place.isMute) return undefined;
    const invites = (place.points && !outer.points) || element.localName === 'th';
    if (!invites && !kit.mayRespond(element)) return undefined;
    const mayClick = invites || kit.listens(element, 'Click', 'MouseDown', 'PointerDown');
    if (mayClick && kit.kindOf(element) === 'surface') return 'clickable';
    if (element.matches('html, body')) return undefined;
    if (kit.listens(element, 'DoubleClick', 'DblClick') && element.childElementCount < 12) return 'double-clickable';
    if (!kit.hoverTargets.has(element) && !kit.revealsOnHover(element)) return undefined;
    kit.hoverTargets.add(element);
    return 'hoverable';
  }

  /** A checkbox or a file field is often transparent, or drawn by its label. */
  function isReachable(element: Element, style: CSSStyleDeclaration, isSeen: boolean): boolean {
    const input = element as HTMLInputElement;
    if (element.localName === 'input' && /^(?:checkbox|radio|file)$/.test(input.type)) {
      if ([...(input.labels ?? [])].some(kit.isVisible)) return true;
      if (input.type === 'file') return element.parentElement !== null && kit.isVisible(element.parentElement);
      isSeen =
        style.visibility === 'visible' && element.parentElement?.checkVisibility({ opacityProperty: true }) === true;
    }
    if (!isSeen) return false;
    const { width, height } = element.getBoundingClientRect();
    // A game stacks its canvases, and only the top one takes the pointer.
    return width > 1 && height > 1 && !(element.localName === 'canvas' && kit.isUnderItsLike(element));
  }

  /** It holds other controls, or more words than a name can. */
  function isHolder(element: Element, role: string): boolean {
    if (role === 'hoverable') return true;
    if (role === 'textbox' || element.localName === 'select') return false;
    if (element.firstElementChild && element.querySelector(INNER)) return true;
    return element.textContent.length > LONGEST_NAME && kit.shownText(element).length > LONGEST_NAME;
  }

  /** Tells whether that was all there is to say of the element and of what is in it. */
  function readControl(
    element: Element,
    style: CSSStyleDeclaration,
    place: Place,
    outer: Place,
    isHidden: boolean,
  ): boolean {
    const native = kit.roleOf(element);
    const role = native ?? scriptedRole(element, place, outer);
    if (!role || !isReachable(element, style, !isHidden && !place.isClear && style.visibility === 'visible'))
      return false;
    // A checkbox that takes no clicks leaves them to its label.
    const isNumb = style.pointerEvents === 'none' && element.localName !== 'input';
    if (isNumb && !native) return false;
    const holds = isHolder(element, role);
    list(element, kit.describe(element, role, holds), isNumb ? { ...place, isDisabled: true } : place);
    place.isInControl = role !== 'hoverable';
    return !holds;
  }

  return { readControl };
}
