import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Secrets } from '../base/secrets.js';
import type { Probe } from '../findings/probe.js';
import { runCommand } from '../system/shell-command.js';
import { confined } from './confined.js';
import type { Scratch } from './scratch.js';

export const PROBE_SECONDS = 60;
const MOST_LINES = 2000;
const SHOWN = { lines: 30, before: 8, width: 200, characters: 2000 };

/** What it takes to find and run a toolchain. Model-written code gets no other variable. */
const PASSED_ON =
  /^(?:PATH|PATHEXT|HOME|USER|LANG|LC_\w+|TZ|TMPDIR|TE?MP|SYSTEM(?:ROOT|DRIVE)|PROGRAM(?:DATA|FILES(?:\(X86\))?)|DEVELOPER_DIR|SDKROOT|WINDIR|COMSPEC|USERPROFILE|(?:LOCAL)?APPDATA|LD_LIBRARY_PATH|VIRTUAL_ENV|CONDA_PREFIX|(?:JAVA|CARGO|RUSTUP|GEM|PNPM)_HOME|(?:DOTNET|PYENV)_ROOT|GO(?:ROOT|PATH|CACHE|MODCACHE))$/i;

export interface ProbeRun {
  /** `fails`: for the stated reason. `breaks`: for another, or it ran out of time. */
  result: 'passes' | 'fails' | 'breaks';
  /** "exited with code 1" */
  ending: string;
  /** Its real output, or the part around the failure. */
  output: string;
}

/** Writes the probe's file into a checkout, runs its command there, and removes the file. Throws for a path that is not free. */
export async function runProbe(
  probe: Probe,
  scratch: Scratch,
  secrets: Secrets,
  signal: AbortSignal,
): Promise<ProbeRun> {
  const { folder } = scratch;
  const file = join(folder, confined(folder, probe.path));
  if (existsSync(file)) throw new Error(`${probe.path} exists. A probe is a new file.`);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, probe.content);

  const lines: string[] = [];
  const withheld = Object.keys(process.env).filter((name) => !PASSED_ON.test(name));
  const ended = await runCommand(probe.command, {
    cwd: folder,
    env: {
      ...Object.fromEntries(withheld.map((name) => [name, undefined])),
      ...scratch.env,
      CI: 'true',
      NO_COLOR: '1',
    },
    milliseconds: PROBE_SECONDS * 1000,
    signal,
    onLine(line) {
      const local = line.replaceAll(`${pathToFileURL(folder).href}/`, '').replaceAll(join(folder, '/'), '');
      if (lines.push(secrets.redact(local.replaceAll(folder, '.'))) > MOST_LINES) lines.splice(MOST_LINES / 2, 1);
    },
  });
  await rm(file, { force: true });

  const at = failureIn(lines, probe);
  const output = excerptOf(lines, at);
  if (typeof ended === 'string') {
    return {
      result: 'breaks',
      ending: ended === 'cancelled' ? 'was cancelled' : `ran for over ${PROBE_SECONDS} s`,
      output,
    };
  }
  // Behind a pipe, a probe that fails exits with 0.
  const hasShown = at >= 0;
  const result = ended.succeeded === hasShown ? 'breaks' : hasShown ? 'fails' : 'passes';
  return { result, ending: ended.description, output };
}

/** Runners quote the source around any error, so a line that repeats the probe's own text shows nothing. */
function failureIn(lines: readonly string[], { content, failsWith }: Probe): number {
  const own = content
    .split('\n')
    .filter((line) => line.includes(failsWith))
    .map((line) => line.trim().slice(0, 60));
  return lines.findIndex((line) => line.includes(failsWith) && !own.some((source) => line.includes(source)));
}

function excerptOf(lines: readonly string[], at: number): string {
  const isNoise = (line: string) => /^\s*at .*\(?node:|^Node\.js v\d/.test(line);
  const from = Math.max(0, at < 0 ? lines.length - SHOWN.lines : at - SHOWN.before);
  const shown = lines.slice(from, from + SHOWN.lines).filter((line) => !isNoise(line));
  const text = shown.map((line) => line.slice(0, SHOWN.width)).join('\n');
  return `${from > 0 ? '…\n' : ''}${text.trim().slice(0, SHOWN.characters)}`;
}
