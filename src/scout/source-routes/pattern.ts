/** A page that the source declares. */
export interface SourceRoute {
  /** Each is a literal, or `:name` for a parameter. `:name?` may be left out, and `:name+` and `:name*` take the rest. */
  segments: string[];
  /** The page's own files and those of its layouts. */
  files: string[];
  /** Where a table of routes declares it. */
  declared?: { file: string; line: number };
}

export function patternOf({ segments }: SourceRoute): string {
  return `/${segments.join('/')}`;
}

/** The path at which the page can be opened with no parameter made up, if there is one. */
export function plainPathOf({ segments }: SourceRoute): string | undefined {
  const needed = segments.filter((segment) => !isOptional(segment));
  return needed.some(isParameter) ? undefined : `/${needed.map(encodeSegment).join('/')}`;
}

export function matches({ segments }: SourceRoute, path: string): boolean {
  const words = path.split('/').filter(Boolean);
  // Every count of words that the segments so far can have taken, so that nothing is tried twice.
  let taken = new Set([0]);
  for (const segment of segments) {
    const next = new Set(isOptional(segment) ? taken : []);
    for (const count of taken) {
      if (count >= words.length) continue;
      if (!isParameter(segment) && encodeSegment(segment) !== words[count]) continue;
      const most = isParameter(segment) && /[*+]$/.test(segment) ? words.length : count + 1;
      for (let end = count + 1; end <= most; end++) next.add(end);
    }
    taken = next;
  }
  return taken.has(words.length);
}

/** A file or folder name in the bracket notation of Next.js, Nuxt, SvelteKit and Astro. */
export function bracketSegment(name: string): string {
  if (!name.includes('[')) return name;
  const parameter = /\w+/.exec(name.slice(name.indexOf('[')))?.[0] ?? 'id';
  if (name.startsWith('[[')) return `:${parameter}${name.startsWith('[[...') ? '*' : '?'}`;
  return `:${parameter}${name.startsWith('[...') ? '+' : ''}`;
}

/** A path in the colon notation of React Router, Vue Router and Angular. */
export function colonSegments(path: string): string[] {
  return path
    .slice(0, 500)
    .replace(/\([^()]*\)/g, (expression) => (expression === '(.*)' ? '*' : ''))
    .split('/')
    .filter(Boolean)
    .map((name) => {
      if (name.startsWith('*')) return ':rest*';
      if (!name.includes(':')) return name.replace(/\?$/, '');
      return `:${/:(\w+)/.exec(name)?.[1] ?? 'id'}${/[?*+]$/.exec(name)?.[0] ?? ''}`;
    });
}

function isParameter(segment: string): boolean {
  return segment.startsWith(':');
}

function isOptional(segment: string): boolean {
  return isParameter(segment) && /[?*]$/.test(segment);
}

function encodeSegment(segment: string): string {
  return new URL(`http://app/${segment.replace(/[?#\\]/g, encodeURIComponent)}`).pathname.slice(1);
}
