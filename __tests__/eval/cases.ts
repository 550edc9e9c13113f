import { join } from 'node:path';
import { stringify } from 'yaml';
import { tempFolder } from '../support/folders.js';

/** A file of numbered statements, with some lines replaced. */
export function source(replaced = {}, length = 30) {
  return Array.from({ length }, (_, at) => `${replaced[at + 1] ?? `export const value${at + 1} = ${at + 1};`}\n`).join(
    '',
  );
}

/** The files of a case, below its name. */
export function caseFiles(name, told, files) {
  const all = { 'case.yml': stringify({ version: 1, ...told }), ...files };
  return Object.fromEntries(Object.entries(all).map(([path, text]) => [`${name}/${path}`, text]));
}

export function caseFile(told, files) {
  return join(tempFolder(caseFiles('one', told, files)), 'one/case.yml');
}
