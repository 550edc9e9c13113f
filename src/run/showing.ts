import type { App } from '../app/app.js';
import { findBaseCommit } from '../change/base-commit.js';
import type { AgainstBase, Shown } from '../findings/shown.js';
import type { Budget } from '../model/budget.js';
import type { ModelChoice } from '../model/choice.js';
import { Site } from '../scout/frontier/site.js';
import { pictureBase } from '../show/before.js';
import type { Before } from '../show/before.js';
import { differenceOf } from '../show/difference.js';
import { failedQuest, find } from '../show/find.js';
import type { Quest } from '../show/find.js';
import type { Portrait } from '../show/portrait.js';
import type { Wish } from '../show/wish.js';
import { repositoryOf } from '../scratch/scratch.js';
import { canBuildBase, failureInBrief, withBaseApp } from './baseline-app.js';
import { openApp } from './scouting.js';
import type { RunContext } from './supervise.js';

/** The share of `max-minutes` that is kept back for the base. */
const BASE_SHARE = 0.25;

export interface Showing extends Pick<Quest, 'stop' | 'pages' | 'notes'> {
  shown: Shown;
  url?: string;
}

/** Opens the app, pictures the element there and on the base, and saves the pictures. The caller stops the app. */
export async function showInApp(
  wish: Wish,
  app: App,
  shared: RunContext,
  { choice, budget }: { choice: ModelChoice | undefined; budget: Budget },
): Promise<Showing> {
  const { settings, clock } = shared;
  const unfound = ({ error, stop, pages, notes }: Quest) => ({
    shown: { what: wish.text, error, pictures: {} },
    stop,
    pages,
    notes,
  });
  const url = await openApp(app, shared);
  if (typeof url !== 'string') return unfound(failedQuest(url.stop, url.error ?? 'The app did not start.'));

  const hasBase = settings.baseline !== 'off' && (settings.baselineUrl !== undefined || (await canBuildBase(shared)));
  const allowed = settings.maxMinutes * 60_000;
  const forBase = hasBase ? allowed * BASE_SHARE : 0;
  const during = (milliseconds: number) => ({ ...shared, deadline: clock.now() + milliseconds, keepPartial() {} });
  const context = during(allowed - forBase);
  const guide = async (chosen: ModelChoice) => {
    const { openModel } = await import('../model/model.js');
    return { model: await openModel(chosen, shared), share: budget.share({ deadline: context.deadline }) };
  };
  const quest = await find(url, wish, context, choice && (() => guide(choice)));
  const { portrait, others, stop, pages } = quest;
  if (!portrait) return { ...unfound(quest), url };

  const pictures: Shown['pictures'] = {};
  const keep: Keep = async (name, png) => {
    if (png) await shared.saveFile((pictures[name] = `screenshots/show-${name}.png`), png);
  };
  await keep('after', portrait.capture.png);
  await keep('context', portrait.context);
  const head = new Site(url, settings.origins);
  // The base's time counts from when it answers, because building it has its own limits.
  const visit = (baseUrl: string) => pictureBase(head, baseUrl, portrait, wish, during(forBase));
  const onBase = () => withBaseApp(app, () => findBaseCommit(repositoryOf(context)), context, visit);
  const base = hasBase ? await compare(portrait, onBase, keep) : undefined;

  const { by, route, steps, viewport, element, capture } = portrait;
  const found = { by, route, steps, viewport, selector: element.selector, label: element.label };
  const notes = [
    ...quest.notes,
    ...(capture.isCut ? ['The element goes on beyond the picture.'] : []),
    ...(portrait.isAfterHeldWrite ? ['A write was held on the way, so the page may show that failure.'] : []),
  ];
  const rivals = others.map((other) => ({ route: other.route, selector: other.selector, label: other.label }));
  const shown = { what: wish.text, found: { ...found, size: sizeOf(capture.box), others: rivals }, base, pictures };
  return { shown, url, stop: shared.signal.aborted ? 'cancelled' : stop, pages, notes };
}

type Keep = (name: keyof Shown['pictures'], png: Uint8Array | undefined) => Promise<void>;

/** Trouble with the base never loses the head's picture. */
async function compare(portrait: Portrait, visit: () => Promise<Before>, keep: Keep): Promise<AgainstBase> {
  if (portrait.unrepeatable) return { state: 'unknown', why: portrait.unrepeatable };
  let before: Before;
  try {
    before = await visit();
  } catch (error) {
    return { state: 'unknown', why: failureInBrief(error) };
  }
  if ('lacks' in before) return { state: 'new', lacks: before.lacks };
  const { png, ...difference } = differenceOf(before.capture, portrait.capture);
  await keep('before', before.capture.png);
  await keep('difference', png);
  return { ...difference, label: before.label, size: sizeOf(before.capture.box) };
}

function sizeOf({ width, height }: { width: number; height: number }) {
  return { width, height };
}
