import type { Change, ChangedFile } from '../../change/change.js';
import { cutFile } from './cut.js';
import type { UnitDraft } from './cut.js';
import { distinguish } from './fingerprint.js';
import { newSide, oldSide, wholeFile } from './rows.js';
import { scopeOf } from './scope.js';
import type { Scope } from './scope.js';
import { skipRules } from './skip.js';
import { surroundingsOf } from './surroundings.js';
import type { SkippedFile, Unit } from './unit.js';

const FILES_AT_ONCE = 400;

/** Cuts a change into units, riskiest first. A file with nothing to review, such as a pure rename, is in neither list. */
export async function unitsOf(
  change: Change,
  { exclude }: { exclude: readonly string[] },
): Promise<{ units: Unit[]; skipped: SkippedFile[] }> {
  const rules = await skipRules(change, exclude);
  const skipped: SkippedFile[] = [];
  const skips = ({ path }: ChangedFile, reason: string | undefined) =>
    reason !== undefined && skipped.push({ path, reason }) > 0;
  const files = change.files.filter((file) => !skips(file, rules.byName(file)) && file.hunks.length > 0);

  const drafts: { draft: UnitDraft; scope: Scope; origin: string }[] = [];
  for await (const { file, head } of withHeads(change, files)) {
    const rows = head === undefined ? file.hunks.flatMap(({ lines }) => lines) : wholeFile(file, head);
    const [before, after] = [oldSide(rows).join('\n'), newSide(rows).join('\n')];
    if (skips(file, rules.byContent(file, { before, after }))) continue;
    const scope = scopeOf(file.path, after || before);
    const origin = file.status === 'added' ? '' : (file.oldPath ?? file.path);
    const isWhole = head !== undefined || file.status === 'added';
    for (const draft of await cutFile(file, rows, isWhole)) drafts.push({ draft, scope, origin });
  }

  const fingerprints = distinguish(drafts.map(({ draft, origin }) => ({ hash: draft.hash, origin })));
  const placed = drafts.map(({ draft: { hash, ...unit }, scope }, index) => ({
    unit: { ...unit, fingerprint: fingerprints[index] ?? hash },
    scope,
  }));
  const surroundings = surroundingsOf(placed);
  const units = placed.map(({ unit }, index) => ({ ...unit, surroundings: surroundings[index] ?? '' }));
  return { units: units.sort((a, b) => b.risk - a.risk), skipped };
}

/** The hunks of an added or deleted file are all of it, so only the others are read. */
async function* withHeads({ head }: Change, files: readonly ChangedFile[]) {
  for (let start = 0; start < files.length; start += FILES_AT_ONCE) {
    yield* await Promise.all(
      files.slice(start, start + FILES_AT_ONCE).map(async (file) => {
        const inHunks = file.status === 'added' || file.status === 'deleted';
        return { file, head: inHunks ? undefined : await head.read(file.path) };
      }),
    );
  }
}
