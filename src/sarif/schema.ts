import { z } from 'zod';

/** Tools bend the format, so a field that is wrong or empty counts as absent. */
const maybe = <T extends z.ZodType>(schema: T) => schema.optional().catch(undefined);
const text = maybe(z.string().min(1));
const keyword = maybe(z.string().trim().toLowerCase().min(1));
const index = maybe(z.int().nonnegative());

const message = maybe(z.object({ text, id: text, arguments: maybe(z.array(z.coerce.string())) }));
const artifactLocation = z.object({ uri: text, uriBaseId: text, index });
const line = maybe(z.coerce.number().int().positive());
const locations = maybe(
  z.array(
    z.object({
      physicalLocation: maybe(
        z.object({
          artifactLocation: maybe(artifactLocation),
          region: maybe(z.object({ startLine: line, endLine: line })),
        }),
      ),
    }),
  ),
);
const properties = maybe(z.object({ 'security-severity': maybe(z.coerce.number()) }));

const rule = z.object({
  id: text,
  helpUri: text,
  shortDescription: message,
  messageStrings: maybe(z.record(z.string(), message)),
  defaultConfiguration: maybe(z.object({ level: keyword })),
  properties,
});
const rules = maybe(z.array(rule));

const result = z.object({
  ruleId: text,
  ruleIndex: index,
  rule: maybe(z.object({ id: text, index })),
  kind: keyword,
  level: keyword,
  baselineState: keyword,
  suppressions: maybe(z.array(z.object({ status: keyword }))),
  message,
  locations,
  properties,
});

const notifications = maybe(z.array(z.object({ level: keyword, message, locations })));

const run = z.object({
  tool: z.object({
    driver: z.object({ name: z.string().min(1), rules }),
    extensions: maybe(z.array(z.object({ rules }))),
  }),
  /** Absent when the tool failed, which differs from empty. */
  results: z.array(result).nullish(),
  artifacts: maybe(z.array(z.object({ location: maybe(artifactLocation) }))),
  originalUriBaseIds: maybe(z.record(z.string(), artifactLocation)),
  invocations: maybe(
    z.array(
      z.object({
        executionSuccessful: maybe(z.boolean()),
        toolExecutionNotifications: notifications,
        toolConfigurationNotifications: notifications,
      }),
    ),
  ),
});

/** The parts of SARIF 2.1 that the import reads. */
export const sarifSchema = z.object({ runs: z.array(run) });

export type Run = z.infer<typeof run>;
export type Result = z.infer<typeof result>;
export type Rule = z.infer<typeof rule>;
export type ArtifactLocation = z.infer<typeof artifactLocation>;
