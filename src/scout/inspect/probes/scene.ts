import type { GeometryTools } from './geometry.js';

export type SceneTools = GeometryTools & ReturnType<typeof sceneTools>;

/** Runs in the page: what is on offer to the user just now, what is in front, and what is on the move. */
export function sceneTools(kit: GeometryTools) {
  const CONTROLS = `a[href], button, input:not([type=hidden]), select, textarea, summary, [onclick]:not(body),
    [role=button], [role=link], [role=tab], [role=checkbox], [role=switch], [role=menuitem]`;
  const DIALOGS = 'dialog[open], [role=dialog], [role=alertdialog], [aria-modal=true]';

  function once<Value>(compute: () => Value): () => Value {
    let known: { value: Value } | undefined;
    return () => (known ??= { value: compute() }).value;
  }

  const allElements = once(() => kit.elements());

  const moving = once(() => {
    const roots = [document, ...allElements().flatMap((element) => element.shadowRoot ?? [])];
    const running = roots.flatMap((root) => root.getAnimations()).filter(({ playState }) => playState === 'running');
    const PAINT_ONLY = /^(?:offset|computedOffset|easing|composite|background.*|.*color|.*Shadow|outline.*)$/i;
    return new Set(
      running
        .map(({ effect }) => effect as KeyframeEffect)
        .filter((effect) =>
          effect.getKeyframes().some((frame) => Object.keys(frame).some((key) => !PAINT_ONLY.test(key))),
        )
        .map(({ target }) => target),
    );
  });

  function isMoving(element: Element): boolean {
    return kit.lineage(element).some((at) => moving().has(at));
  }

  /** What a click at this point of the screen would land on. */
  function hitAt(x: number, y: number): Element | undefined {
    let hit = document.elementFromPoint(x, y) ?? undefined;
    while (hit?.shadowRoot) {
      const inner = hit.shadowRoot.elementFromPoint(x, y);
      if (!inner || inner === hit || inner.getRootNode() !== hit.shadowRoot) break;
      hit = inner;
    }
    return hit;
  }

  function isInFront(element: Element): boolean {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const middle = (from: number, to: number, room: number) => (Math.max(from, 0) + Math.min(to, room)) / 2;
    const hit = hitAt(middle(left, right, innerWidth), middle(top, bottom, innerHeight));
    return hit !== undefined && kit.lineage(hit).includes(element);
  }

  function hasContent(element: Element): boolean {
    const MEDIA = 'img, iframe, slot';
    const inside = element.shadowRoot ?? element;
    return /\S/.test(inside.textContent ?? '') || element.matches(MEDIA) || inside.querySelector(MEDIA) !== null;
  }

  function isBackdrop(element: Element): boolean {
    const { position, backgroundColor, backdropFilter, opacity, zIndex } = kit.styleOf(element);
    const dims = /[,/] 0\.\d+\)$/.test(backgroundColor) || backdropFilter !== 'none' || Number(opacity) < 1;
    if (position !== 'fixed' || !dims || Number(zIndex) < 0 || !kit.fillsScreen(element)) return false;
    return kit.styleOf(element).pointerEvents !== 'none' && kit.isVisible(element);
  }

  /** What is open in front of the page: a declared modal, or whatever has something to show above a backdrop. */
  const openDialogs = once(() => {
    const declared = allElements().filter((at) => at.matches(':modal, [aria-modal=true]'));
    const floating = allElements().filter(kit.isOutOfFlow);
    const isVeiled = [2, innerWidth - 20].some((x) => {
      const line = kit.lineage(hitAt(x, innerHeight / 2) ?? document.documentElement);
      return line.some((at) => kit.isOutOfFlow(at) && kit.fillsScreen(at));
    });
    const isTopBar = (at: Element) => at.getBoundingClientRect().bottom < 120;
    const raised =
      isVeiled && floating.some(isBackdrop) ? floating.filter((at) => hasContent(at) && !isTopBar(at)) : [];
    return [...declared, ...raised].filter((at) => kit.isVisible(at) && isInFront(at));
  });

  function isBehindDialog(element: Element): boolean {
    return openDialogs().length > 0 && !kit.lineage(element).some((at) => openDialogs().includes(at));
  }

  /** Controls that are drawn and meant to be used now. A long page gives both its ends and a few of each kind. */
  function usableControls(): Element[] {
    const all = allElements().filter((element) => element.matches(CONTROLS));
    const seen = new Map<string, number>();
    const sample = all.filter((control, index) => {
      const kind = [control, control.parentElement].map((at) => `${at?.localName}.${at?.getAttribute('class')}`).join();
      seen.set(kind, (seen.get(kind) ?? 0) + 1);
      return index < 120 || index >= all.length - 40 || (seen.get(kind) ?? 0) <= (control.localName === 'a' ? 2 : 20);
    });
    return sample.filter((control) => {
      if (!kit.isVisible(control) || kit.styleOf(control).pointerEvents === 'none') return false;
      if (kit.closest(control, ':disabled, [aria-disabled=true], [inert], [aria-hidden=true]')) return false;
      return !isMasked(control);
    });
  }

  /** Screen-reader text and closed menus are often clipped to nothing while keeping their size. */
  function isMasked(element: Element): boolean {
    return kit.lineage(element).some((at) => {
      const { clip, clipPath } = kit.styleOf(at);
      return clip !== 'auto' || /^(?:inset\(.*(?:50|100)%|circle\(0)/.test(clipPath);
    });
  }

  return {
    CONTROLS,
    DIALOGS,
    once,
    allElements,
    hitAt,
    hasContent,
    isMoving,
    isBehindDialog,
    usableControls,
    isMasked,
  };
}
