import { join } from 'node:path';
import type { Replay } from '../findings/replay.js';
import type { Report } from '../findings/report.js';
import { JOURNAL_FILE } from '../journal/events.js';
import { replayFolder } from '../journal/replay.js';
import type { PublishInput } from '../publish/publication.js';
import { renderPage } from '../report/html/render.js';
import { toSarif } from '../report/sarif.js';
import { runSummary } from '../report/summary.js';
import { NO_PAST } from '../rounds/past-rounds.js';
import type { Past } from '../rounds/past-rounds.js';
import type { Settings } from '../settings/settings.js';
import type { OutputFolder } from './output-folder.js';

type PageSettings = Pick<Settings, 'reportDetails'>;

/** Writes the report in every form, the one that programs read first. */
export function writeReport(folder: OutputFolder, report: Report, sarifAnchor: string, settings: PageSettings): void {
  folder.save('report.json', `${JSON.stringify(report, null, 2)}\n`);
  folder.save('report.sarif', `${JSON.stringify(toSarif(report, { anchor: sarifAnchor }), null, 2)}\n`);
  folder.save('summary.md', runSummary(report));
  writePage(folder, report, settings, NO_PAST);
}

/** The output folder as publishing sees it. */
export function filesToPublish(
  folder: OutputFolder,
  report: Report,
  settings: PageSettings,
): Pick<PublishInput, 'outFolder' | 'files' | 'writeSummary' | 'writePage'> {
  return {
    outFolder: folder.path,
    files: folder.files,
    writeSummary: async (markdown) => folder.save('summary.md', markdown),
    writePage: async (past) => writePage(folder, report, settings, past),
  };
}

function writePage(folder: OutputFolder, report: Report, settings: PageSettings, past: Past): void {
  const read = (path: string) => folder.read(path);
  const page = renderPage({ report, replay: replayOf(folder), ...past, read, details: settings.reportDetails });
  folder.save('report.html', page);
}

/** A page without its timeline is better than none. */
function replayOf(folder: OutputFolder): Replay | undefined {
  try {
    const replay = replayFolder(join(folder.path, JOURNAL_FILE), { conversations: true });
    // A page cannot show the end of its own drawing.
    return { ...replay, parts: replay.parts.filter(({ name }) => name !== 'publish/page') };
  } catch {
    return undefined;
  }
}
