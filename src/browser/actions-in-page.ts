export interface Aim {
  isShown: boolean;
  isDisabled: boolean;
  isChecked: boolean;
  /** Where in the tab a pointer reaches the element. */
  point?: { x: number; y: number } | undefined;
}

/** Runs in the page: brings an element into view, and finds a spot of it, or of its label, that nothing covers. */
export function aim(element: Element): Aim {
  const faces = [element, ...((element as HTMLInputElement).labels ?? [])].filter(
    (face) => face.checkVisibility({ visibilityProperty: true }) && face.getClientRects().length > 0,
  );

  function reaches(face: Element, x: number, y: number): boolean {
    const root = face.getRootNode() as Document | ShadowRoot;
    const hit = root.elementFromPoint(x, y);
    const shown = [...face.querySelectorAll('slot')].flatMap((slot) => slot.assignedNodes({ flatten: true }));
    const isSlotted = (node: Node) =>
      node.contains(hit) || (node.nodeType === Node.TEXT_NODE && node.parentNode === hit);
    // A row may be clicked as a whole, but not on its "Delete".
    const inner = hit?.closest('button, a[href], [role=button]');
    if (inner && inner !== face && face.contains(inner)) return false;
    return face.contains(hit) || shown.some(isSlotted);
  }

  function inTab(face: Element, x: number, y: number): Aim['point'] {
    if (!reaches(face, x, y)) return undefined;
    const frame = face.ownerDocument.defaultView?.frameElement;
    if (!frame) return { x, y };
    const { left, top } = frame.getBoundingClientRect();
    return inTab(frame, x + left + frame.clientLeft, y + top + frame.clientTop);
  }

  function spotOf(face: Element): Aim['point'] {
    const shares = [0.5, 0.15, 0.85, 0.02];
    for (const { left, top, width, height } of face.getClientRects()) {
      for (const down of shares) {
        for (const across of shares) {
          const point = inTab(face, left + width * across, top + height * down);
          if (point) return point;
        }
      }
    }
    return undefined;
  }

  let point: Aim['point'];
  for (const face of faces) {
    for (const block of ['nearest', 'center'] as const) {
      if (point) break;
      face.scrollIntoView({ block, inline: 'nearest', behavior: 'instant' });
      point = spotOf(face);
    }
  }
  return {
    isShown: faces.length > 0,
    isDisabled: element.matches(':disabled'),
    isChecked: element.matches(':checked, [aria-checked=true]'),
    point,
  };
}

/** Runs in the page: scrolls the document, and each large pane that scrolls by itself, to its end. */
export async function scrollToEnd(): Promise<void> {
  const panes = [...document.querySelectorAll('body, body *')].filter(
    (pane) =>
      pane.clientHeight >= 150 &&
      pane.scrollHeight > pane.clientHeight + 20 &&
      /auto|scroll/.test(getComputedStyle(pane).overflowY),
  );
  const nextFrame = () =>
    new Promise((resolve) => {
      requestAnimationFrame(resolve);
      setTimeout(resolve, 250);
    });
  for (const pane of [document.scrollingElement ?? document.documentElement, ...panes.slice(0, 3)]) {
    const [from, end] = [pane.scrollTop, pane.scrollHeight];
    // What loads when it comes into view has to be passed on the way.
    const stops = Math.min(Math.ceil((end - from) / Math.max(pane.clientHeight, 1)), 10);
    for (let stop = 1; stop <= stops; stop++) {
      pane.scrollTo({ top: from + ((end - from) * stop) / stops, behavior: 'instant' });
      await nextFrame();
    }
  }
  await nextFrame();
}

/** Runs in the page: jumps to the end of short transitions. Tells whether there were any. */
export function finishTransitions(): boolean {
  const brief = document.getAnimations().filter(({ effect, playState, playbackRate }) => {
    return playState === 'running' && playbackRate !== 0 && Number(effect?.getComputedTiming().endTime) <= 1000;
  });
  for (const animation of brief) animation.finish();
  return brief.length > 0;
}

/** Runs in the page: whether it is a button that someone would press again. Pressing a toggle twice undoes it. */
export function invitesSecondPress(element: Element): boolean {
  return (
    element.matches('button, [role=button], input[type=submit], input[type=button]') &&
    !element.matches('[aria-expanded], [aria-pressed], [aria-checked], [aria-haspopup], [popovertarget], [role=tab]')
  );
}
