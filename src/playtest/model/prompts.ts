import { count } from '../../base/text.js';
import type { Conditions } from '../../findings/conditions.js';
import { ABOUT_FENCES, fitting, paragraphs, section } from '../../model/fence.js';
import type { Goal } from '../../settings/brief.js';
import type { Seating } from '../outcome.js';

export const MOST_MOVES = 10;
const LIST_ROOM = 3000;

export function playSystem(manual: string): string {
  return paragraphs(
    `You are a playtester. You use an app or play a game as the person you are told to be, so that its makers learn where \
such a person struggles. Stay in character: know only what the screen and the brief tell you, and pursue what that person came for.`,
    `Nobody reads your text, so only call tools. Turns are scarce: put as many actions into one \`act\` as you can foresee, and \
call \`note\` in the same turn, before it. Actions are numbered a1, a2 and so on, and each answers with only what changed.`,
    `Note things as they happen, because your final report can rest only on your notes and actions. Say what you expected and \
what you saw. A mistake of your own, a tool's refusal, and whatever follows a request that was "held" are no defects. A false \
alarm costs more than a miss, and finding nothing wrong is a good result. Call \`quit\` when you are through, or when that person \
would give up.`,
    manual,
    ABOUT_FENCES,
  );
}

const GOAL_WORDS: Record<Goal, string> = {
  find_bugs: 'what is broken',
  onboarding: 'whether the first steps explain themselves',
  balance: 'whether difficulty and rewards are fair',
  level_flow: 'whether it is clear where to go next, and well paced',
  narrative: 'whether the story and the words hold together',
  accessibility: 'whether you can perceive and operate everything',
  performance: 'whether it is slow or stutters',
};

const CONDITION_WORDS = {
  noPointer: 'A control that Tab never gets to is closed to you.',
  touch: 'You have a small touch screen.',
  slowNetwork: 'Your network is throttled, so slowness alone is no defect, but a wait with no sign of loading is.',
  impatient: 'Each of your clicks is a double click, and you do not wait for the page.',
} satisfies Partial<Record<keyof Conditions, string>>;

type Briefed = Pick<Seating, 'persona' | 'brief' | 'expedition'>;

/** The persona and the brief come from the repository, which a pull request may have changed, so they are fenced. */
export function aboutPersona({ persona, brief, expedition }: Briefed): string {
  const conditions = Object.entries(CONDITION_WORDS).flatMap(([name, words]) =>
    expedition && persona.conditions[name as keyof Conditions] ? words : [],
  );
  const goals = brief.goals.map(({ goal, priority }) => `${GOAL_WORDS[goal]} (${priority} priority)`);
  return paragraphs(
    section(`You are "${persona.name}":`, persona.about),
    conditions.join(' '),
    section('What you are trying out:', brief.about ?? ''),
    goals.length > 0 ? `The makers want to learn ${goals.join('; ')}.` : '',
  );
}

export function briefing(seating: Briefed): string {
  const { brief } = seating;
  const listed = (title: string, items: readonly string[]) => section(title, fitting(items, LIST_ROOM).join('\n'));
  return paragraphs(
    aboutPersona(seating),
    section('How to start:', brief.howToStart ?? ''),
    listed(
      'Controls:',
      brief.controls.map(({ input, does }) => `${input}: ${does}`),
    ),
    listed('You will be asked whether these hold, so try each:', brief.criteria),
    listed('These are deliberate or known already, so do not note them:', [...brief.deliberate, ...brief.knownIssues]),
  );
}

export function pace(actions: number, turns: number): string {
  const each = Math.min(MOST_MOVES, Math.ceil(actions / Math.max(1, turns - 1)));
  const hurry = each > 1 ? ` The budget allows about ${count(turns, 'turn')}, so aim for ${each} actions a turn.` : '';
  return `Your patience lasts for ${count(actions, 'more action')}.${hurry}`;
}

const WIND_UP = 'Note what you have not noted yet, and call `quit` in this same turn.';
export const LAST_CALL = `This is your last turn. ${WIND_UP}`;
export const OUT_OF_PATIENCE = `Your patience has run out, and you can take no more actions. ${WIND_UP}`;
export const HAS_ENDED = `There is nothing more to play. ${WIND_UP}`;
export const STALLED =
  'Nothing has changed in several actions. Do not repeat them: note it if that would puzzle you, then try something else or quit.';
export const IDLE = 'You have taken no action in several turns. Call `act` or `quit`.';
export const RESUMED = 'You are part of the way through. The conversation so far was replaced by what follows.';
