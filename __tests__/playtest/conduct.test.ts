import { setImmediate as tick } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { systemClock } from '../../src/base/clock.js';
import { silentLog } from '../../src/base/log.js';
import { Secrets } from '../../src/base/secrets.js';
import { blockingFindings } from '../../src/findings/gate.js';
import { Budget } from '../../src/model/budget.js';
import { NO_BRIEF } from '../../src/settings/brief.js';
import { blankOutcome } from '../../src/playtest/outcome.js';
import { PERSONAS } from '../../src/settings/personas.js';
import { playtest } from '../../src/playtest/playtest.js';
import { isSameWording } from '../../src/playtest/wording.js';
import { renderPage } from '../../src/report/html/render.js';
import { toSarif } from '../../src/report/sarif.js';
import { runSummary } from '../../src/report/summary.js';
import { terminalResult } from '../../src/report/terminal.js';
import { FIRST_ROUND } from '../../src/rounds/earlier.js';
import { entryOf } from '../../src/rounds/ledger.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';
import { aFinding, aReport } from '../support/findings.js';

const plays = vi.hoisted(() => ({}));
vi.mock('../../src/playtest/alone/play-alone.js', () => ({ playAlone: (...given) => plays.alone(...given) }));
vi.mock('../../src/playtest/model/play-with-model.js', () => ({
  playWithModel: (...given) => plays.withModel(...given),
}));

const NAMES = ['newcomer', 'impatient', 'keyboard'];

const played = ({ persona }, more = {}) => ({ ...blankOutcome(persona), actions: 3, ...more });
const opinion = (id, title, more = {}) =>
  aFinding({ id, title, source: 'playtest', rule: 'model/playtest-confusing', ...more });

function mindWith(maxTurns) {
  const model = { id: 'a-model', apart: () => model };
  return { model, share: new Budget({ maxTurns, maxTokens: 1e6, maxCostUsd: 2, clock: systemClock }).share() };
}

/** Three personas, whose play is given. */
function conduct(players, { settings = {}, context = {}, ...options } = {}) {
  const own = {
    settings: { ...DEFAULT_SETTINGS, personas: PERSONAS.slice(0, 3), ...settings },
    earlier: FIRST_ROUND,
    log: silentLog,
    journal: { begin: () => ({ record() {}, end() {} }) },
    clock: systemClock,
    deadline: systemClock.now() + 600_000,
    secrets: new Secrets(),
    signal: new AbortController().signal,
    keepPartial() {},
    ...context,
  };
  Object.assign(plays, { alone: async (seat) => played(seat), ...players });
  return playtest(own, { brief: NO_BRIEF, ...options });
}

test('one persona crashes and keeps what it found, while the others finish, two at a time', async () => {
  let [playing, most] = [0, 0];
  const result = await conduct({
    async alone(seating) {
      most = Math.max(most, ++playing);
      await tick();
      playing--;
      if (seating.persona.name !== 'impatient') return played(seating);
      seating.keepPartial(() => played(seating, { actions: 2, findings: [aFinding()] }));
      throw new Error('The tab is gone.');
    },
  });
  expect(most).toBe(2);
  expect(result).toMatchObject({ status: 'partial', findings: [{ id: '3f9a1c07', source: 'playtest' }] });
  expect(result.playtest?.personas.map(({ stop }) => stop)).toEqual(['done', 'crashed', 'done']);
  expect(result.coverage.gaps).toEqual(['The persona `impatient` could not go on after 2 actions. The tab is gone.']);
});

test('a playtest in which nobody got to play is no pass', async () => {
  const result = await conduct({ alone: () => Promise.reject(new Error('No such command.')) });
  expect(result).toMatchObject({ status: 'failed', stop: 'could-not-start', coverage: { examined: [] } });
  expect(result.error).toContain('No such command.');
});

test('a cancelled playtest keeps what a persona that never returns has found', async () => {
  const cancel = new AbortController();
  const alone = (seating) => {
    seating.keepPartial(() => played(seating, { findings: [aFinding()] }));
    setImmediate(() => cancel.abort());
    return new Promise(() => {});
  };
  const result = await conduct({ alone }, { context: { signal: cancel.signal } });
  expect(result).toMatchObject({ status: 'partial', stop: 'cancelled', findings: [{ id: '3f9a1c07' }] });
  expect(result.playtest?.personas.map(({ actions }) => actions)).toEqual([3, 3, 0]);
});

test('time and turns are divided, and what one persona leaves goes to the later ones', async () => {
  const now = systemClock.now();
  const frozen = vi.spyOn(systemClock, 'now').mockReturnValue(now);
  onTestFinished(() => frozen.mockRestore());
  const given: number[][] = [];
  const withModel = async (seating, _model, share) => {
    given.push([share.left.turns, Math.round((share.deadline - now) / 1000)]);
    return played(seating);
  };
  await conduct({ withModel }, { mind: mindWith(60), settings: { players: 1 } });
  expect(given).toEqual([
    [20, 120],
    [30, 180],
    [60, 360],
  ]);
});

