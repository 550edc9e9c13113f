import type { Arrangement, CoverTools } from './covers.js';
import type { Subject } from './subjects.js';

/** A control whose middle something else lies on, wherever the page is scrolled to. */
export interface CoveredControl {
  control: Subject;
  cover: Subject;
  /** At the best scroll position. */
  coveredShare: number;
  isCoverInvisible: boolean;
  isCoverFixed: boolean;
  arrangement: Arrangement | undefined;
}

/** Runs in the page. It scrolls and scrolls back within one task, so the page's own scripts see no movement. */
export async function findCoveredControls(kit: CoverTools, ignore: readonly string[]): Promise<CoveredControl[]> {
  const scrolled = new Map<Element, [number, number]>();

  /** Puts the control a share of the way across each box that a user can scroll. `scrollIntoView` would move others too. */
  function scrollTo(control: Element, share: number): void {
    for (let scroller = kit.clipperOf(control); scroller; scroller = kit.clipperOf(scroller)) {
      const isPage = scroller === document.documentElement;
      const frame = isPage ? new DOMRect(0, 0, innerWidth, innerHeight) : scroller.getBoundingClientRect();
      const rect = rectOf(control);
      const can = (axis: 'x' | 'y') => (isPage ? kit.pageScrolls(axis) : kit.overflowOf(scroller, axis) === 'scrolls');
      const moved = isPage ? kit.page : scroller;
      if (!scrolled.has(moved)) scrolled.set(moved, [moved.scrollLeft, moved.scrollTop]);
      moved.scrollBy({
        left: can('x') ? rect.left - frame.left - share * (frame.width - rect.width) : 0,
        top: can('y') ? rect.top - frame.top - share * (frame.height - rect.height) : 0,
        behavior: 'instant',
      });
    }
  }

  /** A link that wraps has a gap in the middle of its bounding box. */
  function rectOf(control: Element): DOMRect {
    return [...control.getClientRects()].find(({ width }) => width > 1) ?? control.getBoundingClientRect();
  }

  /** What takes the click at a share of the control's width and height: nothing when that point is off screen. */
  function receiverAt(control: Element, across: number, down: number): Element | undefined {
    const { x, y, width, height } = rectOf(control);
    const hit = kit.hitAt(x + across * width, y + down * height);
    return hit && kit.lineage(hit).includes(control) ? control : hit;
  }

  function examine(control: Element): { control: Element; hit: Element; coveredShare: number }[] {
    if (receiverAt(control, 0.5, 0.5) === control) return [];
    if ((kit.cutOf(control, control.getBoundingClientRect(), 'box')?.hiddenShare ?? 0) >= 0.5) return [];
    let best: { hit: Element; coveredShare: number } | undefined;
    for (const share of [0.5, 0, 1, 0.25, 0.75]) {
      scrollTo(control, share);
      const hit = receiverAt(control, 0.5, 0.5);
      if (hit === control) return [];
      if (!hit) continue;
      const steps = [0.125, 0.375, 0.625, 0.875];
      const receivers = steps.flatMap((across) => steps.map((down) => receiverAt(control, across, down)));
      const coveredShare = receivers.filter((receiver) => receiver !== control).length / receivers.length;
      if (!best || coveredShare < best.coveredShare) best = { hit, coveredShare };
    }
    return best && isAbove(best.hit, control) ? [{ control, ...best }] : [];
  }

  /** An ancestor also takes the click when the control is merely not there: turned away, or outside a clip path. */
  function isAbove(hit: Element, control: Element): boolean {
    const line = kit.lineage(control);
    if (line.some((at) => kit.styleOf(at).backfaceVisibility === 'hidden')) return false;
    if (!line.includes(hit)) return true;
    const isSunk = line.slice(0, line.indexOf(hit)).some((at) => Number(kit.styleOf(at).zIndex) < 0);
    return isSunk || kit.hasFloatingPseudo(hit);
  }

  function survey(): ReturnType<typeof examine> {
    try {
      return kit.usableControls().flatMap(examine);
    } finally {
      for (const [at, [left, top]] of scrolled) at.scrollTo({ left, top, behavior: 'instant' });
    }
  }

  const perCover = new Map<Element, number>();
  const suspects = survey().flatMap(({ control, hit, coveredShare }) => {
    if (kit.isBehindDialog(control) || kit.isIgnored(control, ignore) || kit.isIgnored(hit, ignore)) return [];
    const cover = kit.coverOf(hit, control);
    perCover.set(cover, (perCover.get(cover) ?? 0) + 1);
    if ((perCover.get(cover) ?? 0) > 20) return [];
    return [{ control, cover, coveredShare, arrangement: kit.arrangementOf(control, hit, cover) }];
  });

  const still = await kit.keepStill(suspects, ({ control, cover, arrangement }) =>
    arrangement ? [] : [control, cover],
  );
  return still.map(({ control, cover, coveredShare, arrangement }) => ({
    control: kit.subjectOf(control),
    cover: kit.subjectOf(cover),
    coveredShare,
    isCoverInvisible: !cover.contains(control) && kit.isInvisible(cover),
    isCoverFixed: ['fixed', 'sticky'].includes(kit.styleOf(cover).position),
    arrangement,
  }));
}
