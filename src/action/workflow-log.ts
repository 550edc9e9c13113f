import * as core from '@actions/core';
import type { Log } from '../base/log.js';
import type { Secrets } from '../base/secrets.js';
import { disarmCommands, oneLine, printable } from '../base/text.js';
import type { Published } from '../publish/publish.js';

export interface WorkflowLog extends Log {
  fail: (message: string) => void;
  annotate(annotation: Published['annotations'][number]): void;
}

/** The only writer to the runner's log. Nothing that passes through it can be a workflow command. */
export function workflowLog(secrets: Secrets): WorkflowLog {
  const safe = (text: string) => disarmCommands(secrets.redact(printable(text)));
  const annotators = { error: core.error, warning: core.warning, notice: core.notice };
  return {
    debug: (message) => (core.isDebug() ? core.debug(safe(message)) : undefined),
    info: (message) => core.info(safe(message)),
    warning: (message) => core.warning(safe(message)),
    fold: (title, work) => core.group(safe(oneLine(title)), work),
    fail: (message) => core.error(safe(message)),
    annotate: ({ level, title, message, path, line }) =>
      annotators[level](safe(message), { title: safe(oneLine(title)), file: path && safe(path), startLine: line }),
  };
}
