import { unescape } from 'node:querystring';
import type { RequestEvent } from '../../../browser/page-events.js';
import type { Site } from '../../frontier/site.js';
import type { Checker, ExpectationOf } from '../../proof/checker.js';
import { ifFinished } from '../../proof/checks/evidence.js';
import { comment, goesToEndpointCode } from '../../proof/code.js';
import { isTelemetry } from '../../rules/requests.js';
import { patternOf, plain } from '../phrase.js';

type Sent = ExpectationOf<'request-sent'>;

/** Whether a request is one for the app's data or pages, and no script, picture or beacon. */
export function isCall(request: RequestEvent, site: Site): boolean {
  const asks = ['fetch', 'xhr', 'document'].includes(request.type) && !request.speculative;
  return asks && site.isApp(request.url) && !isTelemetry(request);
}

export function isMeant({ method, path }: Sent, request: { method: string; url: string | URL }): boolean {
  const [wanted, actual] = [path.split('/'), new URL(request.url).pathname.split('/')];
  const fits = wanted.length === actual.length && wanted.every((part, at) => part === '*' || part === actual[at]);
  return fits && request.method === method;
}

/** Query and body as they came and decoded, since a form's `+` is a space and JSON's is not. */
function contentOf(url: URL, body = ''): string {
  const raw = `${url.search} ${body}`;
  return plain(`${raw} ${unescape(raw.replaceAll('+', ' '))}`);
}

/** A write counts whichever step sent it. A read must come from the last, since loading the page sends most of them. */
export const requestSent: Checker<'request-sent'> = {
  failsOnAbsence: true,

  async check(expectation, trial) {
    const { method, containing, incomplete } = expectation;
    const writes: string[] = [];
    const stopListening = trial.session.guard.intercept((request) => {
      if (trial.site.isApp(request.url.href) && isMeant(expectation, request))
        writes.push(contentOf(request.url, request.body.toString()));
      return undefined;
    });
    try {
      const played = await trial.play();
      const last = played.reactions.at(-1) ?? (await played.page.events());
      const late = await played.page.aftermath('hurry');
      const calls = [...last.requests, ...(late?.requests ?? [])].filter((request) => isCall(request, trial.site));
      const reads = calls.filter((call) => isMeant(expectation, call)).map(({ url }) => contentOf(new URL(url)));
      const sent = method === 'GET' ? reads : writes;
      if (sent.some((content) => containing === undefined || patternOf(containing).test(content))) return 'holds';
      if (sent.length > 0) return incomplete ? 'fails' : 'unknown';
      // The model only guessed the address of a request that it never saw.
      const isLike = (call: RequestEvent) => (call.method === 'GET') === (method === 'GET');
      return incomplete || calls.some(isLike) ? 'unknown' : await ifFinished('fails', played, trial);
    } finally {
      stopListening();
    }
  },

  write({ method, path, containing }) {
    const listener = `const sent: string[] = [];
page.on('request', (request) => {
  if (!(${goesToEndpointCode({ method, path })})) return;
  const raw = \`\${new URL(request.url()).search} \${request.postData() ?? ''}\`;
  sent.push(\`\${raw} \${unescape(raw.replaceAll('+', ' '))}\`.normalize('NFKC'));
});`;
    return {
      imports: ["import { unescape } from 'node:querystring';"],
      before: [listener],
      ...(method === 'GET' && { beforeLast: { lines: ['sent.length = 0;'] } }),
      after: [
        comment(`It should send ${method} ${path}${containing === undefined ? '' : `, containing: ${containing}`}`),
        containing === undefined
          ? 'await expect.poll(() => sent.length).toBeGreaterThan(0);'
          : `await expect.poll(() => sent.join('\\n')).toMatch(${String(patternOf(containing))});`,
      ],
    };
  },
};
