export const id = 2105;
export const ids = [2105];
export const modules = {

/***/ 98878:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ retrying),
/* harmony export */   U: () => (/* binding */ createClient)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22812);
/* harmony import */ var _octokit_rest__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94011);
/* harmony import */ var _system_loopback_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75486);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65091);





const REQUEST_TIMEOUT_MS = 30_000;
const READ_PAUSES_MS = [500, 2000];
const LONGEST_RATE_LIMIT_WAIT_S = 90;
const RATE_LIMIT_RETRIES = 2;
function createClient(target, token, log) {
    const local = (0,_system_loopback_js__WEBPACK_IMPORTED_MODULE_1__/* .isLoopback */ .U9)(new URL(target.apiUrl));
    const debug = (message) => log.debug(message);
    // GitHub stores nothing when it answers with a rate limit, so writes may be sent again too.
    function waitOut(seconds, _request, _octokit, retries) {
        const waiting = seconds <= LONGEST_RATE_LIMIT_WAIT_S && retries < RATE_LIMIT_RETRIES;
        if (waiting)
            log.info(`GitHub's rate limit was reached. Waiting ${seconds} s.`);
        return waiting;
    }
    const octokit = new (_octokit_rest__WEBPACK_IMPORTED_MODULE_3__/* .Octokit */ .E.plugin(_octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_4__/* .throttling */ .A))({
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
            if (!(0,_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .mayBeTransient */ .F5)(error))
                throw error;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(wait);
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
    const { defaults } = await Promise.all(/* import() */[__webpack_require__.e(1684), __webpack_require__.e(7212), __webpack_require__.e(5070)]).then(__webpack_require__.bind(__webpack_require__, 17212));
    return defaults.request?.fetch;
}
/** The plugin spaces writes seconds apart for GitHub's abuse limits, which an API on this machine does not have. */
function unpaced() {
    const atOnce = { key: () => ({ schedule: () => Promise.resolve() }) };
    return { write: atOnce, notifications: atOnce };
}


/***/ }),

/***/ 67902:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ nodesOf),
/* harmony export */   t: () => (/* binding */ conversationReads)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16362);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89043);
/* harmony import */ var _rounds_markers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84008);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98878);



