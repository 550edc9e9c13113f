import { count, listSome, oneLine, truncate } from '../base/text.js';
import { ABOUT_FENCES, fitting, paragraphs, section } from '../model/fence.js';
import { PLAYBOOK } from '../scout/driving/playbook.js';
import { pathTemplateOf } from '../scout/frontier/template.js';
import type { Intent } from './intent.js';
import type { Page } from './pages.js';

export const MOST_CALLS = 6;
const MOST_FILES = 15;
const ROOM = { known: 1500, lost: 1200, title: 120, deeds: 1600, latest: 4500 };

export const SYSTEM = `${PLAYBOOK}

You work alone and nobody reads your text, so only call tools: up to ${MOST_CALLS} a turn, which run in order. Each turn costs the \
same however much it does, and you have few. Check first what the pull request says it does. When your pages are covered, call \
done, which can follow other calls in one turn. ${ABOUT_FENCES}`;

export const LAST_CALL =
  'This is your last turn. Report what is on screen if it is a defect, and call done in this same turn.';
export const STALLED =
  'The screen has not changed in five calls. Do not repeat them: report it if that is a defect, or go on to another control or page.';

export function warning(turns: number): string {
  return `The budget ends in about ${turns} turns. Report what you have seen, and spend the rest on what matters most.`;
}

export function filedByOthers(claims: readonly Pick<Known, 'title' | 'routes'>[]): string {
  const lines = claims.map(({ title, routes }) => `${routes[0]}: ${truncate(oneLine(title), ROOM.title)}`);
  return section('Colleagues have reported these, so leave them:', fitting(lines, ROOM.known).join('\n'));
}

/** A finding that the run, or an earlier one, has already. */
export interface Known {
  title: string;
  routes: readonly string[];
  /** `lost`: a model found it earlier, and there are no steps to check it by. */
  state: 'reported' | 'dismissed' | 'lost';
}

export interface Briefing {
  intent: Intent;
  changedFiles: readonly string[];
  writes: 'none' | 'own' | 'all';
  pages: readonly Page[];
  known: readonly Known[];
  turns: number;
  hasColleagues: boolean;
}

const WRITES = {
  none: 'Writes are held.',
  own: 'You may create records, and change those that you created. Other writes are held.',
  all: 'Writes reach the app.',
};

export function briefingFor({ intent, changedFiles, writes, pages, known, turns, hasColleagues }: Briefing): string {
  const templates = new Set(pages.map(({ route }) => pathTemplateOf(route)));
  const listed = (state: Known['state'], room: number) => {
    const lines = known.flatMap(({ title, routes, ...finding }) => {
      const route = finding.state === state && routes.find((own) => templates.has(pathTemplateOf(own)));
      return route ? `${route}: ${truncate(oneLine(title), ROOM.title)}` : [];
    });
    return fitting(lines, room).join('\n');
  };
  const pageLines = pages.map(
    ({ route, why, duty }) =>
      `${route} (${duty === 'use' ? 'use its controls' : 'read it at least'}${why ? `; ${WHY[why]}` : ''})`,
  );
  return paragraphs(
    section('The pull request says:', intent.description),
    section('You are asked to focus on:', intent.focus),
    section('It changes these files:', listSome(changedFiles, MOST_FILES)),
    section('Your pages, most important first. Go elsewhere only to check what they show:', pageLines.join('\n')),
    section('Already reported, so leave these:', listed('reported', ROOM.known)),
    section('A person decided that these are no defects:', listed('dismissed', ROOM.known)),
    section('Reported earlier. Look again, and report each that is still there:', listed('lost', ROOM.lost)),
    [
      'Defects are mostly in what forms and filters do, so try them on any of your pages.',
      hasColleagues && 'Colleagues cover the other pages.',
      `You have about ${count(turns, 'turn')}.`,
      WRITES[writes],
    ]
      .filter(Boolean)
      .join(' '),
  );
}

const WHY = { focus: 'in the focus', changed: 'changed by the pull request' };

export interface Progress {
  /** One line for each call so far. */
  deeds: readonly string[];
  left: readonly string[];
  latest: string;
}

/** What takes the place of a conversation that has grown long. */
export function digestOf({ deeds, left, latest }: Progress): string {
  return paragraphs(
    'You are part of the way through, and the conversation so far was replaced by these notes.',
    section('What you did, oldest first:', fitting(deeds.toReversed(), ROOM.deeds).reverse().join('\n')),
    section('Your last turn, with results that you have not read yet:', truncate(latest, ROOM.latest)),
    section('Still to do:', left.join('\n')),
  );
}
