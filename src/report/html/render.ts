import { picturesOf } from '../../findings/playtest.js';
import type { PageInput } from './page-input.js';
import { renderHtml } from './page.js';

export function renderPage(input: PageInput): string {
  const { report } = input;
  if (!report) return '<!doctype html><title>Outrider</title><p>The run has no report yet.</p>';
  const screenshots = new Map<string, Uint8Array>();
  const paths = report.findings.map(({ screenshot }) => screenshot);
  for (const screenshot of [...paths, ...picturesOf(report.playtest), ...Object.values(report.shown?.pictures ?? {})]) {
    const image = screenshot && input.read(screenshot);
    if (image) screenshots.set(screenshot, image);
  }
  return renderHtml(report, screenshots);
}
