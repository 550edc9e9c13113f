import type { SuspectText } from '../probes/suspect-text.js';

/** One occurrence of a suspicious word, with the text on either side. */
export interface Use {
  junk: string;
  before: string;
  after: string;
}

const PROGRAMMING =
  /\b(?:javascript|typescript|js|python|json|ieee|null|infinity|inf|boolean|variables?|functions?|operators?|arrays?|strings?|floats?|floating|integers?|typeof|compilers?|evaluates?|prints?|outputs?|syntax|\w{1,20}error|propert(?:y|ies) of|bug|debug\w{0,4}|fix(?:e[sd])?|instead of|no longer)\b/i;
const TEMPLATING =
  /(?:^|\b(?:can|may) )(?:use|insert|type|write|add)\b|\b(?:e\.g|for example|such as|placeholders?|templates?|merge tags?|replaced)\b/i;
const ARTICLE_BEFORE =
  /\b(?:an?|the|as|or|not|be|been|being|remains?|left|leaves?|returns?|returned|considered|otherwise|means?|word|says?|shows?|why)\s$/i;
const VERB_BEFORE = /\b(?:is|are|was|were)\s(?:[a-z]{1,12}ly\s|still\s)?$/i;
const WORD_AFTER =
  /^\s(?:is|means|or|vs|behaviou?rs?|values?|symbols?|references?|terms?|names?|territory|period|amount|nature)\b/i;
const LONGEST_LABEL_WORDS = 18;

/** Whether a person wrote the word on purpose, rather than a program letting it slip. */
export function isMeant(use: Use, suspect: SuspectText, isDocumentation: boolean): boolean {
  const { junk, before, after } = use;
  const sentence = `${before.split(/[.!?] /).at(-1)} ${after.split(/[.!?] /)[0]}`;
  const isAlone = `${before}${after}`.trim() === '';
  if (PROGRAMMING.test(`${before} ${after}`)) return true;
  // `No results for "undefined"` is a slip; other quotation marks cite the word.
  if (/["'“‘`«]$/.test(before) && /^[.,]?["'”’`»]/.test(after) && !/\b(?:for|delete|edit) .$/i.test(before))
    return true;

  if (/[{%]/.test(junk)) {
    // A field that holds a template among other words is there to edit it.
    const isEdited = suspect.place === 'field' && (!isAlone || suspect.element?.tag === 'textarea');
    return (
      isDocumentation ||
      isEdited ||
      [sentence.trim(), after, suspect.surroundings].some((text) => TEMPLATING.test(text))
    );
  }
  if (isInLongerWord(use)) return true;
  if (standsForValue(use)) return false;
  if (isDocumentation || suspect.setting === 'reference-link' || PROGRAMMING.test(suspect.surroundings)) return true;
  if (ARTICLE_BEFORE.test(before) && !/\b(?:in|logged|signed) as\s$/i.test(before)) return true;
  if (WORD_AFTER.test(after)) return true;
  if (junk.startsWith('[object')) return false;
  // On its own, "Invalid date" in this spelling is a form's honest complaint.
  if (junk === 'Invalid date' && /error|invalid|alert|feedback|help/.test(suspect.element?.attributes.join() ?? ''))
    return true;
  if (junk === 'undefined' && VERB_BEFORE.test(before) && !/\byour?\b/i.test(sentence)) return true;
  return sentence.trim().split(/\s+/).length > LONGEST_LABEL_WORDS;
}

function isInLongerWord({ junk, before, after }: Use): boolean {
  if (junk !== 'NaN' && junk !== 'undefined') return false;
  const isDoubled = before.endsWith(junk) || after.replace(/^-/, '').startsWith(junk);
  const hasUnit = /^(?:px|k|kg|km|m|ms|h|d|min)\b/.test(after);
  return !isDoubled && (/[\p{L}_]$/u.test(before) || (/^(?:[\p{L}_]|-\p{L})/u.test(after) && !hasUnit));
}

/** Shapes that no sentence has: beside a currency sign or a unit, doubled, or greeted by name. */
function standsForValue({ junk, before, after }: Use): boolean {
  return (
    /\p{Sc} ?$/u.test(before) ||
    /^ ?(?:%|\p{Sc}|(?:seconds|minutes|hours|days|months|years) ago\b)/u.test(after) ||
    after.replace(/^[ /:-]/, '').startsWith(junk) ||
    /\b(?:hello|hi|welcome|welcome back|dear),? $/i.test(before) ||
    /\b(?:updated|published|posted|created)(?: on| at| by)?:? $/i.test(before)
  );
}
