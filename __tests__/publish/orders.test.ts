import { expect, test } from 'vitest';
import { silentLog } from '../../src/base/log.js';
import { connect } from '../../src/github/github.js';
import { answerOnce } from '../../src/publish/answer.js';
import { aFinding } from '../support/findings.js';
import { at, MAY_RESOLVE, PARTIAL, scene, targetFor } from './scene.js';

const dismiss = (line) => `/outrider dismiss aaaaaa${line}`;

test('only the unaltered command of a person with write access dismisses', async () => {
  const { host, pull, run } = await scene({ hosting: { users: { reader: 'read', 'robot[bot]': 'write' } } });
  const findings = [21, 22, 23, 24, 25].map((line) => at(line));
  await run(findings);
  pull.comment('reader', dismiss(21));
  pull.comment('robot[bot]', dismiss(22));
  pull.edit(pull.comment('maintainer', 'Thanks'), 'author', dismiss(23));
  const commands = [24, 25].map((line) => pull.comment('maintainer', dismiss(line)));
  const open = async () => (await run(findings)).open.map(({ id }) => id.slice(-2));

  expect(await open()).toEqual(['21', '22', '23']);
  expect(host.requests.filter(({ path }) => path.endsWith('/maintainer/permission'))).toHaveLength(1);
  for (const command of commands) pull.delete(command);
  expect(await open()).toEqual(['21', '22', '23']);
});

test('a lost ledger is rebuilt from the commands too', async () => {
  const { pull, run, earlier } = await scene();
  const settings = { maxComments: 0 };
  await run([at(21)], { settings });
  pull.comment('maintainer', dismiss(21));
  pull.comment('maintainer', '/outrider pause');
  await run([at(21)], { settings });
  pull.delete(pull.comments[0]);
  expect((await earlier()).paused).toBe(true);
  expect((await run([at(21)])).open).toEqual([]);
  expect(pull.threads).toEqual([]);
});

test('a refresh changes what the commands change, and nothing else', async () => {
  const { pull, run, refresh, earlier } = await scene();
  const findings = [at(21), at(22), at(23), aFinding({ change: 'new', routes: ['/a', '/b'] })];
  await run(findings, { settings: { maxComments: 2 }, report: { ...PARTIAL, notes: ['A note.'] } });
  const text = () => pull.comments[0].body.split('\n\n<!--')[0];
  const before = text();
  await refresh();
  expect(text()).toBe(before);

  pull.comment('maintainer', dismiss(21));
  pull.comment('maintainer', '/outrider pause');
  const { known, paused } = await refresh(MAY_RESOLVE);
  expect([known.size, known.has('aaaaaa23'), paused]).toEqual([4, true, true]);
  expect(text()).toMatch(/3 new problems, check incomplete[^]*Paused[^]*Visitors see[^]*- 'aaaaaa21'[^]*A note/);
  expect(pull.threads.map(({ resolved }) => resolved !== undefined)).toEqual([true, false]);

  const resume = pull.comment('maintainer', '/outrider resume');
  resume.createdAt = '2099-01-01T00:00:00Z';
  await refresh();
  pull.delete(resume);
  expect(text()).not.toContain('Paused');
  expect((await earlier()).paused).toBe(false);
});

test("a command in a thread is answered once, and someone else's copy of the marker is no answer", async () => {
  const { host, pull, said } = await scene();
  const thread = pull.commentOn({ path: 'app.js', line: 21 }, 'maintainer', 'Why?');
  pull.reply(thread, 'stranger', 'Copied\n\n<!-- outrider:answer 7 -->');
  const github = connect(targetFor(host, pull), host.token(), silentLog);
  const answer = () => answerOnce(github, { id: 7, pull: pull.number, openingId: thread.comments[0].id }, 'Done');
  expect([await answer(), await answer()]).toEqual([true, false]);
  expect(said()).toEqual([['Why?', 'Copied', 'Done']]);
});
