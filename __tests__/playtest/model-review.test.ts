import { expect, it } from 'vitest';
import { NO_BRIEF } from '../../src/settings/brief.js';
import { Diary } from '../../src/playtest/model/diary.js';
import { recapDeeds } from '../../src/playtest/model/recap.js';
import { fromNotes, fromReport } from '../../src/playtest/model/conclusions.js';
import { NEWCOMER } from '../../src/settings/personas.js';
import { aContext } from '../claims/scene.js';
import { anIssue, aReport } from './model-scene.js';

const setting = {
  persona: NEWCOMER,
  context: aContext(),
  brief: {
    ...NO_BRIEF,
    deliberate: ['Enemies respawn when you leave a room'],
    criteria: ['Saving works', 'It is fun', 'It ends'],
  },
  known: [{ id: '0a1b2c3d', rule: 'model/bug', title: 'The map lies', routes: ['/'], isDismissed: false }],
};

async function aDiary(length = 4, place = '/rooms/7') {
  const diary = new Diary(setting);
  for (let at = 0; at < length; at++) {
    const deed = { action: `Click ${at}`, result: 'x'.repeat(500), place, subject: `#b${at}`, steps: [] };
    await diary.record({ ...deed, wasHeld: at === 3 }, undefined);
  }
  return diary;
}
const reviewed = (diary, more) => fromReport(aReport({ praise: [], criteria: [], ...more }), diary, setting);

it('drops what is invented, in the brief, or caused by a held write', async () => {
  const { findings, dropped, praise, criteria } = reviewed(await aDiary(), {
    findings: [
      anIssue('None', []),
      anIssue('Half', ['a1', 'a9']),
      anIssue('Meant', ['a1'], { sameAs: 'd1' }),
      anIssue('Held', ['a3']),
      anIssue('Idea', [' A2'], { kind: 'suggestion', severity: 'high', sameAs: 'ffffffff' }),
      anIssue('Again', ['a2'], { sameAs: '0a1b2c3d' }),
    ],
    praise: [
      { text: 'Real', evidence: ['a1'] },
      { text: 'Invented', evidence: ['n1'] },
    ],
    criteria: [
      { id: 'c1', verdict: 'not-met', why: 'It failed.', evidence: ['a3'] },
      { id: 'c2', verdict: 'met', why: 'Surely.', evidence: ['a50'] },
    ],
  });
  expect(dropped).toEqual(['no-evidence', 'no-evidence', 'in-brief', 'held-write']);
  expect(findings).toMatchObject([{ title: 'Idea', severity: 'low' }, { id: '0a1b2c3d' }]);
  expect(findings[0].id).not.toBe('ffffffff');
  expect(praise).toEqual(['Real']);
  expect(criteria.map(({ verdict }) => verdict)).toEqual(['untested', 'untested', 'untested']);
});

it('gives an opinion the same id in other words and on another record, and two at one control different ids', async () => {
  const idsOf = (diary, ...titles) =>
    reviewed(diary, { findings: titles.map((title) => anIssue(title, ['a1'])) }).findings.map(({ id }) => id);
  const [one, two] = idsOf(await aDiary(), 'Unclear', 'Tiny');
  expect(one).not.toBe(two);
  expect(idsOf(await aDiary(4, '/rooms/12'), 'Puzzling')).toEqual([one]);
});

it('keeps the brief out of unreviewed notes, but not its opposite', async () => {
  const diary = await aDiary(2);
  for (const text of ['The enemies respawned when I left the room', 'Enemies do not respawn when you leave a room'])
    diary.note({ kind: 'bug', by: 'model', text });
  diary.note({ kind: 'reaction', by: 'model', text: 'Tense' });
  expect(fromNotes(diary, setting).findings).toMatchObject([{ title: expect.stringContaining('do not respawn') }]);
});

it('recaps a long play within its room, with the latest actions and the noted ones', async () => {
  const diary = await aDiary(200);
  diary.note({ kind: 'bug', by: 'model', text: 'Odd' }, diary.deeds[5]);
  const recap = recapDeeds(diary, 2400);
  expect(recap.length).toBeLessThan(2500);
  expect(recap).toMatch(/left out\)\na0 .*\na5 [^]*\na199 /);
});
