import { onTestFinished } from 'vitest';
import { NO_BRIEF } from '../../src/settings/brief.js';
import { playWithModel } from '../../src/playtest/model/play-with-model.js';
import { Crew } from '../../src/scout/crew.js';
import { createExpedition } from '../../src/scout/create-expedition.js';
import { NEWCOMER } from '../../src/settings/personas.js';
import { aContext } from '../claims/scene.js';
import { scriptedAgent } from '../support/model.js';

export const act = (...actions) => ({ name: 'act', input: { actions } });
export const typing = (...lines) => act(...lines.map((text) => ({ do: 'type', text })));
export const note = (kind, text, more = {}) => ({ name: 'note', input: { kind, text, ...more } });
export const quit = (why = 'I have seen enough.', gaveUp = false) => ({ name: 'quit', input: { why, gaveUp } });

export const SENTIMENT = { fun: 4, clarity: 2, frustration: 3, wouldContinue: true };
export const aReport = (more = {}) => ({ findings: [], sentiment: SENTIMENT, ...more });
export const reporting = (more) => ({ calls: [{ name: 'report', input: aReport(more) }] });
export const anIssue = (title, evidence, more = {}) => ({
  kind: 'confusing',
  severity: 'medium',
  title,
  message: `${title}.`,
  evidence,
  ...more,
});

export const isReport = ({ tools }) => tools.some(({ name }) => name === 'report');

/** Seats one persona with a model that plays the `turns` and then gives the `reports`. Each list repeats its last. */
export async function seated({ turns, reports = [reporting()], url, settings, brief, caps, provider, ...seat }) {
  const left = { turns: [...turns], reports: [...reports] };
  const script = (asked) => {
    const steps = isReport(asked) ? left.reports : left.turns;
    const next = steps.length > 1 ? steps.shift() : steps[0];
    const step = typeof next === 'function' ? next(asked) : next;
    return Array.isArray(step) ? { calls: step } : step;
  };
  const { server, model, budget, secrets } = await scriptedAgent({ script, caps, provider });
  const events = [];
  const attempt = { record: (type, data) => events.push({ type, ...data }), end() {} };
  const context = aContext({ secrets, journal: { begin: () => attempt } }, { actionTimeout: 5, ...settings });
  const crew = url && new Crew(context, context.signal, () => {});
  onTestFinished(() => crew?.close());
  const scene = { server, context, events, budget, partial: undefined };
  const seating = {
    persona: NEWCOMER,
    brief: { ...NO_BRIEF, ...brief },
    actions: 40,
    context,
    expedition: crew && createExpedition(url, context, crew, attempt),
    deadline: context.deadline,
    signal: context.signal,
    keepPartial: (read) => void (scene.partial = read),
    ...seat,
  };
  return Object.assign(scene, { seating, play: () => playWithModel(seating, model, budget.share()) });
}
