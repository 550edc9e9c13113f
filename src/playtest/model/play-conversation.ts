import { messageOf } from '../../base/setup-error.js';
import { truncate } from '../../base/text.js';
import { runAgent } from '../../model/agent.js';
import type { AgentOptions } from '../../model/agent.js';
import type { Outlook } from '../../model/conversation.js';
import { paragraphs, section } from '../../model/fence.js';
import { interruptible } from '../../model/interruption.js';
import type { Part } from '../../model/messages.js';
import { haltedBy } from '../../model/stop.js';
import type { Cap } from '../../model/stop.js';
import type { Sight } from '../drivers/driver.js';
import type { PersonaOutcome } from '../outcome.js';
import { withPicture } from './player.js';
import type { Player } from './player.js';
import {
  briefing,
  HAS_ENDED,
  IDLE,
  LAST_CALL,
  OUT_OF_PATIENCE,
  pace,
  playSystem,
  RESUMED,
  STALLED,
} from './prompts.js';
import { recapDeeds, recapNotes } from './recap.js';
import { playTools, quitting } from './tools.js';
import type { Transcript } from './transcript.js';

const RESTART_TOKENS = 6000;
/** A request's size, halfway to a restart, with its reply. */
const USUAL_TURN_TOKENS = 5500;
const ROOM = { deeds: 2400, notes: 1500, latest: 3000 };
const STALL_ACTIONS = 5;
const IDLE_TURNS = { warned: 3, ended: 5 };
const MOST_CALLS = 8;
const LONGEST_REASON = 300;

export type Ending = Pick<PersonaOutcome, 'stop' | 'error' | 'quit'>;
export type ModelAccess = Pick<AgentOptions<unknown>, 'model' | 'share' | 'attempt'> & { transcript: Transcript };

/** The conversation in which a model plays. Code ends it when the patience does, whatever the model says. */
export class PlayConversation {
  readonly #player: Player;
  readonly #access: ModelAccess;
  readonly #stopping = new AbortController();
  /** Why code ended the conversation. */
  #imposed: Ending | undefined;
  /** Set while the budget is about to end. */
  #closingBy: Cap | undefined;
  #isWindingUp = false;
  #idle = { actions: -1, turns: 0 };

  constructor(player: Player, access: ModelAccess) {
    this.#player = player;
    this.#access = access;
  }

  async run(): Promise<Ending> {
    const player = this.#player;
    const { transcript, ...access } = this.#access;
    const { context, signal } = player.seating;
    const first = await interruptible({ signal, deadline: access.share.deadline, clock: context.clock }, () =>
      player.start(),
    );
    if ('stop' in first) return first;

    const { answer, stop, error } = await runAgent(
      transcript.follow({
        ...access,
        signal: AbortSignal.any([signal, this.#stopping.signal]),
        system: playSystem(player.driver.manual),
        prompt: this.#prompt('', first),
        tools: playTools(player),
        answer: quitting(player, () => this.#closingBy !== undefined),
        // A last turn by this count would lose its notes. The share, the patience and idleness bound the turns.
        maxTurns: Infinity,
        maxCallsPerTurn: MOST_CALLS,
        remark: (outlook) => this.#remark(outlook),
        lastCall: LAST_CALL,
        digest: { afterTokens: RESTART_TOKENS, write: (latest) => this.#digest(latest) },
      }),
    );
    if (this.#imposed && !signal.aborted) return this.#imposed;
    const quit = answer && player.diary.tidy(answer.why, LONGEST_REASON);
    // Only the farewell is lost when the budget ends together with the play.
    if (player.end && stop !== 'cancelled') return { stop: player.end, quit };
    if (stop !== 'answered') return { stop, error };
    if (answer?.gaveUp) return { stop: 'quit', quit };
    return { ...(this.#closingBy ? haltedBy(this.#closingBy) : { stop: 'done' }), quit };
  }

  #prompt(recap: string, { text, image }: Pick<Sight, 'text' | 'image'>): Part[] {
    const { seating, actionsLeft } = this.#player;
    const { turns, tokens } = this.#access.share.left;
    const likely = Math.max(1, Math.min(turns, Math.floor(tokens / USUAL_TURN_TOKENS)));
    const pacing = this.#player.end ? '' : pace(actionsLeft, likely);
    return withPicture(paragraphs(briefing(seating), recap, section('On screen now:', text), pacing), image);
  }

  async #digest(latest: string): Promise<Part[]> {
    const { diary } = this.#player;
    const screen = await this.#player.look().catch((error: unknown) => ({ text: messageOf(error) }));
    const recap = paragraphs(
      RESUMED,
      section('What you did, and the start of what came of it:', recapDeeds(diary, ROOM.deeds)),
      section('Noted so far:', recapNotes(diary, ROOM.notes)),
      section('The results of your last turn, which you have not read yet:', truncate(latest, ROOM.latest)),
    );
    return this.#prompt(recap, screen);
  }

  #remark({ turns, cap }: Outlook): string | undefined {
    const player = this.#player;
    const { actions } = player.diary;
    this.#closingBy = turns <= 1 ? cap : undefined;
    this.#idle = { actions, turns: actions === this.#idle.actions ? this.#idle.turns + 1 : 0 };
    if (player.end) {
      if (this.#isWindingUp) return this.#impose({ stop: player.end });
      this.#isWindingUp = true;
      return player.end === 'ended' ? HAS_ENDED : OUT_OF_PATIENCE;
    }
    if (this.#idle.turns >= IDLE_TURNS.ended)
      return this.#impose({ stop: 'no-answer', error: `The model took no action in ${IDLE_TURNS.ended} turns.` });
    if (this.#closingBy) return undefined;
    if (this.#idle.turns === IDLE_TURNS.warned) return IDLE;
    if (player.fruitless < STALL_ACTIONS) return undefined;
    player.fruitless = 0;
    return STALLED;
  }

  #impose(ending: Ending): undefined {
    this.#imposed = ending;
    this.#stopping.abort();
    return undefined;
  }
}
