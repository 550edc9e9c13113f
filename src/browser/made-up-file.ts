const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==';
const TEXTS = new Map([
  ['csv', { mimeType: 'text/csv', text: 'name,amount\nSample,1\n' }],
  ['json', { mimeType: 'application/json', text: '{}' }],
  ['pdf', { mimeType: 'application/pdf', text: '%PDF-1.4\n%%EOF\n' }],
]);
const IMAGES = new Map([
  ['png', 'image/png'],
  ['jpg', 'image/jpeg'],
  ['jpeg', 'image/jpeg'],
  ['gif', 'image/gif'],
  ['webp', 'image/webp'],
]);

/** A small file of the kind that its name says. Browsers tell an image's format from its content. */
export function madeUpFile(name: string): { name: string; mimeType: string; buffer: Buffer } {
  const extension = name.slice(name.lastIndexOf('.') + 1).toLowerCase();
  const image = IMAGES.get(extension);
  if (image) return { name, mimeType: image, buffer: Buffer.from(PIXEL, 'base64') };
  const { mimeType, text } = TEXTS.get(extension) ?? { mimeType: 'text/plain', text: 'Sample\n' };
  return { name, mimeType, buffer: Buffer.from(text) };
}
