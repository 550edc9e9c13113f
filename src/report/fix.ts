import { join } from 'node:path';
import { count, oneLine } from '../base/text.js';
import type { Fix } from '../findings/fix.js';
import type { Report } from '../findings/report.js';
import { runCostPhrase } from './cost.js';
import { code, codeBlock, fold, link, paragraphs, text } from './markdown.js';

const UNFOLDED_LINES = 30;

export const FIX_HEADLINES: Record<Fix['outcome'], string> = {
  verified: 'Verified fix',
  unverified: 'Unverified fix',
  'no-patch': 'No fix',
  'passes-already': 'Nothing to fix',
};

interface Extras {
  artifactUrl?: string | undefined;
  /** A block that GitHub offers to commit, and that is the whole patch. */
  suggestion?: string | undefined;
}

export function fixSummary(report: Report, fix: Fix, { artifactUrl, suggestion }: Extras = {}): string {
  const { id, title, outcome, account, cause, diff, files, patch, branch, attempts } = fix;
  const block = diff && codeBlock(diff.replace(/^(?:diff --git|index) .*\n/gm, ''), Infinity, 'diff');
  const isOpen = outcome === 'verified' && (diff?.split('\n').length ?? 0) <= UNFOLDED_LINES;
  const footer = [
    code(id),
    attempts > 0 && count(attempts, 'attempt'),
    runCostPhrase(report),
    patch && `${link('patch', artifactUrl)}: ${code(`git apply ${patch}`)}`,
  ];
  return paragraphs(
    `**${FIX_HEADLINES[outcome]}:** ${text(title, 200)}`,
    cause && `The model's diagnosis: ${text(cause, 600)}`,
    suggestion ?? (block && (isOpen ? block : fold(`The patch (${count(files.length, 'file')})`, block))),
    account.map((sentence) => text(sentence, 600)).join(' '),
    branch && `Pushed to ${code(branch)}.`,
    `<sub>${footer.filter(Boolean).join(' · ')}</sub>`,
  );
}

export function fixInTerminal({ title, outcome, account, cause, diff, patch, branch }: Fix, folder = ''): string {
  return paragraphs(
    `${FIX_HEADLINES[outcome]}: ${oneLine(title)}`,
    cause && `The model's diagnosis: ${oneLine(cause)}`,
    diff?.trimEnd(),
    account.join(' '),
    patch && `To apply it, from the repository's root: git apply ${join(folder, patch)}`,
    branch && `Pushed to ${branch}.`,
  );
}
