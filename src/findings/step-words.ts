import { quote } from '../base/text.js';
import { describeConditions } from './conditions.js';
import type { Finding, Step } from './finding.js';
import type { ElementRef, Point } from './step.js';

/** A finding's steps in words, with quoted text between backticks. */
export function describeSteps(finding: Pick<Finding, 'steps' | 'viewport' | 'role' | 'conditions'>): string[] {
  const { steps, viewport, role } = finding;
  const manner = describeConditions(finding.conditions)
    .map((words) => `, ${words}`)
    .join('');
  const conditions = `${role ? ` as ${quote(role)}` : ''}${viewport === 'phone' ? ' at phone width' : ''}${manner}`;
  return steps.map((step, index) => `${describeStep(step)}${index === 0 ? conditions : ''}`);
}

export function describeStep(step: Step): string {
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
    case 'hold':
      return `Hold ${step.keys.map(quote).join(' and ')} for ${step.ms / 1000} s`;
    case 'click-at':
      return `Click at ${placeOf(step)}`;
    case 'point-at':
      return `Point at ${placeOf(step)}`;
    case 'drag':
      return `Drag from ${placeOf(step.from)} to ${placeOf(step.to)}`;
    case 'wait':
      return `Wait ${step.ms / 1000} s`;
    case 'back':
      return 'Go back';
    case 'scroll':
      return 'Scroll to the end';
    case 'intercept': {
      const { method, path, operation } = step.endpoint;
      const request = quote([method, path, operation].filter(Boolean).join(' '));
      return step.answer === 'fail' ? `Let ${request} fail with a server error` : `Let ${request} be slow to answer`;
    }
  }
}

function placeOf({ x, y }: Point): string {
  return `(${Math.round(x)}, ${Math.round(y)})`;
}

function nameOf({ label, selector }: ElementRef): string {
  return quote(label || selector);
}
