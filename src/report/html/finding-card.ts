import { count } from '../../base/text.js';
import { describeExpectation } from '../../findings/claim-words.js';
import { onlyInforms } from '../../findings/finding.js';
import type { Finding, Location } from '../../findings/finding.js';
import { isUnprovenClaim } from '../../findings/gate.js';
import { describeSteps } from '../../findings/step-words.js';
import { tagsOf } from './filters.js';
import type { Logs } from './logs.js';
import { badge, facts, fileLink, fold, link, markup, prose } from './markup.js';
import type { Content, Markup } from './markup.js';
import type { Pictures } from './pictures.js';

export interface Attachments {
  pictures: Pictures;
  logs: Logs;
}

const ROUTES_SHOWN = 3;

const PROOFS: Record<Finding['proof'], string | undefined> = {
  reproduced: 'reproduced',
  flaky: 'did not happen every time',
  unproven: undefined,
};

export function findingCard(
  finding: Finding,
  { isOpen, isLater }: { isOpen: boolean; isLater: boolean },
  { pictures, logs }: Attachments,
): Markup {
  const { id, severity, rule, location, evidence, helpUrl, selector, test, log, probe, routes } = finding;
  const steps = describeSteps(finding).map((step) => markup`<li>${prose(step)}</li>`);
  const proof = isUnprovenClaim(finding) ? "a model's reading, unproven" : PROOFS[finding.proof];
  const where = routes.length > 1 ? count(routes.length, 'page') : (routes[0] ?? location?.path);
  const labels = [finding.change === 'new' && 'new', rule, where, proof].filter(Boolean);
  const expected = describeExpectation(finding);
  const details = facts([
    ['Source', location && markup`<code>${placeOf(location)}</code>`],
    ['Log', log && logs.linkToLine(log)],
    ['Seen on', routeList(routes)],
    ['Element', selector && markup`<code>${selector}</code>`],
    ['Steps', steps.length > 0 && markup`<ol>${steps}</ol>`],
    ['Expected', expected && prose(expected)],
    ['Test', test && fileLink(test)],
    ['Help', helpUrl && link(helpUrl, 'About this rule')],
    ['Id', markup`<a href="#finding-${id}"><code>${id}</code></a>`],
  ]);
  const shape = onlyInforms(finding) ? 'comparison' : (finding.viewport ?? 'desktop');
  return markup`<details class="finding${isLater && ' later'}" id="finding-${id}" data-tags="${tagsOf(finding)}"${isOpen && ' open'}>
<summary>${badge(severity, severity)} <h4>${prose(finding.title.trim() || rule)}</h4> <span class="labels">${labels.join(' · ')}</span></summary>
<div class="columns"><div class="account"><p class="message">${prose(finding.message)}</p> ${details}
${probe && markup`<pre>$ ${probe.command}\n${probe.output}</pre>${fold(`The probe, ${probe.path}`, markup`<pre>${probe.content}</pre>`)}`}
${finding.suggestion !== undefined && fold('Suggested fix', markup`<pre>${finding.suggestion}</pre>`)}
${evidence && fold('Evidence', markup`<pre>${evidence}</pre>`)}</div>
${pictures.enlargeable(finding.screenshot, `shot-${id}`, `finding ${id}`, shape)}</div>
</details>`;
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
