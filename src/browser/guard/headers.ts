import type { IncomingMessage } from 'node:http';

/** Chromium's own limit. Node's default of 16 kB is less than a large cookie jar or policy needs. */
export const MAX_HEADER_BYTES = 256 * 1024;

const HOP_BY_HOP = new Set(['connection', 'keep-alive', 'proxy-connection', 'transfer-encoding', 'trailer', 'upgrade']);
const NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const VALUE = /^[\t\x20-\x7e\x80-\xff]*$/;

export type HeaderList = [name: string, value: string][];

export function isSendable(name: string, value: string): boolean {
  return NAME.test(name) && VALUE.test(value);
}

/** The headers that a proxy passes on, in their order and spelling. */
export function endToEndHeaders({ rawHeaders, headers }: IncomingMessage): HeaderList {
  const list: HeaderList = [];
  for (let index = 0; index < rawHeaders.length; index += 2) {
    const [name = '', value = ''] = rawHeaders.slice(index, index + 2);
    const lower = name.toLowerCase();
    const overruled = lower === 'content-length' && headers['transfer-encoding'] !== undefined;
    if (!HOP_BY_HOP.has(lower) && !overruled && isSendable(name, value)) list.push([name, value]);
  }
  return list;
}
