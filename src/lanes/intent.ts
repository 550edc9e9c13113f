import { truncate } from '../base/text.js';
import { explainFailure } from '../github/failure.js';
import type { SourceContext } from '../source/context.js';

const LONGEST = { description: 2400, issue: 700, focus: 1000 };
const MOST_ISSUES = 2;
const LEAST_WORDS = 3;

/** What the app is meant to do, in other people's words. */
export interface Intent {
  /** The pull request's title and description, and the issues that it closes. */
  description: string;
  focus: string;
  /** Why the description could not be read. */
  failure?: string;
}

export async function readIntent({ pull, settings, secrets }: SourceContext): Promise<Intent> {
  // Redacted first, since a cut could leave a part of a secret that is no longer recognised.
  const brief = (text: string, room: number) =>
    truncate(secrets.redact(text.replace(/<!--[^]*?(?:-->|$)/g, '')).trim(), room);
  const focus = brief(settings.focus ?? '', LONGEST.focus);
  if (!pull) return { description: '', focus };
  try {
    const { title, body, issues } = await pull.github.pullText(pull.number);
    const closed = issues
      .slice(0, MOST_ISSUES)
      .map((issue) => brief(`Closes: ${issue.title}\n${issue.body}`, LONGEST.issue));
    return { description: [brief(`${title}\n\n${body}`, LONGEST.description), ...closed].join('\n\n'), focus };
  } catch (error) {
    return { description: '', focus, failure: explainFailure(error, 'pull-requests: read') };
  }
}

/** Keeps a model from reporting as missing a feature that it only wishes for. */
export function objectionToPromise(promise: unknown, { description, focus }: Intent): string | undefined {
  if (typeof promise !== 'string' || promise.trim() === '') return undefined;
  const quoted = wordsOf(promise);
  const isQuoted = (text: string) => ` ${wordsOf(text).join(' ')} `.includes(` ${quoted.join(' ')} `);
  if (quoted.length >= LEAST_WORDS && [description, focus].some(isQuoted)) return undefined;
  return description || focus
    ? '`promise` must be three words or more, copied word for word from the description or the focus. If they do not promise this, it is not missing.'
    : 'Nothing was promised in this run, so no feature is missing. Leave out `promise` if what is there behaves wrongly.';
}

/** Blind to case, punctuation and Markdown, and at home in scripts that use no spaces. */
function wordsOf(text: string): string[] {
  const segments = new Intl.Segmenter('en', { granularity: 'word' }).segment(text.toLowerCase().replaceAll('_', ' '));
  return [...segments].flatMap(({ segment, isWordLike }) => (isWordLike ? segment : []));
}
