// The eval cases that need no model, with the usual rounds beside a naive arm that posts everything every time.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { root } from '../scripts/compile.mjs';
import { printMachine, target } from './measure.mjs';
import { cliAt, runNode, scratchFolder } from './outrider.mjs';

const FIGURES = ['gold', 'true', 'false', 'repeats', 'late', 'held', 'closedRightly'];
const { values: options } = parseArgs({ options: { cli: { type: 'string' } } });

printMachine();
const command = [cliAt(options.cli), 'eval', join(root, 'evals'), '--arms', 'default,gate-off,naive', '--json'];
const { code, stdout, stderr } = await runNode(command, { cwd: scratchFolder() });
if (code !== 0) throw new Error(`The eval ended with ${code}:\n${stderr}`);
const figuresOf = (total) => Object.fromEntries(FIGURES.map((name) => [name, total[name].value]));
const arms = Object.fromEntries(JSON.parse(stdout).scores.map(({ arm, total }) => [arm, figuresOf(total)]));
console.table(arms);
for (const name of ['repeats', 'late']) {
  const [usual, naive] = [arms.default[name], arms.naive[name]];
  target(name, `${usual}, and ${naive} for the naive arm`, usual === 0 && naive > 0, '0, and more for the naive arm');
}
