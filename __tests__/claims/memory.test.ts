import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { seal, unseal } from '../../src/base/seal.js';
import { FIRST_ROUND } from '../../src/rounds/earlier.js';
import { keepMemory, loadMemory } from '../../src/run/memory-store.js';
import { Memory } from '../../src/scout/claims/memory.js';
import { aFinding } from '../support/findings.js';
import { tempFolder } from '../support/folders.js';
import { aClaim, aContext } from './scene.js';

const ids = (memory) => memory.known.map(({ id }) => id);

describe('the memory', () => {
  const promise = aClaim({ id: 'c1a10002', rule: 'model/missing-feature' });
  const first = new Memory(aContext({ pull: { number: 1 } }));
  first.learn({ findings: [aClaim(), promise, aClaim({ id: 'c1a10003', proof: 'flaky' }), aFinding()] });
  first.noteExplored(['/orders/17']);
  const later = (overrides, settings?) => new Memory(aContext(overrides, settings), first.toData());

  it("keeps proved claims, and a pull request's promises for that one only", () => {
    expect(ids(later({ pull: { number: 1 } }))).toEqual(['c1a10001', 'c1a10002']);
    expect(ids(later({ pull: { number: 2 } }))).toEqual(['c1a10001']);
    expect(ids(later({ clock: { now: () => Date.now() + 91 * 86_400_000 } }))).toEqual([]);
  });

  it('knows when a page of the same template was explored', () => {
    expect(later({}).lastExplored('/orders/4')).toBeCloseTo(Date.now(), -7);
    expect(later({}).lastExplored('/orders')).toBeUndefined();
  });

  it('lists what is ignored or dismissed, and does not replay it', () => {
    const dismissed = later({ earlier: { ...FIRST_ROUND, entries: [{ id: 'c1a10001', state: 'dismissed' }] } });
    for (const memory of [later({}, { ignore: ['c1a10001'] }), new Memory(aContext(), dismissed.toData())]) {
      expect(memory.known).toEqual([{ id: 'c1a10001', title: aClaim().title, route: '/cart', isIgnored: true }]);
      expect(memory.standing).toEqual([]);
    }
  });
});

describe('the memory file', () => {
  function scene(path = join(tempFolder(), 'new', 'memory.json')) {
    const warnings: string[] = [];
    const context = aContext({ log: { warning: (line) => warnings.push(line) } }, { memory: path });
    const load = () => loadMemory(context, undefined);
    const keep = async (...findings) => keepMemory(await load(), { status: 'complete', findings }, context, undefined);
    return { path, warnings, context, load, keep };
  }

  it('is read again as an editor saves it, and holds no secret', async () => {
    const { path, context, load, keep, warnings } = scene();
    context.secrets.add('hunter2-secret');
    await keep(aClaim({ message: 'Für hunter2-secret', screenshot: 'screenshots/c1a10001.png' }));
    const text = readFileSync(path, 'utf8');
    expect(text).not.toMatch(/hunter2|screenshots/);
    writeFileSync(path, `\ufeff${text.replaceAll('\n', '\r\n').replace('Z"', '+00:00"')}`, 'utf16le');
    expect((await load()).standing).toEqual([aClaim({ message: 'Für ***' })]);
    expect(warnings).toEqual([]);
  });

  it('is written anew when it is damaged', async () => {
    const { path, load, keep, warnings } = scene();
    await keep(aClaim());
    writeFileSync(path, readFileSync(path).subarray(0, 200));
    await keep(aClaim({ id: 'c1a10009' }));
    expect(warnings).toEqual([expect.stringContaining('not valid JSON. It will be written anew.')]);
    expect(ids(await load())).toEqual(['c1a10009']);
  });

  it.each([
    ['{"name": "shop"}', 'it is not a memory file'],
    ['{"kind": "outrider-memory", "version": 2}', 'a newer Outrider wrote it'],
  ])('is never written over %s', async (content, why) => {
    const folder = tempFolder({ 'theirs.json': content });
    const { path, keep, warnings } = scene(join(folder, 'theirs.json'));
    await keep(aClaim());
    expect([readFileSync(path, 'utf8'), readdirSync(folder)]).toEqual([content, ['theirs.json']]);
    expect(warnings).toEqual([expect.stringContaining(why)]);
  });
});

it('seals a text against those who lack the secret', () => {
  const sealed = seal('Total: $0', 'key one');
  expect(Buffer.from(sealed, 'base64').toString()).not.toContain('Total');
  const readings = [unseal(sealed, 'key one'), unseal(sealed, 'key two'), unseal(sealed.slice(0, -4), 'key one')];
  expect(readings).toEqual(['Total: $0', undefined, undefined]);
});
