import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { SetupError } from '../../base/setup-error.js';
import { oneLine, truncate } from '../../base/text.js';
import { reportSchema } from '../../findings/report.js';
import type { Report } from '../../findings/report.js';
import { combineSettings, readSettings, settingNamed } from '../../settings/resolve.js';
import type { Settings } from '../../settings/settings.js';
import { isMapping } from '../../settings/written.js';
import type { WrittenSettings } from '../cases/case.js';
import { readJson } from '../../system/read-file.js';
import type { Job } from '../runner/job.js';
import type { Caps } from './caps.js';
import { CAP_REACHED, Stopped } from './play.js';

const NO_MODEL = { 'api-key': '', 'api-url': '', 'play-replies': '', 'record-replies': '' };
const SPENDING_STOPS = ['turns', 'tokens', 'cost'];

export type Inputs = Record<string, string>;

/** What the rounds of one play share. */
export interface PlayContext {
  /** Holds `action.yml` and `dist/`. */
  actionFolder: string;
  /** The play's own folder, and its path below the others'. */
  folder: string;
  path: string;
  inputs: Inputs;
  usesModel: boolean;
  /** Set once a round has had less than its own caps, which a model notices even if it reaches none. */
  wasClipped?: boolean | undefined;
  caps: Caps;
  signal: AbortSignal;
}

/** Settings as a workflow would give them. Later layers win. */
export function inputsOf(...layers: readonly WrittenSettings[]): Inputs {
  const given = layers.flatMap((layer) => Object.entries(layer)).filter(([, value]) => value != null && value !== '');
  return Object.fromEntries(given.map(([name, value]) => [settingNamed(name)?.name ?? name, asInput(value)]));
}

export function settingsOf(inputs: Inputs): Settings {
  return combineSettings(readSettings({ values: inputs, label: (name) => `"${name}"` }));
}

function asInput(value: unknown): string {
  if (typeof value === 'string') return value;
  const isText = (item: unknown) => typeof item === 'string';
  if (Array.isArray(value) && value.every(isText)) return value.join('\n');
  if (!isMapping(value) || !Object.values(value).every(isText)) return JSON.stringify(value);
  return Object.entries(value)
    .map((pair) => pair.join(': '))
    .join('\n');
}

/** Runs the Action as a step of the job, and keeps its output and log in `out`. Throws unless its report can be graded. */
export async function runStep(
  job: Job,
  context: PlayContext,
  out: string,
  own: { inputs?: Inputs; env?: Record<string, string> } = {},
): Promise<Report> {
  const { caps, signal, usesModel } = context;
  const inputs: Inputs = { ...context.inputs, ...own.inputs, out };
  for (const name of ['record-replies', 'play-replies']) {
    if (inputs[name]) inputs[name] = resolve(inputs[name], context.path, `${basename(out)}.jsonl`);
  }
  const { maxTurns, maxTokens, maxCost } = settingsOf(inputs);
  const allowance = usesModel ? await caps.take({ maxTurns, maxTokens, maxCost }) : undefined;
  if (usesModel && !allowance) throw new Stopped(CAP_REACHED);
  context.wasClipped ||= allowance?.isClipped;
  const limits = allowance && {
    'max-turns': allowance.maxTurns,
    'max-tokens': allowance.maxTokens,
    'max-cost': allowance.maxCost.toFixed(6),
  };

  let report: Report | undefined;
  try {
    const step = await job.step(context.actionFolder, {
      with: { ...inputs, ...(limits ?? NO_MODEL) },
      env: own.env,
      signal,
    });
    report = readJson(join(out, 'report.json'), reportSchema);
    mkdirSync(out, { recursive: true });
    writeFileSync(join(out, 'workflow.log'), `${step.log}\n`);
    signal.throwIfAborted();
    if (allowance?.isClipped && report?.sources.some(({ stop }) => SPENDING_STOPS.includes(stop)))
      throw new Stopped(CAP_REACHED);
    const outage = report?.sources.find(({ stop }) => stop === 'provider-error');
    if (report && !outage && (step.exitCode === 0 || step.exitCode === 1)) return report;
    const said = outage?.error ?? step.annotations.findLast(({ level }) => level === 'error')?.message;
    throw new SetupError(truncate(oneLine(said || step.log.split('\n').at(-1) || 'It wrote no report.'), 500));
  } finally {
    allowance?.settle(report?.usage);
  }
}
