import type { Location } from '../findings/finding.js';
import type { Repository } from './repository.js';

/** A request whose address ends in a variable that is named for one: `fetch(url)`, `fetch(BASE + path)`. */
const FORWARDS =
  /\b(?:fetch|axios(?:\.\w+)?|ky(?:\.\w+)?)\((?:[^,()]{0,80}?[{+] ?)?(path|url|uri|endpoint|route|input|resource)\b[}`]{0,2}[,)]/;

/** Whether the line sends whatever its caller asks for, as an app's `api(path)` does, and so tells no request from another. */
export async function isRequestHelper(repository: Repository, { path, line }: Location): Promise<boolean> {
  const text = (await repository.filesNamed(path)).find((file) => file.path === path)?.text ?? '';
  const [, name] = FORWARDS.exec(text.split('\n')[line - 1] ?? '') ?? [];
  return name !== undefined && !new RegExp(`\\b(?:const|let|var) ${name} = ['"\`](?:/|http)`).test(text);
}
