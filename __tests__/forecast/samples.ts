export const CAPS = { turns: 80, tokens: 1_000_000, cost: 2, time: 600 };
export const JOB = { command: 'review', model: 'm', size: null };
export const lines = (amount) => ({ amount, unit: 'changed line' });

/** A finished review for each of these, which override its fields. */
export const samplesOf = (...runs) =>
  runs.map((fields, index) => ({
    ...JOB,
    run: `run-${index}`,
    at: new Date(index * 60_000).toISOString(),
    stop: 'done',
    cap: null,
    turns: 3,
    tokens: 1000,
    costUsd: 0.1,
    seconds: 20,
    timedSeconds: 20,
    firstTry: null,
    ...fields,
  }));

export const times = (amount, fields = {}) => Array.from({ length: amount }, () => fields);

/** The journal of one run. `events` are `[second, part, type, data]`, and `end: null` leaves it unfinished. */
export function journalOf(run, { job = JOB, tokens = 1000, costUsd = 0.1, seconds = 20, events = [], end = {} } = {}) {
  const turn = { model: 'm', inputTokens: tokens - 100, cachedTokens: 0, outputTokens: 100, costUsd };
  return [
    [0, 'run', 'begin', { name: 'outrider', command: ['review'], ...(job && { job, caps: CAPS }) }],
    [1, 'survey', 'model-turn', turn],
    ...events,
    ...(end ? [[seconds, 'run', 'end', { outcome: 'passed', status: 'complete', stop: 'done', ...end }]] : []),
  ]
    .map(([second, part, type, data]) => {
      const time = new Date(second * 1000).toISOString();
      return `${JSON.stringify({ version: 1, time, run, part, attempt: 1, type, data })}\n`;
    })
    .join('');
}
