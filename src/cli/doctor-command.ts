import { repositoryRoot } from '../git/git.js';
import { conclusion, doctor } from '../onboarding/doctor/doctor.js';
import { rowText } from '../onboarding/doctor/row.js';
import type { Row } from '../onboarding/doctor/row.js';
import { EXIT } from '../run/shell.js';
import { secretValues } from '../settings/secret-values.js';
import type { Settings } from '../settings/settings.js';
import { localSettings } from './local-settings.js';
import type { Shell } from './terminal.js';

export async function doctorCommand(flags: Partial<Settings>, { log, print, secrets, signal }: Shell): Promise<number> {
  const { env } = process;
  // The checks go on when the config cannot be read, which is before `localSettings` declares these.
  for (const secret of secretValues(flags, env)) secrets.add(secret);
  const workspace = (await repositoryRoot(process.cwd())) ?? process.cwd();
  const load = async () => (await localSettings(flags, secrets)).settings;
  const rows: Row[] = [];
  for await (const row of doctor({ workspace, flags, load, env, log, signal })) {
    rows.push(row);
    print(rowText(row));
  }
  if (signal.aborted) return EXIT.couldNotRun;
  print(`\n${conclusion(rows)}`);
  return rows.some(({ state }) => state === 'fail') ? EXIT.couldNotRun : EXIT.passed;
}
