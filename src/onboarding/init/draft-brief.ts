import { oneLine, printable, truncate } from '../../base/text.js';
import { NO_BRIEF } from '../../settings/brief.js';
import type { Brief } from '../../settings/brief.js';
import { dependsOn } from './folder.js';
import type { Folder } from './folder.js';

const ENGINES = ['phaser', 'littlejsengine', 'kaplay', 'kaboom', 'excalibur', 'melonjs', 'playcanvas', 'kontra'];
/** A starter's README describes the starter, which would mislead a player. */
const STARTER =
  /\b(?:this template|bootstrapped with|was generated (?:with|using)|starter kit|minimal starter|everything you need to build|would normally document)\b/i;
const MOST_ITEMS = 20;

/** Holds only what the repository says. Success criteria and deliberate choices are for its makers to write. */
export function draftBrief(folder: Folder): Brief {
  const manifest = folder.manifest();
  const readmes = folder.lineage().map((at) => at.textLike(/^readme(?:\.md|\.markdown|\.txt)?$/i));
  const readme = (readmes.find((text) => text && !STARTER.test(text.slice(0, 600))) ?? '').replace(
    /```[^]*?```|<!--[^]*?(?:-->|$)/g,
    '',
  );
  const controls = controlsIn(section(readme, /controls|keys|key ?bindings|shortcuts|how to play/i));
  const isGame = ENGINES.some((engine) => dependsOn(manifest, engine)) || /^#+ *how to play/im.test(readme);
  return {
    ...NO_BRIEF,
    about: plain(manifest?.description ?? '', 500) || firstParagraph(readme.split(/^#{2,} /m)[0] ?? ''),
    goals: [
      { goal: 'find_bugs', priority: 'high' },
      { goal: 'onboarding', priority: 'high' },
      { goal: isGame ? 'level_flow' : 'accessibility', priority: 'medium' },
    ],
    controls,
    howToStart: firstParagraph(section(readme, /how to play/i)),
    knownIssues: section(readme, /known (?:issues|bugs|problems)/i)
      .split('\n')
      .map((line) => plain(/^[-*+] +(?:\[ \] )?(?!\[x\])(.+)/i.exec(line)?.[1] ?? '', 500))
      .filter(Boolean)
      .slice(0, MOST_ITEMS),
  };
}

function section(markdown: string, title: RegExp): string {
  return markdown
    .split(/^#+ +/m)
    .slice(1)
    .filter((part) => title.test(part.split('\n')[0] ?? ''))
    .map((part) => part.replace(/^.*/, ''))
    .join('\n');
}

function firstParagraph(markdown: string): string | undefined {
  return markdown
    .replace(/^#.*/gm, '')
    .split(/\n\s*\n/)
    .filter((block) => !/^\s*(?:[-*+] |[|<]|\[?!\[)/.test(block))
    .map((block) => plain(block, 500))
    .find((text) => text.split(' ').length >= 4);
}

/** From a table's rows, or from a list such as "- Space: jump". */
function controlsIn(markdown: string): Brief['controls'] {
  const lines = markdown.split('\n').map((line) => line.trim().slice(0, 400));
  const isRule = (line = '') => /^\|[\s|:-]+$/.test(line);
  return lines
    .flatMap((line, index) => {
      if (isRule(line) || isRule(lines[index + 1])) return [];
      const [, first = '', second = ''] =
        /^\|([^|]+)\|([^|]+)/.exec(line) ?? /^[-*+] +(.+?)(?::| [-–—=] | to )(.+)/.exec(line) ?? [];
      const [input, does] = KEY.test(second) && !KEY.test(first) ? [second, first] : [first, second];
      return KEY.test(input) && plain(does, 200) ? [{ input: plain(input, 60), does: plain(does, 200) }] : [];
    })
    .slice(0, MOST_ITEMS);
}

const KEY =
  /<kbd>|[←→↑↓]|^[\s*`]*[a-z\d][\s*`]*$|\b(?:arrow\w*|space(?:bar)?|enter|esc(?:ape)?|tab|shift|ctrl|wasd|click|mouse|tap|swipe|drag)\b/i;

function plain(markdown: string, limit: number): string {
  const text = markdown
    .slice(0, 4000)
    .replace(/!?\[([^[\]]*)\]\([^)]{0,500}\)/g, '$1')
    .replace(/<[^<>]*>|[*`]/g, '');
  return truncate(oneLine(printable(text)), limit);
}
