import { onTestFinished } from 'vitest';
import { ModelStandIn } from '../../src/eval/model-stand-in/model-stand-in.js';

export const call = (name, input = {}) => ({ name: name === 'done' ? name : `scout_${name}`, input });
export const calling = (...calls) => ({ calls });
export const DONE = calling(call('done', { summary: 'Checked the pages.' }));
export const verdict = (same, confidence = 'high') => calling({ name: 'verdict', input: { same, confidence } });

export const isJudge = ({ tools }) => tools.some(({ name }) => name === 'verdict');
export const isLane = ({ tools }) => tools.some(({ name }) => name === 'scout_finding');

/** The routes that a lane's briefing gives it. */
export function pagesIn({ prompt }) {
  return [...prompt.matchAll(/^(\/\S*) \((?:use its controls|read it)/gm)].map(([, route]) => route);
}

export async function scriptedModel(script, options = {}) {
  const model = await ModelStandIn.start({ script, ...options });
  onTestFinished(() => model.close());
  return model;
}
