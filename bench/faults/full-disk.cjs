// Preloaded into a run. While the file FULL_DISK exists, Node may write as many more bytes as that file says. The write
// that passes the limit is cut short, as on a real disk, and fails with ENOSPC like all after it. No real disk fills.
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');

const flag = process.env.FULL_DISK;
const { writeFileSync } = fs;
let written = 0;

function room() {
  return fs.existsSync(flag) ? Math.max(0, Number(fs.readFileSync(flag, 'utf8')) - written) : Infinity;
}

function noSpace() {
  writeFileSync(`${flag}.met`, '');
  return Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC', errno: -28 });
}

function spend(path, data, options) {
  const left = room();
  if (left === Infinity) return;
  const bytes = Buffer.from(data);
  written += bytes.length;
  if (bytes.length <= left) return;
  // The stand-in's runner throws at half an output, and the step's log would be lost with it.
  if (typeof path === 'string' && path !== process.env.GITHUB_OUTPUT)
    writeFileSync(path, bytes.subarray(0, left), options);
  throw noSpace();
}

function spendOnFolder(path) {
  if (room() === 0 && !fs.existsSync(path)) throw noSpace();
}

function guard(name, check) {
  const [now, later] = [fs[`${name}Sync`], fs.promises[name]];
  fs[`${name}Sync`] = (...args) => {
    check(...args);
    return now(...args);
  };
  fs.promises[name] = async (...args) => {
    check(...args);
    return later(...args);
  };
}

// `appendFileSync` calls `writeFileSync`.
guard('writeFile', spend);
guard('mkdir', spendOnFolder);
guard('mkdtemp', spendOnFolder);
const { appendFile } = fs.promises;
fs.promises.appendFile = async (path, data, options) => {
  spend(path, data, { flag: 'a' });
  return appendFile(path, data, options);
};
syncBuiltinESMExports();
