import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { vendorPath } from '../../system/vendor.js';
import type { Changes } from '../stand-in/repository.js';

export const SITE_FOLDER = 'site';

export interface Push {
  message: string;
  /** What the author did, for the person who watches. */
  account: string;
  changes: Changes;
}

const WORKFLOW = `name: Outrider
on: pull_request
permissions:
  contents: read
  pull-requests: write
  security-events: write
jobs:
  outrider:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ./outrider
        with:
          serve: ${SITE_FOLDER}
`;

const OFFER_SCRIPT = `const OFFER = { product: 'lantern', discount: 0.25 };

const price = OFFER.prices.usual * (1 - OFFER.discount);
document.querySelector('#offer-price').textContent = \`Now $\${price}.\`;
`;

/** The example shop as a repository, and the two pushes of a pull request on it. */
export function story(): { files: Changes; pushes: [Push, Push] } {
  const shop = vendorPath('examples/shop');
  const files: Changes = { '.github/workflows/outrider.yml': WORKFLOW };
  for (const path of readdirSync(shop, { recursive: true, encoding: 'utf8' })) {
    if (!statSync(join(shop, path)).isFile()) continue;
    files[`${SITE_FOLDER}/${path.replaceAll(sep, '/')}`] = readFileSync(join(shop, path));
  }
  const home = readFileSync(join(shop, 'index.html'), 'utf8');
  const homeWith = (image: string) => ({ [`${SITE_FOLDER}/index.html`]: withOffer(home, image) });
  const offer = {
    message: 'Add the winter offer',
    account: 'It adds a section to the home page, with a misspelt image address and a script that throws.',
    changes: { ...homeWith('/img/latern.svg'), [`${SITE_FOLDER}/js/offer.js`]: OFFER_SCRIPT },
  };
  const fix = {
    message: "Fix the offer's image",
    account: 'It corrects the image and leaves the script as it is.',
    changes: homeWith('/img/lantern.svg'),
  };
  return { files, pushes: [offer, fix] };
}

function withOffer(home: string, image: string) {
  const offer = `      <section class="hero">
        <img src="${image}" alt="A lit lantern" width="320" height="220">
        <div>
          <h2>Winter offer</h2>
          <p>A quarter off the storm lantern while the nights are long. <strong id="offer-price"></strong></p>
        </div>
      </section>
      <script src="/js/offer.js"></script>
`;
  return home.replace('    </main>', (end) => offer + end);
}
