import { describeExpectation } from '../findings/claim-words.js';
import type { Finding } from '../findings/finding.js';
import type { Model } from '../model/model.js';
import type { Share } from '../model/share.js';
import { loadBrief } from '../playtest/brief.js';
import { Grounds } from '../playtest/grounds.js';
import { castOf } from '../playtest/personas.js';
import { playtest } from '../playtest/playtest.js';
import { hasFinished } from '../playtest/sitting.js';
import { FIRST_ROUND } from '../rounds/earlier.js';
import { entryOf } from '../rounds/ledger.js';
import { Site } from '../scout/frontier/site.js';
import { venueOf } from '../scout/proof/prove.js';
import { replay } from '../scout/proof/replay.js';
import { PERSONAS } from '../settings/personas.js';
import type { SourceContext } from '../source/context.js';
import type { Verdict } from './verdict.js';

/** Replays a finding's steps. It takes two clean replays to pass, and a control that is gone does not count as mended. */
export async function replayProof(finding: Finding, url: string, context: SourceContext): Promise<Verdict> {
  const journal = context.journal.begin('fix/replay', { id: finding.id });
  const grounds = new Grounds(url, context, journal, context.signal);
  try {
    await grounds.enter();
    const venue = venueOf(grounds.base);
    const first = await replay(finding, venue);
    const { verdict, why } = first.verdict === 'holds' ? await replay(finding, venue) : first;
    journal.end(verdict === 'holds' ? 'passed' : 'failed', { verdict, why });
    if (verdict === 'holds') return { state: 'passes', account: 'Its steps were replayed twice, and it did not show.' };
    if (verdict === 'fails')
      return { state: 'fails', account: 'Its steps still show it.', output: describeExpectation(finding) };
    return { state: 'unclear', account: `Its steps could not be replayed: ${why}.` };
  } finally {
    await grounds.close();
  }
}

/** The persona that met a finding plays its part of the app again. Only a model's opinion needs a model to play. */
export async function personaProof(
  finding: Finding,
  url: string | undefined,
  context: SourceContext,
  mind: { model: Model; share: Share } | undefined,
): Promise<Verdict> {
  const { settings } = context;
  const persona = [...settings.personas, ...PERSONAS].find(({ name }) => name === finding.persona);
  const personas = persona ? [persona] : castOf(settings).slice(0, 1);
  const needsModel = mind !== undefined;
  const route = finding.routes.find((each) => /^\/(?![/\\])/.test(each));
  const given = loadBrief(settings);
  const errand = `Go first to the part of which a player once said: "${finding.title}". Judge it as it is now.`;
  const brief = needsModel ? { ...given, howToStart: [given.howToStart, errand].filter(Boolean).join(' ') } : given;
  const result = await playtest(
    {
      ...context,
      pull: undefined,
      settings: { ...settings, personas, video: false, transcripts: false },
      earlier: { ...FIRST_ROUND, entries: [{ ...entryOf(finding), state: 'held', since: 0 }] },
      saveFile: async () => {},
    },
    // Seeded play has to begin where it began before, to make the same moves.
    { url: url && needsModel && route ? new Site(url, settings.origins).urlOf(route) : url, brief, mind },
  );
  const [played] = result.playtest?.personas ?? [];
  const who = `\`${personas[0]?.name}\``;
  const again = result.findings.find(({ id }) => id === finding.id);
  if (again) return { state: 'fails', account: `${who} played again, and met it again.`, output: again.message };
  if (!played || !hasFinished(played) || played.actions === 0 || (needsModel && !played.isReviewed)) {
    return { state: 'unclear', account: `${who} could not play it to the end.`, output: played?.error ?? result.error };
  }
  const caveat = needsModel ? " That is a model's judgement, and no proof." : '';
  return { state: 'passes', account: `${who} played again, and did not meet it.${caveat}` };
}
