import { inPage } from '../../browser/page-kit.js';
import type { Kit } from '../../browser/page-kit.js';
import type { Checker } from '../proof/checker.js';
import { cssLocator, literal } from '../proof/code.js';
import { closeDialog } from './close-dialog.js';
import { actWatched, hadEffect } from './effect.js';
import { readOverlay } from './probes/overlay.js';
import { filled, keepsOrder } from './rules/order.js';

export const hasEffect: Checker<'has-effect'> = {
  async check(_expectation, trial) {
    const { claim } = trial;
    const click = claim.steps.at(-1);
    if (click?.action !== 'click') return 'unknown';
    const { page } = await trial.play(claim.steps.slice(0, -1));
    const url = page.tab.url();
    const reaction = await actWatched(page, click, {});
    const late = await page.aftermath('hurry');
    return (await hadEffect(page, url, late ? [reaction, late] : [reaction])) ? 'holds' : 'fails';
  },

  write(_expectation, script) {
    const { claim } = script;
    const click = claim.steps.at(-1);
    if (click?.action !== 'click') return undefined;
    return {
      steps: claim.steps.slice(0, -1),
      after: [
        `const control = ${script.locate(click)};
await control.hover();
await control.focus();
const look = async () => {
  const state = await control.page().evaluate(() => [location.href.replace(/#$/, ''), scrollY, { ...localStorage }, document.cookie]);
  const trees = page.frames().map(async (frame) => [await frame.content(), await frame.locator('body').ariaSnapshot()]);
  return JSON.stringify([state, await Promise.all(trees)]);
};
const before = await look();
let reacted = false;
const react = () => (reacted = true);
page.on('request', react).on('popup', react).on('download', react).on('filechooser', react);
page.on('dialog', (dialog) => react() && dialog.dismiss().catch(() => {}));
await control.click();
await expect.poll(async () => reacted || (await look().catch(() => '')) !== before).toBe(true);`,
      ],
    };
  },
};

export const dialogCloses: Checker<'dialog-closes'> = {
  async check({ selector }, trial) {
    const { page } = await trial.play();
    const { dialog } = await inPage(page.tab, readOverlay);
    const { outcome } = await closeDialog(page, selector, dialog?.closers ?? []);
    return ({ closed: 'holds', stuck: 'fails', unknown: 'unknown' } as const)[outcome];
  },

  write: ({ selector, closers }) => ({
    after: [
      `const dialog = ${cssLocator(selector)};`,
      'await expect(dialog).toBeVisible();',
      ...[
        "page.keyboard.press('Escape')",
        ...closers.map((closer) => `${cssLocator(closer.selector)}.click()`),
        'page.mouse.click(4, 400)',
      ].map((way) => `if (await dialog.isVisible()) await ${way}.then(quiet);`),
      'await expect(dialog).toBeHidden();',
    ],
  }),
};

export const pageReleased: Checker<'page-released'> = {
  async check({ backdrop }, trial) {
    const { page } = await trial.play();
    await page.aftermath('hurry');
    const overlay = await inPage(page.tab, readOverlay);
    if (overlay.dialog) return 'unknown';
    if (backdrop ? overlay.backdrop : overlay.isLocked) return 'fails';
    // A dialog that never opened leaves nothing behind either.
    const before = await trial.play(trial.claim.steps.slice(0, -1));
    return (await inPage(before.page.tab, readOverlay)).dialog ? 'holds' : 'unknown';
  },

  write: ({ backdrop }) => ({
    after: backdrop
      ? [
          `const takesClicks = (layer: Element) => layer.contains(document.elementFromPoint(innerWidth / 2, innerHeight / 2));`,
          `const backdrop = ${cssLocator(backdrop)};`,
          'expect((await backdrop.count()) > 0 && (await backdrop.evaluate(takesClicks))).toBe(false);',
        ]
      : [
          "await expect(page.locator('html')).not.toHaveCSS('overflow-y', /hidden|clip/);",
          "await expect(page.locator('body')).not.toHaveCSS('overflow-y', /hidden|clip/);",
          "await expect(page.locator('body')).not.toHaveCSS('pointer-events', 'none');",
          "await expect(page.locator('main[inert], [inert] main')).toHaveCount(0);",
        ],
  }),
};

const READERS = {
  number: "Number(text.replace(/,(?=\\d\\d\\b)/, '.').replace(/[,.](?=\\d{3}\\b)|[^\\d.-]/g, ''))",
  date: "Date.parse(isDayFirst ? text.replace(/^(\\d+)[/.-](\\d+)[/.-]/, '$2/$1/') : text)",
  text: 'text.toLowerCase()',
};

export const inOrder: Checker<'in-order'> = {
  onlyLooks: true,

  async check({ selector, cells, direction }, trial) {
    const { page } = await trial.play();
    const values = filled(await inPage(page.tab, readCells, { selector, cells }));
    if (values.length < 2) return 'unknown';
    return keepsOrder(values, direction) ? 'holds' : 'fails';
  },

  write: ({ selector, cells, values, direction }) => ({
    after: [
      `const texts = await ${cssLocator(selector)}.locator(${literal(cells)}).allInnerTexts();`,
      ...(values === 'date'
        ? ['const isDayFirst = texts.some((text) => /^(?:1[3-9]|2\\d|3[01])[/.-]/.test(text));']
        : []),
      `const values = texts.filter((text) => /${values === 'text' ? '\\w' : '\\d'}/.test(text)).map((text) => ${READERS[values]});`,
      'const ascending = values.toSorted((a, b) => Number(a > b) - Number(a < b));',
      'expect(values.length).toBeGreaterThan(1);',
      direction
        ? `expect(values).toEqual(ascending${direction === 'descending' ? '.toReversed()' : ''});`
        : 'expect([ascending, ascending.toReversed()]).toContainEqual(values);',
    ],
  }),
};

function readCells(kit: Kit, { selector, cells }: { selector: string; cells: string }): string[] {
  const found = [...(kit.resolve(selector)?.querySelectorAll<HTMLElement>(cells) ?? [])];
  return found.filter(kit.isVisible).map((cell) => kit.tidy(cell.innerText));
}
