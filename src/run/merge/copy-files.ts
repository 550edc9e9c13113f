import type { Report } from '../../findings/report.js';
import { JOURNAL_FILE } from '../../journal/events.js';
import { exhibitsOf } from '../output-folder.js';
import type { OutputFolder } from '../output-folder.js';
import { byTelling } from './join-findings.js';
import type { Member } from './roll-call.js';

const LINE_FEED = Buffer.from('\n');

/** Fills the folder with the shards' journals and the files that the report names. Gives it without the lost ones. */
export function copyFiles(members: readonly Member[], report: Report, folder: OutputFolder): Report {
  const journals = members.flatMap((member) => member.read(JOURNAL_FILE) ?? []);
  // One that was cut off must not swallow the first line of the next.
  const lines = journals.flatMap((journal) => (journal.at(-1) === LINE_FEED[0] ? [journal] : [journal, LINE_FEED]));
  folder.save(JOURNAL_FILE, Buffer.concat(lines));

  const makers = makersOf(members, report);
  const copied = new Set<string>();
  for (const file of new Set(exhibitsOf(report))) {
    const content = makers.get(file)?.read(file);
    if (!content) continue;
    folder.save(file, content);
    copied.add(file);
  }
  const kept = (file: string | undefined) => (file !== undefined && copied.has(file) ? file : undefined);
  const findings = report.findings.map((finding) => ({
    ...finding,
    screenshot: kept(finding.screenshot),
    test: kept(finding.test),
    log: kept(finding.log?.path) ? finding.log : undefined,
  }));
  const lanes = report.verify?.lanes.map((lane) => ({ ...lane, logs: lane.logs.filter((log) => copied.has(log)) }));
  return { ...report, findings, verify: lanes && { lanes } };
}

/** Shards give one name to their files of one defect or lane. The one whose account is told has the right file. */
function makersOf(members: readonly Member[], merged: Report): Map<string, Member> {
  const ofLanes = members.flatMap((member) =>
    (member.report.verify?.lanes ?? [])
      .filter((lane) => merged.verify?.lanes.includes(lane))
      .flatMap(({ logs }) => logs.map((log) => [log, member] as const)),
  );
  const ofFindings = members
    .flatMap((member) => member.report.findings.map((finding) => ({ finding, member })))
    .sort((a, b) => byTelling(a.finding, b.finding))
    .flatMap(({ finding, member }) =>
      [finding.screenshot, finding.test].flatMap((file) => (file ? [[file, member] as const] : [])),
    );
  const ofAny = members.flatMap((member) => exhibitsOf(member.report).map((file) => [file, member] as const));
  return new Map([...ofLanes, ...ofFindings, ...ofAny].reverse());
}
