import { oneLine, truncate } from '../../../base/text.js';
import { NO_REFS, printLine } from './print.js';
import type { Line, Widget } from './reading.js';
import type { Refs } from './refs.js';

const MOST_OFFERED = 6;

const plain = (text: string) =>
  oneLine(text)
    .toLowerCase()
    .replace(/[\s:*]{1,5}$/, '');

/** The key of the one control that is called this, as in `Save` or `button "Save"`. Throws, in words for a model. */
export function keyByName(lines: readonly Line[], written: string, refs: Refs): number {
  const [, role, quoted] = /^(?:([a-z-]+) )?"(.*)"$/.exec(oneLine(written)) ?? [];
  const wanted = plain(quoted ?? written);
  const all = lines.flatMap((line) =>
    line.parts.flatMap((widget) =>
      typeof widget === 'string' || (role && widget.role !== role) ? [] : [{ widget, line }],
    ),
  );
  const tests: ((widget: Widget) => boolean)[] = [
    ({ name }) => name === (quoted ?? written),
    ({ name }) => plain(name) === wanted,
    // Whole words only: "Order 1" is not "Order 12", nor "Lock" "Unlock".
    ({ name, key }) => key !== undefined && ` ${plain(name)} `.includes(` ${wanted} `),
  ];
  const matches = wanted
    ? (tests.map((test) => all.filter(({ widget }) => test(widget))).find((found) => found.length > 0) ?? [])
    : [];
  const usable = matches.flatMap(({ widget, line }) =>
    widget.key === undefined ? [] : [{ key: widget.key, widget, line }],
  );
  const name = `"${truncate(oneLine(quoted ?? written), 80)}"`;
  const [first, ...others] = usable;
  // A link in the header is often in the footer too.
  if (first && others.every(({ widget }) => widget.href && widget.href === first.widget.href)) return first.key;
  if (matches.length === 0)
    throw new Error(`No control on this page is called ${name}. Use a ref from scout_snapshot.`);
  if (usable.length === 0) {
    const states = matches[0]?.widget.states ?? [];
    const why = states.includes('external')
      ? 'leads out of the app'
      : states.includes('disabled')
        ? 'is disabled'
        : 'is not a control';
    throw new Error(`${name} ${why}, so it cannot be used.`);
  }
  const offers = usable.slice(0, MOST_OFFERED).map(({ key, widget, line }) => {
    const where = line.parts.length > 1 ? ` in: ${truncate(printLine(line, NO_REFS), 80)}` : '';
    return `${widget.role} "${truncate(widget.name, 80)}" [ref=${refs.refOf(key)}]${where}`;
  });
  throw new Error(`${usable.length} controls are called ${name}. Use the ref of one:\n${offers.join('\n')}`);
}
