import type { Secrets } from '../../base/secrets.js';
import { oneLine, printable, truncate } from '../../base/text.js';
import type { Finding } from '../../findings/finding.js';
import { FIXED_FIELDS } from '../../findings/report.js';
import { describeSteps } from '../../findings/step-words.js';
import { accountsOf } from '../../settings/credentials.js';
import type { Driver } from '../driving/driver.js';
import { confirm } from '../proof/prove.js';
import { claimId, opinionId } from './claim-id.js';
import type { ModelClaim } from './claim.js';
import { corroborate } from './corroborate.js';
import { expectationOf } from './expectation-of.js';
import { placeOfClaim } from './place.js';
import { readShown } from './shown.js';
import type { Shown } from './shown.js';
import { MOST_STEPS, spansOf } from './spans.js';

const LONGEST = { title: 120, message: 600, promise: 300 };

/** Checks a model's claim on the live page, replays it and files it. The answer and the errors are for the model. */
export async function fileClaim(driver: Driver, claim: ModelClaim): Promise<string> {
  const { expedition, page, session, trail, visitor } = driver;
  const { book, context, exhibits } = expedition;
  if (trail.latest?.hindrance === 'cordoned')
    throw new Error('A control that looks destructive was held back in this visit, so nothing in it can be filed.');
  const spans = spansOf(trail.visits, Math.max(claim.against?.trim() ? 2 : 1, Math.round(claim.visits ?? 1)));
  const [steps = []] = spans;
  // Steps that are stored with a secret masked, or that lack a write, lead somewhere else.
  const provable = trail.wroteAside ? [] : spans.filter((span) => !hasSecret(span, context.secrets));
  if (steps.length > MOST_STEPS)
    throw new Error(`That took ${steps.length} steps. Navigate with fresh, show it in few steps, and file it then.`);

  const shown = await readShown(page.tab);
  const draft = await draftOf(driver, claim, steps, shown, provable.length > 0);
  const { id, expectation } = draft;
  const isFiled = () => driver.knownIds.has(id) || book.get(id)?.proof === 'reproduced';
  const already = `That is already filed, as ${id}. Go on.`;
  if (isFiled()) return already;

  const place = await placeOfClaim(expedition, { tab: page.tab, session }, draft);
  const outcome = expectation && (await corroborate(expedition, draft, provable, shown.screen));
  // A request cannot be read off the live page, so its replay is the first look at it.
  if (outcome && 'why' in outcome && outcome.holds && expectation.kind === 'request-sent')
    throw new Error('The steps do send that request, so nothing was filed.');

  const finding: Finding = { ...draft, ...place, steps: outcome && 'steps' in outcome ? outcome.steps : steps };
  // The tab already has its visitor's width, which a picture for a phone would reset.
  const screenshot = await exhibits.shoot({ ...finding, viewport: 'desktop' }, page.tab, place.selector);
  // Another session may have proved it meanwhile.
  if (isFiled()) return already;
  book.enter({ ...finding, screenshot });
  if (!outcome) return `Filed as ${id}, unproven. Go on.`;
  if ('why' in outcome) {
    book.amend(id, { proof: 'flaky' });
    return `Filed as ${id}, but flaky: in a fresh session ${outcome.why}. To prove it, navigate with fresh, do all that it needs, and file it again.`;
  }
  await confirm(expedition, finding, outcome.notes);
  if (finding.rule === 'model/missing-feature') book.amend(id, { change: 'new' });
  // A claim that is filed again with something to check takes the place of its first telling.
  book.remove(opinionId(book, driver.route, steps, finding.title));
  const told = describeSteps({ steps: finding.steps, viewport: visitor.viewport }).join('; ');
  return context.secrets.redact(`Filed as ${id} and reproduced. Steps: ${truncate(told, 600)}`);
}

async function draftOf(
  driver: Driver,
  claim: ModelClaim,
  steps: Finding['steps'],
  shown: Shown,
  isProvable: boolean,
): Promise<Finding> {
  const { expedition, route, visitor } = driver;
  const { secrets, settings } = expedition.context;
  const tidy = (name: keyof typeof LONGEST) =>
    truncate(secrets.redact(oneLine(printable(claim[name] ?? ''))), LONGEST[name]);
  const [title, promise] = [tidy('title'), tidy('promise')];
  const rule = promise ? 'model/missing-feature' : 'model/wrong-behaviour';
  if (!title) throw new Error('Give a title.');
  if (!route || steps.length === 0) throw new Error('This is not a page of the app. Navigate to one first.');
  if (!expedition.isOn(rule)) throw new Error(`The rule ${rule} is turned off, so nothing was filed.`);
  // A replay signs in unless it is told a role, and a finding cannot say "nobody".
  if (visitor.role === null && accountsOf(settings).length > 0)
    throw new Error('What a signed-out session sees cannot be replayed. File it from one that is signed in.');

  const checked = await expectationOf(driver, claim, shown);
  const expectation = isProvable ? checked : undefined;
  if (expectation && hasSecret(expectation, secrets))
    throw new Error('That holds a secret, so it cannot be filed. Quote other words.');
  return {
    id: expectation ? claimId(route, expectation) : opinionId(expedition.book, route, steps, title),
    source: 'scout',
    rule,
    severity: claim.severity,
    title,
    message: tidy('message') || title,
    routes: [route],
    proof: 'unproven',
    change: 'unknown',
    steps,
    expectation,
    role: visitor.role ?? settings.roles[0]?.name,
    viewport: visitor.viewport ?? 'desktop',
    evidence: promise ? `Promised: ${promise}` : undefined,
  };
}

function hasSecret(data: object, secrets: Secrets): boolean {
  return JSON.stringify(data) !== JSON.stringify(secrets.redactData(data, FIXED_FIELDS));
}
