import { percentDecoded } from '../../base/lenient.js';
import { partsOf } from './site.js';
import { isIdentifier } from './template.js';

export type Hazard = 'sign-out' | 'destructive';

/** What a link says about itself, apart from where it goes. */
export interface LinkSigns {
  text: string;
  /** It asks for confirmation, or a script turns it into a write: `data-method`, `hx-delete` and the like. */
  acts: boolean;
}

const SIGN_OUT =
  '(?:log|sign) ?(?:me )?(?:out|off)|end session|abmelden|ausloggen|(?:se )?d[ée]connexion|se déconnecter|cerrar sesi[óo]n|uitloggen|sair|выйти|退出|ログアウト';
const DESTROY =
  'delete|destroy|remove|erase|purge|wipe|unsubscribe|deactivate|revoke|terminate|unlink|löschen|supprimer|eliminar|borrar|удалить|删除|削除';
/** Verbs that are also ordinary words, so in an address they count only alone or first. */
const MAY_DESTROY = 'drop|discard|disable|suspend|ban|cancel|disconnect|reset|clear';
const SIGNS_OUT = new RegExp(`(?:^| )(?:${SIGN_OUT})(?: |$)`);
const BARE_VERB = new RegExp(`^(?:${SIGN_OUT}|${DESTROY}|${MAY_DESTROY})$`);
const STARTS_SIGN_OUT = new RegExp(`^(?:${SIGN_OUT})(?: |$)`);
const DESTROYS = new RegExp(`(?:^| )(?:${DESTROY})(?: |$)|^(?:${MAY_DESTROY})(?: |$)|^(?:del|rm)$`);
const STARTS_DESTROYING = new RegExp(
  `^(?:(?:yes|permanently) )?(?:${DESTROY}|${MAY_DESTROY}|empty (?:the )?(?:trash|cart|bin)|close (?:my |your )?account)(?: |$)`,
);
/** The same verbs in their harmless senses. */
const HARMLESS =
  /\b(?:(?:reset|forgot) (?:\w+ )?password|password reset|(?:clear|reset|remove) (?:all |from |this )?(?:filters?|search|sort(?:ing)?)|drop (?:down|in|off)|drag (?:and )?drop)\b|^cancel$/;
const READING =
  /^(?:docs?|documentation|help|guides?|manual|reference|library|tutorials?|how ?tos?|learn|blog|news|faqs?|kb|support|wiki|articles?)$/;
const ACTION_PARAMETER = /^(?:action|act|do|op|cmd|command|task|mode|method)$/;

/** Why following a link might sign the user out or destroy something. */
export function hazardOf(route: string, link?: LinkSigns): Hazard | undefined {
  const { path, hash, query } = partsOf(route);
  const raw = `${path}/${hash}`.split('/').filter((segment) => segment !== '' && !/^#!?$/.test(segment));
  const segments = raw.map((segment) => wordsOf(segment.replace(/\.\w{2,5}$/, '')));
  const commands = query.map(([name, value]) => wordsOf(ACTION_PARAMETER.test(wordsOf(name)) ? value : name));
  const text = wordsOf(link?.text ?? '');

  if (commands.some((words) => SIGNS_OUT.test(words))) return 'sign-out';
  if (link?.acts || commands.some(destroys)) return 'destructive';
  // `/docs/17/delete` is an app for documents, and so is an icon or a "Delete" that leads to `/docs/plan/delete`.
  const endsInVerb = BARE_VERB.test(wordsOf(raw.at(-1) ?? ''));
  const commandsIt = link !== undefined && (text === '' || (/^\p{Lu}/u.test(link.text) && isCommand(text)));
  const isAction = raw.some(isIdentifier) || (endsInVerb && commandsIt);
  if (query.length === 0 && !isAction && segments.slice(0, -1).some((words) => READING.test(words))) return undefined;

  const names = segments.filter((words) => !isTitle(words));
  if (STARTS_SIGN_OUT.test(text) || names.some((words) => SIGNS_OUT.test(words))) return 'sign-out';
  if (names.some(destroys)) return 'destructive';
  const isArticle = isTitle(segments.at(-1) ?? '') && isTitle(text) && query.length === 0;
  return STARTS_DESTROYING.test(text) && !HARMLESS.test(text) && !isArticle ? 'destructive' : undefined;
}

function isCommand(text: string): boolean {
  return STARTS_SIGN_OUT.test(text) || STARTS_DESTROYING.test(text);
}

function destroys(words: string): boolean {
  return DESTROYS.test(words) && !HARMLESS.test(words);
}

/** An action is named in a word or three. More is a sentence about one. */
function isTitle(words: string): boolean {
  return words.split(' ').length > 3 || /^(?:how|why|what|when|about) /.test(words);
}

export function wordsOf(text: string): string {
  return percentDecoded(text.slice(0, 200))
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}
