import { isUtf8 } from 'node:buffer';

/** What a byte that is not UTF-8 decodes to. */
export const LOST_LETTER = '\uFFFD';
export const NOT_UTF8 = 'is not saved as UTF-8, so its accented letters cannot be read. Save it as UTF-8';

/** False for a file in an older encoding, such as the one that Windows calls ANSI. */
export function isUnicode(bytes: Uint8Array): boolean {
  return isUtf8(bytes) || !decodeText(bytes).includes(LOST_LETTER);
}

/** Reads text as editors save it: UTF-8, or UTF-16 with a byte order mark. The mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  return new TextDecoder().decode(bytes);
}
