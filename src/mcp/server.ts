import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import type { CallToolResult, Tool } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { Refusal } from '../base/refusal.js';
import { messageOf } from '../base/setup-error.js';
import { truncate } from '../base/text.js';
import { VERSION } from '../base/version.js';
import { FIXED_FIELDS } from '../findings/report.js';
import { PLAYBOOK } from '../scout/driving/playbook.js';
import type { Reply } from '../scout/driving/reply.js';
import { PAGE_TOOLS } from '../scout/driving/tools.js';
import { attach, onSession, OTHER_TOOLS } from './tools.js';
import type { Call, ServerTool } from './tools.js';
import type { Workbench } from './workbench.js';

const BROWSER_GONE = /Target page, context or browser has been closed/;
const PROGRESS_MS = 2000;
/** 5 MB as base64. A client drops the connection at a message of 10 MiB, and models take less still. */
const MOST_PICTURE_BYTES = 3_750_000;
const INTRODUCTION = 'Begin with scout_attach. scout_crawl finds what code can. End with scout_report.';
const sessionSchema = z.object({ session: z.string().min(1).max(64).default('default') });

/** What a server offers. */
export interface Service {
  tools: readonly ServerTool[];
  metaOf?(session: string, reply: Reply): object;
}

export const AGENT_SERVICE: Service = {
  tools: [
    attach,
    ...PAGE_TOOLS.map((tool) => onSession(tool, ({ bench, session }) => bench.session(session).driver)),
    ...OTHER_TOOLS,
  ],
};

/** `doing` tells what a long call is busy with. */
export function createServer(
  bench: Workbench,
  service: Service,
  doing: () => string | undefined = () => undefined,
): McpServer {
  const { secrets, signal: stopping } = bench.basics;
  const mcp = new McpServer(
    { name: 'outrider', version: VERSION },
    { capabilities: { tools: {} }, instructions: `${PLAYBOOK}\n\n${INTRODUCTION}` },
  );
  // The SDK's own listing spends a third more tokens, in every turn of every conversation.
  mcp.server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: service.tools.map(listed) }));

  const queues = new Map<string, Promise<unknown>>();
  function inTurn(session: string, work: () => Promise<Reply>): Promise<Reply> {
    const result = (queues.get(session) ?? Promise.resolve()).then(work).catch(failure);
    queues.set(session, result);
    return result;
  }

  mcp.server.setRequestHandler(CallToolRequestSchema, async ({ params }, extra): Promise<CallToolResult> => {
    const { name, arguments: given = {}, _meta: { progressToken } = {} } = params;
    let progress = 0;
    const ticker = setInterval(() => {
      if (progressToken === undefined) return;
      const message = secrets.redact(doing() ?? `Running ${name}.`);
      const notification = { progressToken, progress: ++progress, message };
      extra.sendNotification({ method: 'notifications/progress', params: notification }).catch(() => {});
    }, PROGRESS_MS);
    const session = sessionSchema.safeParse(given).data?.session ?? '';
    const call = { bench, session, signal: AbortSignal.any([extra.signal, stopping]) };
    const reply = await inTurn(session, () => dispatch(service, name, given, call));
    clearInterval(ticker);

    const meta = service.metaOf?.(session, reply);
    return {
      content: [
        { type: 'text', text: secrets.redact(reply.text).replace(/\p{Surrogate}/gu, '') },
        ...(reply.image ? [pictureOf(reply.image)] : []),
      ],
      ...(reply.isError && { isError: true }),
      ...(meta && { _meta: { ...secrets.redactData(meta, FIXED_FIELDS) } }),
    };
  });
  return mcp;
}

function pictureOf(png: Uint8Array): CallToolResult['content'][number] {
  return png.length > MOST_PICTURE_BYTES
    ? { type: 'text', text: 'The picture is too large to send. Capture a smaller element.' }
    : { type: 'image', mimeType: 'image/png', data: Buffer.from(png).toString('base64') };
}

function dispatch({ tools }: Service, name: string, given: object, call: Call): Promise<Reply> {
  const tool = tools.find((one) => one.name === name);
  if (!tool) throw new Error(`There is no such tool. The tools are: ${tools.map((one) => one.name).join(', ')}.`);
  sessionSchema.parse(given);
  // It may have been cancelled while it waited for its session.
  call.signal.throwIfAborted();
  return tool.run(call, tool.input.parse(given));
}

function failure(error: unknown): Reply {
  const cause = error instanceof z.ZodError ? `The arguments do not fit:\n${z.prettifyError(error)}` : messageOf(error);
  // Playwright adds the browser's whole command line.
  const text = BROWSER_GONE.test(cause) ? 'The browser stopped. Navigate to the page again, and repeat this.' : cause;
  return { text: truncate(text, 2000), isError: true, isRefused: error instanceof Refusal };
}

function listed({ name, description, input, onlyLooks }: ServerTool): Tool {
  const { properties, required } = z.toJSONSchema(input, { io: 'input' });
  return {
    name,
    description,
    inputSchema: {
      type: 'object',
      properties: { ...properties, session: { type: 'string' } },
      ...(required && { required }),
    },
    ...(onlyLooks && { annotations: { readOnlyHint: true } }),
  };
}
