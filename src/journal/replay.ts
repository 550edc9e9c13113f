import { statSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, messageOf, SetupError } from '../base/setup-error.js';
import type { Replay } from '../findings/replay.js';
import { JOURNAL_FILE } from './events.js';
import { JournalReader } from './read.js';
import { Replayer } from './replayer.js';

/** Gives a function that replays the journal as it stands, and reads only what was added since its last call. */
export function followJournal(file: string, options = { conversations: false }): () => Replay {
  const [reader, replayer] = [new JournalReader(file), new Replayer(options)];
  return () => {
    reader.read((event) => replayer.take(event));
    return replayer.replay(reader.skipped);
  };
}

/** Replays an output folder, or a journal that is named itself. */
export function replayFolder(path: string, options = { conversations: false }): Replay {
  try {
    return followJournal(statSync(path).isDirectory() ? join(path, JOURNAL_FILE) : path, options)();
  } catch (error) {
    const cause = codeOf(error) === 'ENOENT' ? `There is no ${JOURNAL_FILE} in ${path}` : messageOf(error);
    throw new SetupError(`${cause}. Name the output folder of a run, such as outrider-out, or an unpacked artifact.`);
  }
}
