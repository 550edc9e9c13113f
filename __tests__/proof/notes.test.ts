import { expect, test } from 'vitest';
import { Notes } from '../../src/scout/proof/notes.js';
import { locatorCode } from '../../src/scout/proof/step-code.js';

async function locatorAfter(...names: (string | undefined)[]) {
  const notes = new Notes();
  for (const name of names) {
    const page = { locatorNameOf: async () => name && { frames: [], by: { role: 'button', name } } };
    await notes.name(page, 'form > button');
  }
  return locatorCode('form > button', notes.nameOf('form > button'));
}

test('a test finds a control by its name, unless the name changes between steps', async () => {
  expect(await locatorAfter('Next', undefined, 'Next')).toContain("getByRole('button', { name: 'Next'");
  expect(await locatorAfter('Next', 'Create', 'Next')).toContain("page.locator('form > button')");
});
