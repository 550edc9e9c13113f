import { printable } from '../../base/text.js';
import { DEEPEST_NESTING, Unreadable } from './evidence.js';
import type { ReportReader } from './evidence.js';
import type { Tally } from './tally.js';
import { TapStream } from './tap-stream.js';
import { TapeHeadings } from './tape-headings.js';

const LONGEST_LINE = 4000;
const MOST_YAML_LINES = 200;
const INDENT = 4;
const STRUCTURE = /^(?:(?:not )?ok\b|\d+\.\.\d+|# Subtest\b|Bail out!|pragma [+-]|TAP version \d|[{}]$)/;
const OPENS_DOCUMENT = /^(?:(?:not )?ok\b|\d+\.\.\d+(?:\s+#.*)?$)/;
const VERSION = /^TAP version \d+$/;

/**
 * Reads TAP 12 to 14, alone or among other output, and several documents in a row as a workspace's tests print them.
 * Only what matters reaches the parser, which spends most of its time on the YAML of tests that passed.
 */
export class TapReader implements ReportReader {
  readonly #tally: Tally;
  #stream: TapStream;
  #problem: string | undefined;
  #pending = '';
  #announced: string | undefined;
  #headings: TapeHeadings | undefined;
  #documents = 0;
  #lastPoint: 'passed' | 'failed' | undefined;
  #yaml: { indent: string; linesLeft: number; isRead: boolean } | undefined;
  /** Whether there was a version line or a plan. Any program may print a line that starts with "ok". */
  isTap = false;

  constructor(tally: Tally) {
    this.#tally = tally;
    this.#stream = new TapStream(tally);
  }

  write(text: string): void {
    const lines = (this.#pending + text).split('\n');
    this.#pending = (lines.pop() ?? '').slice(0, LONGEST_LINE * 2);
    for (const line of lines) this.#read(line);
  }

  end(): void {
    if (this.#pending !== '') this.#read(this.#pending);
    if (this.#documents === 0 && this.#stream.isEmpty && !this.isTap)
      throw new Unreadable('is neither JUnit XML nor TAP');
    this.#endDocument();
    if (this.#problem) throw new Unreadable(this.#problem);
  }

  #read(raw: string): void {
    if (this.#yaml?.isRead === false && raw.startsWith(this.#yaml.indent) && !raw.includes('...')) return;
    const cut = raw.slice(0, LONGEST_LINE);
    const plain = (/[^ -~]/.test(cut) ? printable(cut).replaceAll('\n', ' ') : cut).trimEnd();
    if (this.#readYaml(plain)) return;
    if (plain === 'TAP version 13') this.#headings = new TapeHeadings();
    const line = this.#headings?.named(plain) ?? plain;
    const content = line.trimStart();
    if (content === '---' && content !== line && this.#lastPoint) return this.#openYaml(line);
    if (!STRUCTURE.test(content)) return;
    if (line.length - content.length > DEEPEST_NESTING * INDENT) {
      throw new Unreadable(`nests more than ${DEEPEST_NESTING} subtests deep`);
    }
    const isVersion = line.startsWith('TAP') && VERSION.test(line);
    this.isTap ||= isVersion || /^1\.\.\d+(?:\s+#.*)?$/.test(line);
    if (isVersion ? !this.#stream.isEmpty : this.#stream.isFinished && this.#opensDocument(line)) this.#endDocument();
    this.#lastPoint = content.startsWith('ok') ? 'passed' : content.startsWith('not ok') ? 'failed' : undefined;
    this.#pass(line, content);
  }

  /** node:test announces every test as a subtest. Passing that on only where indented lines follow halves the parser's work. */
  #pass(line: string, content: string): void {
    const announced = this.#announced;
    const indent = line.length - content.length;
    if (announced !== undefined && indent > announced.indexOf('#')) this.#stream.read(announced);
    this.#announced = content.startsWith('# Subtest') ? line : undefined;
    if (this.#announced === undefined) this.#stream.read(line);
  }

  #opensDocument(line: string): boolean {
    return OPENS_DOCUMENT.test(line) || line.startsWith('# Subtest');
  }

  #endDocument(): void {
    const problem = this.#stream.end();
    this.#problem ??= problem;
    this.#documents++;
    this.#stream = new TapStream(this.#tally);
  }

  #openYaml(line: string): void {
    const isRead = this.#lastPoint === 'failed' && this.#tally.wantsDetails;
    this.#yaml = { indent: line.slice(0, -'---'.length), linesLeft: MOST_YAML_LINES, isRead };
    this.#lastPoint = undefined;
    if (isRead) this.#stream.read(line);
  }

  /** False for a line that is not part of a YAML block. */
  #readYaml(line: string): boolean {
    const yaml = this.#yaml;
    if (!yaml) return false;
    const isInside = line === '' || line.startsWith(yaml.indent);
    const end = `${yaml.indent}...`;
    if (isInside && line !== end) {
      if (yaml.isRead && yaml.linesLeft-- > 0) this.#stream.read(line);
      return true;
    }
    if (yaml.isRead) this.#stream.read(end);
    this.#yaml = undefined;
    return isInside;
  }
}
