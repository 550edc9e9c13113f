/** The outermost JSON objects in a model's prose, in order. Its reasoning, which holds drafts, is left out. */
export function objectsIn(reply: string): object[] {
  const thoughtsEnd = reply.lastIndexOf('</think>');
  const text = reply.slice(Math.max(0, thoughtsEnd));
  const objects: object[] = [];
  const opening = /\{\s*"/g;
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    opening.lastIndex = endOfObject(text, found.index);
    try {
      objects.push(JSON.parse(text.slice(found.index, opening.lastIndex)) as object);
    } catch {
      // Code or prose that only looks like JSON.
    }
  }
  return objects;
}

function endOfObject(text: string, start: number): number {
  let depth = 0;
  let quoted = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') quoted = !quoted;
    else if (quoted) at += character === '\\' ? 1 : 0;
    else if (character === '{') depth++;
    else if (character === '}' && --depth === 0) return at + 1;
  }
  return text.length;
}
