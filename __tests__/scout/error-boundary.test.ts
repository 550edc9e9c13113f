import { expect, test } from 'vitest';
import { Site } from '../../src/scout/frontier/site.js';
import { consoleError } from '../../src/scout/rules/console-error.js';

const URL = 'http://app.test/';

function judged(logged, shown) {
  const errors = [{ channel: 'console', text: logged, stack: [] }];
  return consoleError({ url: URL, errors, requests: [], leadsOn: true, wording: { text: shown } }, new Site(URL))[0];
}

test("a crash that an error boundary hides behind an apology is high, though the page's links remain", () => {
  const crash = "TypeError: Cannot read properties of undefined (reading 'at')";
  const screen = 'Home Orders Something went wrong Try again';
  expect(judged(crash, screen)).toMatchObject({
    severity: 'high',
    message: 'Visitors see `Something went wrong` in place of the page.',
  });
  expect(judged(crash, `${screen} ${'An order. '.repeat(50)}`).severity).toBe('medium');
  expect(judged('Price is unknown', screen).severity).toBe('low');
});
