export const id = 671;
export const ids = [671];
export const modules = {

/***/ 671:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runStep: () => (/* binding */ runStep)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ../../node_modules/@actions/core/lib/core.js + 11 modules
var lib_core = __webpack_require__(40927);
// EXTERNAL MODULE: ./src/base/clock.js
var clock = __webpack_require__(261);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ../../node_modules/bottleneck/light.js
var light = __webpack_require__(46503);
;// CONCATENATED MODULE: ../../node_modules/@octokit/plugin-throttling/dist-bundle/index.js
// pkg/dist-src/index.js


// pkg/dist-src/version.js
var VERSION = "0.0.0-development";

// pkg/dist-src/wrap-request.js
var noop = () => Promise.resolve();
function wrapRequest(state, request, options) {
  return state.retryLimiter.schedule(doRequest, state, request, options);
}
async function doRequest(state, request, options) {
  const { pathname } = new URL(options.url, "http://github.test");
  const isAuth = isAuthRequest(options.method, pathname);
  const isWrite = !isAuth && options.method !== "GET" && options.method !== "HEAD";
  const isSearch = options.method === "GET" && pathname.startsWith("/search/");
  const isGraphQL = pathname.startsWith("/graphql");
  const retryCount = ~~request.retryCount;
  const jobOptions = retryCount > 0 ? { priority: 0, weight: 0 } : {};
  if (state.clustering) {
    jobOptions.expiration = 1e3 * 60;
  }
  if (isWrite || isGraphQL) {
    await state.write.key(state.id).schedule(jobOptions, noop);
  }
  if (isWrite && state.triggersNotification(pathname)) {
    await state.notifications.key(state.id).schedule(jobOptions, noop);
  }
  if (isSearch) {
    await state.search.key(state.id).schedule(jobOptions, noop);
  }
  const req = (isAuth ? state.auth : state.global).key(state.id).schedule(jobOptions, request, options);
  if (isGraphQL) {
    const res = await req;
    if (res.data.errors != null && res.data.errors.some((error) => error.type === "RATE_LIMITED")) {
      const error = Object.assign(new Error("GraphQL Rate Limit Exceeded"), {
        response: res,
        data: res.data
      });
      throw error;
    }
  }
  return req;
}
function isAuthRequest(method, pathname) {
  return method === "PATCH" && // https://docs.github.com/en/rest/apps/apps?apiVersion=2022-11-28#create-a-scoped-access-token
  /^\/applications\/[^/]+\/token\/scoped$/.test(pathname) || method === "POST" && // https://docs.github.com/en/rest/apps/oauth-applications?apiVersion=2022-11-28#reset-a-token
  (/^\/applications\/[^/]+\/token$/.test(pathname) || // https://docs.github.com/en/rest/apps/apps?apiVersion=2022-11-28#create-an-installation-access-token-for-an-app
  /^\/app\/installations\/[^/]+\/access_tokens$/.test(pathname) || // https://docs.github.com/en/apps/oauth-apps/building-oauth-apps/authorizing-oauth-apps
  pathname === "/login/oauth/access_token");
}

// pkg/dist-src/generated/triggers-notification-paths.js
var triggers_notification_paths_default = [
  "/orgs/{org}/invitations",
  "/orgs/{org}/invitations/{invitation_id}",
  "/orgs/{org}/teams/{team_slug}/discussions",
  "/orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments",
  "/repos/{owner}/{repo}/collaborators/{username}",
  "/repos/{owner}/{repo}/commits/{commit_sha}/comments",
  "/repos/{owner}/{repo}/issues",
  "/repos/{owner}/{repo}/issues/{issue_number}/comments",
  "/repos/{owner}/{repo}/issues/{issue_number}/sub_issue",
  "/repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority",
  "/repos/{owner}/{repo}/pulls",
  "/repos/{owner}/{repo}/pulls/{pull_number}/comments",
  "/repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies",
  "/repos/{owner}/{repo}/pulls/{pull_number}/merge",
  "/repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers",
  "/repos/{owner}/{repo}/pulls/{pull_number}/reviews",
  "/repos/{owner}/{repo}/releases",
  "/teams/{team_id}/discussions",
  "/teams/{team_id}/discussions/{discussion_number}/comments"
];

// pkg/dist-src/route-matcher.js
function routeMatcher(paths) {
  const regexes = paths.map(
    (path) => path.split("/").map((c) => c.startsWith("{") ? "(?:.+?)" : c).join("/")
  );
  const regex2 = `^(?:${regexes.map((r) => `(?:${r})`).join("|")})[^/]*$`;
  return new RegExp(regex2, "i");
}

// pkg/dist-src/index.js
var regex = routeMatcher(triggers_notification_paths_default);
var triggersNotification = regex.test.bind(regex);
var groups = {};
var createGroups = function(Bottleneck, common) {
  groups.global = new Bottleneck.Group({
    id: "octokit-global",
    maxConcurrent: 10,
    ...common
  });
  groups.auth = new Bottleneck.Group({
    id: "octokit-auth",
    maxConcurrent: 1,
    ...common
  });
  groups.search = new Bottleneck.Group({
    id: "octokit-search",
    maxConcurrent: 1,
    minTime: 2e3,
    ...common
  });
  groups.write = new Bottleneck.Group({
    id: "octokit-write",
    maxConcurrent: 1,
    minTime: 1e3,
    ...common
  });
  groups.notifications = new Bottleneck.Group({
    id: "octokit-notifications",
    maxConcurrent: 1,
    minTime: 3e3,
    ...common
  });
};
function throttling(octokit, octokitOptions) {
  const {
    enabled = true,
    Bottleneck = light,
    id = "no-id",
    timeout = 1e3 * 60 * 2,
    // Redis TTL: 2 minutes
    connection
  } = octokitOptions.throttle || {};
  if (!enabled) {
    return {};
  }
  const common = { timeout };
  if (typeof connection !== "undefined") {
    common.connection = connection;
  }
  const state = Object.assign(
    {
      clustering: connection != null,
      triggersNotification,
      fallbackSecondaryRateRetryAfter: 60,
      retryAfterBaseValue: 1e3,
      id
    },
    octokitOptions.throttle
  );
  if (typeof state.onSecondaryRateLimit !== "function" || typeof state.onRateLimit !== "function") {
    throw new Error(`octokit/plugin-throttling error:
        You must pass the onSecondaryRateLimit and onRateLimit error handlers.
        See https://octokit.github.io/rest.js/#throttling

        const octokit = new Octokit({
          throttle: {
            onSecondaryRateLimit: (retryAfter, options) => {/* ... */},
            onRateLimit: (retryAfter, options) => {/* ... */}
          }
        })
    `);
  }
  let initialized = false;
  const initializeBottleneck = () => {
    if (initialized) {
      return;
    }
    initialized = true;
    if (groups.global == null) {
      createGroups(Bottleneck, common);
    }
    state.global = state.global ?? groups.global;
    state.auth = state.auth ?? groups.auth;
    state.search = state.search ?? groups.search;
    state.write = state.write ?? groups.write;
    state.notifications = state.notifications ?? groups.notifications;
    state.retryLimiter = state.retryLimiter ?? new Bottleneck();
    const events = {};
    const emitter = new Bottleneck.Events(events);
    events.on("secondary-limit", state.onSecondaryRateLimit);
    events.on("rate-limit", state.onRateLimit);
    events.on(
      "error",
      (e) => octokit.log.warn("Error in throttling-plugin limit handler", e)
    );
    state.retryLimiter.on("failed", async function(error, info) {
      const [state2, request, options] = info.args;
      const { pathname } = new URL(options.url, "http://github.test");
      const shouldRetryGraphQL = pathname.startsWith("/graphql") && error.status !== 401;
      if (!(shouldRetryGraphQL || error.status === 403 || error.status === 429)) {
        return;
      }
      const retryCount = ~~request.retryCount;
      request.retryCount = retryCount;
      options.request.retryCount = retryCount;
      const { wantRetry, retryAfter = 0 } = await (async function() {
        if (/\bsecondary rate\b/i.test(error.message)) {
          const retryAfter2 = Number(error.response.headers["retry-after"]) || state2.fallbackSecondaryRateRetryAfter;
          const wantRetry2 = await emitter.trigger(
            "secondary-limit",
            retryAfter2,
            options,
            octokit,
            retryCount
          );
          return { wantRetry: wantRetry2, retryAfter: retryAfter2 };
        }
        if (error.response.headers != null && error.response.headers["x-ratelimit-remaining"] === "0" || (error.response.data?.errors ?? []).some(
          (error2) => error2.type === "RATE_LIMITED"
        )) {
          const rateLimitReset = new Date(
            ~~error.response.headers["x-ratelimit-reset"] * 1e3
          ).getTime();
          const retryAfter2 = Math.max(
            // Add one second so we retry _after_ the reset time
            // https://docs.github.com/en/rest/overview/resources-in-the-rest-api?apiVersion=2022-11-28#exceeding-the-rate-limit
            Math.ceil((rateLimitReset - Date.now()) / 1e3) + 1,
            0
          );
          const wantRetry2 = await emitter.trigger(
            "rate-limit",
            retryAfter2,
            options,
            octokit,
            retryCount
          );
          return { wantRetry: wantRetry2, retryAfter: retryAfter2 };
        }
        return {};
      })();
      if (wantRetry) {
        request.retryCount++;
        return retryAfter * state2.retryAfterBaseValue;
      }
    });
  };
  octokit.hook.wrap("request", (request, options) => {
    initializeBottleneck();
    return wrapRequest(state, request, options);
  });
  return {};
}
throttling.VERSION = VERSION;
throttling.triggersNotification = triggersNotification;


// EXTERNAL MODULE: ../../node_modules/@octokit/core/dist-src/index.js + 11 modules
var dist_src = __webpack_require__(37992);
// EXTERNAL MODULE: ../../node_modules/@octokit/plugin-request-log/dist-src/index.js + 1 modules
var plugin_request_log_dist_src = __webpack_require__(78945);
// EXTERNAL MODULE: ../../node_modules/@octokit/plugin-paginate-rest/dist-bundle/index.js
var dist_bundle = __webpack_require__(42847);
// EXTERNAL MODULE: ../../node_modules/@octokit/plugin-rest-endpoint-methods/dist-src/index.js + 3 modules
var plugin_rest_endpoint_methods_dist_src = __webpack_require__(23510);
;// CONCATENATED MODULE: ../../node_modules/@octokit/rest/dist-src/version.js
const version_VERSION = "22.0.1";


;// CONCATENATED MODULE: ../../node_modules/@octokit/rest/dist-src/index.js





const Octokit = dist_src/* Octokit */.E.plugin(plugin_request_log_dist_src/* requestLog */.M, plugin_rest_endpoint_methods_dist_src/* legacyRestEndpointMethods */.T, dist_bundle/* paginateRest */.ud).defaults(
  {
    userAgent: `octokit-rest.js/${version_VERSION}`
  }
);


// EXTERNAL MODULE: ./src/github/failure.js
var failure = __webpack_require__(65091);
;// CONCATENATED MODULE: ./src/github/client.js




const REQUEST_TIMEOUT_MS = 30_000;
const READ_PAUSES_MS = [500, 2000];
const LONGEST_RATE_LIMIT_WAIT_S = 90;
const RATE_LIMIT_RETRIES = 2;
function createClient(target, token, log) {
    const local = ['127.0.0.1', 'localhost', '[::1]'].includes(new URL(target.apiUrl).hostname);
    const debug = (message) => log.debug(message);
    // GitHub stores nothing when it answers with a rate limit, so writes may be sent again too.
    function waitOut(seconds, _request, _octokit, retries) {
        const waiting = seconds <= LONGEST_RATE_LIMIT_WAIT_S && retries < RATE_LIMIT_RETRIES;
        if (waiting)
            log.info(`GitHub's rate limit was reached. Waiting ${seconds} s.`);
        return waiting;
    }
    const octokit = new (Octokit.plugin(throttling))({
        auth: token || undefined,
        baseUrl: target.apiUrl.replace(/\/$/, ''),
        userAgent: 'outrider',
        log: { debug() { }, info: debug, warn: debug, error: debug },
        request: { fetch: timedFetch(local) },
        throttle: { onRateLimit: waitOut, onSecondaryRateLimit: waitOut, ...(local && unpaced()) },
    });
    return {
        octokit,
        repo: { owner: target.owner, repo: target.repo },
        graphql: (query, variables) => octokit.graphql({ ...variables, query, url: target.graphqlUrl }),
    };
}
/** Retries after a 5xx or a broken connection. Only for requests that are safe to repeat. */
async function retrying(request) {
    for (const wait of READ_PAUSES_MS) {
        try {
            return await request();
        }
        catch (error) {
            if (!(0,failure/* mayBeTransient */.F5)(error))
                throw error;
            await (0,promises_.setTimeout)(wait);
        }
    }
    return request();
}
function timedFetch(local) {
    return async (url, options) => {
        const send = !local && (process.env.https_proxy || process.env.HTTPS_PROXY) ? await proxyFetch() : fetch;
        return send(url, { ...options, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
    };
}
/** Node's own fetch ignores the proxy that a self-hosted runner may sit behind. */
async function proxyFetch() {
    const { defaults } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 17212));
    return defaults.request?.fetch;
}
/** The plugin spaces writes seconds apart for GitHub's abuse limits, which an API on this machine does not have. */
function unpaced() {
    const atOnce = { key: () => ({ schedule: () => Promise.resolve() }) };
    return { write: atOnce, notifications: atOnce };
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./src/github/code-scanning.js




/** A little over a minute in all. */
const POLL_PAUSES_MS = [200, 400, 800, 1600, 3000, 5000, 10_000, 15_000, 30_000];
function codeScanning({ octokit, repo }) {
    async function statusOfUpload(id) {
        try {
            return (await retrying(() => octokit.codeScanning.getSarif({ ...repo, sarif_id: id }))).data;
        }
        catch (error) {
            // An upload is unknown until it has been queued.
            if ((0,failure/* statusOf */.c2)(error) === 404)
                return undefined;
            throw error;
        }
    }
    return {
        /** Waits for GitHub to process the upload, and throws if it is rejected. */
        async uploadSarif(log, { ref, sha }) {
            const sarif = (0,external_node_zlib_.gzipSync)(JSON.stringify(log)).toString('base64');
            // A second copy of an upload replaces the first, so it can be repeated.
            const { data } = await retrying(() => octokit.codeScanning.uploadSarif({ ...repo, ref, commit_sha: sha, sarif }));
            if (data.id === undefined)
                return 'pending';
            for (const wait of POLL_PAUSES_MS) {
                await (0,promises_.setTimeout)(wait);
                const status = await statusOfUpload(data.id);
                if (status?.processing_status === 'complete')
                    return 'processed';
                if (status?.processing_status === 'failed') {
                    throw new Error(`GitHub rejected the SARIF: ${status.errors?.join('; ') ?? 'no reason given'}`);
                }
            }
            return 'pending';
        },
        async hasOpenAlerts(ref, tool) {
            const filter = { ...repo, ref, tool_name: tool, state: 'open', per_page: 1 };
            try {
                return (await retrying(() => octokit.codeScanning.listAlertsForRepo(filter))).data.length > 0;
            }
            catch (error) {
                // The answer when there has never been an analysis.
                if ((0,failure/* statusOf */.c2)(error) === 404)
                    return false;
                throw error;
            }
        },
    };
}

;// CONCATENATED MODULE: ./src/github/comments.js

/** Writes to a pull request. Those that create something are sent once: a failed one may still have been stored. */
function commentWrites(client) {
    const { octokit, repo } = client;
    const at = (pull) => ({ ...repo, pull_number: pull.number, commit_id: pull.headSha });
    async function changeThread(mutation, id) {
        const query = `mutation ($id: ID!) { ${mutation}(input: { threadId: $id }) { thread { id } } }`;
        await retrying(() => client.graphql(query, { id }));
    }
    return {
        async createReview(pull, body, inline) {
            const comments = inline.map(({ path, line, body }) => ({ path, line, body, side: 'RIGHT' }));
            await octokit.pulls.createReview({ ...at(pull), event: 'COMMENT', body, comments });
        },
        async createInlineComment(pull, { path, line, body }) {
            const anchor = line === undefined ? { subject_type: 'file' } : { line, side: 'RIGHT' };
            await octokit.pulls.createReviewComment({ ...at(pull), path, body, ...anchor });
        },
        async reply(number, openingId, body) {
            await octokit.pulls.createReplyForReviewComment({ ...repo, pull_number: number, comment_id: openingId, body });
        },
        resolveThread: (id) => changeThread('resolveReviewThread', id),
        reopenThread: (id) => changeThread('unresolveReviewThread', id),
        async createComment(number, body) {
            await octokit.issues.createComment({ ...repo, issue_number: number, body });
        },
        async updateComment(id, body) {
            await retrying(() => octokit.issues.updateComment({ ...repo, comment_id: id, body }));
        },
        async deleteComment(id) {
            await octokit.issues.deleteComment({ ...repo, comment_id: id });
        },
    };
}

// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 7 modules
var classic_schemas = __webpack_require__(69657);
// EXTERNAL MODULE: ../../node_modules/zod/v4/core/api.js
var api = __webpack_require__(41299);
;// CONCATENATED MODULE: ../../node_modules/zod/v4/classic/coerce.js


function string(params) {
    return core._coercedString(schemas.ZodString, params);
}
function number(params) {
    return api/* _coercedNumber */.qG(classic_schemas/* ZodNumber */.rSt, params);
}
function coerce_boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}

;// CONCATENATED MODULE: ./src/github/conversation.js


const COMMENT_FIELDS = 'fullDatabaseId url body viewerDidAuthor lastEditedAt author { __typename login } editor { login }';
const COMMENTS = `comments(first: 100, after: $after) { pageInfo { hasNextPage endCursor } nodes { ${COMMENT_FIELDS} } }`;
const THREADS = `reviewThreads(first: 100, after: $after) {
  pageInfo { hasNextPage endCursor }
  nodes {
    id isResolved viewerCanResolve viewerCanUnresolve resolvedBy { login }
    opening: comments(first: 1) { nodes { ${COMMENT_FIELDS} } }
    latest: comments(last: 30) { nodes { body viewerDidAuthor } }
  }
}`;
const actor = classic_schemas/* object */.Ikc({ login: classic_schemas/* string */.YjP(), __typename: classic_schemas/* string */.YjP().optional() }).nullable();
const nodesOf = (node) => classic_schemas/* object */.Ikc({ nodes: classic_schemas/* array */.YOg(node.nullable()) });
const commentSchema = classic_schemas/* object */.Ikc({
    fullDatabaseId: number(),
    url: classic_schemas/* string */.YjP(),
    body: classic_schemas/* string */.YjP(),
    viewerDidAuthor: classic_schemas/* boolean */.zMY(),
    lastEditedAt: classic_schemas/* string */.YjP().nullable(),
    author: actor,
    editor: actor,
});
const threadSchema = classic_schemas/* object */.Ikc({
    id: classic_schemas/* string */.YjP(),
    isResolved: classic_schemas/* boolean */.zMY(),
    viewerCanResolve: classic_schemas/* boolean */.zMY(),
    viewerCanUnresolve: classic_schemas/* boolean */.zMY(),
    resolvedBy: actor,
    opening: nodesOf(commentSchema),
    latest: nodesOf(commentSchema.pick({ body: true, viewerDidAuthor: true })),
});
const pageSchema = classic_schemas/* object */.Ikc({
    repository: classic_schemas/* object */.Ikc({
        pullRequest: classic_schemas/* object */.Ikc({
            page: classic_schemas/* object */.Ikc({
                pageInfo: classic_schemas/* object */.Ikc({ hasNextPage: classic_schemas/* boolean */.zMY(), endCursor: classic_schemas/* string */.YjP().nullable() }),
                nodes: classic_schemas/* array */.YOg(classic_schemas/* unknown */.L5J()),
            }),
        }),
    }),
});
/** Reads what we have said on a pull request. Only GraphQL tells who edited a comment or resolved a thread. */
function conversationReads(client) {
    async function readAll(connection, number) {
        const query = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
      repository(owner: $owner, name: $repo) { pullRequest(number: $number) { page: ${connection} } }
    }`;
        const nodes = [];
        let after = null;
        do {
            const answer = await retrying(() => client.graphql(query, { ...client.repo, number, after }));
            const { page } = pageSchema.parse(answer).repository.pullRequest;
            nodes.push(...page.nodes.filter((node) => node !== null));
            after = page.pageInfo.hasNextPage ? page.pageInfo.endCursor : null;
        } while (after !== null);
        return nodes;
    }
    return {
        async ownComments(number) {
            const comments = classic_schemas/* array */.YOg(commentSchema).parse(await readAll(COMMENTS, number));
            return comments.filter((comment) => comment.viewerDidAuthor).map(asComment);
        },
        async ownThreads(number) {
            const threads = classic_schemas/* array */.YOg(threadSchema).parse(await readAll(THREADS, number));
            return threads.flatMap(asThread);
        },
    };
}
function asComment({ fullDatabaseId, url, body, lastEditedAt, author, editor }) {
    return { id: fullDatabaseId, url, body, intact: lastEditedAt === null || isSame(editor, author) };
}
function asThread(thread) {
    const opening = thread.opening.nodes[0];
    if (!opening?.viewerDidAuthor)
        return [];
    // `resolvedBy` is typed as a user, so it may be empty when an app resolved the thread.
    const resolver = thread.resolvedBy === null || isSame(thread.resolvedBy, opening.author) ? 'us' : 'someone-else';
    return [
        {
            id: thread.id,
            opening: asComment(opening),
            ownBodies: thread.latest.nodes.flatMap((comment) => (comment?.viewerDidAuthor ? [comment.body] : [])),
            resolvedBy: thread.isResolved ? resolver : undefined,
            personalToken: opening.author?.__typename === 'User',
            canResolve: thread.viewerCanResolve,
            canReopen: thread.viewerCanUnresolve,
        },
    ];
}
/** An app's login comes with or without `[bot]`, depending on the field. */
function isSame(a, b) {
    return a !== null && b !== null && a.login.replace(/\[bot\]$/, '') === b.login.replace(/\[bot\]$/, '');
}

;// CONCATENATED MODULE: ./src/github/pulls.js


const PAGE_SIZE = 100;
/** Reads of a repository's files and pull requests. */
function pullReads({ octokit, repo }) {
    return {
        /** Undefined only if there is no such file. */
        async readFile(path, ref) {
            try {
                const { data } = await retrying(() => octokit.repos.getContent({ ...repo, path, ref }));
                if (Array.isArray(data) || data.type !== 'file')
                    throw new Error(`${path} is not a file.`);
                if (data.encoding !== 'base64')
                    throw new Error(`${path} is too large to read through GitHub's API.`);
                return Buffer.from(data.content, 'base64').toString('utf8');
            }
            catch (error) {
                if ((0,failure/* statusOf */.c2)(error) === 404)
                    return undefined;
                throw error;
            }
        },
        async pullRequest(number) {
            const { data } = await retrying(() => octokit.pulls.get({ ...repo, pull_number: number }));
            return { ...asTarget(data), open: data.state === 'open' };
        },
        /** The open pull request whose head this commit is, or was before a later push. */
        async pullRequestFor(sha) {
            const { data } = await retrying(() => octokit.repos.listPullRequestsAssociatedWithCommit({ ...repo, commit_sha: sha, per_page: PAGE_SIZE }));
            const open = data.filter(({ state }) => state === 'open');
            const pull = open.find(({ head }) => head.sha === sha) ?? open[0];
            return pull && { ...asTarget(pull), headSha: sha };
        },
        /** The first 3,000 changed files, which is all that GitHub lists. */
        async pullFiles(number) {
            const files = [];
            for (let page = 1;; page++) {
                const { data, headers } = await retrying(() => octokit.pulls.listFiles({ ...repo, pull_number: number, per_page: PAGE_SIZE, page }));
                for (const { filename, status, sha, additions, patch } of data) {
                    files.push({ path: filename, status, blob: sha ?? undefined, additions, patch });
                }
                if (!headers.link?.includes('rel="next"'))
                    return files;
            }
        },
    };
}
function asTarget({ number, head, base, draft }) {
    const fork = head.repo?.full_name !== base.repo.full_name;
    return { number, headSha: head.sha, baseSha: base.sha, baseRef: base.ref, fork, draft: draft ?? false };
}

