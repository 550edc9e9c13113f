import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fenced } from '../../src/model/fence.js';
import { tempFolder } from '../support/folders.js';
import { agentFor, answering, PROVIDERS, reading, scriptedAgent } from '../support/model.js';

test.each(PROVIDERS)('replies from %s play back in any order, with no server', async (provider) => {
  const file = join(tempFolder(), 'new', 'replies.jsonl');
  const script = ({ turn, prompt }) =>
    turn === 1 ? { text: 'hunter2-hunter2', ...reading('a') } : answering(prompt[0]);
  const live = await scriptedAgent({ provider, script, settings: { recordReplies: file } });
  live.secrets.add('hunter2-hunter2');
  const first = await live.ask({ prompt: `A ${fenced('page at localhost:4001')}` });
  const second = await live.ask({ prompt: 'B page' });
  expect(readFileSync(file, 'utf8')).not.toMatch(/hunter2|page at/);

  const { ask, budget, model } = await agentFor({ playReplies: file });
  expect(await ask({ prompt: 'Something new' })).toMatchObject({
    stop: 'provider-error',
    error: expect.stringContaining('record it again'),
  });
  expect(await ask({ prompt: 'B page' })).toEqual(second);
  expect(await ask({ prompt: `A ${fenced('page at localhost:5002')}` })).toEqual(first);
  expect([first.answer, second.answer]).toEqual([{ bugs: ['A'] }, { bugs: ['B'] }]);
  expect([model.id, budget.usage]).toEqual([live.model.id, live.budget.usage]);
  expect(live.server.requests).toHaveLength(4);
});

test('an answer that quotes a secret is stored masked, and still plays', async () => {
  const file = join(tempFolder(), 'replies.jsonl');
  const script = () => answering('get("/a?token=abc")');
  await (await scriptedAgent({ script, settings: { recordReplies: file } })).ask();
  const { ask } = await agentFor({ playReplies: file });
  expect((await ask()).answer).toEqual({ bugs: ['get("/a?token=***")'] });
});

test('another kind of file is neither played nor overwritten', async () => {
  const file = join(tempFolder({ 'notes.txt': 'mine' }), 'notes.txt');
  await expect(agentFor({ playReplies: file })).rejects.toThrow('is not a recording');
  await expect(agentFor({ playReplies: `${file}.gone` })).rejects.toThrow('Check `play-replies`');
  await expect(scriptedAgent({ script: answering, settings: { recordReplies: file } })).rejects.toThrow(
    'Choose another file',
  );
  expect(readFileSync(file, 'utf8')).toBe('mine');
});
