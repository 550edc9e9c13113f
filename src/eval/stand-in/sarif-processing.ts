import { z } from 'zod';
import type { Alert, SarifUpload } from './records.js';
import type { World } from './world.js';

const KEPT_RESULTS = 5000;

const text = (limit = Infinity) => z.object({ text: z.string().min(1).max(limit) });
const position = z.int().positive().optional();

const ruleSchema = z.object({
  id: z.string().min(1),
  shortDescription: text(1024),
  fullDescription: text(1024),
  help: text(),
  properties: z
    .object({ tags: z.array(z.string()).max(20).optional(), 'security-severity': z.unknown().optional() })
    .optional(),
});

const locationSchema = z.object({
  physicalLocation: z
    .object({
      artifactLocation: z.object({ uri: z.string().optional() }).optional(),
      region: z
        .object({ startLine: position, endLine: position, startColumn: position, endColumn: position })
        .optional(),
    })
    .optional(),
});

const resultSchema = z.object({
  ruleId: z.string().default(''),
  level: z.enum(['none', 'note', 'warning', 'error']).default('warning'),
  message: text(),
  locations: z.array(locationSchema).max(1000).default([]),
  partialFingerprints: z.object({ primaryLocationLineHash: z.string().min(1) }),
});

const runSchema = z.object({
  tool: z.object({
    driver: z.object({ name: z.string().min(1), rules: z.array(ruleSchema).max(25_000) }),
    extensions: z.array(z.unknown()).max(100).optional(),
  }),
  automationDetails: z.object({ id: z.string().optional() }).optional(),
  results: z.array(resultSchema).max(25_000),
});

const sarifSchema = z.object({
  $schema: z.string().min(1),
  version: z.literal('2.1.0'),
  runs: z.array(runSchema).min(1).max(20),
});

type Analysis = Pick<Alert, 'tool' | 'category'> & {
  results: Pick<Alert, 'rule' | 'level' | 'message' | 'path' | 'line' | 'endLine' | 'fingerprint'>[];
};

class Rejection extends Error {}

/** Processes the pending uploads in order. One fault fails a whole upload, and changes no alert. */
export function processUploads(world: World): void {
  for (const upload of world.sarifUploads.filter(({ status }) => status === 'pending')) {
    try {
      for (const analysis of analysesOf(upload)) replaceAlerts(world, upload, analysis);
      upload.status = 'complete';
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      Object.assign(upload, { status: 'failed', errors: [error.message] });
    }
  }
}

function analysesOf({ sarif, checkoutUri }: SarifUpload): Analysis[] {
  const parsed = sarifSchema.safeParse(sarif);
  if (!parsed.success) {
    const faults = parsed.error.issues.slice(0, 3).map(({ path, message }) => `${path.join('.')}: ${message}`);
    throw new Rejection(`rejecting SARIF, as it is invalid: ${faults.join('; ')}`);
  }
  const analyses = parsed.data.runs.map((run) => analysisOf(run, checkoutUri));
  if (new Set(analyses.map(({ tool, category }) => `${tool}\n${category}`)).size < analyses.length) {
    throw new Rejection('A delivery cannot contain multiple runs with the same category');
  }
  return analyses;
}

function analysisOf({ tool, automationDetails, results }: z.infer<typeof runSchema>, checkoutUri?: string): Analysis {
  for (const { properties } of tool.driver.rules) {
    const severity = properties?.['security-severity'];
    if (severity === undefined || (typeof severity === 'string' && /^\d+(?:\.\d+)?$/.test(severity))) continue;
    throw new Rejection(`could not convert rules: invalid security severity value: ${JSON.stringify(severity)}`);
  }
  const id = automationDetails?.id ?? '';
  const placed = results.map(({ ruleId, level, message, locations: [location], partialFingerprints }) => {
    if (!location) throw new Rejection('locationFromSarifResult: expected at least one location');
    const { artifactLocation, region } = location.physicalLocation ?? {};
    if (!artifactLocation?.uri) throw new Rejection('locationFromSarifResult: expected artifact location');
    if (!region?.startLine) throw new Rejection('locationFromSarifResult: expected a region with a start line');
    const { startLine: line, endLine = line } = region;
    const place = { path: pathOf(artifactLocation.uri, checkoutUri), line, endLine };
    const fingerprint = partialFingerprints.primaryLocationLineHash;
    return { rule: ruleId, level, message: message.text, ...place, fingerprint };
  });
  const category = id.slice(0, Math.max(0, id.lastIndexOf('/')));
  return { tool: tool.driver.name, category, results: placed.slice(0, KEPT_RESULTS) };
}

function pathOf(uri: string, checkoutUri?: string) {
  const scheme = /^([a-z][a-z\d+.-]*):/i.exec(uri)?.[1];
  if (scheme && scheme !== 'file' && checkoutUri?.startsWith('file:')) {
    throw new Rejection(`SARIF URI scheme "${scheme}" did not match the checkout URI scheme "file"`);
  }
  const root = checkoutUri?.replace(/\/?$/, '/');
  const malformed = new Rejection(`an invalid URI was provided as a SARIF location: ${uri}`);
  if (/[\s\p{Cc}\\<>"]/u.test(uri)) throw malformed;
  try {
    return decodeURIComponent(root && uri.startsWith(root) ? uri.slice(root.length) : uri);
  } catch {
    throw malformed;
  }
}

/** An analysis replaces the last one of its tool, category and ref: what it lacks is fixed. */
function replaceAlerts({ alerts }: World, { ref, commit }: SarifUpload, { tool, category, results }: Analysis) {
  const identity = (alert: Analysis['results'][number]) => JSON.stringify([alert.rule, alert.path, alert.fingerprint]);
  const earlier = alerts.filter((alert) => alert.ref === ref && alert.tool === tool && alert.category === category);
  const known = new Map(earlier.map((alert) => [identity(alert), alert]));
  for (const alert of earlier) alert.state = 'fixed';
  for (const result of results) {
    const current = { ...result, commit, state: 'open' as const };
    const alert = known.get(identity(result)) ?? { ...current, number: alerts.length + 1, ref, tool, category };
    if (!known.has(identity(result))) alerts.push(alert);
    known.set(identity(result), Object.assign(alert, current));
  }
}
