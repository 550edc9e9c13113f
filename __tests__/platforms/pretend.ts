import { onTestFinished, vi } from 'vitest';

/** Until the test ends, `process.platform` names another system. */
export function pretendToBe(platform: NodeJS.Platform) {
  const real = process.platform;
  Object.defineProperty(process, 'platform', { value: platform });
  onTestFinished(() => {
    Object.defineProperty(process, 'platform', { value: real });
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
  });
}
