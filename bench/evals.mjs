// The project's eval cases: those that need no model beside a naive arm, and the others with a relayed model's recorded replies.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { root } from '../scripts/compile.mjs';
import { printMachine, target } from './measure.mjs';
import { cliAt, runNode, scratchFolder } from './outrider.mjs';

const FIGURES = ['gold', 'true', 'false', 'repeats', 'late', 'held', 'closedRightly', 'closedWrongly', 'tokens'];
const CASES = join(root, 'evals');
const REPLIES = join(root, 'bench/replies');
const { values: options } = parseArgs({ options: { cli: { type: 'string' } } });
const cli = cliAt(options.cli);

const figuresOf = (total) => Object.fromEntries(FIGURES.map((name) => [name, total[name]?.value]));

/** Prints each arm's figures, and gives them by its name. */
async function evaluate(args) {
  const { code, stdout, stderr } = await runNode([cli, 'eval', ...args, '--json'], { cwd: scratchFolder() });
  if (code !== 0) throw new Error(`The eval ended with ${code}:\n${stderr}`);
  const arms = Object.fromEntries(JSON.parse(stdout).scores.map(({ arm, total }) => [arm, figuresOf(total)]));
  console.table(arms);
  return arms;
}

printMachine();
const arms = await evaluate([CASES, '--arms', 'default,gate-off,naive']);
for (const name of ['repeats', 'late']) {
  const [usual, naive] = [arms.default[name], arms.naive[name]];
  target(name, `${usual}, and ${naive} for the naive arm`, usual === 0 && naive > 0, '0, and more for the naive arm');
}

// Recordings are filed under the name of the arm that made them.
const armFile = join(scratchFolder(), 'arms.yml');
writeFileSync(armFile, 'version: 1\narms:\n  relayed: { max-minutes: 60 }\n');
const recorded = readdirSync(REPLIES).map((name) => join(CASES, name));
const { relayed } = await evaluate([...recorded, '--arms', armFile, '--play-replies', REPLIES]);
const posts = relayed.true + relayed.false;
target('recall', `${relayed.true} of ${relayed.gold}`, relayed.true >= 0.7 * relayed.gold, '0.7');
target('precision', `${relayed.true} of ${posts}`, relayed.true >= 0.8 * posts, '0.8');
target('repeats and late discoveries', relayed.repeats + relayed.late, relayed.repeats + relayed.late === 0, '0');
