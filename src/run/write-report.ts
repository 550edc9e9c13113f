import { picturesOf } from '../findings/playtest.js';
import type { Report } from '../findings/report.js';
import { renderHtml } from '../report/html/page.js';
import { toSarif } from '../report/sarif.js';
import { runSummary } from '../report/summary.js';
import type { OutputFolder } from './output-folder.js';

/** Writes the report in every form, the one that programs read first. */
export function writeReport(folder: OutputFolder, report: Report, sarifAnchor: string): void {
  folder.save('report.json', `${JSON.stringify(report, null, 2)}\n`);
  folder.save('report.sarif', `${JSON.stringify(toSarif(report, { anchor: sarifAnchor }), null, 2)}\n`);
  folder.save('summary.md', runSummary(report));
  const screenshots = new Map<string, Uint8Array>();
  const paths = report.findings.map(({ screenshot }) => screenshot);
  for (const screenshot of [...paths, ...picturesOf(report.playtest), ...Object.values(report.shown?.pictures ?? {})]) {
    const image = screenshot && folder.read(screenshot);
    if (image) screenshots.set(screenshot, image);
  }
  folder.save('report.html', renderHtml(report, screenshots));
}
