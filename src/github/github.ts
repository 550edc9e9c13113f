import type { Log } from '../base/log.js';
import { createClient } from './client.js';
import { codeScanning } from './code-scanning.js';
import { commentWrites } from './comments.js';
import { conversationReads } from './conversation.js';
import { people } from './people.js';
import { pullTextReads } from './pull-text.js';
import { objectReads } from './objects.js';
import { pullReads } from './pulls.js';
import { runReads } from './runs.js';
import type { Target } from './target.js';

export type GitHub = ReturnType<typeof connect>;

/** Everything Outrider asks of one repository. No request is made until a method is called. */
export function connect(target: Target, token: string, log: Log) {
  const client = createClient(target, token, log);
  return {
    ...pullReads(client),
    ...objectReads(client),
    ...pullTextReads(client),
    ...conversationReads(client),
    ...commentWrites(client),
    ...codeScanning(client),
    ...people(client),
    ...runReads(client),
  };
}
