import type { TraceMap } from '@jridgewell/trace-mapping';
import { memo } from '../base/memo.js';
import type { Served } from './served.js';
import { parseInlineMap } from './source-map.js';

const MAX_SCRIPTS = 30;
const MAP_COMMENT = 'sourceMappingURL=';

/**
 * In development webpack runs each module through `eval`, under a name that cannot be fetched.
 * The module and its map are one line of one of the page's scripts.
 */
export function evaluatedMapFinder(served: Served): (module: string, page: string) => Promise<TraceMap | undefined> {
  const mapsOn = memo((page: string) =>
    memo(async (module: string) => {
      for (const url of scriptsOf((await served.text(page)) ?? '', page)) {
        const uri = inlineMapOf(module, (await served.text(url)) ?? '');
        if (uri) return parseInlineMap(uri, url);
      }
      return undefined;
    }),
  );
  return (module, page) => mapsOn(page)(module);
}

function scriptsOf(html: string, page: string): string[] {
  return [...html.matchAll(/<script\b[^<>]{0,500}?\ssrc=["']?([^\s"'<>]+)/gi)]
    .map(([, source = '']) => source.replaceAll('&amp;', '&'))
    .filter((source) => URL.canParse(source, page))
    .map((source) => new URL(source, page).href)
    .slice(0, MAX_SCRIPTS);
}

function inlineMapOf(module: string, script: string): string | undefined {
  const end = script.indexOf(`sourceURL=${module}\\n`);
  if (end === -1) return undefined;
  const line = script.slice(script.lastIndexOf('\n', end) + 1, end);
  return /^data:[^\\]+/.exec(line.split(MAP_COMMENT).at(-1) ?? '')?.[0];
}
