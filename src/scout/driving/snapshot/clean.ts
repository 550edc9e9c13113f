import type { Secrets } from '../../../base/secrets.js';
import { printable, truncate } from '../../../base/text.js';
import type { Site } from '../../frontier/site.js';
import type { Line, Reading, Widget } from './reading.js';

/** A longer line is broken up, so that any page can be read to its end a part at a time. */
const LONGEST = { line: 400, name: 240, value: 200, option: 60 };
const WIDGET_OVERHEAD = 22;
const UNUSUAL = /[^ -~]| {2}/;

/** Makes a page's words safe to show: no secret, control character, broken character or forged ref. */
export function cleanText(text: string, secrets: Secrets): string {
  let masked = secrets.redact(text);
  // Tidying could spoil a secret's spelling, or complete it.
  if (UNUSUAL.test(masked))
    masked = secrets.redact(
      printable(masked)
        .replace(/[\p{Cs}\u200B\u00AD]/gu, '')
        .replace(/\s+/g, ' '),
    );
  return masked.replace(/\[(?=\s*ref\s*=)/gi, '(');
}

/** The reading as it may be shown. Secrets are removed before anything is cut, so that none survives in part. */
export function clean(reading: Reading, site: Site, secrets: Secrets): Reading {
  const tidy = (text: string, limit = Infinity) => truncate(cleanText(text, secrets).trim(), limit);

  function cleanWidget(widget: Widget): Widget {
    const { url, name, value, states, options } = widget;
    const cleaned = { ...widget, name: tidy(name, LONGEST.name) };
    if (value) cleaned.value = tidy(value, LONGEST.value);
    if (states) cleaned.states = states.map((state) => tidy(state, LONGEST.value));
    if (options) cleaned.options = options.map((option) => tidy(option, LONGEST.option));
    if (url === undefined) return cleaned;
    const route = site.routeOf(url);
    cleaned.name ||= tidy(route ?? url, LONGEST.option);
    return route === undefined ? { ...cleaned, key: undefined, states: ['external'] } : cleaned;
  }

  const lines = reading.lines.flatMap((line) => {
    const parts = line.parts.map((part) => (typeof part === 'string' ? tidy(part) : cleanWidget(part)));
    return brokenUp({ ...line, parts: parts.filter((part) => part !== '') });
  });
  const url = tidy(site.routeOf(reading.url) ?? reading.url, LONGEST.name);
  return { ...reading, url, title: tidy(reading.title, 100), lines };
}

function brokenUp(line: Line): Line[] {
  const groups: Line['parts'][] = [];
  let used = Infinity;
  for (const part of line.parts.flatMap<string | Widget>((each) =>
    typeof each === 'string' ? piecesOf(each) : each,
  )) {
    const size = typeof part === 'string' ? part.length : part.name.length + WIDGET_OVERHEAD;
    if (used + size > LONGEST.line) {
      groups.push([]);
      used = 0;
    }
    groups.at(-1)?.push(part);
    used += size;
  }
  return groups.map((parts, index) => ({ ...line, parts, isTarget: line.isTarget && index === 0 }));
}

function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  while (text.length - start > LONGEST.line) {
    const most = text.slice(start, start + LONGEST.line).replace(/[\uD800-\uDBFF]$/, '');
    const space = most.lastIndexOf(' ');
    pieces.push(space > 0 ? most.slice(0, space) : most);
    start += space > 0 ? space + 1 : most.length;
  }
  return [...pieces, text.slice(start)];
}
