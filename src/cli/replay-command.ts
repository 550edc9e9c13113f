import { replayFolder } from '../journal/replay.js';
import { replayInTerminal } from '../report/replay-words.js';
import { EXIT } from '../run/shell.js';
import type { Invocation } from './arguments.js';
import type { Terminal } from './terminal.js';

export function replayCommand(
  { paths: [folder = ''], options: { json }, flags }: Invocation,
  { print, printJson }: Terminal,
): number {
  const replay = replayFolder(folder, { conversations: json === true && flags.reportDetails === true });
  if (json) printJson(replay);
  else print(replayInTerminal(replay));
  return EXIT.passed;
}
