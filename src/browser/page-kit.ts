import { namingKit } from './kit/naming.js';
import { selectorKit } from './kit/selectors.js';
import { treeKit } from './kit/tree.js';
import type { Frame } from './tab.js';

/** What every in-page function is given. */
export type Kit = ReturnType<typeof treeKit> & ReturnType<typeof namingKit> & ReturnType<typeof selectorKit>;

/** A function that runs in the page. It travels as text, so it can use its parameters and the page's globals only. */
export type PageFunction<Result, Arg = undefined, Tools = Kit> = (tools: Tools, arg: Arg) => Result | Promise<Result>;

export interface Toolbox<Tools> {
  /** Adds what `make` returns. It runs in the page, afresh for each `run`. */
  with<More>(make: (tools: Tools) => More): Toolbox<Tools & More>;
  /** Runs a function in a document and leaves nothing behind there. `arg` and the result are plain JSON data. */
  run<Result, Arg = undefined>(
    frame: Frame,
    task: PageFunction<Result, Arg, Tools>,
    arg?: Arg,
    timeoutMs?: number,
  ): Promise<Result>;
}

export function pageKit(): Toolbox<Kit> {
  const tree = toolboxOf<ReturnType<typeof treeKit>>(`(${String(treeKit)})()`);
  return tree.with(namingKit).with(selectorKit);
}

/** Runs a function that needs no more than the kit. */
export function inPage<Result, Arg = undefined>(
  frame: Frame,
  task: PageFunction<Result, Arg>,
  arg?: Arg,
  timeoutMs?: number,
): Promise<Result> {
  return pageKit().run(frame, task, arg, timeoutMs);
}

function toolboxOf<Tools>(source: string): Toolbox<Tools> {
  return {
    with: (make) => toolboxOf(`((tools) => ({ ...tools, ...(${String(make)})(tools) }))(${source})`),
    run: (frame, task, arg, timeoutMs) =>
      frame.evaluate(`(${String(task)})(${source}, ${JSON.stringify(arg)})`, undefined, timeoutMs),
  };
}
