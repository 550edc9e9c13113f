import type { Action } from '../../browser/actions.js';
import { inPage } from '../../browser/page-kit.js';
import type { Kit } from '../../browser/page-kit.js';
import type { WatchedPage } from '../../browser/watched-page.js';
import type { ElementRef } from '../../findings/step.js';

/** A tour with no way to skip it has to be clicked through. */
const MOST_CLICKS = 8;

/** Closes cookie banners, tours and offers, but not one that holds the element of `next`. Returns its clicks. */
export async function dismissObstacles(page: WatchedPage, next?: Action): Promise<Action[]> {
  const clicks: Action[] = [];
  const failed: string[] = [];
  const spared = next && 'selector' in next ? next.selector : '';
  while (clicks.length + failed.length < MOST_CLICKS) {
    const way = await inPage(page.tab, findWayOut, { spared, failed }).catch(() => undefined);
    if (!way) break;
    const click: Action = { action: 'click', ...way };
    const isRepeat = clicks.some((earlier) => 'selector' in earlier && earlier.selector === way.selector);
    const reaction = await page
      .act(click, { timeoutMs: 0, awaitContent: false, holdsWrites: true })
      .catch(() => undefined);
    if (reaction) clicks.push(click);
    if (!reaction || (isRepeat && !/next/i.test(way.label))) failed.push(way.selector);
  }
  return clicks;
}

export async function hasObstacle({ tab }: WatchedPage): Promise<boolean> {
  return (await inPage(tab, findWayOut, { spared: '', failed: [] })) !== undefined;
}

/** Runs in the page: the control that closes something which lies over the page and is not part of its task. */
function findWayOut(kit: Kit, { spared, failed }: { spared: string; failed: string[] }): ElementRef | undefined {
  const COOKIES = /\bcookies?\b|gdpr/i;
  const TOUR = /\btour\b|\btip \d|show you around/i;
  const ABOUT =
    /cookie|consent|gdpr|\btour\b|onboarding|walkthrough|introjs|shepherd|joyride|driver-popover|coach-?mark|newsletter|what.s new|\bwelcome\b|\btip \d|show you around/i;
  const WAYS = [
    /^(?:reject|decline|deny|refuse|(?:use |accept )?(?:only )?(?:strictly )?(?:necessary|essential)|ablehnen|refuser|rechazar)\b/i,
    /^(?:skip|dismiss|close|no,? thanks?|not now|(?:maybe |remind me )?later|end tour)\b|^[×✕✖x]$/i,
    /^(?:accept|allow|agree|i (?:agree|accept|understand)|got it|ok(?:ay)?|understood|done|finish|(?:alle )?akzeptieren|(?:tout )?accepter|aceptar)\b/i,
    /^(?:next|continue|get started|let.s go)\b/i,
  ];
  /** These answer a question, so they are for cookies alone. */
  const DECIDES =
    /^(?:accept|allow|agree|i (?:agree|accept)|reject|decline|deny|refuse|ablehnen|rechazar|acept|(?:alle )?akzept|tout)/i;
  const target = spared ? kit.resolve(spared) : undefined;
  const around = target ? kit.lineage(target) : [];
  const floats = (at: Element) =>
    at.matches('dialog, [role=dialog], [role=alertdialog]') || /fixed|sticky/.test(getComputedStyle(at).position);
  const isObstacle = (at: Element, label: string) => {
    if (at.matches('html, body') || around.includes(at)) return false;
    const name = `${at.id} ${at.getAttribute('class')} ${at.getAttribute('aria-label')}`;
    if (!floats(at) && !(ABOUT.test(name) && getComputedStyle(at).position === 'absolute')) return false;
    if (at.matches('header, nav') || at.querySelector('main, nav, input[type=password]')) return false;
    const text = kit.tidy((at as HTMLElement).innerText, 2000);
    if (text.length >= 2000) return false;
    if (COOKIES.test(text) || /cookie|consent|gdpr/i.test(name)) return true;
    const heading = kit.tidy(at.querySelector('h1, h2, h3, h4, h5, h6, [role=heading]')?.textContent ?? text, 80);
    const asksForDecision = [...at.querySelectorAll('button')].some((button) => DECIDES.test(kit.labelOf(button)));
    return !asksForDecision && !DECIDES.test(label) && (ABOUT.test(`${name} ${heading}`) || TOUR.test(text));
  };
  // Unlike `labelOf`, this needs no layout, which counts on a page with thousands of buttons.
  const wordsOn = (at: Element) =>
    kit.tidy(at.getAttribute('aria-label') ?? (at.matches('input') ? at.getAttribute('value') : at.textContent));
  const buttons = kit
    .elements()
    .filter((at) => at.matches('button, [role=button], input[type=button], a:not([href]), a[href^="#"]'))
    .filter((at) => WAYS.some((way) => way.test(wordsOn(at))))
    .filter(
      (at) =>
        kit.isVisible(at) &&
        kit
          .lineage(at)
          .slice(1)
          .some((box) => isObstacle(box, kit.labelOf(at))),
    )
    .map((at) => ({ selector: kit.selectorOf(at), label: kit.labelOf(at) }))
    .filter(({ selector }) => !failed.includes(selector));
  return WAYS.flatMap((way) => buttons.filter(({ label }) => way.test(label)))[0];
}
