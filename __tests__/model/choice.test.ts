import { expect, test } from 'vitest';
import { SetupError } from '../../src/base/setup-error.js';
import { chooseModel } from '../../src/model/choice.js';
import { priceList } from '../../src/settings/price.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';

const choose = (settings, env = {}) => chooseModel({ ...DEFAULT_SETTINGS, ...settings }, env);
const apiUrl = 'http://localhost:11434/v1';
const both = { ANTHROPIC_API_KEY: 'first', OPENAI_API_KEY: 'second' };

test.each([
  [{}, {}],
  [{}, { ANTHROPIC_API_KEY: ' ' }],
  [{ provider: 'anthropic', model: 'claude-opus-5', apiUrl }, {}],
  [{ provider: 'openai', apiUrl }, { ANTHROPIC_API_KEY: 'first' }],
])('no model for %j with %j', (settings, env) => {
  expect(choose(settings, env)).toBeUndefined();
});

test.each([
  [{ apiKey: 'sk-ant-1\n' }, both, 'anthropic', 'sk-ant-1'],
  [{ apiKey: 'sk-1' }, {}, 'openai', 'sk-1'],
  [{}, { ...both, OUTRIDER_API_KEY: 'sk-proj-1' }, 'openai', 'sk-proj-1'],
  [{}, both, 'anthropic', 'first'],
  [{ model: 'gpt-6-luna' }, both, 'openai', 'second'],
  [{ provider: 'openai' }, both, 'openai', 'second'],
  [{ apiUrl }, { OPENAI_API_KEY: 'second' }, 'openai', 'second'],
  [{ apiKey: 'sk-1', apiUrl, model: 'qwen3' }, {}, 'compatible', 'sk-1'],
  [{ apiKey: 'sk-or-1', apiUrl, model: 'gpt-6-luna' }, {}, 'compatible', 'sk-or-1'],
  [{ apiUrl, model: 'qwen3' }, { ANTHROPIC_API_KEY: 'first' }, 'compatible', undefined],
  [{ provider: 'compatible', apiUrl, model: 'claude-opus-5' }, { ANTHROPIC_API_KEY: 'first' }, 'compatible', undefined],
  [{ playReplies: 'replies.jsonl' }, both, 'playback', undefined],
])('%j with %j is %s', (settings, env, provider, apiKey) => {
  const choice = choose(settings, env);
  expect([choice.provider, choice.apiKey]).toEqual([provider, apiKey]);
});

test.each([
  [{ apiKey: 'mystery-key' }, 'Set `provider`'],
  [{ apiKey: 'sk-ant-mystery', provider: 'openai' }, 'is for anthropic'],
  [{ apiKey: 'sk-ant-mystery', model: 'gpt-6-luna' }, 'change `model`'],
  [{ apiKey: 'mystery-key', provider: 'compatible' }, 'needs `api-url`'],
  [{ apiKey: 'sk-ant-mys\ntery' }, 'Copy it again'],
  [{ apiUrl }, 'Set `model`'],
  [{ apiUrl: 'http://me:mystery@localhost/v1', model: 'm' }, 'holds credentials'],
  [{ playReplies: 'a', recordReplies: 'b' }, 'Keep one'],
])('%j is a setup error that leaves the key out', (settings, fix) => {
  expect(() => choose(settings)).toThrow(SetupError);
  expect(() => choose(settings)).toThrow(fix);
  expect(() => choose(settings)).not.toThrow('mys');
});

test('prices read alike from an input and from YAML', () => {
  const expected = { 'qwen3:8b': { input: 0, output: 0 }, 'org/big': { input: 3, output: 15, cacheRead: 0.3 } };
  expect(priceList.read('qwen3:8b: 0/0, org/big=$3 / $15 / .3\n')).toEqual(expected);
  expect(priceList.read({ 'qwen3:8b': '0/0', 'org/big': '3/15/0.30' })).toEqual(expected);
});

test.each(['m: 3', 'm: 3/x', '3/15', 'm: -1/2', 'm: 1/2/3/4/5', { m: 3 }])('%j is not a price', (given) => {
  expect(priceList.read(given)).toBeUndefined();
});
