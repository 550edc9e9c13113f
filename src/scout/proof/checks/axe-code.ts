import { INTO } from '../../../findings/step.js';
import type { TestCode } from '../checker.js';
import { literal } from '../code.js';
import { ifShown } from './layout-code.js';

const NEEDS_NAME =
  /^(?:label|frame-title|(?:select|button|input-button|link|summary|aria-(?:command|input-field|toggle-field|tab))-name|(?:role|svg)-img-alt)$/;

const HAS_ALT = `const described = '[alt], [aria-label], [aria-labelledby], [title], [role=none], [role=presentation], [aria-hidden=true]';
expect(await image.evaluate((element, marks) => element.matches(marks), described), 'has alt text').toBe(true);`;

const CONTRAST = `const { ratio, needed } = await text.evaluate((element) => {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d')!;
  const layers: CSSStyleDeclaration[] = [];
  for (let at: Element | undefined = element; at; ) {
    layers.unshift(getComputedStyle(at));
    at = at.assignedSlot ?? at.parentElement ?? (at.getRootNode() as ShadowRoot).host;
  }
  const paint = (colour: string, opacity: number) => {
    Object.assign(canvas, { fillStyle: colour, globalAlpha: opacity }).fillRect(0, 0, 1, 1);
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((value) =>
      value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  let [behind, opacity] = [paint('white', 1), 1];
  for (const layer of layers) behind = paint(layer.backgroundColor, (opacity *= Number(layer.opacity)));
  const { color, fontSize, fontWeight } = getComputedStyle(element);
  const ink = paint(color, opacity);
  const isLarge = parseFloat(fontSize) >= (Number(fontWeight) >= 700 ? 18.66 : 24);
  return { ratio: Math.max(ink / behind, behind / ink), needed: isLarge ? 3 : 4.5 };
});
expect(ratio, 'contrast between the text and its background').toBeGreaterThanOrEqual(needed);`;

/** Test code for one axe rule. The common rules are stated without axe. `element` is a locator's expression. */
export function axeCode(rule: string, selector: string | undefined, element: string | undefined): TestCode {
  if (rule === 'document-title') return { after: ['await expect(page).toHaveTitle(/\\S/);'] };
  if (rule === 'html-has-lang')
    return { after: ["await expect(page.locator('html')).toHaveAttribute('lang', /\\S/);"] };
  if (rule === 'meta-viewport') {
    const forbids = '/user-scalable\\s*=\\s*(?:no|0)|maximum-scale\\s*=\\s*[01](?!\\d)/i';
    return {
      after: [`await expect(page.locator('meta[name=viewport]').last()).not.toHaveAttribute('content', ${forbids});`],
    };
  }
  if (element !== undefined) {
    if (rule === 'image-alt') return ifShown('image', element, HAS_ALT);
    if (rule === 'color-contrast') return ifShown('text', element, CONTRAST);
    if (NEEDS_NAME.test(rule)) {
      return {
        after: [
          `const element = ${element};`,
          '// Taking it off the page is a fix too.',
          'if ((await element.count()) > 0) await expect(element).toHaveAccessibleName(/\\S/);',
        ],
      };
    }
  }
  const isPlain = selector !== undefined && !selector.includes(INTO);
  return {
    imports: [
      '// This test also needs `npm install --save-dev @axe-core/playwright`.',
      "import { AxeBuilder } from '@axe-core/playwright';",
    ],
    after: [
      ...(isPlain ? [`if ((await ${element}.count()) === 0) return;`] : []),
      `const axe = new AxeBuilder({ page }).withRules([${literal(rule)}])${isPlain ? `.include(${literal(selector)})` : ''};`,
      'expect((await axe.analyze()).violations).toEqual([]);',
    ],
  };
}