const COMMENT_FIELDS = 'fullDatabaseId url body createdAt viewerDidAuthor lastEditedAt authorAssociation author { __typename login } editor { login }';
const COMMENTS = `comments(first: 100, after: $after) { pageInfo { hasNextPage endCursor } nodes { ${COMMENT_FIELDS} } }`;
const THREADS = `reviewThreads(first: 100, after: $after) {
  pageInfo { hasNextPage endCursor }
  nodes {
    id isResolved viewerCanResolve viewerCanUnresolve resolvedBy { login }
    opening: comments(first: 1) { nodes { ${COMMENT_FIELDS} } }
    latest: comments(last: 30) { nodes { ${COMMENT_FIELDS} } }
  }
}`;
const actor = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), __typename: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() }).nullable();
const nodesOf = (node) => zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(node.nullable()) });
const commentSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    fullDatabaseId: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .ai(),
    url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    createdAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    viewerDidAuthor: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    lastEditedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
    authorAssociation: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    author: actor,
    editor: actor,
});
const threadSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    isResolved: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    viewerCanResolve: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    viewerCanUnresolve: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    resolvedBy: actor,
    opening: nodesOf(commentSchema),
    latest: nodesOf(commentSchema),
});
const pageSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        pullRequest: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
            page: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
                pageInfo: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ hasNextPage: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), endCursor: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable() }),
                nodes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()),
            }),
        }),
    }),
});
/** Reads what we and people have said on a pull request. Only GraphQL tells who edited a comment or resolved a thread. */
function conversationReads(client) {
    async function readAll(connection, number) {
        const query = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
      repository(owner: $owner, name: $repo) { pullRequest(number: $number) { page: ${connection} } }
    }`;
        const nodes = [];
        let after = null;
        do {
            const answer = await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .retrying */ .R)(() => client.graphql(query, { ...client.repo, number, after }));
            const { page } = pageSchema.parse(answer).repository.pullRequest;
            nodes.push(...page.nodes.filter((node) => node !== null));
            after = page.pageInfo.hasNextPage ? page.pageInfo.endCursor : null;
        } while (after !== null);
        return nodes;
    }
    async function conversation(number) {
        const comments = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(commentSchema).parse(await readAll(COMMENTS, number));
        const own = comments.filter((comment) => comment.viewerDidAuthor).map(asComment);
        return { own, remarks: comments.flatMap(asRemark) };
    }
    const allThreads = async (number) => zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(threadSchema).parse(await readAll(THREADS, number));
    async function reviewThreads(number) {
        const threads = await allThreads(number);
        const remarks = threads.flatMap(({ id, latest }) => latest.nodes.flatMap(asRemark).map((remark) => ({ ...remark, thread: id })));
        return { own: threads.flatMap(asThread), remarks };
    }
    /** The bodies of our own recent comments in a review thread, whoever opened it. */
    async function ownRepliesTo(number, openingId) {
        const threads = await allThreads(number);
        return threads.filter(({ opening }) => opening.nodes[0]?.fullDatabaseId === openingId).flatMap(ownBodiesIn);
    }
    return { conversation, reviewThreads, ownRepliesTo };
}
function asComment({ fullDatabaseId, url, body, lastEditedAt, author, editor }) {
    return { id: fullDatabaseId, url, body, intact: lastEditedAt === null || isSame(editor, author) };
}
/** Nothing for a bot's comment, or for one that someone else has edited. */
function asRemark(comment) {
    if (comment?.author?.__typename !== 'User' || !asComment(comment).intact)
        return [];
    const associated = ['OWNER', 'MEMBER', 'COLLABORATOR'].includes(comment.authorAssociation);
    return [{ author: comment.author.login, associated, body: comment.body, createdAt: comment.createdAt }];
}
/** With a person's token, only the marker tells our comments from theirs. */
function isMarked(body) {
    return (0,_rounds_markers_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutMarker */ .rR)(body) !== body;
}
function ownBodiesIn({ latest }) {
    return latest.nodes.flatMap((comment) => (comment?.viewerDidAuthor ? [comment.body] : []));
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
            ownBodies: ownBodiesIn(thread),
            discussed: thread.latest.nodes.some((comment) => !comment?.viewerDidAuthor || !isMarked(comment.body)),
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


/***/ }),

/***/ 7445:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ connect)
});

// EXTERNAL MODULE: ./src/github/client.js
var github_client = __webpack_require__(98878);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./src/github/failure.js
var failure = __webpack_require__(65091);
;// CONCATENATED MODULE: ./src/github/code-scanning.js




/** A little over a minute in all. */
const POLL_PAUSES_MS = [200, 400, 800, 1600, 3000, 5000, 10_000, 15_000, 30_000];
const PAGE = 100;
function codeScanning({ octokit, repo }) {
    async function statusOfUpload(id) {
        try {
            return (await (0,github_client/* retrying */.R)(() => octokit.codeScanning.getSarif({ ...repo, sarif_id: id }))).data;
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
            const { data } = await (0,github_client/* retrying */.R)(() => octokit.codeScanning.uploadSarif({ ...repo, ref, commit_sha: sha, sarif }));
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
        async openAlerts(ref, tool) {
            const filter = { ...repo, ref, tool_name: tool, state: 'open', per_page: PAGE };
            const alerts = [];
            try {
                for (let page = 1; alerts.length === (page - 1) * PAGE; page++) {
                    const { data } = await (0,github_client/* retrying */.R)(() => octokit.codeScanning.listAlertsForRepo({ ...filter, page }));
                    for (const { rule, most_recent_instance: latest } of data) {
                        const { path = '', start_line: line = 1, end_line: endLine } = latest.location ?? {};
                        const [category, message] = [latest.category ?? '', latest.message?.text ?? ''];
                        alerts.push({ category, rule: rule.id ?? '', level: rule.severity ?? '', message, path, line, endLine });
                    }
                }
                return alerts;
            }
            catch (error) {
                // The answer when there has never been an analysis.
                if ((0,failure/* statusOf */.c2)(error) === 404)
                    return [];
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
        await (0,github_client/* retrying */.R)(() => client.graphql(query, { id }));
    }
    return {
        async createReview(pull, body, inline) {
            const comments = inline.map((comment) => ({ path: comment.path, body: comment.body, ...linesOf(comment) }));
            await octokit.pulls.createReview({ ...at(pull), event: 'COMMENT', body, comments });
        },
        async createInlineComment(pull, comment) {
            const { path, line, body } = comment;
            const anchor = line === undefined ? { subject_type: 'file' } : linesOf(comment);
            await octokit.pulls.createReviewComment({ ...at(pull), path, body, ...anchor });
        },
        async reply(number, openingId, body) {
            await octokit.pulls.createReplyForReviewComment({ ...repo, pull_number: number, comment_id: openingId, body });
        },
        /** The lines of the head that an inline comment lies on. Undefined if it is outdated, or on a whole file. */
        async linesOfComment(id) {
            const { data } = await (0,github_client/* retrying */.R)(() => octokit.pulls.getReviewComment({ ...repo, comment_id: id }));
            const { path, line, start_line: start, side, subject_type: subject } = data;
            return line && side === 'RIGHT' && subject !== 'file' ? { path, from: start ?? line, to: line } : undefined;
        },
        resolveThread: (id) => changeThread('resolveReviewThread', id),
        reopenThread: (id) => changeThread('unresolveReviewThread', id),
        /** Many threads in one request. If it fails, any part of it may have been done. */
        async changeThreads(changes) {
            const variables = {};
            const [declared, fields] = [[], []];
            const variable = (type, value) => {
                const name = `v${declared.length}`;
                variables[name] = value;
                declared.push(`$${name}: ${type}!`);
                return `$${name}`;
            };
            const call = (mutation, input) => fields.push(`m${fields.length}: ${mutation}(input: { ${input} }) { clientMutationId }`);
            for (const { id, reopen, reply, resolve } of changes) {
                const thread = variable('ID', id);
                if (reopen)
                    call('unresolveReviewThread', `threadId: ${thread}`);
                if (reply !== undefined) {
                    call('addPullRequestReviewThreadReply', `pullRequestReviewThreadId: ${thread}, body: ${variable('String', reply)}`);
                }
                if (resolve)
                    call('resolveReviewThread', `threadId: ${thread}`);
            }
            await client.graphql(`mutation (${declared.join(', ')}) { ${fields.join(' ')} }`, variables);
        },
        async deleteInlineComment(id) {
            await octokit.pulls.deleteReviewComment({ ...repo, comment_id: id });
        },
        async createComment(number, body) {
            await octokit.issues.createComment({ ...repo, issue_number: number, body });
        },
        async updateComment(id, body) {
            await (0,github_client/* retrying */.R)(() => octokit.issues.updateComment({ ...repo, comment_id: id, body }));
        },
        async deleteComment(id) {
            await octokit.issues.deleteComment({ ...repo, comment_id: id });
        },
    };
}
function linesOf({ line, startLine }) {
    const side = 'RIGHT';
    return { line, side, ...(startLine !== undefined && { start_line: startLine, start_side: side }) };
}

// EXTERNAL MODULE: ./src/github/conversation.js
var conversation = __webpack_require__(67902);
;// CONCATENATED MODULE: ./src/github/people.js


/** GitHub reports the maintain role, and custom roles that can push, as `write`. */
const WRITING = ['admin', 'write'];
/** Who may give Outrider commands, and how it acknowledges them. */
function people({ octokit, repo }) {
    const writers = new Map();
    async function askPermission(username) {
        try {
            const { data } = await (0,github_client/* retrying */.R)(() => octokit.repos.getCollaboratorPermissionLevel({ ...repo, username }));
            return WRITING.includes(data.permission);
        }
        catch (error) {
            if ((0,failure/* statusOf */.c2)(error) === 404)
                return false;
            throw error;
        }
    }
    return {
        /** Whether this person can push to the repository, asked once a run. Throws if GitHub does not say. */
        mayWrite(login) {
            const key = login.toLowerCase();
            const answer = writers.get(key) ?? askPermission(login);
            writers.set(key, answer);
            return answer;
        },
        /** Safe to repeat: GitHub keeps one reaction of a kind from each account. */
        async react({ id, place }, content) {
            const { createForIssueComment, createForPullRequestReviewComment } = octokit.reactions;
            const create = place === 'thread' ? createForPullRequestReviewComment : createForIssueComment;
            await (0,github_client/* retrying */.R)(() => create({ ...repo, comment_id: id, content }));
        },
    };
}

// EXTERNAL MODULE: ./src/github/pull-text.js
var pull_text = __webpack_require__(32452);
;// CONCATENATED MODULE: ./src/github/objects.js

/** Reads of git's own objects, for when they cannot be fetched. */
function objectReads({ octokit, repo }) {
    return {
        /** The commit that `base` names, and the one at which `head` left it. */
        async forkPoint(base, head) {
            const { data } = await (0,github_client/* retrying */.R)(() => octokit.repos.compareCommitsWithBasehead({ ...repo, basehead: `${base}...${head}`, per_page: 1 }));
            return { tip: data.base_commit.sha, mergeBase: data.merge_base_commit.sha };
        },
        /** The files, links and submodules of a commit. */
        async listTree(commit) {
            const { data } = await (0,github_client/* retrying */.R)(() => octokit.git.getTree({ ...repo, tree_sha: commit, recursive: '1' }));
            const leaves = data.tree.filter(({ type }) => type !== 'tree');
            const entries = leaves.map(({ path, mode, sha, size = 0 }) => ({ path, mode, id: sha, size }));
            return { entries, truncated: data.truncated };
        },
        async readBlob(id) {
            const { data } = await (0,github_client/* retrying */.R)(() => octokit.git.getBlob({ ...repo, file_sha: id }));
            return Buffer.from(data.content, 'base64');
        },
    };
}

// EXTERNAL MODULE: ./src/base/decode.js
var decode = __webpack_require__(75369);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
;// CONCATENATED MODULE: ./src/github/pulls.js




const PAGE_SIZE = 100;
/** Reads of a repository's files and pull requests. */
function pullReads({ octokit, repo }) {
    return {
        /** Undefined only if there is no such file. */
        async readFile(path, ref) {
            try {
                const { data } = await (0,github_client/* retrying */.R)(() => octokit.repos.getContent({ ...repo, path, ref }));
                if (Array.isArray(data) || data.type !== 'file')
                    throw new Error(`${path} is not a file.`);
                if (data.encoding !== 'base64')
                    throw new Error(`${path} is too large to read through GitHub's API.`);
                return (0,decode/* decodeText */.g7)(Buffer.from(data.content, 'base64'));
            }
            catch (error) {
                if ((0,failure/* statusOf */.c2)(error) === 404 && !/no commit found/i.test((0,setup_error/* messageOf */.bD)(error)))
                    return undefined;
                throw error;
            }
        },
        async pullRequest(number) {
            const { data } = await (0,github_client/* retrying */.R)(() => octokit.pulls.get({ ...repo, pull_number: number }));
            return { ...asTarget(data), open: data.state === 'open' };
        },
        /** The open pull request whose head this commit is, or was before a later push. */
        async pullRequestFor(sha) {
            const { data } = await (0,github_client/* retrying */.R)(() => octokit.repos.listPullRequestsAssociatedWithCommit({ ...repo, commit_sha: sha, per_page: PAGE_SIZE }));
            const open = data.filter(({ state }) => state === 'open');
            const pull = open.find(({ head }) => head.sha === sha) ?? open[0];
            return pull && { ...asTarget(pull), headSha: sha };
        },
        /** The first 3,000 changed files, which is all that GitHub lists. */
        async pullFiles(number) {
            const files = [];
            for (let page = 1;; page++) {
                const { data, headers } = await (0,github_client/* retrying */.R)(() => octokit.pulls.listFiles({ ...repo, pull_number: number, per_page: PAGE_SIZE, page }));
                for (const { filename, previous_filename, status, sha, additions, patch } of data) {
                    files.push({ path: filename, oldPath: previous_filename, status, blob: sha ?? undefined, additions, patch });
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

// EXTERNAL MODULE: ./src/github/artifact.js
var artifact = __webpack_require__(95451);
;// CONCATENATED MODULE: ./src/github/runs.js



const SUFFIX = new RegExp(`^${artifact/* NAME_SUFFIX */.w}$`);
/** Reads of what another workflow run was for, and what it left behind. */
function runReads({ octokit, repo }) {
    /** Newest first, because a later step's or attempt's report takes the place of an earlier one. */
    async function artifactsOf(runId) {
        const all = await (0,github_client/* retrying */.R)(() => octokit.paginate(octokit.actions.listWorkflowRunArtifacts, { ...repo, run_id: runId, per_page: 100 }));
        return all
            .sort((a, b) => (b.created_at ?? '').localeCompare(a.created_at ?? '') || b.id - a.id)
            .map(({ id, name, size_in_bytes: bytes, expired }) => ({ id, name, bytes, expired }));
    }
    return {
        artifactsOf,
        /** The open pull requests from a run's branch, with their present heads. A fork's run names none itself. */
        async pullRequestsFrom({ repository, branch }) {
            const [owner] = repository.split('/');
            if (!owner || !branch)
                return [];
            const filter = { ...repo, state: 'open', head: `${owner}:${branch}`, per_page: 100 };
            const { data } = await (0,github_client/* retrying */.R)(() => octokit.pulls.list(filter));
            return data.filter(({ head }) => head.ref === branch && head.repo?.full_name === repository).map(asTarget);
        },
        async artifactsNamed(runId, name) {
            const all = await artifactsOf(runId);
            return all.filter((artifact) => artifact.name.startsWith(name) && SUFFIX.test(artifact.name.slice(name.length)));
        },
        /** The artifact's zip, or undefined as soon as it proves larger than `mostBytes`. */
        async downloadArtifact({ id, bytes }, mostBytes) {
            if (bytes > mostBytes)
                return undefined;
            const request = { parseSuccessResponseBody: false };
            const { data } = await (0,github_client/* retrying */.R)(() => octokit.actions.downloadArtifact({ ...repo, artifact_id: id, archive_format: 'zip', request }));
            const chunks = [];
            let received = 0;
            for await (const chunk of data) {
                received += chunk.length;
                if (received > mostBytes)
                    return undefined;
                chunks.push(chunk);
            }
            return Buffer.concat(chunks);
        },
    };
}

;// CONCATENATED MODULE: ./src/github/github.js









/** Everything Outrider asks of one repository. No request is made until a method is called. */
function connect(target, token, log) {
    const client = (0,github_client/* createClient */.U)(target, token, log);
    return {
        ...pullReads(client),
        ...objectReads(client),
        ...(0,pull_text/* pullTextReads */.i)(client),
        ...(0,conversation/* conversationReads */.t)(client),
        ...commentWrites(client),
        ...codeScanning(client),
        ...people(client),
        ...runReads(client),
    };
}


/***/ }),

/***/ 32452:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ pullTextReads)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16362);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98878);
/* harmony import */ var _conversation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67902);



