import { spawnSync } from 'node:child_process';
import { childEnvironment } from '../system/child-environment.js';

/** Signals a process and the group it leads, if it leads one. Windows has no signals, so there the tree is killed. */
export function signalTree(pid: number, signal: 'SIGTERM' | 'SIGKILL'): void {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(pid), '/T', '/F'], { env: childEnvironment(), windowsHide: true });
    return;
  }
  for (const target of [-pid, pid]) {
    try {
      process.kill(target, signal);
      return;
    } catch {
      // There is no such group, or the process has gone already.
    }
  }
}
