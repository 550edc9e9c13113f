import type { LocatorName } from '../../browser/locator-names.js';
import { madeUpFile } from '../../browser/made-up-file.js';
import { IMPATIENT_MS } from '../../browser/conditions.js';
import type { Conditions } from '../../findings/conditions.js';
import type { Step } from '../../findings/finding.js';
import { INTO, isGesture } from '../../findings/step.js';
import type { Gesture } from '../../findings/step.js';
import type { Script } from './checker.js';
import { cssLocator, goesToEndpointCode, literal, routeLiteral } from './code.js';
import { codeUnder, gestureCode } from './conditions-code.js';

const SERVER_ERROR = `const message = 'Internal Server Error';
  return route.fulfill({ status: 500, json: { error: message, message, errors: [{ message }] } });`;

export function locatorCode(selector: string, name: LocatorName | undefined): string {
  if (!name?.by) return cssLocator(selector, name?.frames);
  const frame = selector.split(INTO, (name.frames.at(-1) ?? -1) + 1).join(INTO);
  const scope = frame ? `${cssLocator(frame, name.frames)}.contentFrame()` : 'page';
  return 'label' in name.by
    ? `${scope}.getByLabel(${literal(name.by.label)}, { exact: true })`
    : `${scope}.getByRole(${literal(name.by.role)}, { name: ${literal(name.by.name)}, exact: true })`;
}

/** The steps as statements. The page is left to come to rest wherever Playwright would not wait by itself. */
export function stepsCode(steps: readonly Step[], locate: Script['locate'], conditions: Conditions = {}): string[] {
  return inPlayingOrder(steps).flatMap((step, index, all) => {
    const next = all[index + 1]?.action;
    const goesOn = step.action === 'intercept' || (step.action === 'fill' && next === 'fill');
    if (isGesture(step)) return [gestureCode(step, conditions), ...(next ? [] : ['await quiet();'])];
    const hurries = conditions.impatient && next && step.action !== 'open';
    const rest = hurries ? `await page.waitForTimeout(${IMPATIENT_MS});` : 'await quiet();';
    return [codeUnder(conditions, step, locate, stepCode(step, locate)), ...(goesOn ? [] : [rest])];
  });
}

/** Intercepts that directly follow `open` hold while the page loads. */
function inPlayingOrder(steps: readonly Step[]): Step[] {
  const ordered: Step[] = [];
  for (const step of steps) {
    const isEarly = step.action === 'intercept' && ordered.at(-1)?.action === 'open';
    ordered.splice(isEarly ? -1 : ordered.length, 0, step);
  }
  return ordered;
}

function stepCode(step: Exclude<Step, Gesture>, locate: Script['locate']): string {
  switch (step.action) {
    case 'open':
      return `await page.goto(${routeLiteral(step.route)}, { waitUntil: 'commit' });`;
    case 'click':
      return `await ${locate(step)}.click();`;
    case 'double-click':
      return `await ${locate(step)}.dblclick({ delay: 20 });`;
    case 'hover':
      return `await ${locate(step)}.hover();`;
    case 'focus':
      return `await ${locate(step)}.focus();`;
    case 'fill':
      return `await ${locate(step)}.fill(${literal(step.value)});`;
    case 'select':
      return `await ${locate(step)}.selectOption({ label: ${literal(step.option)} });`;
    case 'check':
      return `await ${locate(step)}.setChecked(${step.checked}, { force: true });`;
    case 'upload': {
      const { name, mimeType, buffer } = madeUpFile(step.file);
      const content = `Buffer.from('${buffer.toString('base64')}', 'base64')`;
      return `await ${locate(step)}.setInputFiles({\n  name: ${literal(name)},\n  mimeType: '${mimeType}',\n  buffer: ${content},\n});`;
    }
    case 'press': {
      const press = `await page.keyboard.press(${literal(step.key)});`;
      return (step.times ?? 1) > 1 ? `for (let count = 0; count < ${step.times}; count++) ${press}` : press;
    }
    case 'back':
      return "await page.goBack({ waitUntil: 'commit' });";
    case 'scroll':
      return `await page.evaluate(async () => {
  for (const pane of document.querySelectorAll('*')) {
    if (pane !== document.scrollingElement && !/auto|scroll/.test(getComputedStyle(pane).overflowY)) continue;
    for (let screens = 1; screens <= 10; screens++) {
      pane.scrollTo({ top: (pane.scrollHeight * screens) / 10, behavior: 'instant' });
      await new Promise(requestAnimationFrame);
    }
  }
});`;
    case 'intercept':
      return `await page.route('**/*', (route, request) => {
  const isMeant = ${goesToEndpointCode(step.endpoint)};
  if (!isMeant${step.endpoint.method === 'GET' ? ' || request.isNavigationRequest()' : ''}) return route.fallback();
  intercepted.push(request);
  ${step.answer === 'fail' ? SERVER_ERROR : '// It is left without an answer.'}
});`;
  }
}