const REMARK = 'body viewerDidAuthor isMinimized author { __typename login }';
const ISSUE = 'number title body repository { nameWithOwner }';
const MOST_ISSUES = 10;
const PULL = `query ($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    nameWithOwner
    pullRequest(number: $number) {
      title body
      closingIssuesReferences(first: ${MOST_ISSUES}) { totalCount nodes { ${ISSUE} } }
      comments(last: 50) { nodes { ${REMARK} } }
      reviews(last: 30) { nodes { ${REMARK} } }
      reviewThreads(last: 60) { nodes { path isResolved comments(first: 20) { nodes { ${REMARK} } } } }
    }
  }
}`;
const remarksSchema = (0,_conversation_js__WEBPACK_IMPORTED_MODULE_1__/* .nodesOf */ .N)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    viewerDidAuthor: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    isMinimized: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    author: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), login: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).nullable(),
}));
const issueSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ nameWithOwner: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }),
});
const pullSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        nameWithOwner: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        pullRequest: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
            title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
            body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
            closingIssuesReferences: (0,_conversation_js__WEBPACK_IMPORTED_MODULE_1__/* .nodesOf */ .N)(issueSchema).extend({ totalCount: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr() }).nullable(),
            comments: remarksSchema,
            reviews: remarksSchema,
            reviewThreads: (0,_conversation_js__WEBPACK_IMPORTED_MODULE_1__/* .nodesOf */ .N)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), isResolved: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), comments: remarksSchema })),
        }),
    }),
});
const namedSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), issueSchema.nullable()) });
function pullTextReads(client) {
    /** GraphQL answers with what it may show and lists the rest as errors, on which Octokit throws. */
    async function readWhatIsAllowed(query, variables, schema) {
        try {
            return schema.parse(await (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .retrying */ .R)(() => client.graphql(query, { ...client.repo, ...variables })));
        }
        catch (error) {
            const partial = schema.safeParse(error instanceof Error && 'data' in error ? error.data : undefined);
            if (!partial.success)
                throw error;
            return partial.data;
        }
    }
    async function readNamed(numbers) {
        if (numbers.length === 0)
            return { issues: [], unread: [] };
        const fields = numbers.map((each) => `n${each}: issue(number: ${each}) { ${ISSUE} }`);
        const query = `query ($owner: String!, $repo: String!) {
      repository(owner: $owner, name: $repo) { ${fields.join(' ')} }
    }`;
        const answer = await readWhatIsAllowed(query, {}, namedSchema).catch(() => undefined);
        return {
            issues: numbers.flatMap((each) => answer?.repository[`n${each}`] ?? []),
            unread: numbers
                .filter((each) => !answer?.repository[`n${each}`])
                .map((each) => `issue #${each} (there is no such issue, or the token lacks \`issues: read\`)`),
        };
    }
    return {
        async pullText(number) {
            const { nameWithOwner, pullRequest } = (await readWhatIsAllowed(PULL, { number }, pullSchema)).repository;
            const { title, body, closingIssuesReferences: links, comments, reviews, reviewThreads } = pullRequest;
            const linked = links?.nodes.filter((issue) => issue !== null) ?? [];
            // An issue of another repository may be private, and its text would be quoted in this one.
            const ours = linked.filter(({ repository }) => repository.nameWithOwner === nameWithOwner);
            // GitHub links nothing when the base is not the default branch.
            const named = await readNamed(closedBy(body).filter((each) => !ours.some((issue) => issue.number === each)));
            const hidden = links === null || links.totalCount - linked.length > named.issues.length + named.unread.length;
            return {
                title,
                body,
                issues: [...ours, ...named.issues],
                unread: [
                    ...named.unread,
                    ...(hidden ? [`linked issues (the token lacks \`issues: read\`, or there are over ${MOST_ISSUES})`] : []),
                    ...(ours.length < linked.length ? ['linked issues of other repositories'] : []),
                ],
                remarks: [...remarksOf(reviews), ...remarksOf(comments)],
                threads: reviewThreads.nodes.flatMap((thread) => thread ? [{ path: thread.path, resolved: thread.isResolved, remarks: remarksOf(thread.comments) }] : []),
            };
        },
    };
}
function closedBy(body) {
    const mentions = body.matchAll(/\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? {1,3}#([1-9]\d{0,8})\b/gi);
    return [...new Set([...mentions].map(([, number]) => Number(number)))].slice(0, MOST_ISSUES);
}
function remarksOf({ nodes }) {
    return nodes.flatMap((node) => {
        if (!node?.author || node.isMinimized || node.body.trim() === '')
            return [];
        // With a personal token our own comments carry a person's name.
        const ours = node.viewerDidAuthor && node.body.includes('<!-- outrider:');
        return [{ login: node.author.login, body: node.body, bot: ours || node.author.__typename === 'Bot' }];
    });
}


/***/ }),

