const MAX_ANNOTATIONS_OF_A_LEVEL = 10;
const MAX_ANNOTATION_LENGTH = 4096;
const LEVELS = ['error', 'warning', 'notice'];
const COMMANDS = [
  ...LEVELS,
  ...['add-mask', 'add-matcher', 'add-path', 'debug', 'echo', 'endgroup', 'group', 'remove-matcher'],
  ...['save-state', 'set-env', 'set-output', 'stop-commands'],
];
const ESCAPES: Record<string, string> = {
  '0D': '\r',
  '0A': '\n',
  '25': '%',
  '3A': ':',
  '2C': ',',
  '3B': ';',
  '5D': ']',
};

export interface WorkflowCommand {
  name: string;
  properties: Record<string, string>;
  data: string;
}

export interface Annotation {
  level: string;
  message: string;
  title?: string;
  file?: string;
  line?: number;
}

/** Reads a step's output as a runner does, obeying the workflow commands in it. */
export class StepLog {
  readonly written: string[] = [];
  readonly shown: string[] = [];
  readonly commands: WorkflowCommand[] = [];
  readonly annotations: Annotation[] = [];
  private resumeToken?: string;

  /** `masks` belongs to the job, so a secret of one step stays hidden in the next. */
  constructor(
    private readonly masks: Set<string>,
    private readonly onLine?: (line: string) => void,
  ) {}

  read(line: string): void {
    this.written.push(line);
    const known = this.resumeToken ? [this.resumeToken] : COMMANDS;
    const command = [atLineStart(line), anywhere(line)].find((found) => found && known.includes(found.name));
    if (!command) this.show(line);
    else if (this.resumeToken) this.resumeToken = undefined;
    else this.obey(command);
  }

  annotate(level: string, text: string, { title, file, line }: Record<string, string> = {}): void {
    this.show(`${level.charAt(0).toUpperCase()}${level.slice(1)}: ${text}`);
    if (this.annotations.filter((other) => other.level === level).length >= MAX_ANNOTATIONS_OF_A_LEVEL) return;
    const message = this.mask(text).slice(0, MAX_ANNOTATION_LENGTH);
    this.annotations.push({ level, message, title, file, line: line ? Number(line) : undefined });
  }

  private obey(command: WorkflowCommand) {
    const { name, properties, data } = command;
    this.commands.push(command);
    if (LEVELS.includes(name)) this.annotate(name, data, properties);
    else if (name === 'group') this.show(data);
    else if (name === 'stop-commands') this.stop(data.toLowerCase());
    else if (name === 'add-mask') {
      for (const part of [data, ...data.split(/[\r\n]/)]) if (part.trim()) this.masks.add(part.trim());
    }
  }

  private stop(token: string) {
    if (['', 'pause-logging', ...COMMANDS].includes(token)) this.annotate('error', 'Invalid stop-commands token.');
    else this.resumeToken = token;
  }

  private show(text: string) {
    const line = this.mask(text);
    this.shown.push(line);
    this.onLine?.(line);
  }

  private mask(text: string) {
    const longestFirst = [...this.masks].sort((a, b) => b.length - a.length);
    return longestFirst.reduce((masked, secret) => masked.replaceAll(secret, '***'), text);
  }
}

/** `::name key=value,key=value::data`, after any whitespace. */
function atLineStart(line: string) {
  const text = line.trimStart();
  const end = text.startsWith('::') ? text.indexOf('::', 2) : -1;
  return end < 0 ? undefined : commandOf(text.slice(2, end), ',', text.slice(end + 2));
}

/** `##[name key=value;key=value]data`, whatever stands before it. */
function anywhere(line: string) {
  const start = line.indexOf('##[');
  const end = start < 0 ? -1 : line.indexOf(']', start);
  return end < 0 ? undefined : commandOf(line.slice(start + 3, end), ';', line.slice(end + 1));
}

function commandOf(head: string, separator: string, data: string): WorkflowCommand {
  const [name = '', ...rest] = head.split(' ');
  const properties: Record<string, string> = {};
  for (const pair of rest.join(' ').split(separator)) {
    const equals = pair.indexOf('=');
    if (equals > 0)
      properties[pair.slice(0, equals).trim()] = decode(pair.slice(equals + 1), /%(0D|0A|25|3A|2C|3B|5D)/g);
  }
  return { name: name.toLowerCase(), properties, data: decode(data, /%(0D|0A|25)/g) };
}

function decode(text: string, escapes: RegExp) {
  return text.replace(escapes, (whole, code: string) => ESCAPES[code] ?? whole);
}
