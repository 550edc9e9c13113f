// Reads what a run left behind: in its folder, on GitHub and at the model.
import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { filesUnder } from '../../scripts/fresh-bundle.mjs';

export const textOf = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '');

/** The events that are whole. */
export function journalOf(out) {
  return textOf(join(out, 'journal.jsonl'))
    .split('\n')
    .flatMap((line) => {
      try {
        return JSON.parse(line);
      } catch {
        return [];
      }
    });
}

/** A text with what its base64 holds, since ledgers and SARIF uploads are packed. */
export function unpacked(text) {
  const packed = (text.match(/[\w+/-]{40,}/g) ?? []).map((run) => Buffer.from(run, 'base64'));
  const inner = packed.flatMap((bytes) =>
    [(plain) => plain, brotliDecompressSync, gunzipSync].flatMap((unpack) => {
      try {
        return unpack(bytes).toString('latin1');
      } catch {
        return [];
      }
    }),
  );
  return [text, ...inner].join('\n');
}

/** By the name of the place. The raw log, because the runner's own masking must not be what saves it. */
export function textsOfStep({ rawLog, outputs, summary }, out) {
  const files = existsSync(out) ? filesUnder(out) : [];
  return {
    log: rawLog.replace(/^::add-mask::.*$/gm, ''),
    outputs: JSON.stringify(outputs),
    'job summary': summary,
    ...Object.fromEntries(files.map((file) => [relative(out, file), textOf(file)])),
  };
}

export function textsSent(github, model) {
  const artifactFiles = github.artifacts.flatMap((artifact) => Object.entries(github.filesOf(artifact)));
  return Object.fromEntries([
    ...github.requests.map(({ method, path, query, body }, index) => [
      `request ${index}, ${method} ${path}`,
      JSON.stringify([path, query, body]),
    ]),
    ...artifactFiles.map(([path, bytes], index) => [`artifact file ${index}, ${path}`, bytes.toString()]),
    ...model.requests.map(({ body }, index) => [`model request ${index}`, JSON.stringify(body)]),
  ]);
}
