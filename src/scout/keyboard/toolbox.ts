import { pageKit } from '../../browser/page-kit.js';
import type { Toolbox } from '../../browser/page-kit.js';
import type { Tab } from '../../browser/tab.js';
import { subjectTools } from '../inspect/probes/subjects.js';
import { focusTools } from './focus-tools.js';
import type { FocusTools } from './focus-tools.js';

export function focusKit(): Toolbox<FocusTools> {
  return pageKit().with(subjectTools).with(focusTools);
}

/** False if the element is gone, or the focus does not stay on it. */
export function putFocusOn(tab: Tab, selector: string): Promise<boolean> {
  return focusKit().run(
    tab,
    (kit, wanted) => {
      const element = kit.resolve(wanted) as HTMLElement | undefined;
      element?.focus({ preventScroll: true });
      return element !== undefined && kit.focused() === element;
    },
    selector,
  );
}
