import { jsonIn } from '../../base/lenient.js';
import type { WireRequest } from './types.js';

export type Field = [name: string, value: string];

/** The named values of a request: its query, and the top level of a form or JSON body. */
export function fieldsOf({ url, headers, body }: WireRequest): Field[] {
  const type = headers['content-type']?.toLowerCase() ?? '';
  const text = body.toString();
  if (type.startsWith('application/x-www-form-urlencoded')) return [...url.searchParams, ...new URLSearchParams(text)];
  return [...url.searchParams, ...(type.startsWith('multipart/') ? multipartFields(text) : jsonFields(text))];
}

/** The methods that a request asks the server to use in place of its own, in upper case. */
export function methodOverrides(request: WireRequest): string[] {
  const inHeaders = ['x-http-method-override', 'x-http-method', 'x-method-override'].flatMap(
    (name) => request.headers[name] ?? [],
  );
  const inFields = fieldsOf(request).flatMap(([name, value]) => (name.toLowerCase() === '_method' ? value : []));
  return [...inHeaders, ...inFields].map((method) => method.trim().toUpperCase()).filter(Boolean);
}

function multipartFields(text: string): Field[] {
  const parts = text.matchAll(/; name="([^"\r\n]{1,100})"\r\n\r\n([^\r\n]{0,200})/g);
  return Array.from(parts, ([, name = '', value = '']) => [name, value]);
}

function jsonFields(text: string): Field[] {
  return [jsonIn(text)]
    .flat()
    .flatMap((item): [string, unknown][] => (typeof item === 'object' && item ? Object.entries(item) : []))
    .flatMap(([name, value]) => [value].flat().map((item): [string, unknown] => [name, item]))
    .flatMap(([name, value]): Field[] =>
      typeof value === 'string' || typeof value === 'number' ? [[name, String(value)]] : [],
    );
}
