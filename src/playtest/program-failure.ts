import { oneLine, quote, truncate } from '../base/text.js';
import { findingId } from '../findings/finding.js';
import type { Finding } from '../findings/finding.js';
import type { ProgramEnding } from './drivers/driver.js';

/**
 * How runtimes announce that they died, and the frames of a trace so long that its first line is not in the tail.
 * A plain error code may be the program's own way to say no.
 */
const DIED =
  /^Traceback \(most recent|^\s+File ".+", line \d+|^\s+at .+:\d+|^panic: |^\t.+\.go:\d+|panicked at|^Exception in thread|^Unhandled exception|Fatal error: Uncaught|:\d+:in [`']|stack traceback:|Segmentation fault|core dumped|Assertion .* failed/m;
const SIGNAL = /\bSIG(?:SEGV|ABRT|BUS|FPE|ILL|TRAP)\b|\bcode 13[2-69]\b/;
const CAUSE = /^(?:[\w.]*(?:Error|Exception)\b|panic: |Exception in thread).*|.*(?:panicked at|Assertion ).*/gm;

export interface ProgramFailure {
  id: string;
  rule: 'program-crash' | 'program-hang';
  title: string;
  ending: ProgramEnding;
}

/** Undefined for an end that the program may have meant. */
export function failureOf(ending: ProgramEnding | undefined, lines: readonly string[]): ProgramFailure | undefined {
  if (!ending || ending.kind === 'exit') return undefined;
  const { kind, tail, description } = ending;
  if (kind !== 'crash') {
    const title = kind === 'hang' ? 'The program hangs' : 'The program prints without end';
    return { id: findingId('playtest', 'program-hang', kind), rule: 'program-hang', title, ending };
  }
  if (!DIED.test(tail) && !SIGNAL.test(description)) return undefined;
  const cause = oneLine(tail.match(CAUSE)?.at(-1) ?? SIGNAL.exec(description)?.[0] ?? description);
  const typed = lines.at(-1)?.trim() ?? '';
  const key = (typed.length > 2 ? cause.replaceAll(typed, '') : cause)
    .replace(/(["'`]).*\1?|\S*[/\\]\S*|[\d.-]+/g, '')
    .trim();
  const title = `The program crashes with ${quote(truncate(cause, 90))}`;
  return { id: findingId('playtest', 'program-crash', key), rule: 'program-crash', title, ending };
}

export function findingOf(
  { id, rule, title, ending }: ProgramFailure,
  lines: readonly string[],
  proof: Finding['proof'],
): Finding {
  const last = lines.at(-1);
  const named = last?.trim() ? quote(truncate(last, 40)) : 'an empty line';
  const when = last === undefined ? 'Before anything is typed' : `After ${named} is entered`;
  const typed = lines.map((line) => `> ${line}`);
  return {
    id,
    source: 'playtest',
    rule,
    severity: 'high',
    title,
    message: `${when}, the program ${ending.description}.`,
    routes: [],
    steps: [],
    proof,
    change: 'unknown',
    evidence: [...typed, ending.tail.slice(-1500)].join('\n').trim(),
  };
}
