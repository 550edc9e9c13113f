import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { systemClock } from '../../src/base/clock.js';
import { Secrets } from '../../src/base/secrets.js';
import { run } from '../../src/run/run.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';
import { tempFolder } from '../support/folders.js';

const SLOW_RULES = ['axe/*', 'covered-control', 'unreachable-control', 'clipped-text', 'horizontal-scroll'];
const RULES = Object.fromEntries([...SLOW_RULES, 'visual-change'].map((rule) => [rule, 'off']));

export const image = (name) => `<img src="/${name}.png" alt="${name}" width="200" height="80">`;

/** A whole run in this process. */
export async function runIn(workspace, given, request = {}) {
  const out = join(tempFolder(), 'out');
  const lines: string[] = [];
  const log = { debug() {}, info: (line) => lines.push(line), warning: (line) => lines.push(line) };
  const uploads = { uploadSarif: false, uploadArtifact: false };
  const limits = { depth: 'pages', pageTimeout: 60, maxMinutes: 30 };
  const rules = { ...RULES, ...given.rules };
  const result = await run({
    settings: { ...DEFAULT_SETTINGS, ...uploads, ...limits, workingDirectory: workspace, out, ...given, rules },
    workspace,
    notes: [],
    log,
    secrets: new Secrets(),
    clock: systemClock,
    signal: new AbortController().signal,
    ...request,
  });
  const { findings, coverage } = result.report;
  return {
    ...result,
    log: lines.join('\n'),
    gaps: coverage.gaps.join('\n'),
    read: (file) => readFileSync(join(out, file)),
    /** Each broken image's class, by its name. */
    images: Object.fromEntries(
      findings
        .filter(({ rule }) => rule === 'broken-image')
        .map(({ title, change }) => [/(\w+)\.png/.exec(title)?.[1], change]),
    ),
  };
}
