import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { CallToolResultSchema } from '@modelcontextprotocol/sdk/types.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { VERSION } from '../base/version.js';
import type { Part, ToolSpec } from '../model/messages.js';
import { NEWS_KEY, newsSchema } from '../scout/driving/lane-protocol.js';
import type { News } from '../scout/driving/lane-protocol.js';
import type { ServerEnd } from './child.js';

/** Counted from the server's last sign of progress. */
const SILENCE_MS = 120_000;
/** A cancelled run cannot wait longer. The SDK goes on to signal a server that lingers. */
const CLOSING_MS = 1500;

export interface ToolResult {
  parts: Part[];
  text: string;
  failed: boolean;
  news: News | undefined;
}

/** The lanes' one connection to the MCP server. */
export class Connection {
  /** Without `session`, which is not the model's to choose. */
  tools: ToolSpec[] = [];
  readonly #end: ServerEnd;
  readonly #client = new Client({ name: 'outrider-lanes', version: VERSION });
  readonly #lost = new AbortController();
  #closing: Promise<void> | undefined;

  constructor(end: ServerEnd) {
    this.#end = end;
    // oxlint-disable-next-line unicorn/prefer-add-event-listener -- the SDK has only this
    this.#client.onclose = () => this.#lost.abort();
  }

  /** Aborts when the connection ends. */
  get lost(): AbortSignal {
    return this.#lost.signal;
  }

  async connect(signal: AbortSignal): Promise<void> {
    await this.#client.connect(this.#end.transport, { signal: AbortSignal.any([signal]) });
    const { tools } = await this.#client.listTools(undefined, { signal: AbortSignal.any([signal]) });
    this.tools = tools.map(({ name, description = '', inputSchema }) => {
      const { session: _session, ...properties } = inputSchema.properties ?? {};
      return { name, description, schema: { ...inputSchema, properties } };
    });
  }

  async call(session: string, name: string, input: object, signal: AbortSignal): Promise<ToolResult> {
    const result = await this.#client.request(
      { method: 'tools/call', params: { name, arguments: { ...input, session } } },
      CallToolResultSchema,
      // The SDK never removes its listener, so each call gets a signal of its own.
      { signal: AbortSignal.any([signal]), timeout: SILENCE_MS, resetTimeoutOnProgress: true, onprogress: () => {} },
    );
    const parts = result.content.flatMap(partOf);
    return {
      parts,
      text: parts.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n'),
      failed: result.isError === true,
      news: newsSchema.optional().parse(result['_meta']?.[NEWS_KEY]),
    };
  }

  /** A file that one of its findings names. */
  read(path: string): Promise<Uint8Array | undefined> {
    return readFile(join(this.#end.folder, path)).catch(() => undefined);
  }

  close(): Promise<void> {
    return (this.#closing ??= Promise.race([this.#client.close(), sleep(CLOSING_MS, undefined, { ref: false })])
      .finally(() => this.#end.dispose())
      .catch(() => {}));
  }
}

function partOf(content: CallToolResult['content'][number]): Part | [] {
  if (content.type === 'text') return { type: 'text', text: content.text };
  if (content.type !== 'image') return [];
  return {
    type: 'image',
    mediaType: content.mimeType === 'image/png' ? 'image/png' : 'image/jpeg',
    base64: content.data,
  };
}
