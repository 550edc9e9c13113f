import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { APPS, keyOf } from '../../bench/example-apps.mjs';
import { filesUnder } from '../../scripts/fresh-bundle.mjs';

test.each(APPS)('the key of %s lists exactly the defects in its source', (app) => {
  const source = filesUnder(`examples/apps/${app}`)
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
  const planted = new Set([...source.matchAll(/defect\('([\w-]+)'\)/g)].map(([, id]) => id));
  expect(planted).toEqual(new Set(keyOf(app).defects.map(({ id }) => id)));
});
