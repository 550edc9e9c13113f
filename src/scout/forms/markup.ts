import type { Action } from '../../browser/actions.js';
import { pageKit } from '../../browser/page-kit.js';
import type { Kit } from '../../browser/page-kit.js';
import type { Tab } from '../../browser/tab.js';
import type { Endpoint } from '../../findings/step.js';
import { quote } from '../../findings/steps.js';
import { sightKit } from '../faults/look.js';
import type { Verdict } from '../faults/rules/verdict.js';
import { typing } from './fillings.js';
import type { Field, Form } from './form.js';
import { takesAnyText } from './values.js';

/** An element that does nothing, and that a sanitiser which allows some markup still removes. */
export const MARKER = 'x-sample';

/** Types a numbered marker into each field that takes free text. The stars show whether it is read as Markdown. */
export function markerInputs({ fields }: Form): Action[] {
  return fields.flatMap((field, at) => {
    const marker = `<${MARKER}>**${at}**</${MARKER}>`;
    const fits = field.maxLength < 0 || field.maxLength >= marker.length;
    return fits && takesAnyText(field) && !field.takesMarkup ? typing(field, marker.padEnd(field.minLength, '.')) : [];
  });
}

/** The markers that have become elements, each with the position of its field in the form. */
export function renderedMarkers(tab: Tab): Promise<{ field: number; selector: string }[]> {
  return pageKit().with(sightKit).run(tab, findMarkers, MARKER);
}

export function markupInjection({ label, selector }: Field, shownIn: string, reads: Endpoint[]): Verdict {
  return {
    rule: 'markup-injection',
    severity: 'high',
    title: `Markup typed into ${quote(label || selector)} is rendered`,
    message: 'The typed text is put into the page as HTML without being escaped, so it could carry a script as well.',
    selector: shownIn,
    expectation: { kind: 'markup-escaped', reads },
  };
}

function findMarkers(kit: Kit & ReturnType<typeof sightKit>, marker: string): { field: number; selector: string }[] {
  const EDITOR = '[contenteditable], [class*=markdown i]';
  return kit
    .everything()
    .filter((at) => at.localName === marker && !kit.closest(at, EDITOR))
    .flatMap((at) => {
      const [, field] = /^\*\*(\d+)\*\*$/.exec(at.textContent ?? '') ?? [];
      return field === undefined ? [] : [{ field: Number(field), selector: kit.selectorOf(at) }];
    });
}
