import { count } from '../base/text.js';
import { describeExpectation } from '../findings/claim-words.js';
import { isModelRule } from '../findings/finding.js';
import type { Finding } from '../findings/finding.js';
import { isUnprovenClaim } from '../findings/gate.js';
import { LONGEST_PROBE } from '../findings/probe.js';
import type { Probe } from '../findings/probe.js';
import { describeSteps } from '../findings/step-words.js';
import type { Reply } from '../rounds/threads.js';
import { code, codeBlock, fold, link, paragraphs, suggestionBlock, text } from './markdown.js';
import { routeList, severityLabel, signature } from './summary-parts.js';

const MOST_STEPS = 12;

export interface Occasion {
  artifactUrl?: string | undefined;
  /** An earlier round examined these lines and said nothing. */
  missed?: boolean | undefined;
  /** The comment lies on exactly the finding's lines, so its suggestion can be committed. */
  suggest?: boolean;
}

/** What breaks for a user, then how to see it, then the fix. */
export function inlineComment(finding: Finding, { artifactUrl, missed, suggest }: Occasion = {}): string {
  const { id, severity, title, message, evidence, suggestion, screenshot, test, log, probe } = finding;
  const attached = [screenshot && 'screenshot', test && 'test', log && `log, line ${log.line}`]
    .filter(Boolean)
    .join(' and ');
  const footer = [
    severityLabel(severity),
    ruleLabel(finding),
    isUnprovenClaim(finding) && "a model's reading, unproven",
    isModelRule(finding.rule) && finding.proof === 'reproduced' && "a model's judgement, replayed by code",
    probe && "a model's probe, run by code",
    attached && artifactUrl && link(attached, artifactUrl),
    `to dismiss, resolve or reply ${code(`/outrider dismiss ${id}`)}`,
  ];
  return paragraphs(
    `**${text(title, 200)}**${missed ? ' (missed earlier)' : ''}`,
    message !== title && text(message, 1500),
    howToSee(finding),
    text(describeExpectation(finding) ?? '', 800),
    probe && probeAccount(probe),
    suggest && suggestion !== undefined && suggestionBlock(suggestion),
    evidence && fold('Evidence', codeBlock(evidence, 2000)),
    `<sub>${footer.filter(Boolean).join(' · ')}</sub>`,
  );
}

/** The command and what it really printed. The model's own account of it is never shown. */
function probeAccount({ path, content, command, output, onBase }: Probe): string {
  const base = { passes: ' and passes on the base', absent: '; the base does not have this code' };
  return paragraphs(
    `This fails here${onBase ? base[onBase] : ''}:`,
    codeBlock(`$ ${command}\n${output ?? ''}`, 2500),
    fold('The probe', paragraphs(code(path), codeBlock(content, LONGEST_PROBE))),
  );
}

/** Another tool chose both the rule's name and the address, so the link is labelled with where it leads. */
function ruleLabel({ source, rule, helpUrl }: Finding): string {
  if (source === 'scout' || source === 'playtest' || helpUrl === undefined) return link(code(rule), helpUrl);
  const { hostname, username, password, href } = new URL(helpUrl);
  const plain = username === '' && password === '' && hostname.length <= 60 && href.length <= 500;
  return plain ? `${code(rule)} (${link(code(hostname), href)})` : code(rule);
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
