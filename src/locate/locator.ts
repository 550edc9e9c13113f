import type { Location } from '../findings/finding.js';
import type { ChangedLines } from '../git/changed-lines.js';
import { positionLocator } from './by-position.js';
import { textLocator } from './by-text.js';
import type { Clue } from './clue.js';
import { openRepository } from './repository.js';
import { isRequestHelper } from './request-helper.js';
import { openServed } from './served.js';
import type { ServedOptions } from './served.js';

export interface LocatorOptions extends ServedOptions {
  workspace: string;
  changedLines: ChangedLines;
}

export interface Locator {
  /** The line that the best usable clue leads to. Where there is doubt there is no answer. */
  locate(clues: readonly Clue[]): Promise<Location | undefined>;
}

const MAX_CLUES = 40;

/** Keeps what it reads and fetches, so one locator serves one state of the workspace and the app. */
export function createLocator(options: LocatorOptions): Locator {
  const isChanged = ({ path, line }: Location) => options.changedLines.get(path)?.has(line) ?? false;

  async function prepare() {
    const repository = await openRepository(options.workspace, options.changedLines);
    const served = openServed(repository, options);
    const byPosition = positionLocator(repository, served);
    const byText = textLocator(repository, served, isChanged);
    return async (clue: Clue) => {
      const location = await (clue.kind === 'position' ? byPosition(clue) : byText(clue));
      return { location, isHelper: location !== undefined && (await isRequestHelper(repository, location)) };
    };
  }

  let prepared: ReturnType<typeof prepare> | undefined;
  return {
    async locate(clues) {
      let best: { clue: Clue; location: Location } | undefined;
      let lastResort: Location | undefined;
      for (const clue of clues.slice(0, MAX_CLUES)) {
        if (best && !isEquallyGood(clue, best.clue)) continue;
        const follow = await (prepared ??= prepare());
        const { location, isHelper } = await follow(clue);
        if (location && isChanged(location)) return location;
        if (isHelper) lastResort ??= location;
        else if (location) best ??= { clue, location };
      }
      return best?.location ?? lastResort;
    },
  };
}

/** Frames of one stack, or one string on several pages, are all true; a weaker clue must not win by being changed. */
function isEquallyGood(a: Clue, b: Clue): boolean {
  return a.kind === 'text' && b.kind === 'text' ? a.text === b.text : a.kind === b.kind;
}
