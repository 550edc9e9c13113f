import { expect, test } from 'vitest';
import { withoutSecrets } from '../../src/lanes/child.js';

test("a placeholder key takes only its own variable from the server's environment", () => {
  const needed = { HTTPS_PROXY: 'http://proxy:3128', LD_LIBRARY_PATH: '/usr/lib/x86_64' };
  const env = { ...needed, LOCAL_KEY: 'x', HEADER: 'Bearer a-long-token', GH_TOKEN: 'another' };
  expect(withoutSecrets(env, ['x', 'a-long-token', undefined])).toEqual(needed);
});
