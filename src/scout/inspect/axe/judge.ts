import { z } from 'zod';
import { quote, truncate } from '../../../base/text.js';
import type { Sighting } from '../../sighting.js';
import { cluesFrom, markupOf, openingTag, wordingOf } from '../clues.js';
import { sightingAt } from '../rules/view.js';
import type { View } from '../rules/view.js';
import { effectOf } from './effects.js';
import { keyOf } from './keys.js';
import type { AxeViolation } from './run-axe.js';

const contrastSchema = z.object({
  fgColor: z.string(),
  bgColor: z.string(),
  contrastRatio: z.number(),
  expectedContrastRatio: z.string(),
});

/** Below this ratio, text is hard to read for everyone. */
const FAINT_RATIO = 3;

export function judgeAxe(violations: readonly AxeViolation[], view: View): Sighting[] {
  return violations.map((violation) => {
    const { rule, helpUrl, element, checks } = violation;
    const { problem, consequence, severity } = effectOf(violation);
    const isPage = element.tag === 'html' || element.tag === 'meta';
    const sighting: Sighting = {
      ...sightingAt(`axe/${rule}`, view, element),
      key: keyOf(violation),
      severity,
      title: isPage ? problem : `${problem}: ${quote(truncate(pointerTo(violation), 60))}`,
      message: consequence,
      evidence: [openingTag(element), ...checks.map(({ message }) => truncate(message, 300))].join('\n'),
      helpUrl: helpUrl.replace(/\?.*/s, ''),
      clues: cluesFrom(view.url, [...markupOf(element), ...wordingOf(element)]),
    };
    return rule === 'color-contrast' ? withColours(sighting, violation, view) : sighting;
  });
}

/** A name that sets the element apart from others of its tag. */
function pointerTo({ element: { name, tag, attributes, signature }, icon }: AxeViolation): string {
  const values = new Map(attributes);
  if (name.includes('#')) return name;
  if (values.get('name')) return `${tag}[name="${values.get('name')}"]`;
  if (icon.startsWith('.')) return `${name} .${icon.split('.').at(-1)}`;
  return name === tag ? signature : name;
}

/** One pair of colours is one finding, whatever wears it. */
function withColours(sighting: Sighting, { checks, element }: AxeViolation, { url }: View): Sighting {
  const measured = contrastSchema.safeParse(checks[0]?.data).data;
  if (!measured) return sighting;
  const { fgColor, bgColor, contrastRatio, expectedContrastRatio } = measured;
  return {
    ...sighting,
    key: `${fgColor} on ${bgColor}`,
    severity: contrastRatio < FAINT_RATIO ? 'medium' : 'low',
    title: `Low contrast: ${quote(fgColor)} text on ${quote(bgColor)}`,
    message:
      `Text such as ${quote(truncate(element.label || element.name, 40))} is hard to read with poor sight or in bright light: ` +
      `its contrast is ${contrastRatio}:1, and it needs ${expectedContrastRatio}.`,
    clues: [
      ...cluesFrom(
        url,
        spellingsOf(fgColor).map((colour) => `color: ${colour}`),
      ),
      ...sighting.clues,
    ],
  };
}

function spellingsOf(colour: string): string[] {
  const short = colour.replace(/^#(.)\1(.)\2(.)\3$/, '#$1$2$3;');
  return [colour, short];
}
