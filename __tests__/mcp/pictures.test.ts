import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { Secrets } from '../../src/base/secrets.js';
import { createServer } from '../../src/mcp/server.js';

test('a picture that would overflow a client is left out, and the text still arrives', async () => {
  const bench = { basics: { secrets: new Secrets(), signal: new AbortController().signal } };
  const run = async (_call, { bytes }) => ({ text: 'Saved.', image: new Uint8Array(bytes) });
  const tools = [{ name: 'picture', description: '', input: z.object({ bytes: z.number() }), run }];
  const [near, far] = InMemoryTransport.createLinkedPair();
  await createServer(bench as never, { tools }).connect(far);
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(near);
  onTestFinished(() => client.close());
  const sent = async (bytes) => (await client.callTool({ name: 'picture', arguments: { bytes } })).content;

  expect(await sent(1000)).toMatchObject([{ text: 'Saved.' }, { type: 'image' }]);
  const large = await sent(8_000_000);
  expect(large.map(({ type }) => type)).toEqual(['text', 'text']);
  expect(large[1].text).toContain('too large');
});
