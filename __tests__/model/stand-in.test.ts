import { expect, test } from 'vitest';
import { Meter } from '../../src/eval/model-stand-in/meter.js';
import { inOrder } from '../../src/eval/model-stand-in/script.js';
import { answering, reading, scriptedAgent } from '../support/model.js';

const ROUTES = { anthropic: '/v1/messages', openai: '/responses', compatible: '/chat/completions' };

test.each([
  ['anthropic', 'temperature', (body) => (body.temperature = 0)],
  ['anthropic', 'tool_choice', (body) => (body.tool_choice = { type: 'any' })],
  ['anthropic', 'different conversation', (body) => (body.messages[0].content[0].text = 'Edited')],
  ['anthropic', 'different conversation', (body) => body.tools.pop()],
  ['anthropic', 'cannot be modified', (body) => (body.messages[1].content[0].thinking = 'Edited')],
  ['anthropic', 'must be sent back', (body) => body.messages[1].content.shift()],
  ['anthropic', 'exactly one tool_result', (body) => body.messages[2].content.pop()],
  ['anthropic', 'must come first', (body) => body.messages[2].content.unshift({ type: 'text', text: 'Hi' })],
  ['anthropic', 'prefill', (body) => (body.messages.pop(), body.messages[1].content.splice(2))],
  ['anthropic', 'At most 4', (body) => body.tools.forEach((tool) => (tool.cache_control = { type: 'ephemeral' }))],
  ['openai', 'is not strict', (body) => (body.tools.at(-1).strict = true)],
  ['openai', 'store', (body) => delete body.store],
  ['openai', "required 'reasoning' item", (body) => body.input.splice(1, 1)],
  ['openai', 'required following item', (body) => body.input.splice(2)],
  ['openai', 'could not be verified', (body) => (body.input[1].encrypted_content = 'x')],
  ['openai', 'No tool output found', (body) => body.input.pop()],
  ['compatible', 'must be followed by', (body) => body.messages.pop()],
  ['compatible', 'must answer', (body) => (body.messages.at(-1).tool_call_id = 'other')],
  ['compatible', 'content', (body) => (body.messages.at(-1).content = [{ type: 'image_url' }])],
])('the %s server rejects a spoilt request: %s', async (provider, objection, spoil) => {
  const { ask, server } = await scriptedAgent({ provider, script: inOrder(reading('a', 'b'), answering()) });
  await ask();
  const { body, headers } = server.requests[1];
  const send = () =>
    fetch(server.settings.apiUrl + ROUTES[provider], {
      method: 'POST',
      headers: { authorization: headers.authorization, 'anthropic-version': '2026-10-21' },
      body: JSON.stringify(body),
    });
  expect((await send()).status).toBe(200);
  spoil(body);
  expect((await send()).status).toBe(400);
  expect(server.rejections).toEqual([expect.stringContaining(objection)]);
});

test('each model has a cache of its own, and a least size for it', () => {
  const meter = new Meter();
  const read = (model) => meter.measure(model, [{ content: 'x'.repeat(3000), breakpoint: true }]).cacheRead > 0;
  const twice = (model) => [read(model), read(model)];
  expect(['claude-sonnet-5-5', 'claude-opus-5-5', 'gpt-6.1-sol', 'claude-haiku-4-5'].map(twice)).toEqual([
    [false, true],
    [false, true],
    [false, false],
    [false, false],
  ]);
});
