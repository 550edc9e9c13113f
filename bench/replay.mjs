// Time and memory of `outrider replay` on a million events, beside a bare loop that only parses each line.
import { closeSync, openSync, statSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { measureNode, printMachine, target } from './measure.mjs';
import { cliAt, runNode, scratchFolder } from './outrider.mjs';

const EVENTS = 1_000_000;
const SHAPES = { 'long conversations': 2000, 'short attempts': 10 };
const BARE = `readline.createInterface({ input: fs.createReadStream(process.argv[1]) }).on('line', JSON.parse)`;
const { values: options } = parseArgs({ options: { cli: { type: 'string' } } });
const cli = cliAt(options.cli);

function eventAt(at, length) {
  const [attempt, step] = [Math.floor(at / length), at % length];
  const turn = {
    turn: step,
    model: 'some-model',
    inputTokens: 9000,
    cachedTokens: 8000,
    outputTokens: 90,
    costUsd: 0.01,
  };
  const call = {
    tool: 'scout_click',
    outcome: 'ran',
    input: '{"ref":"e12"}',
    result: `Order ${at} is shown. `.repeat(6),
  };
  const ends = { 0: ['begin', { routes: ['/orders'] }], [length - 1]: ['end', { outcome: 'passed' }] };
  const [type, data] = ends[step] ?? (step % 2 ? ['model-turn', turn] : ['tool-call', call]);
  const time = new Date(Date.UTC(2026, 0, 1) + at * 10).toISOString();
  return { version: 1, time, run: 'bench', part: `lane ${attempt % 8}`, attempt: (attempt >> 3) + 1, type, data };
}

function journalOf(length) {
  const path = join(scratchFolder(), 'journal.jsonl');
  const file = openSync(path, 'w');
  for (let from = 0; from < EVENTS; from += 1000) {
    writeSync(
      file,
      Array.from({ length: 1000 }, (_, at) => `${JSON.stringify(eventAt(from + at, length))}\n`).join(''),
    );
  }
  closeSync(file);
  return path;
}

printMachine();
for (const [shape, length] of Object.entries(SHAPES)) {
  const file = journalOf(length);
  const { result, seconds, megabytes } = await measureNode((env) => runNode([cli, 'replay', file, '--json'], { env }));
  const { turns } = JSON.parse(result.stdout).total;
  if (turns !== (EVENTS / length) * (length / 2 - 1)) throw new Error(`Miscounted: ${turns} turns`);
  const bare = await measureNode((env) => runNode(['-e', BARE, file], { env }));
  console.log(`\n${shape}: ${EVENTS / length} attempts, ${Math.round(statSync(file).size / 1e6)} MB`);
  console.log(`        parsing alone: ${bare.seconds} s, ${bare.megabytes} MB`);
  target('time', `${seconds} s`, seconds < 10, '10 s');
  target('memory', `${megabytes} MB`, megabytes < 500, '500 MB');
}