;// CONCATENATED MODULE: ./src/github/github.js





/** Everything Outrider asks of one repository. No request is made until a method is called. */
function connect(target, token, log) {
    const client = createClient(target, token, log);
    return { ...pullReads(client), ...conversationReads(client), ...commentWrites(client), ...codeScanning(client) };
}

// EXTERNAL MODULE: ./src/report/summary.js
var summary = __webpack_require__(49116);
// EXTERNAL MODULE: ./src/report/terminal.js
var terminal = __webpack_require__(37310);
// EXTERNAL MODULE: ./src/run/conclusion.js
var conclusion = __webpack_require__(23804);
// EXTERNAL MODULE: ./src/run/run.js + 21 modules
var run = __webpack_require__(95796);
// EXTERNAL MODULE: ./src/settings/resolve.js + 1 modules
var resolve = __webpack_require__(51973);
// EXTERNAL MODULE: ./src/settings/secret-values.js
var secret_values = __webpack_require__(62974);
// EXTERNAL MODULE: ./src/git/git.js
var git = __webpack_require__(30642);
;// CONCATENATED MODULE: ./src/action/checkout-guard.js


/** Events that carry secrets and a write token, and whose default checkout is not the pull request. */
const PRIVILEGED_EVENTS = ['pull_request_target', 'issue_comment', 'workflow_run'];
/** Refuses to build or serve the workspace when that would be unsafe, or would examine the wrong code. */
async function checkWorkspace({ eventName, pull }, settings, workspace) {
    if (!pull || !PRIVILEGED_EVENTS.includes(eventName) || !(settings.setup ?? settings.start ?? settings.serve))
        return;
    if (pull.fork) {
        throw new setup_error/* SetupError */.w3(`Outrider does not run a fork's code under ${eventName}, where it could reach the repository's secrets. ` +
            'Use the pull_request event, or give only the "url" of a preview.');
    }
    const commit = (await (0,git/* tryGit */.Ii)(workspace, ['cat-file', '-p', 'HEAD']))?.split('\n\n')[0] ?? '';
    const head = (await (0,git/* tryGit */.Ii)(workspace, ['rev-parse', 'HEAD']))?.trim();
    if (head !== pull.headSha && !commit.includes(`\nparent ${pull.headSha}`)) {
        throw new setup_error/* SetupError */.w3(`The workspace does not hold the pull request's head, because ${eventName} checks out the default branch. ` +
            `Give actions/checkout "ref: refs/pull/${pull.number}/head", or use the pull_request event.`);
    }
}

