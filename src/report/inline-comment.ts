import { count } from '../base/text.js';
import type { Finding } from '../findings/finding.js';
import { describeSteps } from '../findings/steps.js';
import type { Reply } from '../rounds/threads.js';
import { code, codeBlock, fold, link, paragraphs, text } from './markdown.js';
import { routeList, severityLabel, signature } from './summary-parts.js';

const MOST_STEPS = 12;

/** What breaks for a user, then how to see it. */
export function inlineComment(finding: Finding, artifactUrl: string | undefined): string {
  const { id, rule, severity, title, message, evidence, helpUrl, screenshot, test } = finding;
  const attached = [screenshot && 'screenshot', test && 'test'].filter(Boolean).join(' and ');
  const footer = [
    severityLabel(severity),
    link(code(rule), helpUrl),
    code(id),
    attached && artifactUrl && link(attached, artifactUrl),
    'resolve to dismiss',
  ];
  return paragraphs(
    `**${text(title, 200)}**`,
    text(message, 1500),
    howToSee(finding),
    evidence && fold('Evidence', codeBlock(evidence, 2000)),
    `<sub>${footer.filter(Boolean).join(' · ')}</sub>`,
  );
}

export function reviewBody(name: string, comments: number): string {
  return `${signature(name)} commented on ${count(comments, 'problem')}. Its summary comment has the full list.`;
}

export function replyBody(reply: Reply, head: string): string {
  const commit = code(head.slice(0, 7));
  return reply === 'fixed' ? `Fixed: checked again at ${commit}, and it is gone.` : `This is back at ${commit}.`;
}

function howToSee(finding: Finding): string {
  const steps = describeSteps(finding).map((step) => text(step, 300));
  const opened = finding.steps.flatMap((step) => (step.action === 'open' ? [step.route] : []));
  const others = finding.routes.filter((route) => !opened.includes(route));
  const where = others.length > 0 && `${steps.length > 0 ? 'Also' : 'Seen'} on ${routeList(others, 3)}.`;
  const [only] = steps;
  if (only && steps.length === 1) return [`${only} to see it.`, where].filter(Boolean).join(' ');
  const shown = steps.length > MOST_STEPS ? [...steps.slice(0, MOST_STEPS), 'The full report has the rest.'] : steps;
  return paragraphs(shown.map((step, index) => `${index + 1}. ${step}`).join('\n'), where);
}
