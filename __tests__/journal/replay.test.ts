import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { systemClock } from '../../src/base/clock.js';
import { Secrets } from '../../src/base/secrets.js';
import { inOrder } from '../../src/eval/model-stand-in/script.js';
import { openJournal } from '../../src/journal/journal.js';
import { followJournal, replayFolder } from '../../src/journal/replay.js';
import { defineTool } from '../../src/model/tool.js';
import { replayInTerminal } from '../../src/report/replay-words.js';
import { confined } from '../../src/scratch/confined.js';
import { runCli } from '../support/bundle.js';
import { tempFolder, tempRepository } from '../support/folders.js';
import { answering, reading, read, scriptedAgent } from '../support/model.js';

const event = (second, part, type, data = {}, more = {}) => {
  const time = new Date(Date.UTC(2026, 0, 1) + second * 1000).toISOString();
  return JSON.stringify({ version: 1, time, run: 'one', part, attempt: 1, type, data, ...more });
};
const turn = (costUsd) => ({ inputTokens: 100, cachedTokens: 10, outputTokens: 20, costUsd });
const STORY = [
  event(0, 'run', 'begin', { name: 'outrider', command: ['review'] }),
  event(1, 'survey', 'begin', { title: 'café.ts' }),
  event(2, 'survey', 'model-turn', turn(0.25)),
  event(3, 'survey', 'tool-call', { tool: 'read', outcome: 'ran' }),
  event(3, 'survey', 'tool-call', { tool: 'edit', outcome: 'refused' }),
  event(4, 'survey', 'end', { outcome: 'passed' }),
  event(5, 'verify/unit', 'begin'),
  event(6, 'verify/unit', 'end', { outcome: 'failed' }),
  event(7, 'verify/unit', 'begin', {}, { attempt: 2 }),
  event(9, 'verify/unit', 'end', { outcome: 'passed' }, { attempt: 2 }),
  event(10, 'run', 'end', { outcome: 'passed', status: 'complete', stop: 'done' }),
];
const textOf = (lines) => `${lines.join('\n')}\n`;
const replayOf = (content) => replayFolder(tempFolder({ 'journal.jsonl': content }), { conversations: true });

