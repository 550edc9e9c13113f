import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SetupError } from '../base/setup-error.js';
import type { Tab } from '../browser/tab.js';
import { settingsForBase } from '../scout/baseline/base-settings.js';
import { withBase } from '../scout/baseline/base-visit.js';
import { Counterpart } from '../scout/baseline/counterpart.js';
import { isTrusted, withoutCredentials } from '../scout/baseline/trust.js';
import type { Expedition } from '../scout/expedition.js';
import type { Site } from '../scout/frontier/site.js';
import { Missing } from '../scout/proof/missing.js';
import { Stage } from '../scout/proof/stage.js';
import type { SourceContext } from '../source/context.js';
import { removeTemporary } from '../system/busy-files.js';
import { candidatesIn } from './candidates.js';
import type { Candidate } from './candidates.js';
import type { Capture } from './capture.js';
import { FIT, matchesIn } from './fit.js';
import { uncoveredCapture } from './portrait.js';
import type { Portrait } from './portrait.js';
import type { Wish } from './wish.js';

/** A selector that ends in a name which an author gave to one element. */
const AUTHORED = /(?:#[\w-]+|\[(?:data-test(?:id)?|data-cy|name)="[^"]+"\])$/;

export type Before = { capture: Capture; label: string } | { lacks: 'element' | 'page' | 'control' };

/** Takes the same steps on the base, and pictures the same element. Throws if the base gives no clear answer. */
export async function pictureBase(
  head: Site,
  url: string,
  portrait: Portrait,
  wish: Wish,
  context: SourceContext,
): Promise<Before> {
  const sides = new Counterpart(head, url);
  const given = context.settings;
  if (given.baselineUrl && !sides.isShifted && sides.base.origin === head.origin) {
    throw new SetupError('`baseline-url` is the app under test itself.');
  }
  const allowed = isTrusted(given, sides) ? given : withoutCredentials(given);
  const steps = portrait.steps.map((step) => sides.move(step));
  const folder = await mkdtemp(join(tmpdir(), 'outrider-state-'));
  try {
    const own = { ...context, settings: await settingsForBase(allowed, sides, folder), changedLines: new Map() };
    return await withBase(own, sides.base, new Set(), (base) => picture(base, { ...portrait, steps }, wish));
  } finally {
    await removeTemporary(folder);
  }
}

function picture({ crew, bounds, context }: Expedition, portrait: Portrait, wish: Wish): Promise<Before> {
  return crew.run(bounds, async (session) => {
    const stage = new Stage(session, bounds, portrait.viewport, undefined);
    try {
      const { page } = await stage.play(portrait.steps);
      if (stage.doubt) throw stage.doubt;
      if (stage.hasHeldWrite && context.settings.baselineUrl && !portrait.isAfterHeldWrite) {
        throw new SetupError('The steps write, and no write is sent to `baseline-url`.');
      }
      const element = await counterpartIn(page.tab, portrait, wish);
      if (!element) return { lacks: 'element' };
      return { capture: await uncoveredCapture(page, element, context.secrets), label: element.label };
    } catch (error) {
      if (error instanceof Missing) return { lacks: error.what };
      throw error;
    } finally {
      stage.release();
    }
  });
}

/** The change may have renamed the element, or moved it, or put it where another one was. */
async function counterpartIn(tab: Tab, { element, peers, by }: Portrait, wish: Wish): Promise<Candidate | undefined> {
  const { selector = 'html', kind, label } = element;
  const visible = <T extends Candidate>(found: T[] | null) => found?.filter(({ isVisible }) => isVisible) ?? [];
  const [inPlace] = visible(await candidatesIn(tab, { selector }));
  if (inPlace && (kind === 'page' || inPlace.label === label || AUTHORED.test(selector))) return inPlace;
  if (by === 'selector') return visible(await matchesIn(tab, wish))[0];

  const alike = visible(await candidatesIn(tab, { stems: [], kinds: [kind] }));
  const isSame = (a: Candidate, b: Candidate) =>
    a.label === b.label || (a.selector === b.selector && AUTHORED.test(a.selector ?? ''));
  // One that the head still has is not this element's old self.
  const isFree = (other: Candidate | undefined) => other !== undefined && !peers.some((peer) => isSame(peer, other));
  const byWords = by === 'words' ? visible(await matchesIn(tab, wish)).filter(({ fit }) => fit >= FIT.fair) : [];
  return [
    ...alike.filter((other) => label !== '' && other.label === label),
    ...byWords.filter((other) => other.kind === kind),
    inPlace?.kind === kind ? inPlace : undefined,
  ].find(isFree);
}