/***/ 81725:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ publishReceived)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/findings/gate.js
var gate = __webpack_require__(50073);
// EXTERNAL MODULE: ./src/findings/report.js + 1 modules
var findings_report = __webpack_require__(35980);
// EXTERNAL MODULE: ./src/github/failure.js
var failure = __webpack_require__(65091);
// EXTERNAL MODULE: ./src/publish/head-lines.js
var head_lines = __webpack_require__(13773);
// EXTERNAL MODULE: ./src/publish/history.js + 1 modules
var publish_history = __webpack_require__(25014);
// EXTERNAL MODULE: ./src/publish/publish.js + 10 modules
var publish = __webpack_require__(53294);
// EXTERNAL MODULE: ./src/publish/pull-diff.js + 1 modules
var pull_diff = __webpack_require__(49788);
// EXTERNAL MODULE: ./src/publish/untrusted-report.js
var untrusted_report = __webpack_require__(68734);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/findings/combine.js
var combine = __webpack_require__(20097);
// EXTERNAL MODULE: ./src/findings/tuning.js
var tuning = __webpack_require__(61423);
;// CONCATENATED MODULE: ./src/publish/vetted-report.js




const LONGEST = { name: 200, path: 500, prose: 4000 };
const MOST = { routes: 1000, steps: 50, trace: 16, remarks: 100, marks: 20_000, lanes: 51 };
const PROVENANCE = "These results come from a run of the pull request's own code, which could have altered them.";
const UNVERIFIED_REVIEW = "A model's review in that run cannot be verified. Comment `/outrider review` for one that can.";
/**
 * What may be believed of a report that the pull request's own code could have written. It can raise findings, and
 * close those of the sources that need no key. Fields are copied one by one, so a new one is left out until it is added.
 */
