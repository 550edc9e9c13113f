import { expect, test, vi } from 'vitest';
import { repositoryRoot } from '../../src/git/git.js';
import { readTrustedConfig } from '../../src/run/trusted-config.js';

vi.mock('node:path', async (real) => {
  const { win32, posix } = await real<typeof import('node:path')>();
  return { ...win32, win32, posix, default: win32 };
});
vi.mock('node:child_process', () => ({
  execFile: (_program, _args, _options, done) => (done(null, 'D:/a/shop/shop\n'), {}),
}));
vi.mock('../../src/system/read-file.js', () => ({ readFileUpTo: () => Buffer.from('max-routes: 7\n') }));

test("a config file on another drive is the workflow's, and is not looked for in the base branch", async () => {
  const request = { workspace: 'D:\\a\\shop\\shop', named: 'C:\\ci\\outrider.yml', base: { sha: 'abc', fork: true } };
  expect(await readTrustedConfig(request as never)).toEqual({ settings: { maxRoutes: 7 } });
});

test("a repository's root is written as the system writes it", async () => {
  expect(await repositoryRoot('.')).toBe('D:\\a\\shop\\shop');
});
