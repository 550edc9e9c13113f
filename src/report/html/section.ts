import { markup, tally } from './markup.js';
import type { Content, Markup } from './markup.js';

export interface Section {
  id: string;
  heading: string;
  amount: number | undefined;
  body: Content;
}

/** With fewer sections than this, all are in sight without a table of contents. */
const WORTH_CONTENTS = 4;

export function section(id: string, heading: string, amount: number | undefined, body: Content): Section {
  return { id, heading, amount, body };
}

export function sectionsWithContents(sections: readonly Section[]): Markup {
  const links = sections.map(({ id, heading }) => markup`<li id="to-${id}"><a href="#${id}">${heading}</a></li>`);
  const bodies = sections.map(
    ({ id, heading, amount, body }) => markup`<section id="${id}" aria-labelledby="${id}-heading">
<h2 id="${id}-heading">${heading}${tally(amount)}</h2>${body}</section>\n`,
  );
  return markup`${sections.length >= WORTH_CONTENTS && markup`<nav aria-label="Sections"><ul>${links}</ul></nav>`}
<main>${bodies}</main>`;
}