function vetReport(claimed, { pull, settings, entries, notes }) {
    const reviewed = new Set(entries.filter(({ source }) => source === 'review').map(({ id }) => id));
    const isOwn = (id) => !reviewed.has(id);
    // A trusted review would take a defect that it finds for one that was planted in its name, and stay silent.
    const believed = claimed.findings.filter(({ id, source }) => source !== 'review' && isOwn(id));
    const marks = claimed.marks?.sarif?.slice(0, MOST.marks);
    const tuned = (0,tuning/* tuneFindings */.h)(believed.map(vetFinding), settings);
    const sources = (0,combine/* combineOutcomes */.jk)(claimed.sources).map(vetOutcome);
    const { startedAt, seconds, id } = claimed.run;
    const { routes, gaps, examined } = claimed.coverage;
    return {
        version: claimed.version,
        ...(0,combine/* overallOutcome */.iB)(sources),
        run: {
            id: (0,base_text/* truncate */.xv)(id, LONGEST.name),
            name: settings.name,
            startedAt,
            seconds,
            commit: pull.headSha,
            head: pull.headSha,
            pull: pull.number,
        },
        sources,
        findings: (0,combine/* combineFindings */.g$)(tuned.findings),
        ignored: tuned.ignored,
        coverage: {
            routes,
            gaps: remarks(gaps),
            examined: examined
                .filter(({ source }) => source !== 'review')
                .map((statement) => ({ ...statement, gone: statement.gone?.filter(isOwn) })),
        },
        verify: claimed.verify && { lanes: claimed.verify.lanes.slice(0, MOST.lanes).map(vetLane) },
        marks: marks && { sarif: marks },
        notes: [...new Set([PROVENANCE, ...notes, ...remarks(claimed.notes)])],
        usage: findings_report/* NO_USAGE */.yJ,
    };
}
/** The ledger would take a complete review for one that needs no further look. */
function vetOutcome(outcome) {
    const unverified = outcome.source === 'review' && outcome.status === 'complete';
    return unverified
        ? { ...outcome, status: 'partial', error: UNVERIFIED_REVIEW }
        : { ...outcome, error: cut(outcome.error, LONGEST.prose) };
}
function vetFinding(finding) {
    const { id, source, severity, proof, change, viewport, conditions, location } = finding;
    return {
        id,
        source,
        severity,
        proof,
        change,
        viewport,
        conditions,
        rule: (0,base_text/* truncate */.xv)(finding.rule, LONGEST.name),
        title: (0,base_text/* truncate */.xv)(finding.title, LONGEST.name),
        message: (0,base_text/* truncate */.xv)(finding.message, LONGEST.prose),
        evidence: cut(finding.evidence, LONGEST.prose),
        routes: finding.routes.slice(0, MOST.routes).map((route) => (0,base_text/* truncate */.xv)(route, LONGEST.path)),
        steps: finding.steps.slice(0, MOST.steps),
        location: location && location.path.length <= LONGEST.path ? location : undefined,
        role: cut(finding.role, LONGEST.name),
        selector: cut(finding.selector, LONGEST.path),
        scope: cut(finding.scope, LONGEST.name),
        late: source === 'sarif' ? finding.late : undefined,
        trace: finding.trace?.slice(0, MOST.trace).map((hash) => (0,base_text/* truncate */.xv)(hash, LONGEST.name)),
        screenshot: cut(finding.screenshot, LONGEST.path),
        test: cut(finding.test, LONGEST.path),
        log: finding.log && finding.log.path.length <= LONGEST.path ? finding.log : undefined,
    };
}
function vetLane({ name, state, tests, attempts, seconds, ...lane }) {
    const told = { flaky: remarks(lane.flaky), changed: remarks(lane.changed), remarks: remarks(lane.remarks) };
    return { name: (0,base_text/* truncate */.xv)(name, LONGEST.name), state, tests, attempts, seconds, ...told, logs: [] };
}
function remarks(lines) {
    return lines.slice(0, MOST.remarks).map((line) => (0,base_text/* truncate */.xv)(line, LONGEST.prose));
}
function cut(text, limit) {
    return text && (0,base_text/* truncate */.xv)(text, limit);
}

