import type { Finding, Step } from './finding.js';

/** A finding's steps in words, with quoted text between backticks. */
export function describeSteps({ steps, viewport, role }: Pick<Finding, 'steps' | 'viewport' | 'role'>): string[] {
  const conditions = `${role ? ` as ${quote(role)}` : ''}${viewport === 'phone' ? ' at phone width' : ''}`;
  return steps.map((step, index) => `${describeStep(step)}${index === 0 ? conditions : ''}`);
}

function describeStep(step: Step): string {
  switch (step.action) {
    case 'open':
      return `Open ${quote(step.route)}`;
    case 'click':
      return `Click ${quote(step.label || step.selector)}`;
  }
}

/** Puts other people's text between backticks, as a finding's title and message do. */
export function quote(text: string): string {
  return `\`${text.replaceAll('`', "'").replace(/\s+/g, ' ').trim()}\``;
}
