import { partsOf } from '../frontier/site.js';

const TURNS_AWAY = /forbidden|denied|unauthori[sz]ed|not-?allowed|\b40[13]\b|dashboard|home|onboarding|upgrade/i;

/**
 * `moved`: the page, or the first of its section, is at the new address. `turned-away`: the app sent the visitor back
 * or refused, as when a right was lost, so the page and those behind it may well still be there.
 */
export function meaningOfRedirect(asked: string, landed: string): 'moved' | 'turned-away' | 'unclear' {
  const [from, to] = [segmentsOf(asked), segmentsOf(landed)];
  const startsWith = (whole: string[], part: string[]) => part.every((segment, at) => whole[at] === segment);
  if (startsWith(to, from) || from.at(-1) === to.at(-1)) return 'moved';
  return startsWith(from, to) || TURNS_AWAY.test(to.join('/')) ? 'turned-away' : 'unclear';
}

function segmentsOf(route: string): string[] {
  const { path, hash } = partsOf(route);
  return `${path}/${hash.replace(/^#!?/, '')}`
    .toLowerCase()
    .split('/')
    .map((segment) => segment.replace(/\.html?$/, ''))
    .filter((segment) => segment !== '' && segment !== 'index');
}
