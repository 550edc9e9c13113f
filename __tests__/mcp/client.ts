import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { onTestFinished } from 'vitest';
import { actionFolder } from '../support/bundle.js';
import { tempFolder } from '../support/folders.js';

/** A real client on the bundle's server. `problems` collects whatever on stdout was not the protocol. */
export async function connect(flags: string[] = [], env = {}) {
  const cwd = tempFolder();
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [join(actionFolder(), 'dist/cli.js'), 'mcp', ...flags],
    cwd,
    env: { ...process.env, ...env },
    stderr: 'ignore',
  });
  const client = new Client({ name: 'test', version: '1' });
  const problems: Error[] = [];
  client.onerror = (error) => problems.push(error);
  await client.connect(transport);
  onTestFinished(() => client.close());

  async function call(tool, input = {}, options = {}) {
    const result = await client.callTool({ name: `scout_${tool}`, arguments: input }, undefined, {
      timeout: 200_000,
      ...options,
    });
    const [{ text }, image] = result.content as { text: string; data?: string }[];
    return { text, image: image?.data, isError: result.isError === true };
  }
  const say = async (tool, input = {}) => (await call(tool, input)).text;
  return { client, transport, cwd, problems, call, say };
}

export function refOf(text, name) {
  return /\[ref=(e\d+)\]/.exec(text.split('\n').find((line) => line.includes(`"${name}"`)) ?? '')?.[1];
}
