import { quote } from '../../../base/text.js';
import type { Sighting } from '../../sighting.js';
import { withoutNumbers } from '../control.js';
import type { Layer, Overlay } from '../probes/overlay.js';

/** For a dialog that nothing closes. */
export function stuckDialog(dialog: NonNullable<Overlay['dialog']>, url: string): Sighting[] {
  const { selector, closers, offersMore } = dialog;
  // A dialog that asks for a decision may insist on one.
  if (closers.length === 0 && offersMore) return [];
  const tried = closers[0]
    ? `Neither ${quote(closers[0].label || 'its close button')}, Escape`
    : 'It has no close button, and neither Escape';
  return [
    {
      ...about(dialog, 'stays', url),
      severity: 'high',
      title: `${nameOf(dialog)} cannot be closed`,
      message: `${tried} nor a click beside it closes the dialog, so users have to reload the page.`,
      selector,
      expectation: { kind: 'dialog-closes', selector, closers },
    },
  ];
}

/** Judges the page once its dialog has closed, against how it was before any opened. */
export function leftBehind(dialog: Layer, before: Overlay, after: Overlay, url: string): Sighting[] {
  const backdrop = before.backdrop ? undefined : after.backdrop;
  if (after.dialog || !(backdrop || (after.isLocked && !before.isLocked))) return [];
  return [
    {
      ...about(dialog, 'lingers', url),
      severity: backdrop ? 'high' : 'medium',
      title: `${nameOf(dialog)} leaves ${backdrop ? 'its backdrop behind' : 'the page locked'}`,
      message: backdrop
        ? 'After the dialog closes, its backdrop still lies over the page and takes every click.'
        : 'After the dialog closes, the page stays locked as it was behind the dialog, so users cannot scroll or use it.',
      selector: backdrop?.selector,
      expectation: { kind: 'page-released', backdrop: backdrop?.selector },
    },
  ];
}

function nameOf({ label }: Layer): string {
  return label ? `The dialog ${quote(label)}` : 'A dialog';
}

function about(
  { signature, label }: Layer,
  fault: string,
  url: string,
): Pick<Sighting, 'rule' | 'key' | 'viewport' | 'clues'> {
  return {
    rule: 'stuck-overlay',
    key: `${fault} ${signature} ${withoutNumbers(label)}`,
    viewport: 'desktop',
    clues: label ? [{ kind: 'text', text: label, url }] : [],
  };
}
