import type { Severity } from '../../../findings/finding.js';
import type { AxeViolation } from './run-axe.js';

export interface Effect {
  problem: string;
  consequence: string;
  severity: Severity;
}

const NAMELESS =
  'A screen reader announces it without saying what it is for, and voice control has no name to call it by.';
const UNDESCRIBED = 'People who use a screen reader hear a file name or nothing in its place.';
const MISCOUNTED = 'A screen reader announces the list with the wrong items, or not as a list at all.';
const MISPRONOUNCED = 'A screen reader may read the text with the pronunciation of another language.';

/** axe rates by conformance; these rate by what happens to a user. Medium: someone cannot tell what a control does, or cannot use it. */
const EFFECTS: Record<string, [Severity, problem: string, consequence: string]> = {
  label: ['medium', 'Field has no label', NAMELESS],
  'select-name': ['medium', 'Drop-down has no label', NAMELESS],
  'button-name': ['medium', 'Button has no name', NAMELESS],
  'input-button-name': ['medium', 'Button has no name', NAMELESS],
  'input-image-alt': ['medium', 'Image button has no name', NAMELESS],
  'link-name': ['medium', 'Link has no name', NAMELESS],
  'summary-name': ['medium', 'Disclosure has no name', NAMELESS],
  'aria-command-name': ['medium', 'Control has no name', NAMELESS],
  'aria-input-field-name': ['medium', 'Field has no label', NAMELESS],
  'aria-toggle-field-name': ['medium', 'Toggle has no label', NAMELESS],
  'aria-tab-name': ['medium', 'Tab has no name', NAMELESS],
  'image-alt': ['medium', 'Image has no alt text', UNDESCRIBED],
  'role-img-alt': ['low', 'Image has no alt text', UNDESCRIBED],
  'svg-img-alt': ['low', 'Graphic has no alt text', UNDESCRIBED],
  'frame-title': [
    'low',
    'Frame has no title',
    'People who use a screen reader must enter the frame to learn what it holds.',
  ],
  'aria-hidden-body': [
    'high',
    'The page is hidden from screen readers',
    'People who use a screen reader find the whole page empty.',
  ],
  'aria-hidden-focus': [
    'medium',
    'Hidden content takes focus',
    'The Tab key stops on something that a screen reader is told to say nothing about.',
  ],
  'nested-interactive': ['low', 'One control holds another', 'A screen reader may not announce the inner control.'],
  'meta-viewport': [
    'medium',
    'Zooming is turned off',
    'People with poor sight cannot pinch to enlarge the page on a phone.',
  ],
  'meta-refresh': [
    'medium',
    'The page reloads on a timer',
    'People who read or type slowly lose their place when it does.',
  ],
  'scrollable-region-focusable': [
    'low',
    'Scrolling area takes no focus',
    'In Safari, people who use a keyboard cannot scroll it to see the rest.',
  ],
  'link-in-text-block': [
    'low',
    'Links differ from text by colour alone',
    'People who see colours poorly cannot tell these links from the words around them.',
  ],
  'label-content-name-mismatch': [
    'low',
    'Name differs from the visible text',
    'Saying the words on the control does not operate it by voice.',
  ],
  'document-title': [
    'low',
    'The page has no title',
    'Tabs, bookmarks and screen readers have only its address to name it by.',
  ],
  'html-has-lang': ['low', 'The page declares no language', MISPRONOUNCED],
  'html-lang-valid': ['low', 'The page declares an unknown language', MISPRONOUNCED],
  'valid-lang': ['low', 'Unknown language code', MISPRONOUNCED],
  list: ['low', 'List holds something other than items', MISCOUNTED],
  listitem: ['low', 'List item is outside a list', MISCOUNTED],
  'definition-list': ['low', 'Definition list is malformed', MISCOUNTED],
  dlitem: ['low', 'Term is outside a definition list', MISCOUNTED],
  'autocomplete-valid': ['low', 'Unknown autocomplete value', 'The browser cannot fill the field in for the user.'],
};

export function effectOf({ rule, help, checks }: Pick<AxeViolation, 'rule' | 'help' | 'checks'>): Effect {
  const known = EFFECTS[rule];
  if (known) return { severity: known[0], problem: known[1], consequence: known[2] };
  const reason = (checks[0]?.message ?? help).replaceAll('`', "'").replace(/\.$/, '');
  return { severity: 'low', problem: help, consequence: `Assistive technology may present it wrongly. ${reason}.` };
}
