import { FlattenMap, traceSegment } from '@jridgewell/trace-mapping';
import type { TraceMap } from '@jridgewell/trace-mapping';
import { z } from 'zod';
import { percentDecoded } from '../base/lenient.js';
import { isDependency } from './file-kinds.js';
import type { Served } from './served.js';
import { normalised } from './source-file.js';

/** Further than this from the last mapping lies code that the map does not cover. */
const MAX_UNMAPPED_COLUMNS = 200;
const MAP_COMMENT = /\/[/*][#@] ?sourceMappingURL=([^\s'"`*]+)/g;

const MAX_GENERATED_LINES = 2_000_000;

const plainMapSchema = z.object({
  version: z.literal(3),
  mappings: z.string(),
  sources: z.array(z.string().nullable()),
  sourceRoot: z.string().nullish(),
  sourcesContent: z.array(z.string().nullable()).nullish(),
  ignoreList: z.array(z.int()).optional(),
  x_google_ignoreList: z.array(z.int()).optional(),
});
const sectionedMapSchema = z.object({
  version: z.literal(3),
  get sections() {
    const offset = z.object({ line: z.int().max(MAX_GENERATED_LINES), column: z.int() });
    return z.array(z.object({ offset, map: z.union([sectionedMapSchema, plainMapSchema]) }));
  },
});
const mapSchema = z.union([sectionedMapSchema, plainMapSchema]);

/** Where a source map says that some generated code came from. */
export interface Origin {
  /** As the bundler wrote it, less any scheme and query. Only its end is likely to match a repository path. */
  path: string;
  line: number;
  column: number;
  content: string | undefined;
  isDependency: boolean;
}

export async function loadSourceMap(served: Served, url: string): Promise<TraceMap | undefined> {
  const script = await served.text(url);
  if (script === undefined) return undefined;
  const named = mapNamedBy(script);
  if (named?.startsWith('data:')) return parseInlineMap(named, url);
  if (named === undefined && (await served.file(url))) return undefined;
  // A "hidden" map lies beside its script, which does not name it.
  const reference = named ?? `${new URL(url).pathname}.map`;
  if (!URL.canParse(reference, url)) return undefined;
  const mapUrl = new URL(reference, url).href;
  return parseMap(await served.text(mapUrl), mapUrl);
}

/** Only a comment on the last lines is the script's own: others belong to what it bundles or generates. */
function mapNamedBy(script: string): string | undefined {
  const last = [...script.matchAll(MAP_COMMENT)].at(-1);
  if (!last) return undefined;
  const rest = script.slice(last.index + last[0].length).split('\n');
  return rest.every((line) => /^(?:$|\/\/|\*\/$)/.test(line.trim())) ? last[1] : undefined;
}

export function parseInlineMap(uri: string, url: string): TraceMap | undefined {
  const comma = uri.indexOf(',');
  const data = uri.slice(comma + 1);
  const isBase64 = uri.slice(0, comma).endsWith(';base64');
  return parseMap(isBase64 ? Buffer.from(data, 'base64').toString() : percentDecoded(data), url);
}

function parseMap(json: string | undefined, url: string): TraceMap | undefined {
  if (json === undefined) return undefined;
  try {
    const map = json.replace(/^\)\]\}'.*/, '');
    return mapSchema.safeParse(JSON.parse(map)).success ? new FlattenMap(map, url) : undefined;
  } catch {
    return undefined;
  }
}

/** Lines and columns start at 1. */
export function originOf(map: TraceMap, line: number, column: number): Origin | undefined {
  const segment = traceSegment(map, line - 1, column - 1);
  if (!segment || segment.length === 1 || column - segment[0] > MAX_UNMAPPED_COLUMNS) return undefined;
  const [, index, sourceLine, sourceColumn] = segment;
  const source = map.resolvedSources[index];
  if (source === undefined) return undefined;
  const path = percentDecoded(source.replace(/^[\w-]{2,30}:\/\/[^/]*/, '').replace(/\?.*/s, '')).replaceAll('\\', '/');
  const content = map.sourcesContent?.[index];
  return {
    path,
    line: sourceLine + 1,
    column: sourceColumn + 1,
    content: typeof content === 'string' ? normalised(content) : undefined,
    isDependency: isDependency(path) || (map.ignoreList?.includes(index) ?? false),
  };
}
