import type { Cut } from './geometry.js';
import type { SceneTools } from './scene.js';

/** A sign that something is out of sight on purpose. */
export type Intent =
  | 'collapsed'
  | 'far-away'
  | 'parked'
  | 'carousel'
  | 'fold'
  | 'ellipsis'
  | 'scripted-scrolling'
  | 'shown-on-demand'
  | 'moving'
  | 'behind-dialog';

export type IntentTools = SceneTools & ReturnType<typeof intentTools>;

/** Runs in the page: recognises the usual ways of hiding things on purpose. */
export function intentTools(kit: SceneTools) {
  const PANEL = /\b(?:nav|navigation|aside|dialog|modal|toast|snackbar|sheet|skip)\b|menu|drawer|sidebar|canvas/;
  const CAROUSEL = /carousel|slider|slideshow|swiper|slick|splide|glide|embla|flickity|marquee|ticker|odometer/;
  const FOLD =
    /\b(?:collaps|expand|clamp|truncat|ellips|excerpt|teaser|snippet|fold(?:ed)?\b|spoiler|read ?more|show ?more)/;
  const MORE = /\b(?:more|expand|(?:show|see|view|read) (?:all|full)|continue reading|mehr|plus|más|mais|meer)\b|更多/i;
  const PAGING = /\b(?:next|prev|previous|scroll (?:left|right))\b|^[<>‹›«»←→❮❯]$/i;

  /** The style rules that move or resize something on hover or focus, with that condition taken out. */
  const onDemandRules = kit.once(() => {
    const CONDITION = /:(?:hover|focus-within|focus-visible|focus|target|checked)\b/g;
    const RESHAPES = /^(?:top|right|bottom|left|position|(?:max-)?(?:height|width)|overflow-|text-wrap)/;
    const rulesIn = (rules: CSSRuleList | undefined): { selector: string; onlyShifts: boolean }[] =>
      [...(rules ?? [])].flatMap((rule) => {
        const { selectorText = '', style, cssRules } = rule as Partial<CSSStyleRule>;
        const selector = selectorText.replace(CONDITION, ':where(*)');
        const names = selector === selectorText ? [] : [...(style ?? [])];
        const onlyShifts = !names.some((name) => RESHAPES.test(name));
        const reveals = !onlyShifts || names.includes('transform') || names.includes('translate');
        return [...(reveals ? [{ selector, onlyShifts }] : []), ...rulesIn(cssRules)];
      });
    return [...document.styleSheets].flatMap((sheet) => {
      try {
        return rulesIn(sheet.cssRules);
      } catch {
        return []; // A sheet from another origin cannot be read.
      }
    });
  });

  function isShownOnDemand(path: Element[]): boolean {
    return onDemandRules().some(({ selector, onlyShifts }) => {
      try {
        // A lift on hover reveals nothing that no transform had put away.
        return path.some((at) => at.matches(selector) && (!onlyShifts || isShifted(at)));
      } catch {
        return false;
      }
    });
  }

  function isShifted(element: Element): boolean {
    const { transform, translate } = kit.styleOf(element);
    return transform !== 'none' || translate !== 'none';
  }

  function slides(element: Element): boolean {
    const { transitionProperty, transitionDuration } = kit.styleOf(element);
    return (
      transitionDuration !== '0s' && /all|transform|translate|left|right|top|bottom|margin/.test(transitionProperty)
    );
  }

  /** A panel that waits wholly outside its frame, as a closed drawer does. */
  function isParked(panel: Element, { axis, from, to }: Cut): boolean {
    const rect = panel.getBoundingClientRect();
    const [start, end] = kit.spanOf(rect, axis);
    if (Math.min(end, to) - Math.max(start, from) > 0.25 * (end - start)) return false;
    if (panel.matches(kit.CONTROLS)) return isShifted(panel) && slides(panel);
    if (isShifted(panel)) return true;
    const isPlaced = kit.isOutOfFlow(panel) || kit.styleOf(panel).margin.includes('-');
    return isPlaced && (slides(panel) || PANEL.test(kit.wordsOf(panel)) || rect.height >= 0.5 * innerHeight);
  }

  /** One of a row of like things that each fill the frame. */
  function isSlide(element: Element, { axis, from, to, by }: Cut): boolean {
    const [start, end] = kit.spanOf(element.getBoundingClientRect(), axis);
    const twin = element.previousElementSibling ?? element.nextElementSibling;
    if (by === 'screen' || !twin || Math.abs(end - start - (to - from)) > 0.1 * (to - from)) return false;
    const [twinStart, twinEnd] = kit.spanOf(twin.getBoundingClientRect(), axis);
    const isAlike =
      kit.signatureOf(twin) === kit.signatureOf(element) && Math.abs(twinEnd - twinStart - (end - start)) < 2;
    return isAlike && Math.abs(twinStart - start) > 2 && !element.matches('p, td, th');
  }

  /** Controls that a user can see on the box or right beside it. */
  function controlsBeside(box: Element): Element[] {
    const area = box.getBoundingClientRect();
    const scope = box.parentElement?.parentElement ?? box.parentElement ?? box;
    return [...scope.querySelectorAll(`${kit.CONTROLS}, label[for]`)].slice(0, 300).filter((control) => {
      const rect = control.getBoundingClientRect();
      const gap = Math.max(
        rect.top - area.bottom,
        area.top - rect.bottom,
        rect.left - area.right,
        area.left - rect.right,
      );
      return gap < 56 && kit.isVisible(control) && (kit.cutOf(control, rect, 'box')?.hiddenShare ?? 0) < 0.5;
    });
  }

  function isFold(box: Element): boolean {
    const fades = (element: Element, pseudo?: string) => {
      const { position, backgroundImage } = getComputedStyle(element, pseudo);
      return position === 'absolute' && backgroundImage.includes('gradient');
    };
    const unfolds = (control: Element) => {
      // A control that names what it opens says nothing about its other neighbours.
      const named = control.ariaControlsElements ?? [];
      if (named.length > 0) return named.some((at) => at.contains(box) || box.contains(at));
      return (
        MORE.test(kit.labelOf(control)) ||
        FOLD.test(kit.wordsOf(control)) ||
        (control.matches('[aria-expanded=false]:not([aria-haspopup])') && !control.closest('nav, header'))
      );
    };
    return (
      FOLD.test(kit.wordsOf(box)) ||
      kit.styleOf(box).maskImage !== 'none' ||
      fades(box, '::after') ||
      [box.lastElementChild, box.nextElementSibling].some((at) => at && fades(at)) ||
      kit.closest(box, '[aria-expanded=false]') !== undefined ||
      controlsBeside(box).some(unfolds)
    );
  }

  /** Why `element` might be cut off on purpose, if there is any sign of it. */
  function intentBehind(element: Element, cut: Cut): Intent | undefined {
    const { box, by, axis, from, to } = cut;
    const line = kit.lineage(element);
    const path = line.slice(0, line.indexOf(box) + 1).filter((at) => !at.matches('html, body'));
    const inside = by === 'box' ? path.slice(0, -1) : path;
    const words = [...path, ...(by === 'box' ? kit.lineage(box).slice(1, 3) : [])].map(kit.wordsOf).join(' ');
    const [, end] = kit.spanOf(element.getBoundingClientRect(), axis);
    const isClamped = (at: Element) => {
      const { textOverflow, webkitLineClamp } = kit.styleOf(at);
      return webkitLineClamp !== 'none' || (axis === 'x' && textOverflow !== 'clip');
    };
    const isTrack = (at: Element) => at.childElementCount > 1 && isShifted(at) && by === 'box' && !kit.isOutOfFlow(at);
    const pages = (control: Element) => PAGING.test(kit.labelOf(control)) || PAGING.test(kit.wordsOf(control));

    const signs: Record<Intent, () => boolean> = {
      collapsed: () =>
        to - from < 8 ||
        path.some((at) => kit.clips(at) && Math.min(at.clientWidth, at.clientHeight) < 4) ||
        // A sidebar narrowed to a rail of icons.
        (axis === 'x' && to - from < 90 && box.clientHeight > 0.5 * innerHeight),
      'far-away': () => end < from - 500,
      ellipsis: () => path.some(isClamped),
      moving: () => kit.isMoving(element),
      'behind-dialog': () => kit.isBehindDialog(element),
      parked: () => inside.some((at) => isParked(at, cut)),
      carousel: () =>
        CAROUSEL.test(words) ||
        inside.some((at) => isSlide(at, cut) || isTrack(at)) ||
        (by === 'box' && axis === 'x' && !element.closest('table') && controlsBeside(box).some(pages)),
      'scripted-scrolling': () =>
        /\b(?:ps|simplebar|scrollbars?|leaflet|mapboxgl|maplibregl|application|monaco|cm|xterm)\b/.test(words) ||
        path.some((at) => /grab|move/.test(kit.styleOf(at).cursor)) ||
        (by === 'screen' && kit.fillsScreen(box) && kit.page.scrollHeight > 1.5 * innerHeight && path.some(isShifted)),
      fold: () => by === 'box' && isFold(box),
      'shown-on-demand': () => isShownOnDemand(path),
    };
    return (Object.keys(signs) as Intent[]).find((intent) => signs[intent]());
  }

  return { isShownOnDemand, intentBehind };
}
