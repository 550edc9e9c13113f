import { pathTemplateOf } from '../frontier/template.js';
import { withoutNumbers } from './control.js';
import type { Control } from './control.js';

/** How many pages get to try a control that looks the same on each, outside the frame that they share. */
const PAGES_PER_LOOK = 8;
/** How many controls of one kind, with different labels, a page's rows or items get to try. */
const SAMPLES = { row: 2, item: 12 };
const GOES_ON = /^(?:next|continue|proceed)\b/i;

/** Where a control counts as the same one: on every page, or on the pages of one template. */
export function scopeOf({ setting }: Control, route: string): string {
  return setting === 'frame' ? '*' : pathTemplateOf(route);
}

/** Tells a control from its neighbours, whatever the state. */
export function lookOf({ kind, signature, label, option, purpose, marks, setting, heading }: Control): string {
  const isRepeated = setting === 'row' || setting === 'item';
  const name = withoutNumbers(label || marks.join());
  // Each step of a wizard has a "Next" of its own.
  return [kind, signature, name, option, isRepeated && label ? '' : purpose, GOES_ON.test(label) ? heading : ''].join(
    '|',
  );
}

/** Hands out each control once. Asked in the same order, it gives the same answers. */
export class Quotas {
  readonly #counts = new Map<string, number>();

  /** True the first `most` times that it is asked about this. */
  take(name: string, most = 1): boolean {
    const count = (this.#counts.get(name) ?? 0) + 1;
    this.#counts.set(name, count);
    return count <= most;
  }

  takeControl(control: Control, route: string): boolean {
    const { setting, signature, kind, option, heading, isInDialog } = control;
    const [scope, look] = [scopeOf(control, route), lookOf(control)];
    // Two sections, or two dialogs, may each have a button of the same name.
    const section = setting === 'page' && (isInDialog || !scope.includes(':')) ? withoutNumbers(heading) : '';
    if (!this.take(`control ${scope} ${look} ${section}`)) return false;
    if (setting === 'row' || setting === 'item') {
      // Rows differ in their words; the buttons of one row, in their place.
      const place = setting === 'row' ? control.selector.split(' ').at(-1) : '';
      if (!this.take(`kind ${scope} ${kind} ${signature} ${place} ${option}`, SAMPLES[setting])) return false;
    }
    return this.take(`look ${look} ${section}`, PAGES_PER_LOOK);
  }
}
