import { shortHash } from '../../base/hash.js';
import { quote } from '../../base/text.js';
import type { Action } from '../../browser/actions.js';
import { pageKit } from '../../browser/page-kit.js';
import type { Kit } from '../../browser/page-kit.js';
import type { Tab } from '../../browser/tab.js';
import type { ElementRef } from '../../findings/step.js';
import { fillsIn } from '../faults/attempt.js';
import { lineKit } from '../faults/look.js';
import type { Defect } from '../faults/rules/defect.js';
import { typing } from './fillings.js';
import type { Form } from './form.js';
import { takesAnyText } from './values.js';

/** An element that does nothing, and that a sanitiser which allows some markup still removes. */
export const MARKER = 'x-sample';

/**
 * Types a marker into each field that takes free text. The stars show whether it is read as Markdown, and the letters
 * between them tell it from one that another form has stored.
 */
export function markerInputs({ fields, identity }: Form): Action[] {
  return fields.flatMap((field, at) => {
    const marker = `<${MARKER}>**${shortHash(identity, at).slice(0, 4)}**</${MARKER}>`;
    const fits = field.maxLength < 0 || field.maxLength >= marker.length;
    return fits && takesAnyText(field) && !field.takesMarkup ? typing(field, marker.padEnd(field.minLength, '.')) : [];
  });
}

/** The first of these inputs whose marker has become an element, and that element. */
export async function renderedInput(tab: Tab, inputs: readonly Action[]) {
  const markers = await pageKit().with(lineKit).run(tab, findMarkers, MARKER);
  return fillsIn(inputs)
    .flatMap((field) =>
      markers.filter(({ text }) => field.value.includes(text)).map(({ selector }) => ({ field, selector })),
    )
    .at(0);
}

export function markupInjection({ label, selector }: ElementRef, shownIn: string): Defect {
  return {
    rule: 'markup-injection',
    severity: 'high',
    title: `Markup typed into ${quote(label || selector)} is rendered`,
    message: 'The typed text is put into the page as HTML without being escaped, so it could carry a script as well.',
    selector: shownIn,
    expectation: { kind: 'markup-escaped' },
  };
}

function findMarkers(kit: Kit & ReturnType<typeof lineKit>, marker: string): { text: string; selector: string }[] {
  const EDITOR = '[contenteditable], [class*=markdown i]';
  return kit
    .everything()
    .filter((at) => at.localName === marker && !kit.closest(at, EDITOR))
    .filter((at) => /^\*\*\w+\*\*$/.test(at.textContent))
    .map((at) => ({ text: at.textContent, selector: kit.selectorOf(at) }));
}
