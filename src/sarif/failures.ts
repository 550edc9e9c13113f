import { oneLine, truncate } from '../base/text.js';
import type { Finding } from '../findings/finding.js';
import type { PathOf } from './results.js';
import type { Run } from './schema.js';

const LONGEST_REASON = 160;
const SYNTAX_RULE = /\/(?:invalid[-_ ]?syntax|(?:syntax|pars(?:e|ing))[-_ ]?error)$/i;

export interface Failures {
  /** It failed as a whole, and not only on some files. */
  isTotal: boolean;
  /** The files that it could not process. */
  files: string[];
  /** In the tool's words, the first thing that went wrong. */
  reason: string | undefined;
}

export function failuresOf(run: Run, pathOf: PathOf): Failures {
  const invocations = run.invocations ?? [];
  const errors = invocations
    .flatMap((call) => [...(call.toolExecutionNotifications ?? []), ...(call.toolConfigurationNotifications ?? [])])
    .filter(({ level }) => level === 'error')
    .map(({ locations, message }) => {
      const { artifactLocation, region } = locations?.[0]?.physicalLocation ?? {};
      return { path: pathOf(artifactLocation), line: region?.startLine, text: message?.text };
    });
  const files = errors.flatMap(({ path }) => path ?? []);
  const failed = invocations.some(({ executionSuccessful }) => executionSuccessful === false);
  const isTotal = !run.results || (failed && (files.length === 0 || files.length < errors.length));
  const { path, line, text } = errors.find((error) => (error.path === undefined) === isTotal) ?? {};
  const reason = text && `${path && line ? `line ${line}: ` : ''}${truncate(oneLine(text), LONGEST_REASON)}`;
  return { isTotal, files: isTotal ? [] : [...new Set(files)], reason };
}

/** Some tools report a syntax error as a result, and then apply few of their rules to that file. */
export function unparsedFiles(findings: readonly Finding[]): string[] {
  return findings.flatMap(({ rule, location }) => (location && SYNTAX_RULE.test(rule) ? location.path : []));
}
