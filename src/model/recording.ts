import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { appendFile, mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { z } from 'zod';
import { decodeText } from '../base/decode.js';
import { jsonIn } from '../base/lenient.js';
import type { Secrets } from '../base/secrets.js';
import { messageOf, SetupError } from '../base/setup-error.js';
import { readFileUpTo } from '../system/read-file.js';
import type { Endpoint, ModelContext } from './caller.js';
import { withoutFenceCodes } from './fence.js';
import { ENDINGS } from './messages.js';
import type { ModelRequest, Reply } from './messages.js';

const RECORDING_VERSION = 1;
const LARGEST_MB = 200;

const headSchema = z.object({ version: z.literal(RECORDING_VERSION), model: z.string() });
const amount = z.number().nonnegative();
const entrySchema = z.object({
  request: z.string(),
  reply: z.object({
    ending: z.enum(ENDINGS),
    reason: z.string().optional(),
    text: z.string(),
    calls: z.array(z.object({ id: z.string(), name: z.string(), arguments: z.string() })),
    tokens: z.object({ input: amount, cacheRead: amount, cacheWrite: amount, output: amount }).optional(),
  }),
});

/** Adds each reply to a file of JSON lines, under a hash of its request. Neither prompts nor thinking are stored. */
export async function recorded(endpoint: Endpoint, file: string, { log, secrets }: ModelContext): Promise<Endpoint> {
  try {
    await mkdir(dirname(file), { recursive: true });
    const earlier = existsSync(file) ? textOf(file) : '';
    if (earlier && !headSchema.safeParse(jsonIn(earlier.split('\n', 1)[0])).success) {
      throw new Error('it holds something other than a recording');
    }
    await writeFile(file, `${JSON.stringify({ version: RECORDING_VERSION, model: endpoint.model })}\n`);
  } catch (error) {
    throw new SetupError(`Cannot record to ${file}: ${messageOf(error)}. Choose another file for \`record-replies\`.`);
  }
  return {
    ...endpoint,
    async provider(request, signal) {
      const reply = await endpoint.provider(request, signal);
      const entry = { request: fingerprint(request), reply: storable(reply, secrets) };
      await appendFile(file, `${JSON.stringify(entry)}\n`).catch((error: unknown) =>
        log.warning(`A reply could not be recorded: ${messageOf(error)}`),
      );
      return reply;
    },
  };
}

function textOf(file: string): string {
  return decodeText(readFileUpTo(file, LARGEST_MB));
}

/** Arguments are redacted as data, since a mask laid over their text could swallow an escape and break the JSON. */
function storable(reply: Reply, secrets: Secrets): object {
  const calls = reply.calls.map((call) => {
    const input = jsonIn(call.arguments);
    const clean = input === undefined ? secrets.redact(call.arguments) : JSON.stringify(secrets.redactData(input));
    return { ...call, arguments: clean };
  });
  return secrets.redactData({ ...reply, calls, echo: undefined }, new Set(['ending', 'arguments']));
}

/** Answers each request with the reply that was recorded for it, in whatever order they come. */
export function playedBack(file: string): Endpoint {
  let text: string;
  try {
    text = textOf(file);
  } catch (error) {
    throw new SetupError(`Cannot read ${file}: ${messageOf(error)}. Check \`play-replies\`.`);
  }
  const [first, ...lines] = text.split('\n');
  const head = headSchema.safeParse(jsonIn(first)).data;
  if (!head) throw new SetupError(`${file} is not a recording of this version. Make one with \`record-replies\`.`);

  const replies = new Map<string, Reply[]>();
  // A killed run leaves half a line, which costs only that reply.
  for (const entry of lines.flatMap((line) => entrySchema.safeParse(jsonIn(line)).data ?? [])) {
    const echo = entry.reply.text || entry.reply.calls.length > 0 ? [entry.reply.text] : [];
    replies.set(entry.request, [...(replies.get(entry.request) ?? []), { ...entry.reply, echo }]);
  }
  return {
    model: head.model,
    provider(request) {
      const reply = replies.get(fingerprint(request))?.shift();
      return reply ? Promise.resolve(reply) : Promise.reject(new Error(`${file} has no reply to this request`));
    },
    explain: (thrown) => ({
      kind: 'rejected',
      message: `${messageOf(thrown)}. What the model is shown has changed, so record it again with \`record-replies\`.`,
    }),
  };
}

/** Covers our side of the conversation, less the ports of local addresses, which differ in every run, and the fences' codes, which hash them. */
function fingerprint({ system, tools, messages }: ModelRequest): string {
  const said = messages.flatMap((message) =>
    message.role === 'user' ? [...message.results.flatMap(({ parts }) => parts), ...message.parts] : [],
  );
  // Screenshots of one page differ from machine to machine.
  const texts = said.map((part) => (part.type === 'text' ? part.text : part.type));
  const steady = JSON.stringify([system, tools, texts]).replace(/(localhost|127\.0\.0\.1):\d+/g, '$1');
  return createHash('sha256').update(withoutFenceCodes(steady)).digest('hex');
}