// EXTERNAL MODULE: ./src/settings/resolve.js
var resolve = __webpack_require__(96351);
// EXTERNAL MODULE: ./src/settings/secret-values.js
var secret_values = __webpack_require__(62974);
// EXTERNAL MODULE: ./src/run/conclusion.js
var conclusion = __webpack_require__(23804);
// EXTERNAL MODULE: ./src/run/nothing-to-do.js
var nothing_to_do = __webpack_require__(71318);
// EXTERNAL MODULE: ./src/run/output-folder.js
var output_folder = __webpack_require__(34603);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
;// CONCATENATED MODULE: ./src/run/receive-report.js






const MOST_ARTIFACT_MB = 128;
const MOST_DOWNLOADS = 4;
/** The newest report with this name among the artifacts of the run that examined the pull request. */
async function receiveArtifact(github, event, name) {
    const artifacts = await github.artifactsNamed(runIdOf(event), name).catch(unreadable);
    for (const artifact of artifacts.slice(0, MOST_DOWNLOADS)) {
        const origin = `the artifact "${artifact.name}"`;
        if (artifact.expired)
            throw (0,untrusted_report/* refusal */.x5)(origin, 'it has expired. Run the workflow that made it again');
        const zip = await github.downloadArtifact(artifact, MOST_ARTIFACT_MB * 1024 * 1024).catch(unreadable);
        if (!zip)
            throw (0,untrusted_report/* refusal */.x5)(origin, `it is larger than ${MOST_ARTIFACT_MB} MB`);
        const report = (0,untrusted_report/* parseReport */.MM)((0,untrusted_report/* unzipReport */.xb)(zip, origin), origin);
        // What looks like a suffix may be part of another job's name.
        if (artifact.name === name || report.run.name === name)
            return { report, origin, url: urlOf(event, artifact) };
    }
    const missing = `run ${runIdOf(event)} has no artifact named "${name}"`;
    if (event.upstream?.conclusion !== 'success') {
        throw new setup_error/* SetupError */.w3(`Nothing was posted: ${missing}. Its log says why Outrider left none.`);
    }
    throw new nothing_to_do/* NothingToDo */.i(`${missing}. Either Outrider had no work there, or the two workflows' "name" differs`);
}
/** The report in a folder to which an earlier step has downloaded the artifact. */
async function receiveFolder(github, event, name, folder) {
    const origin = `the folder ${folder}`;
    const path = (0,external_node_path_.join)(folder, untrusted_report/* REPORT_FILE */.Uq);
    const stats = await (0,promises_.lstat)(path).catch(() => undefined);
    if (!stats?.isFile())
        throw (0,untrusted_report/* refusal */.x5)(origin, `it holds no ${untrusted_report/* REPORT_FILE */.Uq}. Download the artifact into it first`);
    if (stats.size > untrusted_report/* MOST_REPORT_BYTES */.bt)
        throw (0,untrusted_report/* tooLarge */.g$)(origin);
    const report = (0,untrusted_report/* parseReport */.MM)(await (0,promises_.readFile)(path), origin);
    // Without `actions: read` the run's own page will do as a link.
    const artifacts = await github.artifactsNamed(runIdOf(event), name).catch(() => []);
    return { report, origin, url: urlOf(event, artifacts.length === 1 ? artifacts[0] : undefined) };
}
function runIdOf({ upstream, target }) {
    return upstream?.id ?? Number(target.runId);
}
function urlOf(event, artifact) {
    const { serverUrl, owner, repo } = event.target;
    return `${serverUrl}/${owner}/${repo}/actions/runs/${runIdOf(event)}${artifact ? `/artifacts/${artifact.id}` : ''}`;
}
function unreadable(error) {
    throw new setup_error/* SetupError */.w3(`The artifact could not be read: ${(0,failure/* explainFailure */.SP)(error, 'actions: read')}`);
}

