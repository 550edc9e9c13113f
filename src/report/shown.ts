import { count, oneLine, quote, truncate } from '../base/text.js';
import type { Report } from '../findings/report.js';
import type { AgainstBase, Found, Shown } from '../findings/shown.js';
import { describeSteps } from '../findings/step-words.js';
import { runCostPhrase } from './cost.js';
import { bullets, link, paragraphs, text } from './markdown.js';
import { foldedList } from './summary-parts.js';

const LACKS = {
  element: 'It is new: the base branch does not show it on that page.',
  page: 'It is new: the base branch does not have that page.',
  control: 'The way to it is new: the base branch lacks a control that the steps need.',
};

/** Plain sentences, with other people's text between backticks: what was found, and how it compares. */
export function shownInWords({ found, base, error }: Shown): string[] {
  if (!found) return [error ?? 'It was not found.'];
  const place = `${quote(found.route)}${found.viewport === 'phone' ? ' at phone width' : ''}`;
  const what = found.selector === undefined ? 'the page' : `${nameOf(found)} on`;
  return [
    `${found.by === 'model' ? 'A model chose' : 'Found'} ${what} ${place}.`,
    ...(base ? comparison(found, base) : []),
  ];
}

function comparison(found: Found, base: AgainstBase): string[] {
  if (base.state === 'new') return [LACKS[base.lacks]];
  if (base.state === 'unknown') return [`It was not compared with the base branch: ${base.why.replace(/\.?$/, '.')}`];
  if (base.state === 'same') return ['It looks the same as on the base branch.'];
  if (base.state === 'surroundings') return ['It looks the same as on the base branch, but what borders it does not.'];
  const percent = (100 * base.differing) / base.pixels;
  const [before, after] = [sizeInWords(base.size), sizeInWords(found.size)];
  return [
    `${percent < 1 ? 'Under 1' : Math.floor(percent)}% of its pixels differ from the base branch.`,
    ...(before === after ? [] : [`Its size went from ${before} to ${after}.`]),
    ...(base.label && base.label !== found.label ? [`It was called ${quote(base.label)}.`] : []),
  ];
}

export function sizeInWords({ width, height }: Found['size']): string {
  return `${width}×${height}`;
}

export function othersInWords(found: Found | undefined): string[] {
  return (found?.others ?? []).map((other) => `${nameOf(other)} on ${quote(other.route)}`);
}

function nameOf({ label, selector }: Pick<Found, 'label' | 'selector'>): string {
  return quote(label || (selector ?? 'the page'));
}

/** The job summary, and the answer to a comment. */
export function shownSummary(report: Report, shown: Shown, artifactUrl: string | undefined): string {
  const { found, pictures, what } = shown;
  const list = (items: readonly string[]) => bullets(items, (item) => text(item, 400), 4000);
  const others = othersInWords(found);
  const steps = found && found.steps.length > 1 ? describeSteps(found) : [];
  const headline = [
    `**Outrider ${found ? 'shows' : 'could not show'}** ${text(quote(what), 320)}`,
    artifactUrl && link(pictures.before ? 'before, after and difference' : 'picture', artifactUrl),
    report.run.head && `at ${report.run.head.slice(0, 7)}`,
    runCostPhrase(report),
  ];
  return `${paragraphs(
    headline.filter(Boolean).join(' · '),
    text(shownInWords(shown).join(' '), 1500),
    list(report.notes),
    foldedList('Steps', list(steps)),
    foldedList(count(others.length, 'other match', 'other matches'), list(others)),
  )}\n`;
}

export function shownInTerminal({ notes }: Report, shown: Shown): string {
  // The reason follows as the run's error.
  if (!shown.found) return 'Nothing was shown.';
  const part = (title: string, items: readonly string[]) =>
    items.length > 0 ? ['', title, ...items.map((item) => `  ${truncate(oneLine(item), 200)}`)] : [];
  return [
    ...shownInWords(shown),
    ...notes,
    ...part('Steps:', shown.found.steps.length > 1 ? describeSteps(shown.found) : []),
    ...part('Also fits:', othersInWords(shown.found)),
    ...part('Pictures, beside the report:', Object.values(shown.pictures)),
  ].join('\n');
}
