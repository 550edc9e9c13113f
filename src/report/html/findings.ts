import { count } from '../../base/text.js';
import { describeExpectation } from '../../findings/claim-words.js';
import type { Finding, Location } from '../../findings/finding.js';
import { isUnprovenClaim } from '../../findings/gate.js';
import { describeSteps } from '../../findings/steps.js';
import { facts, fold, link, markup, prose, section } from './markup.js';
import type { Content, Markup } from './markup.js';
import { screenshotFigure } from './screenshot.js';

export type Screenshots = ReadonlyMap<string, Uint8Array>;

const ROUTES_SHOWN = 3;
/** With more findings than this, an index of their titles comes first. */
const READ_WITHOUT_INDEX = 5;

const PROOFS: Record<Finding['proof'], string | undefined> = {
  reproduced: 'reproduced',
  flaky: 'did not happen every time',
  unproven: undefined,
};

export function problemsSection(findings: readonly Finding[], screenshots: Screenshots): Content {
  if (findings.length === 0) return undefined;
  const entries = findings.map(
    ({ id, severity, title, rule }) =>
      markup`<li><span class="badge ${severity}">${severity}</span> <a href="#finding-${id}">${prose(title.trim() || rule)}</a></li>`,
  );
  const index = findings.length > READ_WITHOUT_INDEX && fold('Index', markup`<ol class="index">${entries}</ol>`);
  return section('problems', 'Problems', findings.length, [index, cards(findings, screenshots)]);
}

export function visualChangesSection(findings: readonly Finding[], screenshots: Screenshots): Content {
  return findings.length > 0 && section('visual', 'Visual changes', findings.length, cards(findings, screenshots));
}

export function existingSection(findings: readonly Finding[], screenshots: Screenshots): Content {
  const summary = `Show ${count(findings.length, 'problem')} that the base branch has too`;
  const body = fold(summary, cards(findings, screenshots));
  return findings.length > 0 && section('existing', 'There before', findings.length, body);
}

function cards(findings: readonly Finding[], screenshots: Screenshots): Content {
  return findings.map((finding) => card(finding, screenshots));
}

function card(finding: Finding, screenshots: Screenshots): Markup {
  const { id, severity, rule, location, evidence, helpUrl, selector, test, log, probe } = finding;
  const steps = describeSteps(finding).map((step) => markup`<li>${prose(step)}</li>`);
  const proof = isUnprovenClaim(finding) ? "a model's reading, unproven" : PROOFS[finding.proof];
  const labels = [rule, finding.change === 'new' && 'new', proof].filter(Boolean);
  const expected = describeExpectation(finding);
  const details = facts([
    ['Source', location && markup`<code>${placeOf(location)}</code>`],
    ['Seen on', routeList(finding.routes)],
    ['Element', selector && markup`<code>${selector}</code>`],
    ['Steps', steps.length > 0 && markup`<ol>${steps}</ol>`],
    ['Expected', expected && prose(expected)],
    ['Test', test && markup`<code>${test}</code>`],
    ['Log', log && markup`<code>${log.path}:${log.line}</code>`],
    ['Help', helpUrl && link(helpUrl, 'About this rule')],
  ]);
  return markup`<article class="finding" id="finding-${id}">
<p class="labels"><span class="badge ${severity}">${severity}</span> <span>${labels.join(' · ')}</span> <a class="id" href="#finding-${id}">${id}</a></p>
<h3>${prose(finding.title.trim() || rule)}</h3>
<div class="columns"><div class="account"><p class="message">${prose(finding.message)}</p>${details}
${probe && markup`<pre>$ ${probe.command}\n${probe.output}</pre>${fold(`The probe, ${probe.path}`, markup`<pre>${probe.content}</pre>`)}`}
${finding.suggestion !== undefined && fold('Suggested fix', markup`<pre>${finding.suggestion}</pre>`)}
${evidence && fold('Evidence', markup`<pre>${evidence}</pre>`)}</div>
${screenshotFigure(finding, screenshots.get(finding.screenshot ?? ''))}</div>
</article>`;
}

function placeOf({ path, line, endLine = line }: Location): string {
  return endLine > line ? `${path}:${line}-${endLine}` : `${path}:${line}`;
}

function routeList(routes: readonly string[]): Content {
  if (routes.length === 0) return undefined;
  const list = (some: readonly string[]) =>
    markup`<ul class="inline">${some.map((route) => markup`<li><code>${route}</code></li>`)}</ul>`;
  const rest = routes.slice(ROUTES_SHOWN);
  if (rest.length < 2) return list(routes);
  return [list(routes.slice(0, ROUTES_SHOWN)), fold(count(rest.length, 'more page'), list(rest))];
}
