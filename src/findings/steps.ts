import type { Finding, Step } from './finding.js';
import type { ElementRef } from './step.js';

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
      return `Click ${nameOf(step)}`;
    case 'double-click':
      return `Double-click ${nameOf(step)}`;
    case 'hover':
      return `Point at ${nameOf(step)}`;
    case 'focus':
      return `Move the focus to ${nameOf(step)}`;
    case 'fill':
      return step.value === '' ? `Empty ${nameOf(step)}` : `Type ${quote(step.value)} into ${nameOf(step)}`;
    case 'select':
      return `Choose ${quote(step.option)} in ${nameOf(step)}`;
    case 'check':
      return `${step.checked ? 'Tick' : 'Untick'} ${nameOf(step)}`;
    case 'upload':
      return `Give ${nameOf(step)} a file such as ${quote(step.file)}`;
    case 'press':
      return `Press ${step.key}${(step.times ?? 1) > 1 ? ` ${step.times} times` : ''}`;
    case 'scroll':
      return 'Scroll to the end';
    case 'intercept': {
      const { method, path, operation } = step.endpoint;
      const request = quote([method, path, operation].filter(Boolean).join(' '));
      return step.answer === 'fail' ? `Let ${request} fail with a server error` : `Let ${request} be slow to answer`;
    }
  }
}

function nameOf({ label, selector }: ElementRef): string {
  return quote(label || selector);
}

/** Puts other people's text between backticks, as a finding's title and message do. */
export function quote(text: string): string {
  return `\`${text.replaceAll('`', "'").replace(/\s+/g, ' ').trim()}\``;
}
