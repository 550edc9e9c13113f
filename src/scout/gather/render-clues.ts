import { inPage } from '../../browser/page-kit.js';
import type { Kit } from '../../browser/page-kit.js';
import type { Tab } from '../../browser/tab.js';
import type { Clue } from '../../locate/clue.js';

/** For the other rules the marked element is only a symptom, such as a toast or a spinner. */
const ABOUT_THE_ELEMENT =
  /^(?:junk-text|broken-image|dead-control|double-submit|bad-sort|markup-injection|covered-control|unreachable-control|clipped-text|horizontal-scroll|no-focus-indicator|axe\/.*)$/;
const FRAME = /((?:https?|webpack-internal):\/\/\S+):(\d+):(\d+)\)?$/;

/** What a development build of React 19 keeps about each element. */
interface Fiber {
  memoizedProps?: Record<string, unknown> | null;
  _debugOwner?: Fiber | null;
  _debugStack?: { stack?: unknown } | null;
}

/** Leads to the JSX that made the element at fault, which no search finds when its text is computed. */
export async function renderClues(tab: Tab, rule: string, selector: string | undefined): Promise<Clue[]> {
  if (selector === undefined || !ABOUT_THE_ELEMENT.test(rule)) return [];
  const stacks = await inPage(tab, readCreationStacks, selector).catch(() => []);
  // After the message and React's own frame comes the component that wrote the element.
  const caller = stacks.map((stack) => stack.split('\n')[2] ?? '').find((frame) => !frame.includes('node_modules'));
  const [, url, line, column] = FRAME.exec(caller ?? '') ?? [];
  return url ? [{ kind: 'position', url, line: Number(line), column: Number(column), page: tab.url() }] : [];
}

/** Runs in the page. Where the element was made, then each component around it, less those that a wrapper made. */
function readCreationStacks(kit: Kit, selector: string): string[] {
  const DEEPEST = 30;
  const element = kit.resolve(selector);
  const key = Object.keys(element ?? {}).find((name) => name.startsWith('__reactFiber$'));
  let fiber = element && key ? (Reflect.get(element, key) as Fiber | null | undefined) : undefined;
  const stacks: string[] = [];
  for (let depth = 0; fiber && depth < DEEPEST; depth++) {
    const { memoizedProps: own, _debugOwner: owner, _debugStack: made } = fiber;
    // A design system's `Button` or `Input` only passes on what the page gave it.
    const isPassedOn = ['children', 'name', 'src', 'placeholder'].some(
      (name) => own?.[name] && own[name] === owner?.memoizedProps?.[name],
    );
    if (!isPassedOn && typeof made?.stack === 'string') stacks.push(made.stack.slice(0, 2000));
    fiber = owner;
  }
  return stacks;
}
