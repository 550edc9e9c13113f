import type { Secrets } from '../../base/secrets.js';
import { inPage } from '../../browser/page-kit.js';
import type { Kit } from '../../browser/page-kit.js';
import type { Tab } from '../../browser/tab.js';

const APART = '\u0000 ';

/** Takes a picture with the secrets in the page masked. The page is told only of text that it already has. */
export async function withSecretsMasked<T>(tab: Tab, secrets: Secrets, picture: () => Promise<T>): Promise<T> {
  const undo: (() => Promise<unknown>)[] = [];
  try {
    for (const frame of [tab, ...tab.frames()]) {
      const texts = await inPage(frame, swapTexts, 'read');
      const whole = texts.join(APART);
      if (secrets.redact(whole) === whole) continue;
      const swaps = texts.map((text): [string, string] => [text, secrets.redact(text)]);
      const changed = swaps.filter(([from, to]) => from !== to);
      undo.push(() => inPage(frame, swapTexts, 'restore'));
      await inPage(frame, swapTexts, changed);
    }
    return await picture();
  } finally {
    await Promise.allSettled(undo.map((restore) => restore()));
  }
}

/** Runs in the page: gives its texts and the values of its fields, after replacing some or putting them back. */
function swapTexts(kit: Kit, task: 'read' | 'restore' | [from: string, to: string][]): string[] {
  type Holder = (Text | HTMLInputElement) & { outriderText?: string };
  const swaps = new Map(Array.isArray(task) ? task : []);
  const holders = kit.elements().flatMap((element): Holder[] => {
    if (element.matches('input, textarea')) return element.matches('[type=file]') ? [] : [element as HTMLInputElement];
    const nodes = element.matches('script, style')
      ? []
      : [...element.childNodes, ...(element.shadowRoot?.childNodes ?? [])];
    return nodes.filter((node): node is Text => node.nodeType === Node.TEXT_NODE);
  });
  const texts = holders.map((holder) => {
    const text = 'value' in holder ? holder.value : holder.data;
    const next = task === 'restore' ? holder.outriderText : swaps.get(text);
    if (next === undefined) return text;
    if (task === 'restore') delete holder.outriderText;
    else holder.outriderText = text;
    return 'value' in holder ? (holder.value = next) : (holder.data = next);
  });
  return task === 'read' ? [...new Set(texts)] : [];
}