test('issues, praise and criteria are merged and ranked, and every form of the report shows them as text', async () => {
  const criteria = ['A level can be finished', 'The goal is clear', 'It can be paused'];
  const judged = (index, verdict, evidence) => ({ criterion: criteria[index], verdict, evidence });
  const reports = {
    newcomer: {
      findings: [opinion('00000001', 'The score is tiny'), opinion('00000002', 'Nothing explains the blue keys')],
      praise: ['The jump feels great'],
      criteria: [judged(0, 'met', 'Saw the flag.'), judged(1, 'met', 'The sign says so.'), judged(2, 'met', ' ')],
      path: [{ action: 'Open `/`', screenshot: 'screenshots/play-newcomer-0.jpg' }, { action: 'Type <b>hi</b>' }],
      notes: [{ id: 'n1', kind: 'confusing', text: '<script>what</script>', action: 1, by: 'model' }],
      sentiment: { fun: 4, clarity: 2, frustration: 3, wouldContinue: true },
      isReviewed: true,
    },
    impatient: {
      findings: [
        opinion('00000003', 'Nothing explains a blue key'),
        opinion('00000004', 'Hidden', { severity: 'high' }),
      ],
      praise: ['Jump feels great!'],
      criteria: [judged(0, 'not-met', 'Gave up at the pit, @octocat.')],
    },
    keyboard: { stop: 'cost', findings: [opinion('00000005', 'Saving loses the game', { severity: 'high' })] },
  };
  const result = await conduct(
    { withModel: async (seating) => played(seating, reports[seating.persona.name]) },
    { mind: mindWith(9), brief: { ...NO_BRIEF, criteria }, settings: { ignore: ['00000004'] } },
  );
  expect(result).toMatchObject({ status: 'partial', stop: 'cost' });
  expect(result.playtest).toMatchObject({
    issues: [{ id: '00000005' }, { id: '00000002', personas: NAMES.slice(0, 2) }, { id: '00000001' }],
    praise: [{ text: 'The jump feels great', personas: NAMES.slice(0, 2) }],
    criteria: [{ verdict: 'not-met' }, { verdict: 'met' }, { verdict: 'untested', evidence: [] }],
  });
  expect(blockingFindings(result.findings, 'low')).toEqual([]);

  const report = aReport({ ...result, sources: [result] });
  const read = (path) => (path === 'screenshots/play-newcomer-0.jpg' ? Buffer.from('ffd8ffe0', 'hex') : undefined);
  const html = renderPage({ report, replay: undefined, rounds: [], read, details: false });
  expect(html).toMatch(/class="film".*data:image\/jpeg.*&#60;b&#62;hi.*&#60;script&#62;what/s);
  for (const form of [html, runSummary(report), terminalResult(report)]) {
    for (const words of ['clarity 2/5', 'its notes are unreviewed', 'Not met', 'The jump feels great'])
      expect(form).toContain(words);
  }
  expect(runSummary(report)).toContain('met by newcomer and impatient');
  expect(runSummary(report)).not.toContain(' @octocat');
  expect(toSarif(report, { anchor: 'a' }).runs).toMatchObject([{ automationDetails: { id: 'outrider/playtest/' } }]);
});

test("a defect that the scout has reported stays one finding, with the scout's picture", async () => {
  const saved: string[] = [];
  const alone = async (seating) => {
    for (const name of ['3f9a1c07.png', 'play-0.png']) await seating.context.saveFile(`screenshots/${name}`, '');
    return played(seating, { findings: [aFinding()] });
  };
  const result = await conduct({ alone }, { scouted: [aFinding()], context: { saveFile: (path) => saved.push(path) } });
  expect(result).toMatchObject({ findings: [], playtest: { issues: [{ id: '3f9a1c07', personas: NAMES }] } });
  expect(new Set(saved)).toEqual(new Set(['screenshots/play-0.png']));
});

test('an opinion keeps its id under new wording, and lapses only once every persona has reported without it', async () => {
  const entries = [opinion('0000000a', 'Nothing explains the blue keys'), opinion('0000000b', 'The score is tiny')].map(
    (finding) => ({ ...entryOf(finding), state: 'held', since: 1 }),
  );
  const context = { earlier: { ...FIRST_ROUND, entries } };
  const again = (isReviewed) => {
    const findings = [opinion('0000000c', 'The blue key: nothing explains it')];
    return conduct(
      { withModel: async (seat) => played(seat, { isReviewed, findings }) },
      { mind: mindWith(9), context },
    );
  };
  const results = [await again(true), await again(false), await conduct({}, { context })];
  expect(results[0]?.findings.map(({ id }) => id)).toEqual(['0000000a']);
  expect(results.map(({ coverage }) => coverage.examined[0]?.gone)).toEqual([['0000000b'], [], []]);
});

test.each([
  [
    'The exit door on level 2 never opens when every coin is collected',
    'The exit door on level 3 never opens when every coin is collected',
  ],
  ['The help screen text is easy to read', "The help screen text isn't easy to read"],
  ['The Save button does nothing', 'The Load button does nothing'],
])('"%s" is not "%s"', (a, b) => {
  expect(isSameWording(a, b)).toBe(false);
});
