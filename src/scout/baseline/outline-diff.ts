import { groupBy } from '../../base/group.js';
import type { Box, Outline, Part } from './outline.js';

/** A way in which an element differs between the two sides. */
export interface Alteration {
  /** The same wherever one edit, as of a style sheet, shows. */
  cause: string;
  boxes: Box[];
}

export interface Knowledge {
  /** Whether the change itself wrote these words. */
  wrote: (words: string) => boolean;
  /** Both sides were set up in the same way, so an element that only one has is not due to other records. */
  sharesData: boolean;
}

type Styled = Omit<Part, 'style'> & { style: string };

/** What the change did to a page's looks. More rows, other names and another time are none of its doing. */
export function alterations(base: Outline, head: Outline, { wrote, sharesData }: Knowledge): Alteration[] {
  const [before, after] = [styled(base), styled(head)];
  const oldWords = new Set(before.map(({ words }) => words));
  const reworded = after.filter(({ words }) => !oldWords.has(words) && wrote(words));
  const lone = sharesData ? [...withoutPathIn(before, after), ...withoutPathIn(after, before)] : [];
  return [
    ...restyled(before, after),
    ...reworded.map(({ words, box }) => ({ cause: words, boxes: [box] })),
    ...lone.map(({ path, box }) => ({ cause: path, boxes: [box] })),
  ];
}

function styled({ parts, styles }: Outline): Styled[] {
  const joined = styles.map((values) => values.join('\n'));
  return parts.map((part) => ({ ...part, style: joined[part.style] ?? '' }));
}

function withoutPathIn(parts: Styled[], others: Styled[]): Styled[] {
  const paths = new Set(others.map(({ path }) => path));
  return parts.filter(({ path }) => !paths.has(path));
}

/** An element is known again by its classes, or, as the change may have edited those, by its text. */
function restyled(before: Styled[], after: Styled[]): Alteration[] {
  const usesIn = (parts: Styled[]) => new Set(parts.map(({ path, style }) => path + style));
  const [oldUses, newUses] = [usesIn(before), usesIn(after)];
  const byKind = ({ kind }: Styled) => String(kind);
  const byText = ({ path, content }: Styled) => (content === 0 ? undefined : `${path} ${content}`);

  return [byKind, byText].flatMap((keyOf) => {
    const formers = groupBy(before, keyOf);
    return [...groupBy(after, keyOf)].flatMap(([key, current]) => {
      const former = formers.get(key) ?? [];
      const [[was], [is]] = [former, current];
      const oldStyles = new Set(former.map(({ style }) => style));
      if (key === undefined || !was || !is || current.some(({ style }) => oldStyles.has(style))) return [];
      // A striped row that has moved down by one only swaps its style with a neighbour.
      if (oldUses.has(is.path + is.style) && newUses.has(was.path + was.style)) return [];
      return { cause: differenceOf(was.style, is.style), boxes: [...former, ...current].map(({ box }) => box) };
    });
  });
}

function differenceOf(before: string, after: string): string {
  const old = before.split('\n');
  return after
    .split('\n')
    .flatMap((value, index) => (value === old[index] ? [] : `${index} ${old[index]} ${value}`))
    .join();
}
