import { expect, test } from 'vitest';
import { badSort } from '../../src/scout/controls/rules/bad-sort.js';
import { promisesEffect } from '../../src/scout/controls/rules/dead-control.js';

const column = (values: string, claim?) => ({
  selector: 'table',
  signature: 'table',
  cells: 'td',
  name: 'Size',
  values: values.split(' '),
  claim,
});

test.each([
  ['a pinned row', '50 7 30 2 11', '50 2 7 11 30', 0],
  ['several pinned rows', '50 9 70 7 30 2 11', '50 9 70 2 7 11 30', 0],
  ['folders first', '4 1 8 30 2 11', '1 4 8 2 11 30', 0],
  ['the other direction', '7 30 2 11', '30 11 7 2', 1],
  ['no order', '7 30 2 11 5 40', '7 30 2 11 5 40', 1],
  ['the order of text', '9 100 25 300', '100 25 300 9', 1],
])('a column that claims to ascend, with %s', (_name, before, after, findings) => {
  expect(badSort(column(before), column(after, 'ascending'), '/')).toHaveLength(findings);
});

test.each([
  [{ label: 'Exportieren' }, true],
  [{ label: 'Vorschau', marks: ['preview'] }, true],
  [{ label: 'Zurücksetzen' }, false],
  [{ label: 'Nollaa', marks: ['resetButton'] }, false],
  [{ label: 'Edellinen', mayRest: true }, false],
])('whether %j promises an effect', (control, promises) => {
  expect(promisesEffect({ kind: 'button', marks: [], ...control } as never)).toBe(promises);
});
