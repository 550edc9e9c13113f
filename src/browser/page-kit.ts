import { namingKit } from './kit/naming.js';
import { selectorKit } from './kit/selectors.js';
import { treeKit } from './kit/tree.js';
import type { Frame } from './tab.js';

/** What every in-page function is given. */
export type Kit = ReturnType<typeof treeKit> & ReturnType<typeof selectorKit>;

/** A function that runs in the page. It travels as text, so it can use its parameters and the page's globals only. */
export type PageFunction<Result, Arg = undefined> = (kit: Kit, arg: Arg) => Result | Promise<Result>;

/** Runs a function in a document and leaves nothing behind there. `arg` and the result are plain JSON data. */
export function inPage<Result, Arg = undefined>(
  frame: Frame,
  run: PageFunction<Result, Arg>,
  arg?: Arg,
  timeoutMs?: number,
): Promise<Result> {
  return inPageWith(frame, (kit) => kit, run, arg, timeoutMs);
}

/** Like `inPage`, for functions that share more than the kit: `extend` runs in the page first and makes their tools. */
export function inPageWith<Tools, Result, Arg = undefined>(
  frame: Frame,
  extend: (kit: Kit) => Tools,
  run: (tools: Tools, arg: Arg) => Result | Promise<Result>,
  arg?: Arg,
  timeoutMs?: number,
): Promise<Result> {
  const script = `(() => {
    const tree = (${String(treeKit)})();
    const kit = { ...tree, ...(${String(selectorKit)})(tree, (${String(namingKit)})()) };
    return (${String(run)})((${String(extend)})(kit), ${JSON.stringify(arg)});
  })()`;
  return frame.evaluate<Result>(script, undefined, timeoutMs);
}
