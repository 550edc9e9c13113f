import { existsSync } from 'node:fs';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Printout } from '../../src/playtest/drivers/printout.js';
import { Program } from '../../src/playtest/drivers/program.js';
import { openTextDriver } from '../../src/playtest/drivers/text-driver.js';
import { aContext } from '../claims/scene.js';
import { processesNaming } from '../support/processes.js';

const ADVENTURE = '/usr/games/adventure';
const opened: { close(): Promise<unknown> }[] = [];
afterAll(() => Promise.all(opened.map((driver) => driver.close())));

function open(program: string, settings = {}, signal = new AbortController().signal) {
  const context = aContext({}, { program, ...settings });
  context.secrets.add('hunter2-hunter2');
  const driver = openTextDriver({ context, signal });
  opened.push(driver);
  return { driver, settings: context.settings, type: (text: string) => driver.act({ do: 'type', text }) };
}

describe.concurrent('a text program', () => {
  test.skipIf(!existsSync(ADVENTURE) && !process.env.CI)('adventure is played to its end', async () => {
    const { driver, type } = open(ADVENTURE);
    expect((await driver.start()).text).toContain('Would you like instructions?');
    expect((await type('no')).text).toMatch(/^You are standing at the end of a road/);
    expect((await type('enter')).text).toContain('keys on the ground');
    expect((await driver.look()).text).toMatch(/«no»[^]+«enter»/);
    await type('quit');
    expect(await type('yes')).toMatchObject({ hasEnded: true, errors: [], ending: { kind: 'exit' } });
    await expect(type('look')).rejects.toThrow('not running');
  });

  test('its prompt needs no newline, a slow answer is awaited, and control characters are not sent', async () => {
    const { driver, type } = open(`while printf 'Name? '; read -r name; do sleep 0.6; echo "Hello, $name"; done`);
    expect((await driver.start()).text).toBe('Name?');
    expect(await type('A\u0003da')).toMatchObject({ text: 'Hello, Ada\nName?', isUnchanged: false });
    expect((await type('Ada')).isUnchanged).toBe(true);
    await expect(type('a\nb')).rejects.toThrow('one line');
    await expect(type('a'.repeat(5000))).rejects.toThrow('at most');
  });

  test('one that buffers on a pipe answers, and its silence is no hang', async () => {
    const { driver, type } = open('grep yes');
    await driver.start();
    expect((await type('yes please')).text).toBe('yes please');
    expect(await type('no')).toMatchObject({ text: '(it printed nothing)', hasEnded: false });
  });

  test.each([
    ['exit 3', 'crash', 'exited with code 3'],
    ['kill -SEGV $$', 'crash', 'was ended by SIGSEGV'],
    ['while :; do :; done', 'hang', 'gave no answer for 2 s'],
    ['sleep 600', 'hang', 'gave no answer for 2 s'],
    ['yes 0123456789012345678901234567890123456789', 'flood', 'printed without end'],
  ])('%s is a %s', async (then, kind, description) => {
    const { driver, settings, type } = open(`printf '> '; read -r _; ${then}`);
    await driver.start();
    if (kind === 'hang') settings.pageTimeout = 2;
    const sight = await type('go');
    expect(sight).toMatchObject({ hasEnded: true, ending: { kind, description }, errors: [expect.any(String)] });
    expect(sight.text.length).toBeLessThan(4200);
  });

  test('work in another thread is awaited too', async () => {
    const work = 'for (const end = Date.now() + 2500; Date.now() < end; ); console.log(42)';
    const { driver } = open(`node -e 'new worker_threads.Worker("${work}", { eval: true })'`);
    expect((await driver.start()).text).toMatch(/^42/);
  });

  test('it gets no credential, and a secret that it prints is masked', async () => {
    vi.stubEnv('NPM_TOKEN', 'withheld').stubEnv('GITHUB_ENV', 'withheld').stubEnv('LEVEL', 'nine');
    const starting = open('echo "[$NPM_TOKEN$GITHUB_ENV] $LEVEL hunter2-hunter2"').driver.start();
    vi.unstubAllEnvs();
    expect((await starting).text).toBe('[] nine ***\nThe program exited with code 0.');
  });

  test('a command that does not exist is a mistake in the setup', async () => {
    await expect(open('./no-such-game').driver.start()).rejects.toThrow(/did not start.*no-such-game.*`program`/);
  });

  test('one with a clock is ready once it has stopped computing', async () => {
    const { driver } = open(`sleep 600 & printf '> '; cat`, { pageTimeout: 600 });
    expect(await driver.start()).toMatchObject({ text: '>', hasEnded: false });
  });

  test('cancelling ends its whole tree, and is no crash', async () => {
    const [cancel, name] = [new AbortController(), `8${process.pid}.25`];
    const { driver, type } = open(`setsid sleep ${name} & trap '' TERM HUP; echo ready; cat`, {}, cancel.signal);
    await driver.start();
    expect(processesNaming(name)).not.toEqual([]);
    const typing = type('go');
    cancel.abort();
    expect((await typing).errors).toEqual([]);
    await vi.waitFor(() => expect(processesNaming(name)).toEqual([]), { timeout: 30_000 });
  });
});

test("time in which Outrider itself was held up is not the program's silence", async () => {
  const { driver, type } = open(`printf '> '; read -r _; sleep 0.5; printf 'Done.\\n> '; read -r _`);
  await driver.start();
  const vitals = vi.spyOn(Program.prototype, 'vitals');
  onTestFinished(() => vitals.mockRestore());
  const typing = type('go');
  vitals.mockImplementationOnce(function () {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1600);
    return this.vitals();
  });
  expect((await typing).text).toBe('Done.\n>');
});

test('output is read as a terminal shows it, and a long one loses its middle', () => {
  const printout = new Printout();
  printout.add('10%\r100%\r\n\u001b[31mred\u001b[0m\r\n');
  expect(printout.take(String)).toBe('100%\nred');
  printout.add(`first${'.'.repeat(500_000)}last`);
  expect(printout.take(String)).toMatch(/^first\.+\n\[496,009 characters left out\]\n\.+last$/);
});
