import { stat } from 'node:fs/promises';
import { relative, resolve } from 'node:path';
import { glob } from 'tinyglobby';
import { decodeText } from '../base/decode.js';
import { TO_FIRST_MISTAKE } from '../base/first-mistake.js';
import { jsonIn } from '../base/lenient.js';
import { messageOf } from '../base/setup-error.js';
import { readFileUpTo } from '../system/read-file.js';
import { sarifSchema } from './schema.js';
import type { Run } from './schema.js';

const LARGEST_MB = 100;

export interface Logs {
  runs: { run: Run; file: string }[];
  /** What could not be read, and why. */
  problems: string[];
}

export async function readLogs(patterns: readonly string[], folder: string): Promise<Logs> {
  const logs: Logs = { runs: [], problems: [] };
  const files = new Set<string>();
  for (const pattern of patterns) {
    const matched = await filesFor(pattern, folder);
    if (matched.length === 0)
      logs.problems.push(`No file matches \`${pattern}\` in \`sarif\`. Run the tool in an earlier step.`);
    for (const file of matched) files.add(file);
  }
  for (const file of [...files].sort()) {
    try {
      for (const run of readRuns(file)) logs.runs.push({ run, file });
    } catch (error) {
      logs.problems.push(`\`${relative(folder, file)}\` was not imported: ${messageOf(error)}.`);
    }
  }
  return logs;
}

async function filesFor(pattern: string, folder: string): Promise<string[]> {
  const path = resolve(folder, pattern);
  const found = await stat(path).catch(() => undefined);
  if (found?.isFile()) return [path];
  const options = {
    absolute: true,
    dot: true,
    followSymbolicLinks: false,
    ignore: ['**/node_modules/**', '**/.git/**'],
  };
  const matched = found?.isDirectory()
    ? await glob('**/*.{sarif,sarif.json}', { ...options, cwd: path, caseSensitiveMatch: false })
    : await glob(pattern.replaceAll('\\', '/'), { ...options, cwd: folder });
  return matched.map((file) => resolve(file));
}

function readRuns(file: string): Run[] {
  const text = decodeText(readFileUpTo(file, LARGEST_MB));
  if (text.trim() === '') throw new Error('it is empty, so the tool probably failed');
  const json = jsonIn(text);
  if (json === undefined)
    throw new Error('it is not JSON. It may be cut short, or hold other output before the report');
  const parsed = sarifSchema.safeParse(json, TO_FIRST_MISTAKE);
  if (!parsed.success) {
    const where = parsed.error.issues[0]?.path.join('.') || 'the top level';
    throw new Error(`it is not SARIF 2.1, as \`${where}\` is missing or wrong. Choose the tool's SARIF format`);
  }
  if (parsed.data.runs.length === 0) throw new Error('it holds no run of any tool');
  return parsed.data.runs;
}
