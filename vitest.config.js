import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['__tests__/**/*.test.ts'],
    // Most tests drive a real browser or the built bundle, often on a busy two-core runner.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    maxWorkers: 2,
    // A scout that finds a developer's own key would spend it.
    env: { ANTHROPIC_API_KEY: '', OPENAI_API_KEY: '', OUTRIDER_API_KEY: '' },
  },
});
