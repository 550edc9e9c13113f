import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';

/** The folder with `action.yml`. The running script is its dist/cli.js, perhaps through npm's link to it. */
export function actionFolder(): string {
  return dirname(dirname(realpathSync(process.argv[1] ?? '')));
}
