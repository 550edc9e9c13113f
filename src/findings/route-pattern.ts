import picomatch from 'picomatch';

/** Matches routes against what people write in settings: `/admin` covers all below it, and `*` and `**` are globs. */
export function routeMatcher(patterns: readonly string[]): (route: string) => boolean {
  const tests = patterns.map(testFor);
  return (route) => tests.some((test) => test(route));
}

function testFor(written: string): (route: string) => boolean {
  const pattern = decoded(asRoute(written));
  if (/[*{]/.test(pattern)) {
    // In a route, `?` starts the query, and `/admin/*` is meant to cover every depth.
    const glob = pattern.replaceAll('?', '\\?').replace(/\/\*$/, '/**');
    const matches = picomatch(pattern.startsWith('*') ? [glob, `/${glob}`, `/**/${glob}`] : glob, { dot: true });
    return (route) => [route, route.replace(/[?#].*/s, '')].some((form) => matches(decoded(form)));
  }
  if (pattern === '/') return (route) => /^\/(?:\?|$)/.test(route);
  const stem = pattern.replace(/\/$/, '');
  return (route) => decoded(route).startsWith(stem) && /^(?:$|[/?#&])/.test(decoded(route).slice(stem.length));
}

function asRoute(written: string): string {
  const path = written.replace(/^https?:\/\/[^/]*/i, '');
  return /^[/*]/.test(path) ? path : `/${path}`;
}

function decoded(route: string): string {
  try {
    return decodeURI(route);
  } catch {
    return route;
  }
}
