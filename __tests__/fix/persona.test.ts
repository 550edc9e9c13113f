import { expect, test } from 'vitest';
import { anIssue, isReport, note, quit, reporting, typing } from '../playtest/model-scene.js';
import { readReport, runCli } from '../support/bundle.js';
import { tempRepository } from '../support/folders.js';
import { edit, mender, planFor } from './mender.js';

const GAME = `process.stdout.write('A cave.\\n> ');
require('node:readline').createInterface({ input: process.stdin }).on('line', () => process.stdout.write('Eh?\\n> '));
`;

/** Asks for help, and complains if the answer is "Eh?". */
function player() {
  let isPuzzled = false;
  return (asked) => {
    if (isReport(asked)) return reporting({ findings: isPuzzled ? [anIssue('Help explains nothing', ['n1'])] : [] });
    if (asked.turn === 1) return { calls: [typing('help')] };
    isPuzzled = asked.latest.includes('Eh?');
    return { calls: [...(isPuzzled ? [note('confusing', 'Help explains nothing')] : []), quit()] };
  };
}

test('with no proof, the persona plays again, and its word decides', async () => {
  const folder = tempRepository({ 'game.js': GAME, '.github/outrider.yml': 'program: node game.js\n' });
  const attempts = ['Eh? Eh?', 'Try north.'].map((answer) => [edit('game.js', 'Eh?', answer)]);
  const { server, flags } = await mender([planFor('game.js')], attempts);
  const [mend, play] = [server.script, player()];
  server.script = (asked) => (['plan', 'done'].includes(asked.tools.at(-1).name) ? mend : play)(asked);
  await runCli(folder, ['playtest', '--personas', 'newcomer', ...flags]);
  const [{ id, proof }] = readReport(folder).findings;
  expect(proof).toBe('unproven');

  for (const [outcome, account] of [
    ['unverified', 'met it again'],
    ['verified', "a model's judgement"],
  ]) {
    await runCli(folder, ['fix', id, '--fix-attempts', '1', ...flags]);
    const { fix } = readReport(folder);
    expect([fix.outcome, fix.account.join(' ')]).toEqual([outcome, expect.stringContaining(account)]);
  }
});
