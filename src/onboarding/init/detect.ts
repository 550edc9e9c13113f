import { posix } from 'node:path';
import { SetupError } from '../../base/setup-error.js';
import type { Folder } from './folder.js';
import { nodeApp, nodeServer } from './node-apps.js';
import { django, rails, staticSite } from './other-apps.js';
import type { Recipe } from './recipe.js';

export const KNOWN =
  'Vite, Next.js, Nuxt, SvelteKit, Astro, Angular, Create React App, Django, Rails, Node servers and static sites';

const DEEPEST = 3;
const MOST_FOLDERS = 2000;
/** Other people's code, build output, and pages that are not the product. */
const NOT_THE_APP =
  /^(?:[._].*|node_modules|vendor|venv|env|dist|build|out|target|tmp|coverage|htmlcov|templates?|views|layouts|tests?|e2e|fixtures|outrider-.*|.*-report)$/;
const ASIDE = /(?:^|\/)(?:docs?|examples?|demos?|samples?|playground|storybook)(?:\/|$)/;
const USUAL = /^(?:web|app|frontend|client|site|www|ui|public)$/;

/** The apps in a folder and below it, the likeliest first. */
export function findApps(top: Folder): Recipe[] {
  const found = [appIn(top)].filter((app) => app !== undefined);
  if (found[0] && !found[0].isGuess) return found;
  let level = [top];
  for (let depth = 0; depth < DEEPEST; depth++) {
    level = level
      .flatMap((folder) => folder.children())
      .filter(({ path }) => !NOT_THE_APP.test(posix.basename(path)))
      .slice(0, MOST_FOLDERS)
      .filter((folder) => {
        const app = appInSubfolder(folder);
        const isPageOfAnother = app?.serve === '.' && found.some((other) => other.folder === top);
        if (app && !isPageOfAnother) found.push(app);
        return !app;
      });
  }
  return found.sort((a, b) => doubt(a) - doubt(b));
}

function appIn(folder: Folder): Recipe | undefined {
  return django(folder) ?? rails(folder) ?? nodeApp(folder) ?? nodeServer(folder) ?? staticSite(folder);
}

/** A broken package.json somewhere below must not hide the other apps. */
function appInSubfolder(folder: Folder): Recipe | undefined {
  try {
    return appIn(folder);
  } catch (error) {
    if (error instanceof SetupError) return undefined;
    throw error;
  }
}

function doubt({ folder: { path }, isGuess }: Recipe): number {
  return (ASIDE.test(path) ? 4 : 0) + (isGuess ? 2 : 0) + (path === '.' || USUAL.test(posix.basename(path)) ? 0 : 1);
}
