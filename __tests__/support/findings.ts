import { reportSchema } from '../../src/findings/report.js';

export function aFinding(overrides = {}) {
  return {
    id: '3f9a1c07',
    source: 'scout',
    rule: 'broken-image',
    severity: 'medium',
    title: 'Image `/img/logo.png` does not load',
    message: 'Visitors see a broken image: the server answers 404.',
    routes: ['/'],
    proof: 'unproven',
    change: 'unknown',
    steps: [{ action: 'open', route: '/' }],
    ...overrides,
  };
}

export function aReport(overrides = {}) {
  return reportSchema.parse({
    version: 1,
    status: 'complete',
    stop: 'done',
    run: { id: 'test-run', name: 'outrider', startedAt: '2026-01-01T00:00:00.000Z', seconds: 12 },
    sources: [{ source: 'scout', status: 'complete', stop: 'done' }],
    findings: [],
    coverage: {
      routes: [{ route: '/', state: 'visited' }],
      gaps: [],
      examined: [{ source: 'scout', rules: ['*'], places: ['/'], exhaustive: true }],
    },
    usage: { turns: 0, inputTokens: 0, cachedTokens: 0, outputTokens: 0, costUsd: 0 },
    ...overrides,
  });
}
