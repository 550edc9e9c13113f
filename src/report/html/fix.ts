import { isMended } from '../../findings/fix.js';
import type { Fix } from '../../findings/fix.js';
import { FIX_HEADLINES } from '../fix.js';
import { facts, fileLink, markup, prose } from './markup.js';
import type { Markup } from './markup.js';
import { section } from './section.js';
import type { Section } from './section.js';

export function fixHeader(fix: Fix): Markup {
  const tone = isMended(fix) ? 'good' : fix.patch ? 'caution' : 'bad';
  return markup`<header class="verdict ${tone}">
<p class="brand">Outrider</p>
<h1>${FIX_HEADLINES[fix.outcome]}</h1>
<p class="lead">${prose(fix.title)}</p>
<ul class="notes">${fix.account.map((sentence) => markup`<li>${prose(sentence)}</li>`)}</ul>
</header>`;
}

export function fixSection(fix: Fix | undefined): Section | undefined {
  if (!fix?.cause && !fix?.diff) return undefined;
  const details = facts([
    ["Model's view", fix.cause && prose(fix.cause)],
    ['Patch', fix.patch && fileLink(fix.patch)],
    ['Branch', fix.branch && markup`<code>${fix.branch}</code>`],
    ['Attempts', fix.attempts],
  ]);
  const diff = fix.diff && markup`<pre>${fix.diff}</pre>`;
  return section('fix', 'The fix', undefined, markup`<div class="panel">${details}${diff}</div>`);
}