;// CONCATENATED MODULE: ./src/run/publish-pulls.js



const UNFINISHED = {
    cancelled: 'was cancelled',
    skipped: 'was skipped',
    action_required: 'is waiting for approval',
};
/** The pull requests that a report could be for, by GitHub's own facts. One branch can be the head of several. */
async function pullsToPublishOn(github, { upstream, target }) {
    if (!upstream) {
        if (target.pull)
            return [target.pull];
        throw new setup_error/* SetupError */.w3(`"publish" posts a pull request's report, and this ${target.eventName} event names none. Run it under workflow_run.`);
    }
    const { id, event, conclusion, head } = upstream;
    if (event !== 'pull_request')
        throw new nothing_to_do/* NothingToDo */.i(`run ${id} was set off by ${event}, not by pull_request`);
    const unfinished = conclusion === undefined ? 'has not finished' : UNFINISHED[conclusion];
    if (unfinished)
        throw new nothing_to_do/* NothingToDo */.i(`run ${id} ${unfinished}, so there is no report to post`);
    const open = await github.pullRequestsFrom(head).catch((error) => {
        throw new setup_error/* SetupError */.w3(`The run's pull request was not found: ${(0,failure/* explainFailure */.SP)(error, 'pull-requests: write')}`);
    });
    if (open.length === 0)
        throw new nothing_to_do/* NothingToDo */.i(`no open pull request comes from the branch of run ${id}`);
    const current = open.filter(({ headSha }) => headSha === head.sha);
    if (current.length === 0)
        throw new nothing_to_do/* NothingToDo */.i(`the pull request has a newer commit than run ${id} examined`);
    return current;
}

// EXTERNAL MODULE: ./src/run/trusted-config.js
var trusted_config = __webpack_require__(30019);
// EXTERNAL MODULE: ./src/run/run-records.js
var run_records = __webpack_require__(13477);
// EXTERNAL MODULE: ./src/run/write-report.js
var write_report = __webpack_require__(40403);
;// CONCATENATED MODULE: ./src/run/publish-received.js





















