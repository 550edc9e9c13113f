const LETTER = String.raw`[^\s/\\:;,*?"'\`<>|()[\]{}]`;
/** Not inside a word, an address or a relative path. In JSON, a line starts after a backslash and an n. */
const START = String.raw`(?:(?<![\w.~/\\…)\]}*@%-])|(?<=\\[nt]))`;
/** A folder's name may hold spaces. Before a slash, only capitals tell `Jane Doe/` from the sentence going on. */
const FOLDER = String.raw`${LETTER}+(?: [A-Z]${LETTER}*){0,3}/`;
/** JSON doubles each backslash. */
const WINDOWS_FOLDER = String.raw`${LETTER}+(?: ${LETTER}+){0,3}(?: \(x86\))?\\{1,2}`;

const ROOTS = {
  fileAddress: String.raw`(?:file:///?|/@fs/)(?:[A-Za-z]:/)?`,
  drive: String.raw`${START}(?:\\{2,4}\?\\{1,2})?[A-Za-z]:(?:\\{1,2}|/)`,
  share: String.raw`${START}\\{2,4}(?=[\w.-]{2,}\\{1,2}[\w$]{2})`,
};
const ROOTED = new RegExp(`(?:${Object.values(ROOTS).join('|')})((?:${FOLDER}|${WINDOWS_FOLDER})*${LETTER}+)`, 'g');
const POSIX = new RegExp(String.raw`${START}/((?:${FOLDER})+${LETTER}*)(?=(:\d)?)`, 'g');

const HOME = /^(?:home|users)$/i;
const SYSTEM_FOLDER =
  /^(?:home|Users|root|tmp|var|private|opt|usr|etc|mnt|srv|nix|snap|Volumes|Library|Applications|work|workspaces?|github|__w|builds|runner)$/;
const SOURCE_FILE = /\/node_modules\/|\.(?:[cm]?[jt]sx?|vue|svelte|py|rb|go|rs|java|kt|cs|php|cc?|cpp|h|sh|log)\.?$/;

/** `browser`: the text tells of an app, where `/js/cart.js` is an address. `machine`: of commands and files. */
export type Origin = 'browser' | 'machine';

/**
 * Shortens each absolute path in a text to its last name. A POSIX path looks like a route, so it is known by a system
 * folder or a source file's name, and the app's `routes`, with all that is below them, are spared.
 */
export function pathHider(routes: Iterable<string>): (text: string, origin: Origin) => string {
  const stemOf = (path: string) => (path.split(/[?#]/)[0] ?? '').replace(/\.$/, '').split('/', 3).join('/');
  const spared = new Set([...routes].map(stemOf));

  function isPath(candidate: string, hasLine: boolean, origin: Origin): boolean {
    const names = candidate.split('/').filter(Boolean);
    if (names.length < 2 || spared.has(stemOf(candidate))) return false;
    const [isInSystem, isDeep] = [SYSTEM_FOLDER.test(names[0] ?? ''), names.length > 2];
    if (origin === 'browser') return isInSystem && isDeep;
    return isInSystem || (SOURCE_FILE.test(candidate) && (isDeep || hasLine));
  }

  return (text, origin) =>
    text
      .replace(ROOTED, (_, rest: string) => shortened(rest))
      .replace(POSIX, (whole, rest: string, line?: string) =>
        isPath(whole, line !== undefined, origin) ? shortened(rest) : whole,
      );
}

/** The last name of a home folder is its user's. */
function shortened(path: string): string {
  const names = path.split(/[/\\]/).filter(Boolean);
  return names.length === 2 && HOME.test(names[0] ?? '') ? '…' : `…/${names.at(-1)}`;
}
