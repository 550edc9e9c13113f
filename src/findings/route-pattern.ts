import picomatch from 'picomatch';
import { partsMatch } from '../base/wildcards.js';

const MORE_THAN_WILDCARDS = /[{[(|"\\]|[^/]\*\*|\*\*[^/]/;

/** Matches routes against what people write in settings: `/admin` covers all below it, and `*` and `**` are globs. */
export function routeMatcher(patterns: readonly string[]): (route: string) => boolean {
  const tests = patterns.map(testFor);
  return (route) => tests.some((test) => test(route));
}

function testFor(written: string): (route: string) => boolean {
  const pattern = decoded(asRoute(written));
  if (/[*{]/.test(pattern)) {
    // `/admin/*` is meant to cover every depth.
    const glob = pattern.replace(/\/\*$/, '/**');
    const tests = (pattern.startsWith('*') ? [glob, `/${glob}`, `/**/${glob}`] : [glob]).map(globTest);
    return (route) =>
      [route, route.replace(/[?#].*/s, '')].map(decoded).some((form) => tests.some((test) => test(form)));
  }
  if (pattern === '/') return (route) => /^\/(?:\?|$)/.test(route);
  const stem = pattern.replace(/\/$/, '');
  return (route) => decoded(route).startsWith(stem) && /^(?:$|[/?#&])/.test(decoded(route).slice(stem.length));
}

function globTest(glob: string): (route: string) => boolean {
  // In a route, `?` starts the query.
  const matches = picomatch(glob.replaceAll('?', '\\?'), { dot: true });
  if (MORE_THAN_WILDCARDS.test(glob)) return matches;
  // To say no, picomatch multiplies its time by a link's length for each wildcard, so a looser test says it first.
  const pattern = glob.split('/');
  const mayMatch = (route: string) =>
    [route, route.replace(/\/$/, '')].some((form) => partsMatch(pattern, form.split('/')));
  return (route) => mayMatch(route) && matches(route);
}

function asRoute(written: string): string {
  const path = written.replace(/^https?:\/\/[^/]*/i, '');
  return /^[/*]/.test(path) ? path : `/${path}`;
}

function decoded(route: string): string {
  try {
    return decodeURI(route).normalize();
  } catch {
    return route;
  }
}
