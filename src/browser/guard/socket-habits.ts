import { z } from 'zod';
import { jsonIn } from '../../base/lenient.js';
import type { WireRequest } from './types.js';

const MOST_REMEMBERED = 200;
const HOT_RELOAD = /vite-(?:hmr|ping)|webpack[-_]hmr|\/_next\/|\/ng-cli-ws|livereload|\/browser-sync\//i;
const BEAT = /^(?:ping|pong|heart[-_]?beat|hb|keep[-_]?alive|ka|connection_init)$/i;
/** Socket.IO's upkeep and namespaces, STOMP's beat and subscriptions, SignalR's ping in both forms, and MQTT's. */
const UPKEEP =
  // oxlint-disable-next-line no-control-regex -- these protocols are written with control characters
  /^(?:\s*$|[1-6](?:probe)?$|4[01](?:$|[/{])|(?:UN)?SUBSCRIBE\n|\{"type":6\}\x1e$|\x02\x91\x06$|\xc0\x00$)/;
const VERB_KEYS = ['type', 'event', 'action', 'op', 'command', 'method', 'msg'];
const NUMBERED_VERB = new RegExp(`"(?:${VERB_KEYS.join('|')}|opcode|cmd)":\\s*\\d+|^\\[\\d+`, 'g');

const phoenix = z.tuple([
  z.unknown(),
  z.unknown(),
  z.string(),
  z.enum(['heartbeat', 'phx_join', 'phx_leave']),
  z.unknown(),
]);
const actionCable = z.object({ command: z.enum(['subscribe', 'unsubscribe']), identifier: z.string() });
const graphqlRead = z.object({
  type: z.enum(['subscribe', 'start']),
  payload: z.object({ query: z.string().refine((query) => !/\bmutation\b/.test(query)) }),
});
const graphqlEnd = z.strictObject({ type: z.enum(['complete', 'stop']), id: z.string() });
const subscription = z.union([phoenix, actionCable, graphqlRead, graphqlEnd]);

/** Whether a handshake opens a development server's own socket. */
export function isHotReload({ url, headers }: WireRequest): boolean {
  return HOT_RELOAD.test(`${url.pathname} ${headers['sec-websocket-protocol'] ?? ''}`);
}

/** What one socket says when nobody touches the page, by which the rest is known to be an action's doing. */
export class SocketHabits {
  readonly #said = new Set<string>();
  /** For each shape, the numbers of its first message, with `undefined` where a later one had another. */
  readonly #steadyByShape = new Map<string, (string | undefined)[]>();

  learn(message: string | undefined): void {
    if (message === undefined || this.#said.size >= MOST_REMEMBERED) return;
    this.#said.add(message);
    const { shape, numbers } = partsOf(message);
    const steady = this.#steadyByShape.get(shape) ?? numbers;
    this.#steadyByShape.set(
      shape,
      steady.map((number, index) => (number === numbers[index] ? number : undefined)),
    );
  }

  isRoutine(message: string | undefined): boolean {
    if (message === undefined) return false;
    if (isUpkeep(message) || this.#said.has(message)) return true;
    const { shape, numbers } = partsOf(message);
    const steady = this.#steadyByShape.get(shape);
    return steady?.every((number, index) => number === undefined || number === numbers[index]) ?? false;
  }
}

/** A beat may carry a counter or the time. A number that is the message's verb belongs to its shape. */
function partsOf(message: string): { shape: string; numbers: string[] } {
  const verbs = message.match(NUMBERED_VERB) ?? [];
  return { shape: [message.replace(/\d+/g, '0'), ...verbs].join(' '), numbers: message.match(/\d+/g) ?? [] };
}

function isUpkeep(message: string): boolean {
  if (UPKEEP.test(message) || BEAT.test(message)) return true;
  const content = jsonIn(message);
  const fields = z.record(z.string(), z.unknown()).safeParse(content).data ?? {};
  const verb = VERB_KEYS.map((key) => fields[key]).find((value) => typeof value === 'string') ?? content;
  return (typeof verb === 'string' && BEAT.test(verb)) || subscription.safeParse(content).success;
}