/** Posts the report of a run that could not post it, such as a fork's. Nothing of the pull request is run or checked out. */
async function publishReceived(request) {
    const { github, event, log, secrets, signal } = request;
    const accepted = await receive(request);
    const { pull, settings } = accepted;
    // The lines are the head's, whichever commit this job's own event names.
    const target = { ...event.target, pull, sha: pull.headSha, ref: `refs/pull/${pull.number}/head` };
    const [history, diff] = await Promise.all([
        (0,publish_history.loadHistory)(github, pull.number, settings.name),
        (0,pull_diff.loadPullDiff)(github, target, undefined),
    ]).catch((error) => {
        throw new setup_error/* SetupError */.w3(`The pull request could not be read: ${(0,failure/* explainFailure */.SP)(error, 'pull-requests: write')}`);
    });
    if (history.paused)
        throw new nothing_to_do/* NothingToDo */.i('Outrider is paused on this pull request');
    const vetted = vetReport(accepted.report, { ...accepted, entries: (0,publish_history.earlierOf)(history).entries });
    const examined = accepted.report.run.commit;
    const findings = await (0,head_lines/* atHeadLines */.f)(vetted.findings, { github, examined, head: pull.headSha, diff });
    const report = { ...vetted, findings };
    if (signal.aborted)
        throw new nothing_to_do/* NothingToDo */.i('the job was cancelled');
    const folder = output_folder/* OutputFolder */.wF.open(outFor(settings, request.folder), settings.name, event.job);
    (0,write_report/* writeReport */.u)(folder, report, settings.sarifAnchor ?? target.workflowPath, settings);
    const journal = (0,run_records/* journalIn */.zc)(folder, report.run.id, request);
    const published = await (0,publish.publish)({
        github,
        target,
        diff,
        history,
        report,
        settings,
        log,
        journal,
        secrets,
        ...(0,write_report/* filesToPublish */.Q)(folder, report, settings),
        artifactUrl: accepted.url,
    });
    const blocking = (0,gate/* blockingFindings */.U)(published.open, settings.failOn);
    return { report, folder: folder.path, published, blocking, failures: (0,conclusion/* failuresOf */.dJ)(report.sources), settings };
}
/** The report may only choose among the pull requests that GitHub names. */
async function receive({ github, event, workspace, given, folder, secrets }) {
    let origin = 'the run';
    for (const pull of await pullsToPublishOn(github, event)) {
        // Whatever the workspace holds may have come from the other job, so its config file counts as a fork's.
        const base = { sha: pull.baseSha, fork: true };
        const config = await (0,trusted_config/* readTrustedConfig */.C)({ github, workspace, named: given.config, base });
        const settings = (0,resolve/* combineSettings */.Jp)(config.settings, given);
        for (const secret of (0,secret_values/* secretValues */.V)(settings, {}))
            secrets.add(secret);
        const received = await (folder === undefined
            ? receiveArtifact(github, event, settings.name)
            : receiveFolder(github, event, settings.name, folder));
        origin = received.origin;
        if (received.report.shard)
            throw (0,untrusted_report/* refusal */.x5)(origin, 'it holds one shard of a run. Join the shards with "merge" first');
        if (received.report.run.pull !== pull.number || received.report.run.head !== pull.headSha)
            continue;
        // Redacted before any text is cut short, which could leave half a secret.
        const report = findings_report/* reportSchema */.Qh.parse(secrets.redactData(received.report, findings_report/* FIXED_FIELDS */.V1));
        return { ...received, report, pull, settings, notes: config.note ? [config.note] : [] };
    }
    throw (0,untrusted_report/* refusal */.x5)(origin, "its report was not made for the pull request's current head");
}
/** Opening the output folder empties it, which must not happen to the one that was given. */
function outFor({ out }, given) {
    return given !== undefined && (0,external_node_path_.resolve)(given) === (0,external_node_path_.resolve)(out) ? (0,external_node_path_.join)(out, 'published') : out;
}


/***/ }),

/***/ 30019:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ readTrustedConfig)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _base_decode_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75369);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57205);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30642);
/* harmony import */ var _local_config_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82483);
/* harmony import */ var _settings_config_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61757);







const LINK_MODE = '120000';
/** The config file as the base branch has it, so that a change cannot loosen its own review. */
async function readTrustedConfig(request) {
    const { workspace, named, base } = request;
    const paths = (0,_local_config_js__WEBPACK_IMPORTED_MODULE_4__/* .configPaths */ .hg)(named).map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(workspace, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, path)).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.sep));
    // A file outside the checkout was put there by the workflow, not by the change.
    const isOutside = paths.some((path) => path.startsWith('../') || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path));
    if (!base || isOutside)
        return { settings: (await (0,_local_config_js__WEBPACK_IMPORTED_MODULE_4__/* .readLocalConfig */ .K9)(workspace, named)) ?? {} };
    const own = paths.find((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, path)));
    for (const path of paths) {
        let text;
        try {
            text = await readAt(request, base.sha, path);
        }
        catch (error) {
            const problem = `${path} could not be read from the base branch (${(0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}).`;
            if (own)
                throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_6__/* .SetupError */ .w3(`${problem} The job needs the "contents: read" permission.`);
            return { settings: {}, note: `${problem} Only the workflow's inputs apply.` };
        }
        if (text !== undefined)
            return { settings: (0,_local_config_js__WEBPACK_IMPORTED_MODULE_4__/* .anchoredAt */ .GS)(workspace, (0,_settings_config_file_js__WEBPACK_IMPORTED_MODULE_5__/* .parseConfig */ .o4)(text, `${path} on the base branch`)) };
    }
    if (own && base.fork)
        return { settings: {}, note: `The base branch has no ${own}, and a fork's own is not used.` };
    const settings = (await (0,_local_config_js__WEBPACK_IMPORTED_MODULE_4__/* .readLocalConfig */ .K9)(workspace, named)) ?? {};
    return { settings, note: own && `The base branch has no ${own}, so this pull request's own was used.` };
}
async function readAt({ github, workspace }, sha, path) {
    // An empty listing proves that there is no such file; a failure only that the checkout is shallow or partial.
    const listing = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .tryGit */ .Ii)(workspace, ['ls-tree', sha, '--', path]);
    if (listing === '')
        return undefined;
    // The API follows a symbolic link, where git gives the link's own text.
    if (listing?.startsWith(LINK_MODE))
        return github.readFile(path, sha);
    const bytes = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .tryGit */ .Ii)(workspace, ['show', `${sha}:${path}`], { encoding: 'latin1' });
    return bytes === undefined ? github.readFile(path, sha) : (0,_base_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(Buffer.from(bytes, 'latin1'));
}


/***/ })

};
