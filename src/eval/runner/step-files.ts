import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const NAMES = ['GITHUB_OUTPUT', 'GITHUB_STEP_SUMMARY', 'GITHUB_ENV', 'GITHUB_PATH', 'GITHUB_STATE'] as const;
type FileName = (typeof NAMES)[number];

/** The files through which one step talks to the runner. */
export class StepFiles {
  private readonly folder: string;

  constructor(temp: string) {
    this.folder = mkdtempSync(join(temp, '_runner_file_commands-'));
    for (const name of NAMES) writeFileSync(join(this.folder, name), '');
  }

  get variables(): Record<string, string> {
    return Object.fromEntries(NAMES.map((name) => [name, join(this.folder, name)]));
  }

  text(name: FileName): string {
    return readFileSync(join(this.folder, name), 'utf8');
  }

  /** Reads `name=value` lines and `name<<DELIMITER` blocks. */
  values(name: FileName): Record<string, string> {
    const lines = this.text(name).split(/\r?\n/);
    const values: Record<string, string> = {};
    for (let index = 0; index < lines.length; index++) {
      const line = lines[index] ?? '';
      if (line === '') continue;
      const [, key = '', operator, rest = ''] = /^(.+?)(=|<<)(.*)$/s.exec(line) ?? [];
      const end = operator === '<<' ? lines.indexOf(rest, index + 1) : index;
      if (!operator || end < 0) throw new Error(`The step wrote something that is no value to ${name}: ${line}`);
      values[key] = operator === '=' ? rest : lines.slice(index + 1, end).join('\n');
      index = end;
    }
    return values;
  }
}
