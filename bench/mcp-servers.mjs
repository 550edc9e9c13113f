// The two MCP servers behind one set of calls, each started over stdio with its default settings.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { scratchFolder } from './outrider.mjs';

async function connect(name, args, env = {}) {
  const client = new Client({ name: 'bench', version: '1' });
  const program = { command: process.execPath, args, env, cwd: scratchFolder(), stderr: 'ignore' };
  await client.connect(new StdioClientTransport(program));
  async function call(tool, input = {}) {
    const { content, isError } = await client.callTool({ name: tool, arguments: input }, undefined, {
      timeout: 180_000,
    });
    const text = content.map((part) => part.text ?? '').join('\n');
    if (isError) throw new Error(`${tool} failed in ${name}: ${text}`);
    return text;
  }
  return { name, call, tools: async () => (await client.listTools()).tools, close: () => client.close() };
}

function refIn(snapshot, role, words) {
  const line = snapshot
    .split('\n')
    .find((one) => one.includes(`${role} "`) && one.includes(words) && one.includes('[ref='));
  if (!line) throw new Error(`There is no ${role} "${words}" in:\n${snapshot.slice(0, 1000)}`);
  return /\[ref=(\w+)\]/.exec(line)[1];
}

export async function outriderServer(cli, browser, { account }) {
  const args = [cli, 'mcp', '--browser-path', browser, ...(account ? ['--username', account.username] : [])];
  const { call, ...server } = await connect('Outrider', args, account && { OUTRIDER_PASSWORD: account.password });
  return {
    ...server,
    enter: (url) => call('scout_attach', { url }),
    navigate: (target) => call('scout_navigate', { target }),
    snapshot: () => call('scout_snapshot'),
    refOfLink: async (words) => refIn(await call('scout_snapshot', { find: words }), 'link', words),
    click: (ref) => call('scout_click', { ref }),
    routeIn: (snapshot) => /^Page (\S+)/.exec(snapshot)[1],
  };
}

export async function playwrightServer(folder, browser, { account }) {
  const program = join(folder, 'node_modules/@playwright/mcp/cli.js');
  // It is kept from other hosts by name. Its `--allowed-origins` would cost it the browser's cache.
  const launchOptions = { args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'] };
  const config = join(scratchFolder(), 'config.json');
  writeFileSync(config, JSON.stringify({ browser: { launchOptions } }));
  const flags = ['--headless', '--isolated', '--no-sandbox', '--viewport-size', '1280x800', '--config', config];
  const { call, ...server } = await connect('@playwright/mcp', [program, ...flags, '--executable-path', browser]);
  const snapshot = () => call('browser_snapshot');
  return {
    ...server,
    async enter(url) {
      await call('browser_navigate', { url });
      if (!account) return;
      const form = await snapshot();
      await call('browser_type', { target: refIn(form, 'textbox', 'Username'), text: account.username });
      await call('browser_type', { target: refIn(form, 'textbox', 'Password'), text: account.password, submit: true });
    },
    navigate: (url) => call('browser_navigate', { url }),
    snapshot,
    async refOfLink(words) {
      // Its navigation does not wait for what a script has yet to draw.
      let text = await snapshot();
      for (let tries = 0; tries < 20 && !text.includes(words); tries++) text = await sleep(250).then(snapshot);
      return refIn(text, 'link', words);
    },
    click: (target) => call('browser_click', { target }),
    routeIn: (text) => new URL(/Page URL: (\S+)/.exec(text)[1]).pathname,
  };
}
