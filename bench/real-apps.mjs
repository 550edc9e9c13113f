// Apps that Outrider's authors did not write, on the loopback address. Each stops when this process ends.
import { execFileSync, execSync, spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lookup } from 'mrmime';
import { listen, scratchFolder } from './outrider.mjs';

export const MANUAL = '/usr/share/doc/python3.11/html';
const [USERS, MAILS] = [40, 50];

/** Into a temporary folder, without install scripts. */
export function installPackages(...names) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'package.json'), '{}');
  execSync(`npm install --ignore-scripts --no-audit --no-fund --loglevel error ${names.join(' ')}`, { cwd: folder });
  return folder;
}

export function serveFolder(folder) {
  return listen((request, response) => {
    const path = new URL(request.url, 'http://127.0.0.1').pathname.replace(/\/$/, '/index.html');
    readFile(join(folder, path)).then(
      (body) => response.writeHead(200, { 'content-type': lookup(path) ?? 'text/plain' }).end(body),
      () => response.writeHead(404).end(),
    );
  });
}

async function freeAddress() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return `127.0.0.1:${port}`;
}

async function startServer(program, args, address, cwd) {
  const child = spawn(program, args, { cwd, stdio: 'ignore' });
  child.unref();
  process.on('exit', () => child.kill());
  for (let tries = 0; tries < 300 && child.exitCode === null; tries++) {
    if (await fetch(`http://${address}/`).catch(() => undefined)) return `http://${address}`;
    await sleep(200);
  }
  throw new Error(`${program} did not answer on ${address}.`);
}

const runs = (program, ...args) => spawnSync(program, args).status === 0;

/** Each gives `{ origin }`, or `{ missing }` with what to install. */
export const REAL_APPS = {
  async manual() {
    return existsSync(MANUAL) ? { origin: await serveFolder(MANUAL) } : { missing: "Debian's python3.11-doc" };
  },

  async django() {
    const python = ['python3', '/usr/bin/python3'].find((program) => runs(program, '-c', 'import django'));
    if (!python) return { missing: "Debian's python3-django" };
    const [cwd, address] = [scratchFolder(), await freeAddress()];
    const account = { username: 'admin', password: randomUUID() };
    const seed = `from django.contrib.auth.models import Group, User
User.objects.create_superuser('${account.username}', 'admin@example.test', '${account.password}')
Group.objects.create(name='Editors')
for n in range(${USERS}): User.objects.create(username=f'user{n:02}', email=f'user{n}@example.test', is_staff=n % 5 == 0)`;
    for (const args of [
      ['-m', 'django', 'startproject', 'demo', '.'],
      ['manage.py', 'migrate'],
      ['manage.py', 'shell', '-c', seed],
    ])
      execFileSync(python, args, { cwd });
    return {
      origin: await startServer(python, ['manage.py', 'runserver', address, '--noreload'], address, cwd),
      account,
    };
  },

  async mailpit() {
    if (!runs('mailpit', '--help')) return { missing: 'mailpit, on the PATH' };
    const [web, smtp, pop3] = [await freeAddress(), await freeAddress(), await freeAddress()];
    const places = ['--listen', web, '--smtp', smtp, '--pop3', pop3, '--database', join(scratchFolder(), 'mail.db')];
    const offline = ['--disable-version-check', '--smtp-disable-rdns', '--block-remote-css-and-fonts'];
    const origin = await startServer('mailpit', [...places, ...offline], web);
    for (let number = 1; number <= MAILS; number++) {
      const body = JSON.stringify({
        From: { Email: `shop${number % 7}@example.test`, Name: `Shop ${number % 7}` },
        To: [{ Email: `customer${number}@example.test` }],
        Subject: `Order ${1000 + number} has shipped`,
        HTML: `<h1>On its way</h1><p>Your ${number} items will arrive on Tuesday.</p>`,
      });
      const { ok, status } = await fetch(`${origin}/api/v1/send`, { method: 'POST', body });
      if (!ok) throw new Error(`Mailpit answered ${status} to a message.`);
    }
    return { origin };
  },

  async todomvc() {
    return { origin: await serveFolder(join(installPackages('todomvc@0.1.1'), 'node_modules/todomvc')) };
  },
};
