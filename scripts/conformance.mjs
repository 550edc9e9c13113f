// Reads each report in a folder, and compares the counts with the folder's expected.json.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compile } from './compile.mjs';

const [given] = process.argv.slice(2);
if (!given) throw new Error('Name a folder that holds test reports and an expected.json.');
const folder = resolve(given);
const expected = Object.entries(JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8')));

await compile(async (build) => {
  const { readReports } = await import(pathToFileURL(join(build, 'src/verify/reports/read.js')).href);
  let matched = 0;
  for (const [name, wanted] of expected) {
    const { tests, problems } = await readReports(folder, [join(folder, name)]);
    // A count of null stands for a file that cannot be counted.
    const wrong = Object.keys(tests).filter((key) => wanted[key] !== null && wanted[key] !== tests[key]);
    if (wrong.length === 0) matched++;
    for (const key of wrong) console.log(`${name}: ${key} is ${tests[key]}, not ${wanted[key]}. ${problems.join(' ')}`);
  }
  console.log(`${matched} of ${expected.length} reports match.`);
  if (matched === 0 || matched < expected.length) process.exitCode = 1;
});
