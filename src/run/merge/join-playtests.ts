import type { Finding } from '../../findings/finding.js';
import type { Playtest } from '../../findings/playtest.js';
import { judgeCriteria, mergeIssues, mergePraise, rankIssues } from '../../playtest/aggregate.js';
import type { Known } from '../../playtest/outcome.js';

/** One playtest of all personas, and `findings` with what they said in different words made one. */
export function joinPlaytests(
  parts: readonly Playtest[],
  findings: readonly Finding[],
  known: readonly Known[],
): { playtest: Playtest | undefined; findings: Finding[] } {
  const [first] = parts;
  if (!first) return { playtest: undefined, findings: [...findings] };
  const byId = new Map(findings.map((finding) => [finding.id, finding]));
  const met = parts.flatMap(({ issues }) => issues);
  const issues = mergeIssues(
    met.flatMap(({ id, personas }) => {
      const finding = byId.get(id);
      return finding ? personas.map((persona) => ({ persona, findings: [finding] })) : [];
    }),
    known,
  );
  const isScouted = (id: string) => byId.has(id) && byId.get(id)?.source !== 'playtest';
  const replaced = new Set([...met, ...issues.map(({ finding }) => finding)].map(({ id }) => id));
  const praise = parts
    .flatMap((part) => part.praise)
    .flatMap(({ text, personas }) => personas.map((persona) => ({ persona, praise: [text] })));
  const criteria = parts.flatMap((part) => part.criteria);
  const judgements = criteria.flatMap(({ criterion, evidence }) =>
    evidence.map(({ persona, verdict, text }) => ({ persona, criteria: [{ criterion, verdict, evidence: text }] })),
  );
  return {
    playtest: {
      model: parts.find(({ model }) => model !== null)?.model ?? null,
      seed: first.seed,
      personas: parts.flatMap(({ personas }) => personas),
      issues: rankIssues(issues),
      praise: mergePraise(praise),
      criteria: judgeCriteria([...new Set(criteria.map(({ criterion }) => criterion))], judgements),
    },
    findings: [
      ...findings.filter(({ id }) => isScouted(id) || !replaced.has(id)),
      ...issues.map(({ finding }) => finding).filter(({ id }) => !isScouted(id)),
    ],
  };
}
