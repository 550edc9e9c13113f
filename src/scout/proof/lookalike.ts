import { inPage } from '../../browser/page-kit.js';
import type { Kit } from '../../browser/page-kit.js';
import type { Tab } from '../../browser/tab.js';
import type { ElementRef } from '../../findings/step.js';
import type { Claim } from './checker.js';

/** A control whose selector is now another. */
export interface Renaming {
  from: string;
  to: string;
}

/** Looks for the control that a user would take for this one, which its selector no longer finds. */
export async function findLookalike(tab: Tab, { selector, label, role }: ElementRef): Promise<Renaming | undefined> {
  const to = label ? await inPage(tab, selectorByName, { label, role }) : undefined;
  return to === undefined || to === selector ? undefined : { from: selector, to };
}

export function renamed<C extends Claim>(claim: C, { from, to }: Renaming): C {
  const move = <T extends object>(part: T): T =>
    'selector' in part && part.selector === from ? { ...part, selector: to } : part;
  return { ...claim, steps: claim.steps.map(move), expectation: claim.expectation && move(claim.expectation) };
}

/** Runs in the page. */
function selectorByName(kit: Kit, { label, role }: Omit<ElementRef, 'selector'>): string | undefined {
  const NATIVE: Record<string, string> = {
    button: 'button, summary, input[type=button], input[type=submit]',
    link: 'a[href]',
    combobox: 'select',
    columnheader: 'th',
  };
  const hasRole = (element: Element) => {
    const stated = element.getAttribute('role');
    if (role === undefined)
      return element.matches('a, button, input, select, textarea, summary, [onclick], [tabindex]');
    return stated ? stated === role : element.matches(NATIVE[role] ?? 'input, textarea');
  };
  const found = [...kit.elements()].find((at) => hasRole(at) && kit.isVisible(at) && kit.labelOf(at) === label);
  return found && kit.selectorOf(found);
}
