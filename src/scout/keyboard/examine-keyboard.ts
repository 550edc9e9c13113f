import { messageOf } from '../../base/setup-error.js';
import type { Session } from '../../browser/session.js';
import type { Tab } from '../../browser/tab.js';
import type { Expedition } from '../expedition.js';
import { fileSighting } from '../file-sighting.js';
import type { Place } from '../link-book.js';

const RULES = ['keyboard-trap', 'no-focus-indicator'];

/** Applies the keyboard rules to a page that the crawl is done with, and returns those that were fully applied. */
export async function examineKeyboard(
  expedition: Expedition,
  session: Session,
  tab: Tab,
  place: Place,
): Promise<string[]> {
  const { context, keyboard, survey, isOn } = expedition;
  const { depth, ignore } = context.settings;
  const rules = depth === 'controls' ? RULES.filter((rule) => isOn(rule)) : [];
  if (rules.length === 0) return [];
  try {
    await keyboard.examine(tab, { rules, ignore }, (sighting) =>
      fileSighting(expedition, session, { tab }, sighting, place),
    );
    return rules;
  } catch (error) {
    context.log.debug(`Keyboard on ${place.route}: ${messageOf(error)}`);
    survey.gaps.add(
      'On {}, keyboard use was not checked, because the page moved on or stopped responding.',
      place.route,
    );
    return [];
  }
}
