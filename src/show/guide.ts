import { z } from 'zod';
import { runAgent } from '../model/agent.js';
import type { Share } from '../model/share.js';
import { ABOUT_FENCES, fitting, paragraphs, section } from '../model/fence.js';
import type { Content } from '../model/messages.js';
import type { Model } from '../model/model.js';
import type { AgentStop } from '../model/stop.js';
import { defineTool } from '../model/tool.js';
import type { Tool } from '../model/tool.js';
import { Driver } from '../scout/driving/driver.js';
import { PAGE_TOOLS } from '../scout/driving/tools.js';
import type { Expedition } from '../scout/expedition.js';
import { candidatesIn } from './candidates.js';
import type { Candidate } from './candidates.js';
import { matchesIn } from './fit.js';
import { portray } from './portrait.js';
import type { Portrait } from './portrait.js';
import type { Searched } from './search.js';
import { readWish } from './wish.js';
import type { Wish } from './wish.js';

const MOST_TURNS = 12;
const LIST_ROOM = 2000;
const NOT_NEEDED = new Set(['scout_finding', 'scout_request', 'scout_upload']);

const SYSTEM = `Someone who reviews a change to a web app has asked to see a part of it. A search for their words on the \
pages as they load found nothing good, so it has another name, or shows only after some steps: in a dialog, a menu, a tab or a \
later stage of a flow.

Bring it on screen in as few steps as you can, because they are played again on the app as it was before the change. Writes may \
be held, and nothing behind a held write can be reached. Then call show_pick, read what it pictured, and call done. If the app \
has no such thing, say so in done: a picture of something else is worse than none.

${ABOUT_FENCES}`;

const answerSchema = z.object({
  found: z.boolean().describe('Whether the latest show_pick pictured what was asked for.'),
  why: z.string().optional().describe('If not: one sentence on where you looked.'),
});

export interface Guide {
  model: Model;
  share: Share;
}

export interface Guided {
  portrait?: Portrait | undefined;
  stop: AgentStop;
  /** What the model said of finding nothing, or why it gave no answer. */
  why?: string | undefined;
}

/** Lets a model steer one session to the element. Code takes the picture and records the steps. */
export async function guideTo(expedition: Expedition, wish: Wish, searched: Searched, guide: Guide): Promise<Guided> {
  const { context, bounds } = expedition;
  const driver = new Driver(expedition, { viewport: wish.viewport });
  const attempt = context.journal.begin('show/model');
  let portrait: Portrait | undefined;
  const pick = defineTool({
    name: 'show_pick',
    description: 'Pictures one element that is on screen, or with neither argument the whole page.',
    input: z.object({
      ref: z.string().optional().describe('For a control.'),
      words: z
        .string()
        .optional()
        .describe('For anything else: its text or heading, and its kind, such as "Totals table" or "dialog".'),
    }),
    async run(choice) {
      const element = await elementFor(driver, choice);
      portrait = await portrayAt(driver, element, wish);
      const { width, height } = portrait.capture.box;
      return context.secrets.redact(
        `Pictured the ${element.kind} ${JSON.stringify(element.label)}, ${width}x${height}.`,
      );
    },
  });
  try {
    await driver.open(searched.pages[0] ?? bounds.site.startRoute);
    const screen = await driver.observer.look(driver.page.tab, {});
    const { answer, stop, error } = await runAgent({
      ...guide,
      system: SYSTEM,
      prompt: context.secrets.redact(promptFor(wish, searched, [...context.changedLines.keys()], screen.text)),
      tools: [...toolsOf(driver), pick],
      answer: {
        name: 'done',
        description: 'Ends the search.',
        input: answerSchema,
        check: ({ found }) => (found && !portrait ? 'Nothing has been pictured. Call show_pick first.' : undefined),
      },
      maxTurns: MOST_TURNS,
      attempt,
      signal: context.signal,
    });
    attempt.end(answer ? 'passed' : 'stopped', { stop });
    // A model that was stopped after its pick has not taken it back.
    return { portrait: answer?.found === false ? undefined : portrait, stop, why: answer?.why ?? error };
  } catch (error) {
    attempt.end('failed');
    throw error;
  } finally {
    await driver.close();
  }
}

function promptFor(wish: Wish, { pages, matches }: Searched, changed: string[], screen: string): string {
  const list = (items: string[]) => fitting(items, LIST_ROOM).join('\n');
  const near = matches
    .slice(0, 8)
    .map(({ route, kind, label, isVisible }) => `${route}: ${isVisible ? '' : 'hidden '}${kind} "${label}"`);
  return paragraphs(
    section('They asked to see:', wish.text),
    section('Pages that were searched:', list(pages)),
    section('The nearest matches:', list(near)),
    section('Files that the change touches:', list(changed)),
    section('On screen now:', screen),
  );
}

function toolsOf(driver: Driver): Tool[] {
  return PAGE_TOOLS.filter(({ name }) => !NOT_NEEDED.has(name)).map((tool) => ({
    name: tool.name,
    description: tool.description,
    input: tool.input,
    async run(input): Promise<Content> {
      const { text, image } = await tool.run(driver, input);
      if (!image) return text;
      return [
        { type: 'text', text },
        { type: 'image', mediaType: 'image/png', base64: Buffer.from(image).toString('base64') },
      ];
    },
  }));
}

async function elementFor(driver: Driver, { ref, words }: { ref?: string; words?: string }): Promise<Candidate> {
  const { tab } = driver.page;
  const found = ref
    ? await candidatesIn(tab, { selector: (await driver.observer.elementOf(tab, ref)).selector })
    : await matchesIn(tab, words ? readWish(words) : { readings: [] });
  const element = found?.find(({ isVisible }) => isVisible);
  if (!element) throw new Error('Nothing on screen fits that. Use fewer words, exactly as the page shows them.');
  return element;
}

async function portrayAt(driver: Driver, element: Candidate, wish: Wish): Promise<Portrait> {
  const { visits, latest } = driver.trail;
  // A page that was only looked at left nothing behind.
  const needed = visits.filter((visit) => visit === latest || visit.steps.length > 1);
  const steps = needed.flatMap((visit) => visit.steps);
  const way = { by: 'model', route: driver.route, steps, viewport: wish.viewport } as const;
  const portrait = await portray(driver.page, element, way, wish.text, driver.expedition.context.secrets);
  await driver.page.tab.resize(wish.viewport);
  return {
    ...portrait,
    isAfterHeldWrite: needed.some(({ hindrance }) => hindrance === 'held'),
    unrepeatable: needed.some(({ hindrance }) => hindrance === 'cordoned')
      ? 'A control on the way looks destructive, so the steps were not played again.'
      : undefined,
  };
}
