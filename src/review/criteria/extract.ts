const CRITERIA_HEADING =
  /^(?:acceptance(?: criteria| tests?)?|acs?|done when|definition of done|success criteria|(?:functional )?requirements)\b/i;
/** Issue forms ask their author to tick these. They say nothing about the work. */
const FORM_HEADING = /check ?list|checks|prerequisite|preflight|before (?:you )?submit|code of conduct|terms|confirm/i;
const BULLET = /^( *)(?:[-*+]|\d{1,3}[.)]) +(\[[ xX]\] +)?(?=\S)/;
const SHORTEST_SENTENCE = 12;
const LONGEST_LABEL = 60;

interface Block {
  /** The headings above it, outermost first. */
  headings: string[];
  kind: 'task' | 'item' | 'prose';
  text: string;
}

/** The items under a heading such as "Acceptance criteria", as they were written. */
export function listedCriteria(markdown: string): string[] {
  const blocks = blocksOf(markdown).filter(({ headings }) => headings.some((each) => CRITERIA_HEADING.test(each)));
  const items = blocks.filter(({ kind }) => kind !== 'prose');
  return (items.length > 0 ? items : blocks).map(({ text }) => text).filter((text) => /\p{L}{2}/u.test(text));
}

/** The boxes of an issue's task list. */
export function tasksOf(markdown: string): string[] {
  return blocksOf(markdown)
    .filter(({ kind, headings }) => kind === 'task' && !headings.some((each) => FORM_HEADING.test(each)))
    .map(({ text }) => text);
}

/** Every list item and sentence, for a model to choose from. It chooses by number, so its choice is verbatim. */
export function statementsOf(markdown: string): string[] {
  return blocksOf(markdown)
    .flatMap(({ kind, text }) => (kind === 'prose' ? text.split(/(?<=[.!?]) (?=\p{Lu})|(?<=。)/u) : [text]))
    .map((text) => text.trim())
    .filter((text) => text.length >= SHORTEST_SENTENCE);
}

/** Hidden comments hold a template's hints, and text that a reader of the page never sees. */
export function withoutComments(markdown: string): string {
  let visible = '';
  let from = 0;
  for (let open = markdown.indexOf('<!--'); open >= 0; open = markdown.indexOf('<!--', from)) {
    const close = markdown.indexOf('-->', open);
    if (close < 0) break;
    visible += markdown.slice(from, open);
    from = close + '-->'.length;
  }
  return visible + markdown.slice(from);
}

function blocksOf(markdown: string): Block[] {
  const blocks: Block[] = [];
  let headings: { level: number; text: string }[] = [];
  let open: { block: Block; indent: number } | undefined;
  let inCode = false;

  for (const line of withoutComments(markdown).replaceAll('\t', '    ').split(/\r?\n/)) {
    const text = line.trim();
    const isFence = text.startsWith('```') || text.startsWith('~~~');
    if (isFence) inCode = !inCode;
    if (inCode || isFence || /^[-=_* ]*$/.test(text)) {
      open = undefined;
      continue;
    }
    const bullet = BULLET.exec(line);
    const heading = bullet || line.startsWith('  ') ? undefined : headingOf(text);
    const indent = bullet?.[1]?.length ?? 0;
    // An item that ends in a colon means nothing without the items below it.
    const belongsToOpen = open?.block.kind !== 'prose' && indent > (open?.indent ?? Infinity);
    if (heading) {
      headings = [...headings.filter(({ level }) => level < heading.level), heading];
      open = undefined;
    } else if (open && (!bullet || (belongsToOpen && /:(?: - |$)/.test(open.block.text.slice(0, 500))))) {
      open.block.text += ` ${text}`;
    } else {
      const kind = bullet ? (bullet[2] ? 'task' : 'item') : 'prose';
      const block: Block = {
        headings: headings.map((each) => each.text),
        kind,
        text: line.slice(bullet?.[0].length).trim(),
      };
      blocks.push(block);
      open = { block, indent };
    }
  }
  return blocks;
}

/** A short line that is bold or ends in a colon serves as a heading of the lowest level. */
function headingOf(line: string): { level: number; text: string } | undefined {
  const level = /^#{1,6}(?= )/.exec(line)?.[0].length;
  const text = line.replace(/^\P{L}+/u, '');
  if (level) return { level, text };
  if (line.length > LONGEST_LABEL) return undefined;
  const isLabel = /^(?:\*\*[^*]+\*\*|__[^_]+__)$|:$/.test(line) || CRITERIA_HEADING.exec(text)?.[0] === text;
  return isLabel ? { level: 7, text } : undefined;
}
