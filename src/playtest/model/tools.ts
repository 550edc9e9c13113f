import { z } from 'zod';
import { messageOf } from '../../base/setup-error.js';
import { NOTE_KINDS } from '../../findings/playtest.js';
import { defineTool } from '../../model/tool.js';
import type { Answer, Tool } from '../../model/tool.js';
import { proofOf } from './claim.js';
import { withPicture } from './player.js';
import type { Player } from './player.js';
import { MOST_MOVES } from './prompts.js';

const noteSchema = z.object({
  kind: z.enum(NOTE_KINDS),
  text: z.string().trim().min(1),
  at: z.string().optional().describe('The action that it is about, such as "a4", if not the latest'),
});
const webNoteSchema = noteSchema.extend({
  wrong: z.string().optional().describe('For a bug that is on the page now: its exact wrong words, for code to replay'),
  expected: z.string().optional().describe('What should stand in place of `wrong`'),
});

const quitSchema = z.object({
  gaveUp: z.boolean().describe('False if you did what you came for, or were stopped'),
  why: z.string().describe('One sentence, in character'),
});
export type Quit = z.infer<typeof quitSchema>;

export function playTools(player: Player): Tool[] {
  const { move, kind } = player.driver;
  const isWeb = kind === 'web';
  return [
    defineTool({
      name: 'act',
      description: 'Does the actions in order, and stops at the first that fails. Each uses up one of your patience.',
      input: z.object({ actions: z.array(move).min(1).max(MOST_MOVES) }),
      run: ({ actions }, signal) => player.act(actions, signal),
    }),
    defineTool({
      name: 'look',
      description: 'Shows the whole screen again. It costs no patience, and is rarely needed.',
      input: z.object(isWeb ? { picture: z.boolean().optional() } : {}),
      async run(input) {
        const { text, image } = await player.look('picture' in input && input.picture === true);
        return withPicture(text, image);
      },
    }),
    defineTool<z.infer<typeof webNoteSchema>>({
      name: 'note',
      description:
        'Notes one thing. bug: it is broken. confusing: it works, but you could not tell how. reaction: how you feel.',
      input: isWeb ? webNoteSchema : noteSchema,
      run: (note) => takeNote(player, note),
    }),
  ];
}

async function takeNote({ diary, driver }: Player, written: z.infer<typeof webNoteSchema>): Promise<string> {
  const { kind, text, at } = written;
  const latest = diary.deeds.at(-1);
  const about = at?.trim() ? diary.find(at)?.deed : latest;
  if (!about) throw new Error(`There is no such action. The latest is ${latest?.id}.`);
  const scout = kind === 'bug' && about === latest ? driver.scout : undefined;
  const proved = await (scout && proofOf(scout, written))?.catch((error: unknown) => {
    throw new Error(`Not noted. ${messageOf(error)} Or note it without \`wrong\`.`);
  });
  const note = diary.note({ kind, text, by: 'model' }, about);
  if (!note) throw new Error('You have made as many notes as a report can hold.');
  note.proved ??= proved;
  return `Noted as ${note.id}${proved ? ', and a replay showed it too' : ''}.`;
}

/** `isPressed` tells whether the budget is about to end. */
export function quitting(player: Player, isPressed: () => boolean): Answer<Quit> {
  let hasObjected = false;
  return {
    name: 'quit',
    description: 'Ends your play. You are asked for your report afterwards.',
    input: quitSchema,
    check() {
      if (player.diary.actions > 0 || player.end || isPressed() || hasObjected) return undefined;
      hasObjected = true;
      return 'You have not tried anything yet. Act first, unless there is nothing to act on.';
    },
  };
}
