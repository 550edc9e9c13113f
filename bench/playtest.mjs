// Input tokens of a persona's 60 actions, beside those of the same actions with a full snapshot on every turn.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { compile } from '../scripts/compile.mjs';
import { withTwins } from './example-apps.mjs';
import { printMachine, target } from './measure.mjs';
import { scratchFolder, wholeNumber } from './outrider.mjs';

const { values } = parseArgs({ options: { 'per-turn': { type: 'string', multiple: true, default: ['1', '3'] } } });
const ACTIONS = 60;
const NOTE_EVERY = 10;
const REPORT = { findings: [], sentiment: { fun: 3, clarity: 3, frustration: 1, wouldContinue: true } };

const click = (ref) => ({ do: 'click', ref });
const open = (text) => ({ do: 'navigate', text });
const select = (ref, text) => ({ do: 'select', ref, text });
const type = (ref, text) => ({ do: 'type', ref, text });
/** A round of the hire desk, which is made three times. */
const round = (nth) => [
  click('Bikes'),
  select('Type', ['Electric', 'Any type', 'Electric'][nth]),
  select('Frame size', ['Small', 'Medium', 'Large'][nth]),
  click('Filter'),
  click('Bookings'),
  type('Search by customer', ['a', 'e', 'o'][nth]),
  select('Status', ['Reserved', 'Out', 'Cancelled'][nth]),
  click('Filter'),
  open('/prices'),
  click('New booking'),
  type('Customer name', `Customer ${nth + 1}`),
  select('Bike type', 'Electric'),
  type('Days', String(nth + 2)),
  { do: 'scroll' },
  click('Help'),
  click('What if plans change?'),
  click('What if a bike comes back late?'),
  click('Workshop'),
  { do: 'back' },
  open('/'),
];
const MOVES = [0, 1, 2].flatMap(round);

/** The same calls whatever it is shown, so that only what Outrider sends differs. */
function scriptFor(perTurn) {
  let done = 0;
  return ({ tools }) => {
    if (tools.some(({ name }) => name === 'report')) return { calls: [{ name: 'report', input: REPORT }] };
    if (done >= ACTIONS) return { calls: [{ name: 'quit', input: { gaveUp: false, why: 'I have seen it all.' } }] };
    const note = { name: 'note', input: { kind: 'reaction', text: `After ${done} actions I still know where I am.` } };
    const notes = done > 0 && done % NOTE_EVERY < perTurn ? [note] : [];
    return { calls: [...notes, { name: 'act', input: { actions: MOVES.slice(done, (done += perTurn)) } }] };
  };
}

async function modulesIn(build) {
  const paths =
    `base/clock base/log base/secrets eval/model-stand-in/model-stand-in model/agent model/budget model/choice
    model/model model/prices settings/brief playtest/drivers/web-driver playtest/model/play-with-model rounds/earlier scout/crew
    scout/create-expedition settings/personas settings/settings`.split(/\s+/);
  const loaded = await Promise.all(paths.map((path) => import(pathToFileURL(join(build, `src/${path}.js`)).href)));
  return Object.assign({}, ...loaded);
}

/** Gives `play` a seat, a scripted model and a budget without limits. Gives what the model's server counted. */
async function measure(outrider, url, perTurn, play) {
  const { systemClock: clock, silentLog: log, DEFAULT_SETTINGS: settings } = outrider;
  const server = await outrider.ModelStandIn.start({ script: scriptFor(perTurn) });
  const attempt = { record() {}, end() {} };
  const common = { signal: new AbortController().signal, deadline: clock.now() + 600_000 };
  const context = {
    ...common,
    settings,
    clock,
    log,
    secrets: new outrider.Secrets(),
    workspace: scratchFolder(),
    changedLines: new Map(),
    earlier: outrider.FIRST_ROUND,
    journal: { begin: () => attempt },
    saveFile: async () => {},
  };
  const crew = new outrider.Crew(context, common.signal, () => {});
  try {
    const model = await outrider.openModel(outrider.chooseModel({ ...settings, ...server.settings }, {}), context);
    const budget = new outrider.Budget({ maxTurns: 1000, maxTokens: 1e9, maxCostUsd: 1000, clock });
    const seating = {
      ...common,
      context,
      persona: outrider.PERSONAS.find(({ name }) => name === 'completionist'),
      brief: outrider.NO_BRIEF,
      actions: ACTIONS,
      expedition: outrider.createExpedition(url, context, crew, attempt),
      keepPartial() {},
    };
    await play(seating, model, budget.share(), attempt);
    return { input: server.tokens.input, dollars: budget.spentUsd, requests: server.requests };
  } finally {
    await Promise.all([crew.close(), server.close()]);
  }
}

/** The same opening, tools and model, in one conversation in which each turn's actions are answered with one full snapshot. */
async function playWithSnapshots(outrider, { system, prompt, tools }, seating, model, share, attempt) {
  const driver = outrider.openWebDriver(seating);
  const anything = { parse: (given) => given };
  const runs = {
    note: () => 'Noted.',
    async act({ actions }) {
      for (const move of actions) await driver.act(move);
      const { text } = await driver.look();
      snapshots.push(text);
      return text;
    },
  };
  const snapshots = [];
  const all = tools.map((tool) => ({ ...tool, input: anything, run: runs[tool.name] }));
  const answer = all.pop();
  await driver.start();
  const { signal } = seating;
  const { stop } = await outrider.runAgent({
    model,
    share,
    attempt,
    signal,
    system,
    prompt,
    tools: all,
    answer,
    maxTurns: 1000,
  });
  await driver.close();
  if (stop !== 'answered') throw new Error(`The baseline ended with ${stop}.`);
  return snapshots;
}

printMachine();
await compile(async (build) => {
  const outrider = await modulesIn(build);
  await withTwins('meaning', async ({ healthy }) => {
    for (const perTurn of values['per-turn'].map((given) => wholeNumber('--per-turn', given))) {
      const ours = await measure(outrider, healthy, perTurn, async (...given) => {
        const { actions, isReviewed } = await outrider.playWithModel(...given.slice(0, 3));
        if (actions !== ACTIONS || !isReviewed) throw new Error(`The persona took ${actions} actions.`);
      });
      const failed = ours.requests.map(({ latest }) => /^Failed: .*/m.exec(latest)?.[0]).find(Boolean);
      if (failed) throw new Error(`An action was not done. ${failed}`);
      let snapshots;
      const baseline = await measure(outrider, healthy, perTurn, async (...given) => {
        snapshots = await playWithSnapshots(outrider, ours.requests[0], ...given);
      });
      if (snapshots.length !== Math.ceil(ACTIONS / perTurn)) throw new Error("Some of the baseline's actions failed.");
      const told = ({ input, dollars }) => `${input.toLocaleString('en-US')} tokens, $${dollars.toFixed(2)}`;
      const snapshot = Math.round(snapshots.join('').length / snapshots.length);
      console.log(`${perTurn} a turn: ${told(ours)}; with snapshots (${snapshot} characters each) ${told(baseline)}`);
      const ratio = ours.input / baseline.input;
      const share = `${(100 * ratio).toFixed(1)}%`;
      // With batches there are few turns, and the opening prompt alone, which both send, is over the target.
      if (perTurn === 1) target('input tokens at 1 a turn', share, ratio <= 0.4, '40%');
      else console.log(`        input tokens at ${perTurn} a turn: ${share}`);
    }
  });
});
