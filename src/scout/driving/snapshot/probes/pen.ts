import type { Line, Widget } from '../reading.js';

/** What an element inherits from those around it. */
export interface Place extends Omit<Line, 'parts' | 'isTarget'> {
  /** The row or card that it is in. */
  item: Element | undefined;
  isOneLine: boolean;
  keepsBreaks: boolean;
  /** Its words are not to be seen, or are told as a control's name. */
  isMute: boolean;
  isClear: boolean;
  isInLabel: boolean;
  isBehind: boolean;
  isDisabled: boolean;
  isInControl: boolean;
  /** The pointer turns into a hand on it. */
  points: boolean;
}

/** Runs in the page: gathers words and controls into lines. */
export function penKit() {
  const outermost: Place = {
    zone: undefined,
    heading: undefined,
    nth: undefined,
    item: undefined,
    isOneLine: false,
    keepsBreaks: false,
    isMute: false,
    isClear: false,
    isInLabel: false,
    isBehind: false,
    isDisabled: false,
    isInControl: false,
    points: false,
  };
  const lines: Line[] = [];
  let line: Line | undefined;
  let isAtTarget = false;

  function write(part: string | Widget, { zone, heading, nth }: Place): void {
    if (!line) {
      if (typeof part === 'string' && part.trim() === '') return;
      lines.push((line = { parts: [], zone, heading, nth }));
    }
    if (isAtTarget) [line.isTarget, isAtTarget] = [true, false];
    if (zone === 'alert' || zone === 'status') line.zone = zone;
    const last = line.parts.at(-1);
    if (typeof part === 'string' && typeof last === 'string') line.parts[line.parts.length - 1] = last + part;
    else line.parts.push(part);
  }

  return {
    outermost,
    lines,
    write,
    endLine: () => void (line = undefined),
    markTarget: () => void (isAtTarget = true),
  };
}
