// One seed's trial: the Action runs on a pull request under a fault, and perhaps again without it.
import { randomBytes } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runNode } from '../outrider.mjs';
import { Family } from './family.mjs';
import { journalOf, textOf, textsOfStep, textsSent } from './outputs.mjs';
import { BASE, CHANGE, plantedIn, script } from './shop.mjs';
import { Strike } from './strike.mjs';

const MAX_MINUTES = { usual: 2, withSilentModel: 0.2 };
/** Beyond `max-minutes`, for what it does not cover: the lane, starting the app, and GitHub's waits. */
const OVERTIME_MS = 60_000;
const ORPHAN_GRACE_MS = 10_000;

const canary = (prefix) => prefix + randomBytes(16).toString('hex');

/** `kit` has the Action's folder, and `startStandIn`, `Job` and `ModelStandIn`. `keep` is a folder for the outputs. */
export async function runTrial(plan, kit, keep) {
  const github = await kit.startStandIn({ files: BASE });
  const model = await kit.ModelStandIn.start({ script, provider: plan.provider });
  try {
    const pull = github.openPull({ files: CHANGE });
    const stage = { ...kit, plan, github, model, pull, keep };
    const runs = [await runOnce(stage, true)];
    // With nothing posted, a rerun would be only a first run.
    const hasPosted = pull.comments.length + pull.threads.length > 0;
    if (plan.reruns && hasPosted) runs.push(await runOnce(stage, false));
    const ownTexts = runs.flatMap(({ texts }, index) =>
      Object.entries(texts).map(([place, text]) => [`${place} of run ${index + 1}`, text]),
    );
    return {
      runs,
      planted: plantedIn(plan),
      canaries: runs.flatMap(({ canaries }) => Object.entries(canaries)),
      comments: pull.comments.map(({ body }) => body),
      threads: pull.threads.map(({ path, line, comments }) => ({
        place: `${path}:${line}`,
        replies: comments.length - 1,
      })),
      texts: { ...Object.fromEntries(ownTexts), ...textsSent(github, model) },
    };
  } finally {
    await Promise.all([github.close(), model.close()]);
  }
}

async function runOnce({ plan, action, Job, github, model, pull, keep }, isFaulty) {
  const job = new Job(github, { name: 'pull_request', pull });
  const out = join(job.workspace, 'outrider-out');
  const canaries = { key: model.settings.apiKey, token: job.token, password: canary('pw'), header: canary('h') };
  const [family, cancelling] = [new Family(), new AbortController()];
  const strike = isFaulty
    ? new Strike(plan, { github, model, family, out, cancel: () => cancelling.abort() })
    : undefined;
  const hadSilentModel = isFaulty && plan.answer === 'hang';
  const minutes = hadSilentModel ? MAX_MINUTES.withSilentModel : MAX_MINUTES.usual;
  const env = { ...environmentFor(plan, canaries, github.folder), ...family.env, ...strike?.env };

  let timedOut = false;
  const limit = setTimeout(() => (timedOut = family.signal(() => true)), minutes * 60_000 + OVERTIME_MS);
  const inputs = { ...inputsFor(plan, canaries, model.settings), 'max-minutes': String(minutes) };
  const step = await job
    .step(action, { with: inputs, env, signal: cancelling.signal })
    .finally(() => clearTimeout(limit));
  const metFault = strike?.end() ?? false;
  const orphans = await family.orphansAfter(ORPHAN_GRACE_MS);

  const report = JSON.parse(textOf(join(out, 'report.json')) || 'null');
  if (keep) keepOutputs(join(keep, `${plan.seed}${isFaulty ? '' : '-healthy'}`), out, step);
  return {
    ...step,
    isHealthy: !isFaulty,
    wasCancelled: cancelling.signal.aborted,
    hadSilentModel,
    metFault,
    lostApp: metFault && plan.fault === 'app',
    timedOut,
    orphans,
    canaries,
    report,
    journal: journalOf(out),
    journalBefore: strike?.journalBefore ?? [],
    replay: report ? undefined : await replayOf(action, out),
    texts: textsOfStep(step, out),
  };
}

function inputsFor({ sources, signsIn }, { key, password, header }, { provider, model, apiUrl }) {
  const always = {
    'fail-on': 'low',
    provider,
    model,
    'api-key': key,
    'api-url': apiUrl,
    headers: `X-Api-Key: ${header}`,
  };
  if (sources === 'code') return always;
  return {
    ...always,
    start: 'node server.mjs',
    url: 'http://127.0.0.1:{port}/',
    depth: 'pages',
    rules: 'axe/*: off',
    baseline: 'off',
    lanes: sources === 'lanes' ? '1' : '0',
    ...(signsIn && { username: 'ada', password }),
  };
}

/** Outrider keeps its secrets from the app and the lane, so they read them from a file. */
function environmentFor({ sources, signsIn, debug }, canaries, folder) {
  const temp = mkdtempSync(join(folder, 't'));
  writeFileSync(join(temp, 'canaries.json'), JSON.stringify(canaries));
  return {
    TMPDIR: temp,
    CANARIES: join(temp, 'canaries.json'),
    ANTHROPIC_API_KEY: '',
    OPENAI_API_KEY: '',
    OUTRIDER_API_KEY: '',
    RUNNER_DEBUG: debug ? '1' : '',
    // A failing test would fail the gate whatever became of the scout's finding.
    ...(sources === 'code' && { TEST_FAILS: '1' }),
    ...(signsIn && sources !== 'code' ? { SIGN_IN: '1' } : { SHOP_PASSWORD: canaries.password }),
  };
}

async function replayOf(action, out) {
  const { code, stdout } = await runNode([join(action, 'dist/cli.js'), 'replay', out, '--json']);
  return code === 0 ? JSON.parse(stdout) : undefined;
}

function keepOutputs(folder, out, { rawLog, summary }) {
  mkdirSync(folder, { recursive: true });
  if (existsSync(out)) cpSync(out, folder, { recursive: true });
  writeFileSync(join(folder, 'step.log'), `${rawLog}\n\n${summary}`);
}