// EXTERNAL MODULE: ./src/action/outputs.js
var outputs = __webpack_require__(61794);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/base/hash.js
var hash = __webpack_require__(63267);
;// CONCATENATED MODULE: ./src/action/step-number.js



/** Which of the job's steps with this `name` is running, from 1. Each closes only what it found itself. */
function stepNumber(job, name) {
    const { RUNNER_TEMP: folder, GITHUB_ACTION: step } = process.env;
    if (!folder || !step)
        return 1;
    const file = (0,external_node_path_.join)(folder, `outrider-steps-${(0,hash/* shortHash */.B)(job, name)}`);
    try {
        (0,external_node_fs_.appendFileSync)(file, `${step}\n`);
        return [...new Set((0,external_node_fs_.readFileSync)(file, 'utf8').split('\n'))].indexOf(step) + 1;
    }
    catch {
        return 1;
    }
}

// EXTERNAL MODULE: ./src/run/local-config.js + 1 modules
var local_config = __webpack_require__(76063);
// EXTERNAL MODULE: ./src/settings/config-file.js
var config_file = __webpack_require__(9576);
;// CONCATENATED MODULE: ./src/action/trusted-config.js






/** The config file as the base branch has it, so that a change cannot loosen its own review. */
async function readTrustedConfig(request) {
    const { workspace, named, base } = request;
    const paths = (0,local_config/* configPaths */.hg)(named).map((path) => (0,external_node_path_.relative)(workspace, (0,external_node_path_.resolve)(workspace, path)).split(external_node_path_.sep).join(external_node_path_.posix.sep));
    // A file outside the checkout was put there by the workflow, not by the change.
    if (!base || paths[0]?.startsWith('../'))
        return { settings: (await (0,local_config/* readLocalConfig */.K9)(workspace, named)) ?? {} };
    const own = paths.find((path) => (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(workspace, path)));
    for (const path of paths) {
        let text;
        try {
            text = await readAt(request, base.sha, path);
        }
        catch (error) {
            const problem = `${path} could not be read from the base branch (${(0,setup_error/* messageOf */.bD)(error)}).`;
            if (own)
                throw new setup_error/* SetupError */.w3(`${problem} The job needs the "contents: read" permission.`);
            return { settings: {}, note: `${problem} Only the workflow's inputs apply.` };
        }
        if (text !== undefined)
            return { settings: (0,local_config/* anchoredAt */.GS)(workspace, (0,config_file/* parseConfig */.o4)(text, `${path} on the base branch`)) };
    }
    if (own && base.fork)
        return { settings: {}, note: `The base branch has no ${own}, and a fork's own is not used.` };
    const settings = (await (0,local_config/* readLocalConfig */.K9)(workspace, named)) ?? {};
    return { settings, note: own && `The base branch has no ${own}, so this pull request's own was used.` };
}
async function readAt({ github, workspace }, sha, path) {
    // An empty listing proves that there is no such file; a failure only that the checkout is shallow or partial.
    if ((await (0,git/* tryGit */.Ii)(workspace, ['ls-tree', sha, '--', path])) === '')
        return undefined;
    return (await (0,git/* tryGit */.Ii)(workspace, ['show', `${sha}:${path}`])) ?? github.readFile(path, sha);
}

