import { createLocator } from '../../src/locate/locator.js';

export const APP = 'http://app.test';

/** Locates against an app that answers from `answers`, by path. Gives "path:line". */
export function locatorFor(workspace, { answers = {}, changed = {}, asked = [], ...options } = {}) {
  const locator = createLocator({
    workspace,
    changedLines: new Map(Object.entries<number[]>(changed).map(([path, lines]) => [path, new Set(lines)])),
    isAppUrl: (url) => new URL(url).origin === APP,
    async fetchText(url) {
      asked.push(url);
      return answers[url.slice(APP.length)];
    },
    ...options,
  });
  return async (...clues) => {
    const location = await locator.locate(clues);
    return location && `${location.path}:${location.line}`;
  };
}

export const text = (value, route = '/') => ({ kind: 'text', text: value, url: `${APP}${route}` });

export const frame = (path, line, column = 1) => ({ kind: 'position', url: new URL(path, APP).href, line, column });

export const page = (title, ...body) => ['<!doctype html>', `<title>${title}</title>`, ...body].join('\n');
