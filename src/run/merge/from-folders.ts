import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { SetupError } from '../../base/setup-error.js';
import { REPORT_FILE } from '../../publish/untrusted-report.js';
import { readOwnFile } from '../output-folder.js';
import { openParcel } from './parcel.js';
import type { Parcel, Reject } from './parcel.js';

/** Each folder is a shard's output, or holds such folders, as `actions/download-artifact` leaves them. */
export function parcelsInFolders(given: readonly string[], out: string): (Parcel | Reject)[] {
  const isOut = (folder: string) => existsSync(out) && existsSync(folder) && realpathSync(folder) === realpathSync(out);
  const folders = given.flatMap((folder) => {
    const inner = foldersIn(folder).filter((one) => !isOut(one));
    return inner.length > 0 ? inner : folder;
  });
  return folders.map((folder) => {
    const origin = `the folder ${folder}`;
    if (!existsSync(folder)) return { origin, cause: 'it does not exist' };
    if (isOut(folder)) throw new SetupError(`The merged report would replace ${origin}. Choose another "out".`);
    return openParcel(origin, (file) => readOwnFile(folder, file));
  });
}

function foldersIn(folder: string): string[] {
  const hasReport = (path: string) => existsSync(join(path, REPORT_FILE));
  try {
    const all = readdirSync(folder).map((name) => join(folder, name));
    return hasReport(folder) ? [] : all.filter(hasReport).sort();
  } catch {
    return [];
  }
}
