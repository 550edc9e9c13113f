import { expect, test } from 'vitest';
import { terminalResult } from '../../src/report/terminal.js';
import { aFinding, aReport } from '../support/findings.js';

test('a finding that did not show again is marked, and one that did is not', () => {
  const findings = [aFinding({ id: 'aaaa1111', proof: 'flaky' }), aFinding({ id: 'bbbb2222', proof: 'reproduced' })];
  const text = terminalResult(aReport({ findings }));

  expect(text).toContain(', flaky, aaaa1111)');
  expect(text).toContain(`(${findings[1].rule}, bbbb2222)`);
});
