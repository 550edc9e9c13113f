import { fromMarkdown } from 'mdast-util-from-markdown';

type Node = ReturnType<typeof fromMarkdown>['children'][number];

/** A comment as lines for a terminal: folds are open, links are their labels, and hidden markers stay hidden. */
export function plainText(markdown: string, width: number): string[] {
  const lines: string[] = [];
  let afterLabel = true;
  for (const node of fromMarkdown(markdown).children) {
    const block = blockLines(node, width);
    if (block.length === 0) continue;
    if (!afterLabel && node.type !== 'list') lines.push('');
    lines.push(...block);
    afterLabel = node.type === 'html';
  }
  return lines;
}

function blockLines(node: Node, width: number): string[] {
  if (node.type === 'code') return node.value.split('\n').map((line) => `    ${line}`);
  if (node.type === 'html') {
    const label = /<summary>([^<]*)/.exec(node.value)?.[1];
    return label ? [`▾ ${label}`] : [];
  }
  if (node.type !== 'list') return wrap(inlineText(node), width);
  return node.children.flatMap((item, index) => {
    const bullet = node.ordered ? `  ${index + 1}. ` : '  - ';
    const lines = item.children.flatMap((child) => blockLines(child, width - bullet.length));
    return lines.map((line, row) => (row === 0 ? bullet : ' '.repeat(bullet.length)) + line);
  });
}

function inlineText(node: Node): string {
  if (node.type === 'html') return node.value === '<br>' ? '\n' : '';
  if ('children' in node) return node.children.map(inlineText).join('');
  return 'value' in node ? node.value : '\n';
}

export function wrap(text: string, width: number): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[] = [];
    for (const word of paragraph.split(' ')) {
      const last = lines.at(-1);
      if (last !== undefined && last.length + word.length < width) lines[lines.length - 1] = `${last} ${word}`;
      else lines.push(word);
    }
    return lines;
  });
}
