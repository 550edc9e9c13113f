export interface Verdict {
  /** `fail`: a run here would not work. `skip`: not needed, or not checked. */
  state: 'ok' | 'warn' | 'fail' | 'skip';
  text: string;
  fix?: string;
}

export interface Row extends Verdict {
  name: string;
}

export const ok = (text: string): Verdict => ({ state: 'ok', text });
export const skip = (text: string): Verdict => ({ state: 'skip', text });
export const warn = (text: string, fix: string): Verdict => ({ state: 'warn', text, fix });
export const fail = (text: string, fix: string): Verdict => ({ state: 'fail', text, fix });

const INDENT = ' '.repeat(16);

export function rowText({ name, state, text, fix }: Row): string {
  const body = `${text}${fix ? `\nFix: ${fix}` : ''}`.replaceAll('\n', `\n${INDENT}`);
  return `${(state === 'fail' ? 'FAIL' : state).padEnd(6)}${name.padEnd(10)}${body}`;
}
