import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { byImportance } from '../../src/findings/finding.js';
import { blockingFindings } from '../../src/findings/gate.js';
import { inlineComment } from '../../src/report/inline-comment.js';
import { judgeText } from '../../src/scout/claims/checks/page-says.js';
import { claimId } from '../../src/scout/claims/claim-id.js';
import { claimSchema } from '../../src/scout/claims/claim.js';
import { isBareNumber, isGuess, saidText } from '../../src/scout/claims/expectation-of.js';
import { patternOf, plain } from '../../src/scout/claims/phrase.js';
import { differenceOf, differsByChance, isSame } from '../../src/scout/claims/screen.js';
import { spansOf } from '../../src/scout/claims/spans.js';
import { HOSTILE } from '../proof/twins.js';
import { aFinding } from '../support/findings.js';
import { aClaim } from './scene.js';

describe('a phrase', () => {
  it.each([
    ['total: $45', 'TOTAL :\n$ 45.00', true],
    ['Lime | green', 'Lime\ngreen', true],
    ["You're in - 2", 'You’re in – 2', true],
    ['1 234,50 €', '1\u202f234,50\u00a0€', true],
    ['合計３円', 'ご合計 3円です', true],
    ['Café', 'Cafe\u0301', true],
    ['3', 'Pages 1-3.', true],
    ['3', '30 13 3.5 1,3 -3', false],
    ['$1', '$1,000', false],
    ['1 2', '12', false],
    ['paid', 'Unpaid', false],
    ['a.c', 'abc', false],
    ['|', 'a | b', false],
  ])('%j in %j: %s', (phrase, text, isFound) => {
    expect(patternOf(phrase).test(plain(text))).toBe(isFound);
  });

  it('gives a pattern with nothing that could end a literal', () => {
    const pattern = patternOf(`${HOSTILE} </script>\u2028 😀`);
    expect(pattern.source).not.toMatch(/['"`\n\u2028]|(?<!\\)\//);
    expect(pattern.test(`${HOSTILE} </script> 😀`)).toBe(true);
  });
});

describe('a claim about text', () => {
  const on = (text, names = '') => ({ text, names });

  it('needs its wrong text exactly once, and its expected text nowhere', () => {
    expect(() => saidText('$5', undefined, on('Pear $5 Total $5'))).toThrow('2 times');
    expect(() => saidText(undefined, 'Export', on('↓', 'Export'))).toThrow('already shows');
    expect(saidText(undefined, '15', on('Total 10')).wrong).toBeUndefined();
    expect(saidText(undefined, 'Qty 3', on('Qty 1 Qty 2')).wrong).toBeUndefined();
  });

  it("drops a snapshot's notation, and takes no description for a text", () => {
    expect(saidText('Pear | link "Buy" [ref=e4]', '# Sold out', on('Pear\nBuy'))).toMatchObject({
      wrong: 'Pear | Buy',
      expected: 'Sold out',
    });
    expect(saidText('"Hi"', 'button "Export"', on('Say "Hi"'))).toMatchObject({ wrong: '"Hi"', expected: 'Export' });
    const description = 'There ought to be some message that tells the user what went wrong';
    expect(() => saidText(undefined, description, on(''))).toThrow('word for word');
  });

  it("is no proof of a missing feature unless it has the promise's words", () => {
    expect(['Export CSV', 'Download'].map((expected) => isGuess({ expected }, 'Adds a CSV export.'))).toEqual([
      false,
      true,
    ]);
  });

  it('must say what a lone number should be', () => {
    expect(isBareNumber({ wrong: 'Total 45' }, 'Total 45')).toBe(true);
    expect(isBareNumber({ wrong: 'Order 45' }, 'Order 45 Order 46')).toBe(false);
    expect(judgeText({ wrong: 'Total 45', expected: '50' }, on('Total 47')).verdict).toBe('unknown');
  });

  it('is fixed by any other words, but only by the right number', () => {
    const verdict = (wrong, expected, text) => judgeText({ wrong, expected }, on(text)).verdict;
    expect(verdict('Order failed', 'Order placed', 'Thank you')).toBe('holds');
    expect(['Sum 9', 'Sum 15', 'Sum 14'].map((text) => verdict('Sum 9', 'Sum 15', text))).toEqual([
      'fails',
      'holds',
      'unknown',
    ]);
  });

  it('keeps its id across records, spellings and baskets, and no further', () => {
    const id = (route, wrong, expected?) => claimId(route, { kind: 'page-says', wrong, expected });
    expect(id('/cart/17?tab=1', 'Total: $30', 'Total: $45')).toBe(id('/cart/9', 'total : $8.50', 'Total: $17'));
    const others = [id('/cart/9', 'Tax: $30', 'Tax: $45'), id('/a', '3', '4'), id('/a', '5', '6'), id('/b', '5', '6')];
    expect(new Set([...others, id('/cart/9', 'Total: $30', 'Total: $45')]).size).toBe(5);
  });
});

it('compares screens but for clocks, ids and what changes by itself', () => {
  expect(isSame(differenceOf(['At 12:01', 'Ref 9f3a77c1', 'Sum 3'], ['At 12:02', 'Ref 0b1c22d9', 'Sum 3']))).toBe(true);
  expect(differenceOf(['Pear', 'Pear'], ['Pear']).lost).toEqual(['Pear']);
  expect(differsByChance(['Tip A', 'Pear'], ['Tip B', 'Pear'], ['Tip C', 'Pear'])).toBe(true);
  expect(differsByChance(['Tip A', 'Pear'], ['Tip B', 'Empty'], ['Tip C', 'Empty'])).toBe(false);
});

it('reaches back over visits, but never into one that was cordoned', () => {
  const visit = (route, clicks, hindrance?) => ({
    hindrance,
    steps: [{ action: 'open', route }, ...Array.from({ length: clicks }, () => ({ action: 'click' }))],
  });
  const visits = [
    visit('/a', 1),
    visit('/b', 1, 'cordoned'),
    visit('/c', 1),
    visit('/d', 1),
    visit('/e', 0),
    visit('/f', 0),
  ];
  const starts = (least) => spansOf(visits, least).map(([{ route }]) => route);
  expect([starts(1), starts(3), starts(9)]).toEqual([['/f', '/d', '/c'], ['/d', '/c'], ['/c']]);
  expect(spansOf([{ ...visit('/a', 1), wrote: true }, visit('/b', 0)], 1)).toMatchObject([{ length: 3 }]);
  expect(spansOf([visit('/a', 50), visit('/b', 1)], 1)).toHaveLength(1);
});

it('ranks an unproven claim below all else, and keeps it out of the gate', () => {
  const opinion = aClaim({ id: '00000001', proof: 'unproven', expectation: undefined });
  const [proved, minor] = [aClaim(), aFinding({ severity: 'low', proof: 'flaky' })];
  expect([opinion, minor, proved].sort(byImportance)).toEqual([proved, minor, opinion]);
  expect(blockingFindings([opinion, proved], 'low')).toEqual([proved]);
});

it("says in the comment that the expectation is a model's", () => {
  expect(inlineComment(aClaim())).toContain('The page shows `Total: $0`, where a model expects `Total: $15`.');
});

it('has a schema that costs little', () => {
  const { $schema: _, ...schema } = z.toJSONSchema(claimSchema, { io: 'input' });
  expect(JSON.stringify(schema).length).toBeLessThan(1000);
});
