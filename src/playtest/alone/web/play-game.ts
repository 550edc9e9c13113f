import { shortHash } from '../../../base/hash.js';
import { quote } from '../../../base/text.js';
import type { Finding } from '../../../findings/finding.js';
import type { Gesture } from '../../../findings/step.js';
import type { Canvas } from './canvas.js';
import { durationOf } from './moves.js';
import type { Walker } from './walker.js';

/** Taking a picture holds up the play. */
const MOVES_PER_PICTURE = 3;
const MARGIN_MS = 4000;
const MOST_ADDED_MOVES = 60;

/** Makes up to `count` of the moves, and stops when the game throws or the page is left. */
export async function playGame(walker: Walker, canvas: Canvas, moves: Iterator<Gesture, never>, count: number) {
  const { scout, diary } = walker;
  const { clock } = scout.expedition.context;
  const { route } = scout;
  if (canvas.focusOn) await walker.act({ action: 'focus', ...canvas.focusOn }, { isPictured: false, isFree: true });
  const began = clock.now();
  const made: Gesture[] = [];
  const pictures = new Set<string>();
  const isPlaying = () => diary.mayGoOn && walker.isOnFirmGround && scout.route === route;
  while (made.length < count && isPlaying()) {
    const move = moves.next().value;
    const isPictured = made.push(move) % MOVES_PER_PICTURE === 1 || made.length === count;
    const lag = clock.now() - began - durationOf(made.slice(0, -1));
    const found = (await walker.act(move, { isPictured })) ?? walker.noteFindings();
    if (walker.picture) pictures.add(shortHash(Buffer.from(walker.picture.bytes).toString('base64')));
    const hasFrozen = !scout.isOpen;
    const recent = hasFrozen ? scout.expedition.book.findings().filter(({ rule }) => rule === 'page-freezes') : found;
    if (recent.length > 0) playOnInReplays(walker, recent, moves, lag);
    if (found.some(({ rule }) => rule === 'uncaught-error')) return;
  }
  if (made.length <= MOVES_PER_PICTURE || pictures.size !== 1) return;
  diary.note('confusing', `The picture on ${quote(route)} never changed, whatever was pressed.`);
  scout.expedition.survey.gaps.add(
    'The canvas on {} never changed during play, so the game may not have started. Name its keys under `controls` in the brief.',
    route,
  );
}

/** A game goes on while it is judged and pictured. A replay has no such pauses, so it needs more moves to get as far. */
function playOnInReplays({ scout }: Walker, found: readonly Finding[], moves: Iterator<Gesture, never>, lagMs: number) {
  const more: Gesture[] = [];
  while (durationOf(more) < lagMs + MARGIN_MS && more.length < MOST_ADDED_MOVES) more.push(moves.next().value);
  for (const { id, steps } of found) scout.expedition.book.amend(id, { steps: [...steps, ...more] });
}
