import { resolve } from 'node:path';
import { messageOf } from '../../base/setup-error.js';
import { count } from '../../base/text.js';
import type { SourceContext } from '../../source/context.js';
import { Atlas } from './atlas.js';
import { readSourceRoutes } from './read-source.js';

/** The atlas of the app in `working-directory`. Undefined if its source declares no route. */
export async function readAtlas(context: SourceContext, start: string, landed = start): Promise<Atlas | undefined> {
  const { settings, workspace, changedLines, log } = context;
  try {
    const declared = await readSourceRoutes(resolve(settings.workingDirectory ?? '.'), workspace, changedLines);
    if (declared.routes.length === 0) return undefined;
    log.debug(`The source declares ${count(declared.routes.length, 'route')}.`);
    // A server may forward to the app's base path, and a router to its hash.
    const showsBase = landed.includes('#') || (start === '/' && landed.endsWith('/'));
    return new Atlas(declared, showsBase ? landed : start);
  } catch (error) {
    log.warning(`Routes could not be read from the source: ${messageOf(error)}`);
    return undefined;
  }
}
