import { resourceKey } from '../../frontier/template.js';
import { brokenImage } from '../../rules/broken-image.js';
import type { Checker } from '../checker.js';
import { goesToAddressCode } from '../code.js';
import { evidenceOf, verdictOn } from './evidence.js';

export const imageLoads: Checker<'image-loads'> = {
  onlyLooks: true,
  shortens: true,

  async check({ url }, trial) {
    const page = await evidenceOf(await trial.play(), trial);
    const images = page.images.filter((image) => resourceKey(image.url) === resourceKey(url));
    return verdictOn(page, trial, brokenImage({ ...page, images }, trial.site).length > 0);
  },

  write: ({ url, selector }, script) => ({
    before: [
      `const asked: string[] = [];
page.on('request', (request) => {
  if (request.resourceType() === 'image' && ${goesToAddressCode(url)}) asked.push(request.url());
});`,
    ],
    after: [
      '// A lazy image loads only when it comes into view.',
      `await ${script.locate(selector)}.evaluateAll((all) => all[0]?.scrollIntoView());`,
      'await quiet();',
      '// The page no longer asks for this address, or gets a picture from it.',
      `for (const address of new Set(asked)) {
  const isPicture = await page.evaluate(
    (src) => Object.assign(new Image(), { src }).decode().then(() => true, () => false),
    address,
  );
  expect(isPicture, address).toBe(true);
}`,
    ],
  }),
};
