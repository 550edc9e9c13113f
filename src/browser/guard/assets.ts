import type { IncomingMessage } from 'node:http';
import type { HeaderList } from './headers.js';
import type { WireRequest } from './types.js';

const FILE = /\.(?:[cm]?[jt]sx?|vue|svelte|css|woff2?|ttf|otf|svg|png|jpe?g|gif|webp|avif|ico)$/i;
const MEDIA_TYPE = /^(?:(?:text|application)\/(?:x-)?javascript|text\/css|font\/|image\/)/i;

/** A file that is the same for every visit. What a script fetches is data, whatever its name. */
export function isAsset(
  { method, url, headers: asked }: WireRequest,
  { statusCode, headers }: IncomingMessage,
): boolean {
  if (method !== 'GET' || statusCode !== 200 || asked['sec-fetch-dest'] === 'empty') return false;
  if (headers['set-cookie'] || /no-store|private/i.test(headers['cache-control'] ?? '')) return false;
  return FILE.test(url.pathname) && MEDIA_TYPE.test(headers['content-type'] ?? '');
}

/** Lets the browser keep a file. Development servers forbid that, and the scout loads each page many times. */
export function keepable(headers: HeaderList): HeaderList {
  const others = headers.filter(([name]) => !/^(?:cache-control|pragma|expires|age)$/i.test(name));
  return [...others, ['Cache-Control', 'max-age=3600']];
}
