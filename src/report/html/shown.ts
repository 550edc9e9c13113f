import type { Report } from '../../findings/report.js';
import type { Shown } from '../../findings/shown.js';
import { describeSteps } from '../../findings/step-words.js';
import { othersInWords, shownInWords, sizeInWords } from '../shown.js';
import { facts, markup, prose } from './markup.js';
import type { Content, Markup } from './markup.js';
import { section } from './section.js';
import type { Section } from './section.js';
import type { Pictures } from './pictures.js';

const FOUND_BY = { route: 'its route', selector: 'the selector', words: 'its words', model: 'a model' };

export function shownHeadline({ what, found }: Shown): string {
  return found ? what : `Not shown: ${what}`;
}

export function shownHeader(report: Report, shown: Shown): Markup {
  const tone = { complete: 'good', partial: 'caution', failed: 'bad' }[report.status];
  return markup`<header class="verdict ${tone}">
<p class="brand">Outrider${report.run.url && markup` <span>${report.run.url}</span>`}</p>
<h1>${prose(shownHeadline(shown))}</h1>
<p class="lead">${prose(shownInWords(shown).join(' '))}</p>
${report.notes.length > 0 && markup`<ul class="notes">${report.notes.map((note) => markup`<li>${prose(note)}</li>`)}</ul>`}
</header>`;
}

export function shownSections({ found, pictures, base }: Shown, files: Pictures): Section[] {
  if (!found) return [];
  const figure = (path: string | undefined, caption: string, alt: string): Content => {
    const image = files.image(path, alt);
    return image && markup`<figure><figcaption>${caption}</figcaption>${image}</figure>`;
  };
  const figures = [
    figure(pictures.before, 'Before', 'The element on the base branch'),
    figure(pictures.after, base ? 'After' : 'Now', 'The element as it is now'),
    figure(pictures.difference, 'Difference', 'The element, faded, with the pixels that differ in red'),
  ];
  const context = figure(pictures.context, 'On the page', 'The screen, with the element outlined');
  const others = othersInWords(found).map((other) => markup`<li>${prose(other)}</li>`);
  const details = facts([
    ['Steps', markup`<ol>${describeSteps(found).map((step) => markup`<li>${prose(step)}</li>`)}</ol>`],
    ['Element', found.selector && markup`<code>${found.selector}</code>`],
    ['Size', sizeInWords(found.size)],
    ['Found by', FOUND_BY[found.by]],
    ['Also fits', others.length > 0 && markup`<ol>${others}</ol>`],
  ]);
  const onPage = context && markup`<div class="pictures">${context}</div>`;
  return [
    section('pictures', 'Pictures', undefined, markup`<div class="panel pictures">${figures}</div>`),
    section('place', 'Where it is', undefined, markup`<div class="panel">${details}${onPage}</div>`),
  ];
}
