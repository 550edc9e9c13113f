import type { Axis, Cut } from './geometry.js';
import type { Intent, IntentTools } from './intent.js';
import type { Subject } from './subjects.js';

/** Text that runs past the edge of a box that hides its overflow. */
export interface CutText {
  /** The element that the text stands in. */
  holder: Subject;
  box: Subject;
  by: Cut['by'];
  axis: Axis;
  text: string;
  /** The box shows some text, so it is not an image that stands in for a caption. */
  showsText: boolean;
  /** The edge goes through a line rather than between two. */
  slicesLine: boolean;
  hasMaxHeight: boolean;
  hasTooltip: boolean;
  intent: Intent | undefined;
}

/** Runs in the page. */
export async function findCutText(kit: IntentTools, ignore: readonly string[]): Promise<CutText[]> {
  // An icon font that has not loaded shows the icon's name, cut to the icon's size.
  const NOT_WORDS = 'svg, select, textarea, mat-icon, [class*=material-icons], [class*=material-symbols]';
  const root = document.documentElement;
  const range = document.createRange();

  function overflows(box: Element): boolean {
    if (box === root) return !kit.pageScrolls('x') && Math.max(root.scrollWidth, kit.page.scrollWidth) > innerWidth + 2;
    if (!kit.clips(box) || box.matches('input, select, textarea, svg')) return false;
    return (
      (kit.overflowOf(box, 'x') === 'hides' && box.scrollWidth > box.clientWidth + 2) ||
      (kit.overflowOf(box, 'y') === 'hides' && box.scrollHeight > box.clientHeight + 2)
    );
  }

  function* textsIn(node: Node): Generator<Text> {
    const element = node as Partial<HTMLSlotElement>;
    const assigned = element.assignedNodes?.() ?? [];
    for (const child of assigned.length > 0 ? assigned : (element.shadowRoot ?? node).childNodes) {
      if (child.nodeType !== Node.TEXT_NODE) yield* textsIn(child);
      else if (/[\p{L}\p{N}]/u.test(child.nodeValue ?? '')) yield child as Text;
    }
  }

  /** A line's box is taller than its letters, and a tight box may trim that much without harm. */
  function losesLetters({ axis, hiddenPixels, hiddenShare }: Cut, holder: Element): boolean {
    return axis === 'y' ? hiddenShare > 0.35 : hiddenPixels > 0.6 * parseFloat(kit.styleOf(holder).fontSize);
  }

  function examine(box: Element) {
    const lost: { holder: Element; text: Text; cut: Cut }[] = [];
    let showsText = false;
    let budget = 1500;
    for (const text of textsIn(box)) {
      if (budget-- === 0 || (lost.length > 20 && showsText)) break;
      const holder = kit.lineage(kit.parentOf(text) ?? box).find((at) => kit.styleOf(at).display !== 'contents');
      if (!holder || !kit.isVisible(holder) || holder.closest(NOT_WORDS)) continue;
      range.selectNodeContents(text);
      for (const line of range.getClientRects()) {
        const cut = kit.cutOf(holder, line, 'text');
        showsText ||= !cut || cut.hiddenShare < 0.99;
        if (cut?.box === box && losesLetters(cut, holder) && (box !== root || cut.axis === 'x')) {
          lost.push({ holder, text, cut });
        }
      }
    }
    const first = lost.find(({ holder }) => !kit.closest(holder, '[aria-hidden=true]') && !kit.isMasked(holder));
    if (!first || kit.isIgnored(first.holder, ignore)) return [];
    const slicesLine = lost.some(({ cut }) => cut.hiddenShare < 0.8);
    return [{ ...first, box, showsText, slicesLine, intent: kit.intentBehind(first.holder, first.cut) }];
  }

  const perKind = new Map<string, number>();
  const suspects = kit
    .allElements()
    .filter((box) => overflows(box) && kit.isVisible(box))
    .filter((box) => {
      const kind = `${box.localName}.${box.getAttribute('class')}/${box.getAttribute('style')}`;
      perKind.set(kind, (perKind.get(kind) ?? 0) + 1);
      return (perKind.get(kind) ?? 0) <= 12;
    })
    .flatMap(examine);

  const still = await kit.keepStill(suspects, ({ holder, box, intent }) => (intent ? [] : [holder, box]));
  return still.map(({ holder, box, text, cut, showsText, slicesLine, intent }) => ({
    holder: kit.subjectOf(holder),
    box: kit.subjectOf(box),
    by: cut.by,
    axis: cut.axis,
    text: kit.tidy(text.data, 200),
    showsText,
    slicesLine,
    hasMaxHeight: kit.styleOf(box).maxHeight !== 'none',
    hasTooltip: kit.tidy(kit.closest(holder, '[title]')?.getAttribute('title')).includes(kit.tidy(text.data, 30)),
    intent,
  }));
}
