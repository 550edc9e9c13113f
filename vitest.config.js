import { defineConfig } from 'vitest/config';

/** Each takes 25 s or more on two cores. They run in `npm run test:slow`, which keeps `npm test` under ten minutes. */
const SLOW = [
  'action/commands',
  'action/events',
  'action/forks',
  'baseline/compare',
  'claims/claims',
  'claims/rounds',
  'eval/command',
  'faults/seeds',
  'fix/loop',
  'fix/persona',
  'forecast/action',
  'lanes/run',
  'playtest/alone',
  'playtest/web-driver',
  'proof/proof',
  'proof/recheck',
  'publish/failures',
  'review/probes',
  'scout/control-kinds',
  'scout/trouble',
  'shards/action',
  'show/action',
  'verify/lanes',
].map((name) => `__tests__/${name}.test.ts`);

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'quick', include: ['__tests__/**/*.test.ts'], exclude: SLOW } },
      { extends: true, test: { name: 'slow', include: SLOW } },
    ],
    // Most tests drive a real browser or the built bundle, often on a busy two-core runner.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    maxWorkers: 2,
    // A scout that finds a developer's own key would spend it.
    env: { ANTHROPIC_API_KEY: '', OPENAI_API_KEY: '', OUTRIDER_API_KEY: '' },
  },
});
