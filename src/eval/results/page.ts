import { groupBy } from '../../base/group.js';
import { count } from '../../base/text.js';
import { documentOf } from '../../report/html/document.js';
import { badge, fold, markup, prose } from '../../report/html/markup.js';
import type { Content, Markup } from '../../report/html/markup.js';
import { section, sectionsWithContents } from '../../report/html/section.js';
import type { GradedPost, GradedRound } from '../grade/graded.js';
import type { EvalResult, PlayResult } from './result.js';
import { aboutRanges, playInWords, roundName, roundTable, totalTables, troublesOf } from './tables.js';
import type { Table } from './tables.js';

const VERDICTS = {
  true: ['fine', 'true'],
  false: ['high', 'false alarm'],
  repeat: ['high', 'repeat'],
  neutral: ['low', 'neutral'],
} as const;

const STYLES = markup`
.figures { overflow-x: auto; padding-block: .4rem; }
.figures table { width: 100%; border-collapse: collapse; font-size: .925rem; font-variant-numeric: tabular-nums; }
.figures th, .figures td { padding: .3rem 1rem .3rem 0; text-align: left; overflow-wrap: normal; }
.figures td { white-space: nowrap; }
.figures tbody th { color: var(--quiet); font-weight: 400; }
.figures tbody tr { border-top: 1px solid var(--line); }
`;

/** The arms side by side, and then every post with its verdict, for reading the misses and false alarms. */
export function evalPage(result: EvalResult): string {
  const { scores, beta } = result;
  const plays = result.plays.filter(({ rounds }) => rounds.length > 0);
  const cases = groupBy(plays, (play) => play.case);
  const troubles = troublesOf(result);
  const headline = `Eval of ${count(cases.size, 'case')}`;
  const totals = totalTables(result).map((table) => markup`<h3 class="part">${table.title}</h3>${tableOf(table)}`);
  const rounds = scores.map((score) => roundTable(score, beta)).map((table) => fold(table.title, tableOf(table)));
  const sections = [
    totals.length > 0 &&
      section('scores', 'Scores', undefined, [totals, markup`<p class="aside">${aboutRanges(result)}</p>`]),
    troubles.length > 0 &&
      section(
        'undone',
        'Not played in full',
        undefined,
        markup`<ul class="panel rows">${troubles.map((text) => markup`<li>${text}</li>`)}</ul>`,
      ),
    rounds.length > 0 && section('by-round', 'Round by round', undefined, rounds),
    plays.length > 0 &&
      section(
        'plays',
        'Plays',
        plays.length,
        markup`<div class="list">${[...cases.values()].flat().map((play) => playOf(play, result))}</div>`,
      ),
  ].filter((one) => one !== false);
  return documentOf(
    headline,
    markup`<header><h1>${headline}</h1></header>${sectionsWithContents(sections)}`,
    false,
    STYLES,
  );
}

function tableOf({ title, head, rows }: Table): Markup {
  const row = ([name, ...cells]: string[]) =>
    markup`<tr><th scope="row">${name}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>`;
  return markup`<div class="panel figures" role="group" aria-label="${title}" tabindex="0"><table>
<thead><tr><td></td>${head.slice(1).map((name) => markup`<th scope="col">${name}</th>`)}</tr></thead>
<tbody>${rows.map(row)}</tbody></table></div>`;
}

function playOf(play: PlayResult, { trials }: EvalResult): Markup {
  const rounds = play.rounds.map((round, index) => {
    const name = roundName(play.suite, index);
    const page = `${play.folder}/${name.replace(' ', '-')}/report.html`;
    return markup`<p class="part"><a href="${encodeURI(page)}">${name}</a></p>${postsOf(round)}`;
  });
  const about = [play.arm, trials > 1 && `trial ${play.trial}`].filter(Boolean).join(', ');
  return fold(
    markup`<b>${play.case}</b>, ${about}: <span class="quiet">${playInWords(play)}</span>`,
    markup`<div class="inside">${rounds}</div>`,
  );
}

function postsOf({ posts, missed }: GradedRound): Markup {
  const misses = missed.map(({ says }) => markup`<li>${badge('medium', 'missed')}<div>${prose(says)}</div></li>`);
  const items = [...misses, ...posts.map(postOf)];
  return items.length > 0 ? markup`<ul class="index">${items}</ul>` : markup`<p class="quiet">Nothing new.</p>`;
}

function postOf({ verdict, kind, text, place, gold, isLate, reason }: GradedPost): Content {
  const [tone, label] = VERDICTS[verdict];
  const [title = '', ...message] = text.split('\n');
  const notes = [
    place && `${place.path}:${place.line}`,
    kind === 'criterion' && 'a criterion that is not met',
    isLate && 'late',
    gold && `gold: ${gold}`,
    reason && `the judge: ${reason}`,
  ].filter(Boolean);
  return markup`<li>${badge(tone, label)}<div><b>${prose(title)}</b> ${prose(message.join(' '))}<p class="quiet">${notes.join(' · ')}</p></div></li>`;
}
