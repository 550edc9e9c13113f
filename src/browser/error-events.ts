import { truncate } from '../base/text.js';
import type { ErrorEvent, StackFrame } from './page-events.js';

const LONGEST_TEXT = 2000;
const DEEPEST_STACK = 20;

interface RemoteValue {
  type: string;
  subtype?: string;
  value?: unknown;
  description?: string;
  preview?: { properties: { name: string; value?: string }[] };
}

interface Trace {
  callFrames: { url: string; lineNumber: number; columnNumber: number; functionName: string }[];
}

interface Thrown {
  text: string;
  url?: string;
  lineNumber: number;
  columnNumber: number;
  exception?: RemoteValue;
  stackTrace?: Trace;
}

export function framesOf(trace: Trace | undefined): StackFrame[] {
  return (trace?.callFrames ?? [])
    .filter(({ url }) => url !== '')
    .slice(0, DEEPEST_STACK)
    .map((at) => ({ url: at.url, line: at.lineNumber + 1, column: at.columnNumber + 1, name: at.functionName }));
}

export function exceptionEvent({ text, url, lineNumber, columnNumber, exception, stackTrace }: Thrown): ErrorEvent {
  // A syntax error has no stack, only a position.
  const position = url ? [{ url, line: lineNumber + 1, column: columnNumber + 1, name: '' }] : [];
  const stack = [printedFrames(exception), framesOf(stackTrace), position].find((frames) => frames.length > 0) ?? [];
  const words = exception ? wordsOf(exception) : text.replace(/^Uncaught /, '');
  return { channel: 'exception', text: truncate(words, LONGEST_TEXT), stack };
}

export function consoleEvent(args: readonly RemoteValue[], trace: Trace | undefined): ErrorEvent {
  const [format = '', ...rest] = args.map(wordsOf);
  const filled = format.replace(/%[sdifoOc]/g, (slot) => {
    const value = rest.shift();
    return slot === '%c' ? '' : (value ?? slot);
  });
  // A framework that catches and logs an error says less about its source than the error does.
  const stack = [...args.flatMap(printedFrames), ...framesOf(trace)].slice(0, DEEPEST_STACK);
  return { channel: 'console', text: truncate([filled, ...rest].join(' ').trim(), LONGEST_TEXT), stack };
}

function wordsOf({ type, subtype, value, description = '', preview }: RemoteValue): string {
  if (subtype === 'error') return description.split('\n    at ', 1)[0] ?? '';
  if (typeof value === 'string') return value;
  if (type === 'object' && preview && preview.properties.length > 0) {
    return `{${preview.properties.map((property) => `${property.name}: ${property.value}`).join(', ')}}`;
  }
  return description || (JSON.stringify(value) ?? type);
}

/** The frames that an Error prints, which say where it was made. */
function printedFrames(error: RemoteValue | undefined): StackFrame[] {
  if (error?.subtype !== 'error') return [];
  return (error.description ?? '')
    .split('\n    at ')
    .slice(1, DEEPEST_STACK + 1)
    .flatMap((printed) => {
      const [line = ''] = printed.slice(0, LONGEST_TEXT).split('\n', 1);
      const start = line.search(/[a-z-]{1,20}:\/\//);
      const position = /:(\d{1,9}):(\d{1,9})\)?$/.exec(line);
      if (start < 0 || !position) return [];
      const name = line.slice(0, start).split(' (', 1)[0] ?? '';
      return { url: line.slice(start, position.index), line: Number(position[1]), column: Number(position[2]), name };
    });
}
