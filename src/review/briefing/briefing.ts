import { truncate } from '../../base/text.js';
import type { Change } from '../../change/change.js';
import type { Finding } from '../../findings/finding.js';
import { explainFailure } from '../../github/failure.js';
import type { PullText } from '../../github/pull-text.js';
import { fitting, paragraphs, section } from '../../model/fence.js';
import type { SourceContext } from '../../source/context.js';
import { withoutComments } from '../criteria/extract.js';
import { readDiscussion } from './discussion.js';
import { readGuidance } from './guidance.js';

const LONGEST_DESCRIPTION = 2000;
const ISSUES_ROOM = 1500;
const FAILURES_ROOM = 3000;
const ABOUT_ISSUES =
  'The issues that it closes, for what is intended. Another pass reports what they ask for and it leaves undone.';

/** What a reviewer should know before reading the code. */
export interface Briefing {
  /** Absent in a terminal, and when GitHub did not give it. */
  text?: PullText;
  /** Why GitHub did not. */
  failure?: string;
  /** The opening of a prompt about these paths. */
  about(paths: readonly string[]): Promise<string>;
}

export async function readBriefing(
  change: Change,
  { pull, settings }: SourceContext,
  failures: readonly Finding[] = [],
): Promise<Briefing> {
  const { text, failure }: Omit<Briefing, 'about'> =
    (await pull?.github.pullText(pull.number).then(
      (read) => ({ text: read }),
      (error: unknown) => ({ failure: explainFailure(error, 'pull-requests: read') }),
    )) ?? {};
  const description = text ? `${text.title}\n\n${withoutComments(text.body)}`.trim() : '';
  const issues = (text?.issues ?? []).map(({ title, body }) => `${title}\n${withoutComments(body)}`.trim());

  const changed = change.files.map(({ path }) => path);
  const readRest = () =>
    Promise.all([
      readGuidance(change.trusted, changed, settings.instructions),
      pull && text && readDiscussion(text, (login) => pull.github.mayWrite(login)),
    ]);
  // A round that asks the model nothing needs neither.
  let rest: ReturnType<typeof readRest> | undefined;

  return {
    text,
    failure,
    async about(paths) {
      const [guidance, discussion] = await (rest ??= readRest());
      return paragraphs(
        guidance(paths),
        section("The author's description:", truncate(description, LONGEST_DESCRIPTION)),
        section(ABOUT_ISSUES, truncate(issues.join('\n\n'), ISSUES_ROOM)),
        discussion?.(paths) ?? '',
        showFailures(failures),
      );
    },
  };
}

function showFailures(failures: readonly Finding[]): string {
  const lines = failures
    .filter(({ change, proof }) => change !== 'existing' && proof !== 'flaky')
    .map(({ title, message, location, evidence, rule }) => {
      const output = rule.startsWith('lane-failed/') && evidence ? `\n${evidence.slice(-800)}` : '';
      return `${title}${location ? ` (${location.path}:${location.line})` : ''}. ${truncate(message, 400)}${output}`;
    });
  const title =
    'These checks fail at this commit. The author is told so already: report only a cause that you find in the change.';
  return section(title, fitting(lines, FAILURES_ROOM).join('\n'));
}
