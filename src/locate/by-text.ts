import type { Location } from '../findings/finding.js';
import type { Clue } from './clue.js';
import { roleOf } from './file-kinds.js';
import { isAddress, matchFinder } from './matches.js';
import type { Match } from './matches.js';
import { memo } from '../base/memo.js';
import { tieOf } from './page-ties.js';
import type { Page } from './page-ties.js';
import type { Repository } from './repository.js';
import type { Served } from './served.js';

type Text = Extract<Clue, { kind: 'text' }>;

const SHORTEST_IN_DOCUMENT = 3;
const SHORTEST_IN_REPOSITORY = 6;
const LONGEST_TEXT = 2000;

/** Finds the one line that put a string on a page. */
export function textLocator(repository: Repository, served: Served, isChanged: (location: Location) => boolean) {
  const findMatches = matchFinder();
  const filesWithRole = memo(async (role: 'app' | 'docs') =>
    (await repository.sources()).files.filter((file) => roleOf(file.path) === role),
  );
  const search = memo(async (text: string) => {
    const inApp = findMatches(await filesWithRole('app'), text);
    return inApp.length > 0 ? inApp : findMatches(await filesWithRole('docs'), text);
  });

  async function locateInRepository(text: string, page: Page | undefined): Promise<Location | undefined> {
    const tied = (await search(text))
      .map((match) => ({ ...match, tie: page ? tieOf(match.file, page) : 'shared' }))
      .filter(({ tie }) => tie !== 'other');
    const likely = tied.some(({ tie }) => tie === 'own') ? tied.filter(({ tie }) => tie !== 'doubtful') : tied;
    const { complete } = await repository.sources();
    if (complete && likely.length === 1) return likely.map(locationOf)[0];
    // An address that does not depend on the page is broken wherever it is used, so a changed use is a true one.
    if (!isAddress(text) || !/^(?:\/|https?:)/.test(text)) return undefined;
    const inOneFile = complete && new Set(likely.map(({ file }) => file)).size === 1;
    return likely
      .filter(({ tie }) => inOneFile || tie !== 'doubtful')
      .map(locationOf)
      .find(isChanged);
  }

  return async ({ text: written, url }: Text): Promise<Location | undefined> => {
    const text = written.trim();
    if (text.length < SHORTEST_IN_DOCUMENT || text.length > LONGEST_TEXT) return undefined;
    const page =
      url !== undefined && URL.canParse(url)
        ? { url, html: await served.text(url), file: await served.file(url) }
        : undefined;

    const own = findMatches(page?.file ? [page.file] : [], text).map(locationOf);
    if (own.length === 1) return own[0];
    if (own.length > 1) return isAddress(text) ? own.find(isChanged) : undefined;
    return isDistinctive(text) ? locateInRepository(text, page) : undefined;
  };
}

/** One plain word or number may come from anywhere: data, a dependency, or a computation. */
function isDistinctive(text: string): boolean {
  if (isAddress(text)) return true;
  return text.length >= SHORTEST_IN_REPOSITORY && /\p{L}/u.test(text) && !/^[A-Za-z][a-z]*$/.test(text);
}

function locationOf({ file, line }: Match): Location {
  return { path: file.path, line };
}
