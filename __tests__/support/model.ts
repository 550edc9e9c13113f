import { onTestFinished } from 'vitest';
import { z } from 'zod';
import { systemClock } from '../../src/base/clock.js';
import { silentLog } from '../../src/base/log.js';
import { Secrets } from '../../src/base/secrets.js';
import { ModelStandIn } from '../../src/eval/model-stand-in/model-stand-in.js';
import { runAgent } from '../../src/model/agent.js';
import { Budget } from '../../src/model/budget.js';
import { chooseModel } from '../../src/model/choice.js';
import { openModel } from '../../src/model/model.js';
import { defineTool } from '../../src/model/tool.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';

export const PROVIDERS = ['anthropic', 'openai', 'compatible'];

export const read = defineTool({
  name: 'read',
  description: 'Reads a file.',
  input: z.object({ path: z.string() }),
  run({ path }) {
    if (path === 'missing') throw new Error('no such file');
    return `contents of ${path}`;
  },
});
export const verdict = {
  name: 'verdict',
  description: 'Gives the answer.',
  input: z.object({ bugs: z.array(z.string()).default([]) }),
};

export const reading = (...paths) => ({ calls: paths.map((path) => ({ name: 'read', input: { path } })) });
export const answering = (...bugs) => ({ calls: [{ name: 'verdict', input: { bugs } }] });

/** A model with a budget, and `ask` to run one conversation with it. */
export async function agentFor(settings, caps = {}) {
  const { clock = systemClock } = caps;
  const secrets = new Secrets();
  const choice = chooseModel({ ...DEFAULT_SETTINGS, ...settings }, {});
  const model = await openModel(choice, { log: silentLog, secrets, clock });
  const budget = new Budget({ maxTurns: 80, maxTokens: 1e6, maxCostUsd: 2, clock, ...caps });
  const events = [];
  const ask = (options = {}) =>
    runAgent({
      model,
      share: budget.share(),
      system: 'You review code.',
      prompt: 'Review this.',
      tools: [read],
      answer: verdict,
      maxTurns: 10,
      attempt: { record: (type, data) => events.push({ type, ...data }), end() {} },
      signal: new AbortController().signal,
      ...options,
    });
  return { model, budget, secrets, events, ask };
}

/** The same, with a scripted server that lasts as long as the test. */
export async function scriptedAgent({ settings = {}, caps = {}, ...options }) {
  const server = await ModelStandIn.start(options);
  onTestFinished(() => server.close());
  return { server, ...(await agentFor({ ...server.settings, ...settings }, caps)) };
}
