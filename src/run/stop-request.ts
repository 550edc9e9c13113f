import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const REQUEST_FILE = '.outrider.stop';
const LOOK_EVERY_MS = 250;

/** A file and not a signal: Windows has no gentle one, and a process id from a file could be anyone's. */
export function requestStop(folder: string, pid: number): void {
  const path = join(folder, REQUEST_FILE);
  rmSync(path, { force: true });
  writeFileSync(path, String(pid), { flag: 'wx' });
}

/** From now on, a request to stop this process does what Ctrl-C does. */
export function obeyStopRequests(folder: string): void {
  const path = join(folder, REQUEST_FILE);
  const timer = setInterval(() => {
    try {
      if (readFileSync(path, 'utf8') !== String(process.pid)) return;
      rmSync(path);
    } catch {
      return;
    }
    clearInterval(timer);
    process.emit('SIGINT', 'SIGINT');
  }, LOOK_EVERY_MS).unref();
}
