import { existsSync } from 'node:fs';
import { win32 } from 'node:path';

/** What to spawn for one of the machine's programs. Windows looks in the working folder first, which may be a pull request's. */
export function programPath(name: string): string {
  if (process.platform !== 'win32') return name;
  const { PATH = '', SystemRoot = 'C:\\Windows' } = process.env;
  const folders = PATH.replaceAll('"', '')
    .split(';')
    .filter((folder) => win32.isAbsolute(folder));
  const file = `${name}.exe`;
  const found = folders.map((folder) => win32.join(folder, file)).find((path) => existsSync(path));
  return found ?? win32.join(SystemRoot, 'System32', file);
}
