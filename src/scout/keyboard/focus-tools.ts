import type { SubjectTools } from '../inspect/probes/subjects.js';

export type FocusTools = SubjectTools & ReturnType<typeof focusTools>;

/** Runs in the page: knows where the focus is and where it can go. */
export function focusTools(kit: SubjectTools) {
  /** Undefined when the focus is nowhere in the document. */
  function focused(): HTMLElement | undefined {
    let element = document.activeElement;
    while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    return element && !element.matches('html, body') ? (element as HTMLElement) : undefined;
  }

  function tabStops(): HTMLElement[] {
    const modal = document.querySelector(':modal');
    return (kit.elements() as HTMLElement[]).filter(
      (element) =>
        (element.tabIndex >= 0 || element.matches('[contenteditable]:read-write')) &&
        !element.matches(':disabled, iframe, a:not([href], [tabindex])') &&
        element.checkVisibility({ visibilityProperty: true }) &&
        !kit.closest(element, '[inert]') &&
        (!modal || kit.lineage(element).includes(modal)),
    );
  }

  /** What the user sees of a control: itself, or the label that stands in for a hidden checkbox. */
  function faceOf(element: Element): Element | undefined {
    if (kit.isVisible(element)) return element;
    const isRestyled = element.matches('input:is([type=checkbox], [type=radio], [type=file])');
    return isRestyled ? [...((element as HTMLInputElement).labels ?? [])].find(kit.isVisible) : undefined;
  }

  /** The page's own timer, so that its shorter ones fire first however busy the machine is. */
  function pause(milliseconds: number): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve, milliseconds));
  }

  function finishTransitions(root: Node = document): void {
    for (const animation of (root as Document | ShadowRoot).getAnimations()) {
      const ends = Number.isFinite(animation.effect?.getComputedTiming().endTime);
      if (ends && animation.playbackRate !== 0) animation.finish();
    }
  }

  return { focused, tabStops, faceOf, pause, finishTransitions };
}
