import type { Secrets } from '../../base/secrets.js';
import { oneLine, printable } from '../../base/text.js';
import { VIEWPORT_SIZES } from '../../browser/tab.js';
import { isModelRule } from '../../findings/finding.js';
import type { Finding } from '../../findings/finding.js';
import type { Script } from './checker.js';
import { checkerFor } from './checkers.js';
import { comment, goesToEndpointCode, literal } from './code.js';
import { helpersFor, setUpCode } from './conditions-code.js';
import type { Notes } from './notes.js';
import { locatorCode, stepsCode } from './step-code.js';

const QUIET = `/** Gives a function that waits until the page has loaded and asked for nothing for a while, or for 15 seconds. */
function watchTraffic(page: Page, unanswered: Request[] = []) {
  const underWay = new Set<Request>();
  let lastChange = 0;
  page.on('request', (request) => underWay.add(request));
  page.on('requestfinished', end).on('requestfailed', end);
  function end(request: Request) {
    underWay.delete(request);
    lastChange = Date.now();
  }
  return async () => {
    const began = (lastChange = Date.now());
    const isBusy = () => [...underWay].some((request) => !unanswered.includes(request));
    while (Date.now() - began < 15_000 && (isBusy() || Date.now() - lastChange < 1600)) await page.waitForTimeout(100);
  };
}`;

export interface TestConditions {
  notes: Notes;
  secrets: Secrets;
  /** The scout was signed in, and let writes through. */
  isSignedIn: boolean;
  mayWrite: boolean;
  /** The names of the headers that the scout added. */
  headers?: readonly string[];
}

/** A Playwright test that fails while the defect is there. Undefined if the expectation cannot be put as one. */
export function testFile(found: Finding, conditions: TestConditions): string | undefined {
  const { notes, secrets, isSignedIn, mayWrite, headers = [] } = conditions;
  const finding = secrets.redactData(found, new Set(['kind', 'action', 'viewport']));
  const { id, rule, title, message, role, viewport = 'desktop', expectation } = finding;
  const locate: Script['locate'] = (target) => {
    const selector = typeof target === 'string' ? target : target.selector;
    const name = notes.nameOf(selector);
    const isSecret = name && JSON.stringify(name) !== JSON.stringify(secrets.redactData(name));
    return locatorCode(selector, isSecret ? { frames: name.frames } : name);
  };
  const code = expectation && checkerFor(expectation.kind).write(expectation, { claim: finding, locate });
  if (!code) return undefined;

  const steps = notes.withDismissals(code.steps ?? finding.steps);
  const intercepts = steps.some(({ action }) => action === 'intercept');
  const passed = secrets.redactData(notes.passed.filter(({ isWrite }) => mayWrite || !isWrite));
  const { width, height } = VIEWPORT_SIZES[finding.conditions?.touch ? 'phone' : viewport];
  const device = finding.conditions?.touch
    ? `, hasTouch: true, isMobile: true, userAgent: devices['Pixel 7'].userAgent`
    : '';
  const codeOf = (part: typeof steps) => stepsCode(part, locate, finding.conditions);
  const { beforeLast } = code;
  const cut = beforeLast ? steps.findLastIndex(({ action }) => action === (beforeLast.action ?? action)) : 0;
  const playMs = steps.reduce((sum, step) => sum + ('ms' in step ? step.ms : 0), 0);
  const body = [
    [
      'test.slow();',
      ...(playMs > 0 ? [`test.setTimeout(test.info().timeout + ${2 * playMs});`] : []),
      ...(intercepts ? ['const intercepted: Request[] = [];'] : []),
      `const quiet = watchTraffic(page${intercepts ? ', intercepted' : ''});`,
      writeGuard(passed),
      ...dialogAnswers(notes.acceptedDialogs.map((text) => secrets.redact(text))),
    ],
    setUpCode(finding.conditions),
    code.before ?? [],
    [...codeOf(steps.slice(0, cut)), ...(beforeLast?.lines ?? []), ...codeOf(steps.slice(cut))],
    code.after,
  ];
  const paragraphs = body.filter((lines) => lines.length > 0).map((lines) => lines.join('\n').replace(/^/gm, '  '));
  return secrets.redact(
    [
      comment(`Outrider finding ${id} (${rule}). This test fails until it is fixed.`),
      comment(message),
      ...(isModelRule(rule) ? [comment("What it expects is a model's judgement. Check that before you keep it.")] : []),
      ...(role || isSignedIn
        ? [comment(`Run it signed in${role ? ` as ${role}` : ''}, with \`storageState\` in your configuration.`)]
        : []),
      ...(headers.length > 0
        ? [comment(`The app needs these headers, in \`extraHTTPHeaders\`: ${headers.join(', ')}.`)]
        : []),
      `import { ${device && 'devices, '}expect, test } from '@playwright/test';`,
      "import type { Page, Request } from '@playwright/test';",
      ...(code.imports ?? []),
      '',
      `test.use({ viewport: { width: ${width}, height: ${height} }${device}, serviceWorkers: 'block' });`,
      '',
      `test(${literal(`fixed: ${oneLine(printable(title))}`)}, async ({ page }) => {`,
      paragraphs.join('\n\n'),
      '});',
      '',
      [...(code.helpers ?? []), ...helpersFor(paragraphs.join('')), QUIET].join('\n\n'),
      '',
    ].join('\n'),
  );
}

function writeGuard(passed: Notes['passed']): string {
  const exceptions = passed.map(({ endpoint, isWrite }) => {
    const onlyReads = isWrite ? '' : " && !/\\bmutation\\b/.test(request.postData() ?? '')";
    return `\n  if (${goesToEndpointCode(endpoint)}${onlyReads}) return route.continue();`;
  });
  return `// No write reaches the app${passed.some(({ isWrite }) => isWrite) ? ', but for those that these steps need' : ''}.
await page.context().route('**/*', (route, request) => {
  if (['GET', 'HEAD', 'OPTIONS'].includes(request.method())) return route.continue();${exceptions.join('')}
  return route.fulfill({ status: 405, body: 'This test holds writes back.' });
});`;
}

function dialogAnswers(accepted: readonly string[]): string[] {
  if (accepted.length === 0) return [];
  return [
    `page.on('dialog', (dialog) => {
  const isExpected = [${accepted.map(literal).join(', ')}].some((words) => dialog.message().startsWith(words));
  return isExpected || dialog.type() === 'beforeunload' ? dialog.accept(dialog.defaultValue() || '1') : dialog.dismiss();
});`,
  ];
}