;// CONCATENATED MODULE: ./src/action/step.js















/** Runs the step for an event that needs work, and gives the exit code. */
async function runStep(event, inputs, { log, secrets, signal }) {
    const workspace = process.env.GITHUB_WORKSPACE ?? process.cwd();
    process.chdir(workspace);
    const github = connect(event.target, inputs.githubToken ?? '', log);
    const target = event.deploymentUrl === undefined ? event.target : await withDeployedPull(event.target, github, log);
    const baseSha = target.pull?.baseSha ?? event.queueBase;
    const base = baseSha === undefined ? undefined : { sha: baseSha, fork: target.pull?.fork ?? false };
    const config = await readTrustedConfig({ github, workspace, named: inputs.config, base });
    const settings = (0,resolve/* combineSettings */.Jp)(config.settings, deployedApp(event, inputs), inputs);
    for (const secret of (0,secret_values/* secretValues */.V)(settings, {}))
        secrets.add(secret);
    const notes = config.note ? [config.note] : [];
    for (const note of notes)
        log.info(note);
    await checkWorkspace(target, settings, workspace);
    const workflow = { github, target, job: event.job, step: stepNumber(event.job, settings.name) };
    const result = await (0,run/* run */.e)({ settings, workspace, notes, log, secrets, clock: clock/* systemClock */.m, signal, workflow });
    await present(result, log);
    const { code, reason } = (0,conclusion/* conclude */.E)(result, settings);
    if (reason)
        log.fail(reason);
    return code;
}
/** A deployment's event does not say which pull request it previews. */
async function withDeployedPull(target, github, log) {
    try {
        return { ...target, pull: await github.pullRequestFor(target.sha) };
    }
    catch (error) {
        log.warning(`The deployment's pull request was not found (${(0,setup_error/* messageOf */.bD)(error)}). The job needs "pull-requests: write".`);
        return target;
    }
}
/** A preview takes the place of the app that the config file would build and start. */
function deployedApp({ deploymentUrl: url }, inputs) {
    if (url === undefined || (inputs.url ?? inputs.serve ?? inputs.start))
        return {};
    if (url === '')
        throw new setup_error/* SetupError */.w3('The deployment gives no address. Set "url".');
    const preview = (0,resolve/* readSettings */.sb)({ values: { url }, label: () => "The deployment's address" });
    return { ...preview, setup: undefined, start: undefined, serve: undefined };
}
async function present({ report, folder, published }, log) {
    (0,outputs/* setOutputs */.n)({
        status: report.status,
        stop: report.stop,
        findings: report.status === 'failed' ? null : (published?.open ?? report.findings).length,
        'new-findings': published?.newFindings ?? 0,
        report: (0,external_node_path_.join)(folder, 'report.json'),
        sarif: (0,external_node_path_.join)(folder, 'report.sarif'),
        'artifact-url': published?.artifactUrl,
        cost: report.usage.costUsd,
    });
    log.info(`\n${(0,terminal/* terminalResult */.M)(report)}\n\nReport: ${published?.artifactUrl ?? (0,external_node_path_.join)(folder, 'report.html')}`);
    for (const problem of published?.problems ?? [])
        log.warning(problem);
    for (const annotation of published?.annotations ?? [])
        log.annotate(annotation);
    await lib_core/* summary */.z
        .addRaw(published?.summary ?? (0,summary/* runSummary */.K)(report), true)
        .write()
        .catch((error) => log.warning(`The job summary was not written: ${(0,setup_error/* messageOf */.bD)(error)}`));
}


/***/ })

};
