import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aPush, Project } from '../rounds/project.js';
import { linter } from './linter.js';
import { MAY_RESOLVE, scene } from './scene.js';

const LEGACY = { 'legacy.js': 'bad(old);\n' };

/** A pull request that adds the project's files, and is linted after each push. */
async function linted() {
  const project = new Project();
  const stage = await scene({ hosting: { files: LEGACY }, pull: { files: Object.fromEntries(project.texts()) } });
  const round = (settings = {}) => stage.run([], { source: linter, token: MAY_RESOLVE, settings });
  function change(steps, force = false) {
    const removed = [...project.texts().keys()].map((path) => [path, null]);
    for (const step of steps) project.apply({ a: 0, b: 0, ...step });
    const changes = { ...Object.fromEntries([...removed, ...project.texts()]), 'notes.txt': stage.pull.headSha };
    return force ? stage.pull.forcePush(changes) : stage.pull.push(changes);
  }
  function rebase() {
    stage.host.repository.commit('main', { 'main.txt': stage.pull.headSha });
    stage.pull.rebase();
  }
  return { ...stage, project, round, change, rebase };
}

test('one pull request through moves, renames, rewritten history, a fix, a regression and a dismissal', async () => {
  const { host, pull, round, change, rebase, summary, verdict } = await linted();
  const resolved = () => pull.threads.map((thread) => thread.resolved !== undefined);
  const alerts = { uploadSarif: true };

  const first = await round(alerts);
  expect(verdict()).toBe('Outrider: 3 new problems');
  expect(summary()).toContain('1 imported result lies outside the changed files.');
  expect(summary()).not.toContain('legacy');
  expect(first.open).toHaveLength(4);
  const lineOf = (thread) => `${thread.path}:${thread.original.line}`;
  const top = pull.threads.findIndex((thread) => lineOf(thread) === 'src/file0.js:3');
  const other = pull.threads.findIndex((thread) => lineOf(thread) === 'src/file1.js:3');

  change([{ kind: 'reformat' }, { kind: 'rename' }, { kind: 'edit' }], true);
  rebase();
  host.repository.collectGarbage();
  await round();
  expect(verdict()).toBe('Outrider: 3 problems still open');

  change([{ kind: 'fix' }, { kind: 'move' }]);
  pull.reply(pull.threads[other], 'maintainer', '/outrider dismiss it is meant');
  await round();
  expect(verdict()).toBe('Outrider: 1 problem still open, 1 fixed');
  expect(resolved()).toEqual([0, 1, 2].map((index) => index === top || index === other));

  pull.edit(pull.comments[0], 'author', 'Nothing to see.\n\n<!-- outrider:summary outrider x -->');
  change([{ kind: 'regress' }, { kind: 'add', a: 1 }, { kind: 'rename', a: 1 }], true);
  const last = await round(alerts);
  expect(summary()).toMatch(/rebuilt[^]*1 dismissed/);
  expect(resolved()).toEqual([0, 1, 2, 3].map((index) => index === other));
  expect([pull.comments.length, last.open.length, last.problems]).toEqual([1, 4, []]);

  // The entry that the summary offers hides the dismissed finding where there is no ledger.
  const [, offered] = /ignore:\n {2}- '(\w+)'/.exec(summary())!;
  const fresh = await round({ name: 'later' });
  const id = (finding) => `${finding.location.path}:${finding.location.line}`;
  const dismissed = fresh.open.filter((finding) => !last.open.map(id).includes(id(finding)));
  expect(dismissed.map((finding) => finding.id)).toEqual([offered]);
});

test('over random histories in git nothing is repeated, lost or undone', { timeout: 300_000 }, async () => {
  const pushes = fc.array(fc.tuple(aPush, fc.constantFrom('push', 'force', 'rebase')), { minLength: 4, maxLength: 4 });
  const property = fc.asyncProperty(pushes, async (history) => {
    const { pull, project, round, change, rebase } = await linted();
    const [everBroken, dismissed] = [new Set<number>(), new Set<number>()];
    for (const [push, how] of history) {
      change([push.change, ...push.rearranging], how === 'force');
      if (how === 'rebase') rebase();
      const { open } = await round({ maxComments: 20 });

      const defects = project.defects();
      for (const { number } of defects) everBroken.add(number);
      const place = (finding) => `${finding.location.path}:${finding.location.line}`;
      const standing = defects.filter(({ number }) => !dismissed.has(number));
      expect(open.map(place).sort()).toEqual([...standing.map(place), 'legacy.js:1'].sort());
      expect(pull.threads).toHaveLength(everBroken.size);
      expect(pull.threads.filter(({ resolved }) => !resolved)).toHaveLength(standing.length);

      const chosen = standing[(push.dismiss ?? NaN) % standing.length];
      if (!chosen) continue;
      dismissed.add(chosen.number);
      pull.comment('maintainer', `/outrider dismiss ${open.find((one) => place(one) === place(chosen))!.id}`);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 3, endOnFailure: true });
});

test(
  'a round of 1,200 files takes at most 30 requests, even when 600 findings go at once',
  { timeout: 300_000 },
  async () => {
    const files = (call) =>
      Object.fromEntries(Array.from({ length: 1200 }, (_, n) => [`src/${n}.js`, `${n % 2 ? call : 'good'}(a${n});\n`]));
    const { host, pull, run, verdict } = await scene({ pull: { files: files('bad') } });
    async function requestsOfRound() {
      const before = host.requests.length;
      const { problems } = await run([], { source: linter, settings: { maxComments: 50, uploadSarif: true } });
      expect(problems).toEqual([]);
      return host.requests.length - before;
    }
    expect(await requestsOfRound()).toBeLessThanOrEqual(30);
    pull.push(files('good'));
    expect(await requestsOfRound()).toBeLessThanOrEqual(30);
    expect(verdict()).toBe('Outrider: 600 fixed, no open problems');
    expect(pull.threads.map(({ comments }) => comments.length)).toEqual(Array(50).fill(2));
  },
);
