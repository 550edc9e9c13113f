import { expect, test } from 'vitest';
import { changeByRecord, parseRecord, recordOf } from '../../src/findings/baseline-record.js';
import { examinationOf, placesOf } from '../../src/rounds/examination.js';
import { entryOf, EMPTY_LEDGER } from '../../src/rounds/ledger.js';
import { recollect } from '../../src/rounds/memory.js';
import { readThreads, threadMarker } from '../../src/rounds/threads.js';
import { FORM_RULES, noteHindered, noteOverflow, noteUnsubmitted } from '../../src/scout/controls/shortfall.js';
import { describeSkipped } from '../../src/scout/gaps.js';
import { destinationOfStatus } from '../../src/scout/rules/destination.js';
import { meaningOfRedirect } from '../../src/scout/rules/redirect.js';
import { Survey } from '../../src/scout/survey.js';
import { aFinding, aReport } from '../support/findings.js';

const OPEN = { action: 'open', route: '/' };
const CLICK = { action: 'click', selector: 'button', label: 'Go' };
const behindClick = (rule) => aFinding({ rule, steps: [OPEN, CLICK] });

function coverageAfter(work) {
  const survey = new Survey(() => true);
  survey.examined('/', ['uncaught-error']);
  work(survey);
  return survey.coverage({ unvisited: [], isFinished: true });
}
const explore = (survey) => survey.explored('/', ['dead-control', ...FORM_RULES]);
const finish = (survey) => [explore(survey), survey.operated()];

test.for([
  ['only loaded', () => {}, []],
  ['explored while other pages were left', explore, []],
  ['explored', finish, ['uncaught-error', 'dead-control', 'lost-input']],
  ['hindered', (survey) => [noteHindered(survey, '/'), finish(survey)], ['lost-input']],
  ['left with too many controls', (survey) => [noteOverflow(survey, '/'), finish(survey)], ['lost-input']],
  ['left with a form unsubmitted', (survey) => [noteUnsubmitted(survey, '/'), finish(survey)], ['dead-control']],
])('what a page that was %s says of defects behind its controls', ([, work, expected]) => {
  const coverage = coverageAfter(work);
  const record = parseRecord(JSON.stringify(recordOf({ findings: [], coverage }, 'base')));
  const closes = (finding) =>
    examinationOf(aReport({ coverage })).covers({ ...entryOf(finding), places: placesOf(finding) });
  const rules = ['uncaught-error', 'dead-control', 'lost-input'];
  expect(rules.filter((rule) => closes(behindClick(rule)))).toEqual(expected);
  expect(rules.filter((rule) => changeByRecord(behindClick(rule), record, 'base') === 'new')).toEqual(expected);
  expect(closes(aFinding({ rule: 'uncaught-error' }))).toBe(true);
});

test.for([
  [200, true],
  [403, true],
  [429, false],
])('a link that answers %i clears its page of broken links: %s', ([status, expected]) => {
  const { examined } = coverageAfter((survey) => {
    survey.examined('/team', ['broken-link']);
    survey.links.refer('/cv.pdf', { route: '/team', link: {} });
    survey.links.resolve('/cv.pdf', destinationOfStatus(status));
  });
  expect(examined.find(({ places }) => places.includes('/team')).rules.includes('broken-link')).toBe(expected);
});

test("an older ledger's entry is known to lie behind a control by the steps in its thread", () => {
  const finding = { ...behindClick('dead-control'), expectation: { kind: 'has-effect' } };
  const entry = { ...entryOf(finding), behind: undefined, state: 'open', since: 1 };
  const opening = { body: threadMarker('', 'a', entry, finding), intact: true };
  const threads = readThreads([{ id: 'thread', opening, ownBodies: [] }], '');
  const entries = recollect({ ledger: { ...EMPTY_LEDGER, entries: [entry] }, threads, dismissals: new Set() });
  expect([...entries.values()]).toEqual([{ ...entry, behind: true }]);
});

test.for([
  ['/about', '/en/about/', 'moved'],
  ['/', '/dashboard', 'moved'],
  ['/docs.html', '/docs/intro', 'moved'],
  ['/admin', '/', 'turned-away'],
  ['/#/orders/3', '/#/orders', 'turned-away'],
  ['/admin/users', '/403', 'turned-away'],
  ['/plans', '/pricing', 'unclear'],
])('a redirect from %s to %s', ([asked, landed, meaning]) => expect(meaningOfRedirect(asked, landed)).toBe(meaning));

test.for([
  ['it stopped responding while it was read', 'each stopped responding while it was read'],
  ['the shard that had it did not report on it', 'the shard that had them did not report on them'],
])('a gap says of several routes that %s', ([reason, plural]) => {
  expect(describeSkipped(reason, ['/a', '/b'])).toBe(
    `2 routes were not examined because ${plural}: \`/a\` and \`/b\`.`,
  );
});