describe('a replay', () => {
  test('lists the parts in order, with their attempts, effort and time', () => {
    const replay = replayOf(textOf(STORY));
    expect(replay).toMatchObject({
      runs: [{ command: ['review'], outcome: 'passed', status: 'complete' }],
      parts: [
        { name: 'survey', milliseconds: 3000, turns: 1, toolCalls: { read: 1, edit: 1 }, blockedCalls: 1 },
        { name: 'verify/unit', milliseconds: 3000, attempts: [{ outcome: 'failed' }, { outcome: 'passed' }] },
      ],
      total: { turns: 1, inputTokens: 100, cachedTokens: 10, outputTokens: 20, costUsd: 0.25 },
      milliseconds: 10_000,
      skipped: [],
    });
    expect(replayInTerminal(replay)).toMatch(/verify\/unit +3\.0 s +failed, passed/);
  });

  test('gives a floor for a cost with unpriced turns, and no number for unknown tokens', () => {
    const replay = replayOf(textOf([...STORY, event(11, 'judge', 'model-turn', { costUsd: null })]));
    expect(replay.total).toMatchObject({ turns: 2, inputTokens: null, costUsd: null, leastCostUsd: 0.25 });
    expect(replayInTerminal(replay)).toContain('2 turns, tokens unknown, at least $0.25');
  });

  test('takes an attempt with no end for neither passed nor failed', () => {
    const replay = replayOf(textOf(STORY.slice(0, 4)) + STORY[4].slice(0, 60));
    expect(replay.parts[0].attempts).toMatchObject([{ outcome: 'running', endedAt: null, milliseconds: null }]);
    expect(replay.skipped).toEqual(['The last line, which is cut off.']);
    expect(replayInTerminal(replay)).toContain('It is still running, or was killed');
  });

  test('says what it skipped, and counts the rest', () => {
    const strange = ['{"version":1,}', '\0\0', event(3, 'survey', 'teleport'), event(3, 'x', 'y', {}, { version: 2 })];
    const replay = replayOf(textOf([...STORY.slice(0, 3), ...strange, ...STORY.slice(3)]));
    expect(replay.parts).toEqual(replayOf(textOf(STORY)).parts);
    expect(replay.skipped).toEqual([
      '2 damaged lines (lines 4 and 5).',
      '1 line in a newer format. A newer Outrider reads them.',
      '1 event of an unknown type (teleport).',
    ]);
  });

  test('keeps runs apart that share a journal, even on a line that a kill left open', () => {
    const second = STORY.map((line) => line.replace('"run":"one"', '"run":"two"'));
    const replay = replayOf(textOf(STORY.slice(0, 3)) + STORY[3].slice(0, 70) + textOf(second));
    expect(replay.runs).toMatchObject([
      { id: 'one', outcome: 'running' },
      { id: 'two', outcome: 'passed', command: ['review'] },
    ]);
    expect(replay.parts.map(({ run, name, turns }) => `${run} ${name} ${turns}`)).toEqual([
      'one survey 1',
      'two survey 1',
      'two verify/unit 0',
    ]);
  });

  test('counts the time of attempts that overlap once', () => {
    const spans = [1, 2].flatMap((attempt) => [
      event(attempt, 'survey', 'begin', {}, { attempt }),
      event(attempt + 4, 'survey', 'end', { outcome: 'passed' }, { attempt }),
    ]);
    expect(replayOf(textOf(spans)).parts[0].milliseconds).toBe(5000);
  });

  test.each([
    ['a BOM and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['no last line feed', (text) => text.trimEnd()],
  ])('is the same with %s', (_, save) => {
    expect(replayOf(save(textOf(STORY)))).toEqual(replayOf(textOf(STORY)));
  });

  test('is the same when it follows a journal that grows by any pieces', () => {
    const bytes = Buffer.from(textOf(STORY));
    const whole = replayOf(bytes);
    const follows = (cuts) => {
      const file = join(tempFolder({ journal: '' }), 'journal');
      const replay = followJournal(file, { conversations: true });
      const ends = [...cuts.sort((a, b) => a - b), bytes.length];
      const seen = ends.map((end, at) => (appendFileSync(file, bytes.subarray(ends[at - 1] ?? 0, end)), replay()));
      expect(seen.at(-1)).toEqual(whole);
    };
    fc.assert(fc.property(fc.array(fc.nat(bytes.length), { maxLength: 12 }), follows), { seed: 1, numRuns: 60 });
  });

  test('puts every turn in exactly one part, whatever is lost or out of order', () => {
    const line = fc
      .record({
        second: fc.nat(100),
        run: fc.constantFrom('one', 'two'),
        part: fc.constantFrom('run', 'survey', 'lane 1', '__proto__'),
        attempt: fc.integer({ min: 1, max: 3 }),
        type: fc.constantFrom('begin', 'end', 'model-turn', 'model-turn', 'tool-call'),
      })
      .map(({ second, part, type, ...more }) => event(second, part, type, { ...turn(1), tool: 'constructor' }, more));
    const sum = (parts) => parts.reduce((turns, part) => turns + part.turns, 0);
    const addsUp = (lines) => {
      const { parts, total } = replayOf(textOf(lines));
      const amountOf = (type) => lines.filter((text) => text.includes(`"type":"${type}"`)).length;
      const turns = amountOf('model-turn');
      expect([sum(parts), sum(parts.flatMap(({ attempts }) => attempts))]).toEqual([turns, turns]);
      expect(total).toMatchObject({ turns, costUsd: turns, inputTokens: 100 * turns });
      expect(Object.values(total.toolCalls)[0] ?? 0).toBe(amountOf('tool-call'));
    };
    fc.assert(fc.property(fc.array(line, { maxLength: 40 }), addsUp), { seed: 1 });
  });

  test("holds a model's conversation, agrees with the budget, and counts a refused call as blocked", async () => {
    const folder = tempFolder();
    const file = join(folder, 'journal.jsonl');
    const write = defineTool({
      name: 'write',
      description: 'Writes a file.',
      input: z.object({ path: z.string() }),
      run: ({ path }) => confined(folder, path),
    });
    const script = inOrder(
      reading('a', 'missing'),
      { calls: [{ name: 'write', input: { path: '../b' } }] },
      answering(),
    );
    const { ask, budget } = await scriptedAgent({ provider: 'anthropic', script });
    const journal = openJournal({ file, run: 'one', clock: systemClock, secrets: new Secrets(), onError() {} });
    await ask({ attempt: journal.begin('survey'), tools: [read, write] });

    const { total, parts } = replayFolder(folder, { conversations: true });
    expect(total).toMatchObject({ ...budget.usage, toolCalls: { read: 2, write: 1, verdict: 1 }, blockedCalls: 1 });
    expect(parts[0].attempts[0].moments.map((moment) => moment.outcome ?? moment.kind).join(' ')).toBe(
      'prompt prompt turn ran failed turn blocked turn answered',
    );
  });
});

describe('outrider replay', () => {
  test('tells a real run, in words and as JSON', async () => {
    const cwd = tempRepository({
      '.github/outrider.yml': 'verify:\n  unit: { run: node flaky.cjs, retries: 1 }\n',
      'flaky.cjs':
        "const fs = require('fs'); process.exitCode = +!fs.existsSync('tried'); fs.writeFileSync('tried', '');",
    });
    await runCli(cwd, ['verify']);
    const [words, json] = await Promise.all(
      [[], ['--json']].map((more) => runCli(cwd, ['replay', 'outrider-out', ...more])),
    );
    expect(words.stdout).toMatch(/verify, .*: complete\n +verify\/unit .* failed, passed/);
    const file = readFileSync(join(cwd, 'outrider-out/journal.jsonl'));
    expect(JSON.parse(json.stdout)).toEqual(replayOf(file));
  });

  test('prints no escape sequence of a journal', async () => {
    const lines = [event(0, 'a\u001b[2J\n::error::b', 'end', { outcome: 'failed', error: '\u001b]0;c\u0007' })];
    const { stdout } = await runCli(tempFolder({ 'journal.jsonl': textOf(lines) }), ['replay', '.']);
    expect(stdout).toContain('failed');
    expect(['\u001b', '\u0007', '\n::'].filter((mark) => stdout.includes(mark))).toEqual([]);
  });

  test('names the fix for a folder with no journal', async () => {
    const { code, stderr } = await runCli(tempFolder(), ['replay', '.']);
    expect(code).toBe(2);
    expect(stderr).toContain('There is no journal.jsonl in .');
  });
});
