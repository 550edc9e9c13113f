import { onTestFinished } from 'vitest';
import { systemClock } from '../../src/base/clock.js';
import { silentLog } from '../../src/base/log.js';
import { openChange } from '../../src/change/open.js';
import { ModelStandIn } from '../../src/eval/model-stand-in/model-stand-in.js';
import { startStandIn } from '../../src/eval/stand-in/stand-in.js';
import { findingSchema } from '../../src/findings/finding.js';
import { reviewSchema } from '../../src/findings/review.js';
import { connect } from '../../src/github/github.js';
import { Prover } from '../../src/review/prover.js';
import { review } from '../../src/review/review.js';
import { FIRST_ROUND } from '../../src/rounds/earlier.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';
import { checkOut, targetFor } from '../publish/scene.js';
import { agentFor } from '../support/model.js';

const PASSES = {
  report_suspicions: 'survey',
  report_verdicts: 'investigate',
  report_rechecks: 'recheck',
  report_criteria: 'criteria',
  pick_criteria: 'pick',
};

export const passOf = ({ tools }) => PASSES[tools.at(-1).name];
export const answer = ({ tools }, input) => ({ calls: [{ name: tools.at(-1).name, input }] });

/** The text of the fenced section whose title starts like this. */
export function sectionOf(prompt, title) {
  return new RegExp(`^${title}.*\\n<(\\w+-\\w+)>\\n([^]*?)\\n</\\1>`, 'm').exec(prompt)?.[2] ?? '';
}

export function unitsIn({ prompt }) {
  return sectionOf(prompt, 'The units to review')
    .split(/^## /m)
    .slice(1)
    .map((text) => ({ label: text.split(':')[0], name: /: (.*)/.exec(text)![1], text }));
}

const idsIn = (prompt, title) => sectionOf(prompt, title).match(/^(?:[SA]\d+|[0-9a-f]{8})\b.*/gm) ?? [];

/**
 * A reviewer that suspects each of `bugs` wherever a unit shows its `quote`, and confirms it. A bug may override parts
 * of each answer with `suspicion`, `verdict` and `defect`. `passes` take over a whole pass when they return a step.
 */
export function reviewer({ bugs = [], rechecked = 'still-there', ...passes } = {}) {
  const usual = {
    survey: (asked) => ({
      suspicions: unitsIn(asked).flatMap(({ label, text }) =>
        bugs.flatMap(({ quote, suspicion }, index) =>
          text.includes(quote)
            ? { unit: label, line: 1, quote, claim: `bug ${index}`, severity: 'medium', ...suspicion }
            : [],
        ),
      ),
    }),
    investigate: ({ prompt }) => ({
      verdicts: idsIn(prompt, 'The suspicions to check').map((entry) => {
        const [, id, path, line, index] = /^(\w+) \((.*):(\d+)\): bug (\d+)/.exec(entry)!;
        const { quote, verdict, defect } = bugs[index];
        const words = { title: `Bug ${index}`, message: 'It breaks.', input: 'An empty cart', failure: 'total throws' };
        const found = { ...words, path, line: Number(line), quote, kind: 'logic', severity: 'medium', ...defect };
        return { id, reason: 'Checked.', verdict: 'confirmed', defect: found, ...verdict };
      }),
    }),
    recheck: ({ prompt }) => ({
      verdicts: idsIn(prompt, 'The findings').map((entry) => ({
        id: entry.slice(0, 8),
        reason: 'Traced.',
        verdict: rechecked,
      })),
    }),
    criteria: ({ prompt }) => ({
      verdicts: idsIn(prompt, 'The criteria').map((entry) => ({
        id: /\w+/.exec(entry)![0],
        reason: 'The code does it.',
        verdict: 'met',
        units: /^## (U\d+)/m.exec(prompt)?.slice(1) ?? [],
      })),
    }),
    pick: () => ({ numbers: [] }),
  };
  return (asked) => passes[passOf(asked)]?.(asked) ?? answer(asked, usual[passOf(asked)](asked));
}

export async function modelServer(options = {}) {
  const server = await ModelStandIn.start({ script: reviewer(), ...options });
  onTestFinished(() => server.close());
  return server;
}

/** One review with real git and a scripted model, and what the model was asked. */
export async function runReview(
  server,
  where,
  { caps, settings, signal, keepPartial = () => {}, dividesCost, ...script },
) {
  server.script = reviewer(script);
  const from = server.requests.length;
  const { model, budget, secrets } = await agentFor(server.settings, caps);
  const change = await openChange({ ...where, log: silentLog });
  const context = {
    earlier: FIRST_ROUND,
    ...where,
    settings: { ...DEFAULT_SETTINGS, ...settings },
    changedLines: new Map(),
    log: silentLog,
    journal: { begin: () => ({ record() {}, end() {} }) },
    clock: systemClock,
    secrets,
    signal: signal ?? new AbortController().signal,
    deadline: Infinity,
    keepPartial,
  };
  const prover = settings?.probes ? new Prover(change, context) : undefined;
  const result = await review({ change, model, share: budget.share(), prover, dividesCost }, context).finally(() =>
    Promise.all([change.close(), prover?.close()]),
  );
  if (server.rejections.length > 0) throw new Error(server.rejections.join('\n'));
  findingSchema.array().parse(result.findings);
  reviewSchema.parse(result.review);
  const requests = server.requests.slice(from);
  return {
    ...result,
    requests,
    passes: requests.map(passOf),
    asked: (pass) => requests.filter((request) => passOf(request) === pass),
    surveyed: requests.flatMap((request) => (request.turn === 1 ? unitsIn(request).map(({ name }) => name) : [])),
    gone: result.coverage.examined.flatMap((examined) => examined.gone ?? []),
    tokens: budget.usage.inputTokens + budget.usage.outputTokens,
  };
}

/** A pull request on the stand-in. Each `round` is told what the ones before it found and marked. */
export async function scene({ base = {}, files, issues = [], hosting = {}, ...pullOptions }) {
  const host = await startStandIn({ files: { 'README.md': 'A shop.\n', ...base }, ...hosting });
  onTestFinished(() => host.close());
  for (const issue of issues) host.openIssue(issue);
  const pull = host.openPull({ files, ...pullOptions });
  const server = await modelServer();
  const entries = new Map();
  let marks = new Set();

  async function round({ token: grant, ...options } = {}) {
    const target = targetFor(host, pull);
    const token = host.token(grant);
    const workspace = checkOut(host, target.sha);
    const earlier = { ...FIRST_ROUND, entries: [...entries.values()], marks: () => marks };
    const github = connect(target, token, silentLog);
    const where = { workspace, token, earlier, pull: { ...target.pull, github, target, checkedOut: true } };
    const result = await runReview(server, where, options);
    marks = new Set(result.marks);
    for (const finding of result.findings) {
      const state = entries.get(finding.id)?.state === 'dismissed' ? 'dismissed' : 'open';
      entries.set(finding.id, { ...finding, state, since: 1 });
    }
    for (const id of result.gone) Object.assign(entries.get(id), { state: 'fixed', goneIn: 2 });
    return result;
  }

  return { host, pull, round, dismiss: (id) => (entries.get(id).state = 'dismissed') };
}
