export const id = 3489;
export const ids = [3489,5227,1670];
export const modules = {

/***/ 57208:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ TO_FIRST_MISTAKE)
/* harmony export */ });
/**
 * Makes `safeParse` stop at the first mistake. Describing millions of them takes minutes, or overflows the stack.
 * It is the option behind zod's `validate`, which would not say what the mistake is.
 */
const TO_FIRST_MISTAKE = { abortEarly: true };


/***/ }),

/***/ 34136:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ mapByComparing),
/* harmony export */   n: () => (/* binding */ mapByHunks)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83242);

/** Comparing costs the square of this. Files that differ more have no lines worth matching. */
const MOST_EDITS = 3000;
/** Places each hunk by its text. Undefined unless every hunk stands in the file exactly once. */
function mapByHunks(hunks, file) {
    const haystack = `\n${file.join('\n')}\n`;
    const lineAt = new Map();
    let offset = 0;
    for (const [index, line] of file.entries()) {
        lineAt.set(offset, index + 1);
        offset += line.length + 1;
    }
    const mapped = new Map();
    for (const { start, lines } of hunks) {
        const needle = `\n${lines.map(({ text }) => text).join('\n')}\n`;
        const found = haystack.indexOf(needle);
        const first = lineAt.get(found);
        if (first === undefined || haystack.includes(needle, found + 1))
            return undefined;
        for (const index of lines.keys())
            mapped.set(start + index, first + index);
    }
    return (line) => mapped.get(line);
}
/** Pairs the lines that two versions have in common. */
function mapByComparing(head, file) {
    const mapped = new Map();
    let [from, to] = [1, 1];
    for (const { added, removed, count } of (0,diff__WEBPACK_IMPORTED_MODULE_0__/* .diffArrays */ .E)(head, file, { maxEditLength: MOST_EDITS }) ?? []) {
        if (!added && !removed)
            for (let index = 0; index < count; index++)
                mapped.set(from + index, to + index);
        if (!added)
            from += count;
        if (!removed)
            to += count;
    }
    return (line) => mapped.get(line);
}


/***/ }),

/***/ 75227:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ parsePatch),
/* harmony export */   u: () => (/* binding */ splitLines)
/* harmony export */ });
/** Reads the hunks of one file's patch. */
function parsePatch(patch) {
    const hunks = [];
    let remaining = 0;
    for (const line of splitLines(patch)) {
        const header = /^@@ -\d+(?:,\d+)? \+(\d+)(?:,(\d+))? @@/.exec(line);
        if (header) {
            hunks.push({ start: Number(header[1]), lines: [] });
            remaining = Number(header[2] ?? 1);
        }
        else if (remaining > 0 && !line.startsWith('-') && !line.startsWith('\\')) {
            hunks.at(-1)?.lines.push({ text: line.slice(1), added: line.startsWith('+') });
            remaining--;
        }
    }
    return hunks.filter(({ lines }) => lines.length > 0);
}
/** Lines as git counts them, less the carriage returns that a checkout may have added or removed. */
function splitLines(text) {
    return text.split('\n').map((line) => (line.endsWith('\r') ? line.slice(0, -1) : line));
}


/***/ }),

/***/ 98878:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ retrying),
/* harmony export */   U: () => (/* binding */ createClient)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22812);
/* harmony import */ var _octokit_rest__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94011);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65091);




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
    const octokit = new (_octokit_rest__WEBPACK_IMPORTED_MODULE_2__/* .Octokit */ .E.plugin(_octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_3__/* .throttling */ .A))({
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
            if (!(0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .mayBeTransient */ .F5)(error))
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

/***/ 33993:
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

// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(16362);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(89043);
// EXTERNAL MODULE: ./src/rounds/markers.js
var markers = __webpack_require__(84008);
;// CONCATENATED MODULE: ./src/github/conversation.js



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
const actor = schemas/* object */.Ikc({ login: schemas/* string */.YjP(), __typename: schemas/* string */.YjP().optional() }).nullable();
const nodesOf = (node) => schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(node.nullable()) });
const commentSchema = schemas/* object */.Ikc({
    fullDatabaseId: coerce/* number */.ai(),
    url: schemas/* string */.YjP(),
    body: schemas/* string */.YjP(),
    createdAt: schemas/* string */.YjP(),
    viewerDidAuthor: schemas/* boolean */.zMY(),
    lastEditedAt: schemas/* string */.YjP().nullable(),
    authorAssociation: schemas/* string */.YjP(),
    author: actor,
    editor: actor,
});
const threadSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    isResolved: schemas/* boolean */.zMY(),
    viewerCanResolve: schemas/* boolean */.zMY(),
    viewerCanUnresolve: schemas/* boolean */.zMY(),
    resolvedBy: actor,
    opening: nodesOf(commentSchema),
    latest: nodesOf(commentSchema),
});
const pageSchema = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({
        pullRequest: schemas/* object */.Ikc({
            page: schemas/* object */.Ikc({
                pageInfo: schemas/* object */.Ikc({ hasNextPage: schemas/* boolean */.zMY(), endCursor: schemas/* string */.YjP().nullable() }),
                nodes: schemas/* array */.YOg(schemas/* unknown */.L5J()),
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
            const answer = await (0,github_client/* retrying */.R)(() => client.graphql(query, { ...client.repo, number, after }));
            const { page } = pageSchema.parse(answer).repository.pullRequest;
            nodes.push(...page.nodes.filter((node) => node !== null));
            after = page.pageInfo.hasNextPage ? page.pageInfo.endCursor : null;
        } while (after !== null);
        return nodes;
    }
    async function conversation(number) {
        const comments = schemas/* array */.YOg(commentSchema).parse(await readAll(COMMENTS, number));
        const own = comments.filter((comment) => comment.viewerDidAuthor).map(asComment);
        return { own, remarks: comments.flatMap(asRemark) };
    }
    async function reviewThreads(number) {
        const threads = schemas/* array */.YOg(threadSchema).parse(await readAll(THREADS, number));
        const remarks = threads.flatMap(({ id, latest }) => latest.nodes.flatMap(asRemark).map((remark) => ({ ...remark, thread: id })));
        return { own: threads.flatMap(asThread), remarks };
    }
    return {
        conversation,
        reviewThreads,
        ownComments: async (number) => (await conversation(number)).own,
        ownThreads: async (number) => (await reviewThreads(number)).own,
    };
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
    return (0,markers/* withoutMarker */.rR)(body) !== body;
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
        /** The bodies of everyone's replies in a review thread, whoever opened it. */
        async repliesTo(number, openingId) {
            const comments = await (0,github_client/* retrying */.R)(() => octokit.paginate(octokit.pulls.listReviewComments, { ...repo, pull_number: number, per_page: 100 }));
            return comments.filter((comment) => comment.in_reply_to_id === openingId).map(({ body }) => body);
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
                if ((0,failure/* statusOf */.c2)(error) === 404)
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

;// CONCATENATED MODULE: ./src/github/runs.js


/** What `uploadArtifact` adds to a name that is taken. */
const SUFFIX = /^(?:-[23]|-[0-9a-f]{6})?$/;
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
        ...conversationReads(client),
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16362);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98878);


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
const nodesOf = (node) => zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(node.nullable()) });
const remarksSchema = nodesOf(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    body: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    viewerDidAuthor: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    isMinimized: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    author: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), login: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).nullable(),
}));
const issueSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    title: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ nameWithOwner: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
});
const pullSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        nameWithOwner: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        pullRequest: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
            title: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
            body: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
            closingIssuesReferences: nodesOf(issueSchema).extend({ totalCount: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr() }).nullable(),
            comments: remarksSchema,
            reviews: remarksSchema,
            reviewThreads: nodesOf(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), isResolved: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), comments: remarksSchema })),
        }),
    }),
});
const namedSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), issueSchema.nullable()) });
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

/***/ 13773:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ atHeadLines)
/* harmony export */ });
/* harmony import */ var _diff_line_map_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34136);
/* harmony import */ var _diff_patch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75227);


/** Each costs two requests. */
const MOST_COMPARED_FILES = 10;
/** Moves findings to the lines that they have at the pull request's head, with no checkout of either commit. */
async function atHeadLines(findings, renumbering) {
    const { examined, head, diff } = renumbering;
    const unplaced = findings.flatMap(({ location }) => (location && !location.headLine ? [location.path] : []));
    const isChanged = (path) => Number(diff?.anchors.has(path) ?? false);
    const paths = [...new Set(unplaced)].sort((a, b) => isChanged(b) - isChanged(a));
    const maps = new Map();
    for (const path of examined === head ? [] : paths.slice(0, MOST_COMPARED_FILES)) {
        maps.set(path, await compareVersions(path, renumbering));
    }
    function lineAtHead({ path, line, headLine }) {
        if (headLine !== undefined || examined === head)
            return headLine ?? line;
        const map = maps.get(path);
        if (map)
            return map(line);
        // It lay outside the diff, so a number that is inside it at the head would put a comment on the wrong line.
        return diff?.anchors.get(path)?.has(line) ? undefined : line;
    }
    return findings.map((finding) => {
        const { location } = finding;
        const line = location && lineAtHead(location);
        if (!location || line === undefined)
            return { ...finding, location: undefined };
        const endLine = location.endLine && Math.max(line, location.endLine + line - location.line);
        return { ...finding, location: { ...location, line, endLine } };
    });
}
async function compareVersions(path, { github, examined, head }) {
    if (examined === undefined || !/^[0-9a-f]{40,64}$/.test(examined))
        return undefined;
    const [from, to] = await Promise.all([examined, head].map((sha) => github.readFile(path, sha).catch(() => undefined)));
    return from === undefined || to === undefined ? undefined : (0,_diff_line_map_js__WEBPACK_IMPORTED_MODULE_0__/* .mapByComparing */ .U)((0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .u)(from), (0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .u)(to));
}


/***/ }),

/***/ 49788:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loadPullDiff: () => (/* binding */ loadPullDiff)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/diff/line-map.js
var line_map = __webpack_require__(34136);
// EXTERNAL MODULE: ./src/diff/patch.js
var patch = __webpack_require__(75227);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/git/blob-id.js

/** The id that git gives a file with this content. It needs no repository. */
function blobId(content) {
    return (0,external_node_crypto_.createHash)('sha1').update(`blob ${content.length}\0`).update(content).digest('hex');
}

;// CONCATENATED MODULE: ./src/publish/pull-diff.js





/** Each costs a request, and only a file that the base branch changed close to the same lines needs one. */
const MOST_DOWNLOADS = 20;
const SAME_LINES = (line) => line;
/**
 * GitHub's own diff of the pull request, renumbered for the workspace. That usually holds the merge commit, whose lines
 * differ from the head's. The files on disk are all that is read: no history, credentials or repository is needed.
 */
async function loadPullDiff(github, target, workspace) {
    const changedLines = new Map();
    const anchors = new Map();
    const { pull } = target;
    if (!pull)
        return { changedLines, anchors };
    let downloads = 0;
    const lineMapFor = async (file, hunks) => {
        const content = workspace === undefined ? undefined : await readIfFile((0,external_node_path_.join)(workspace, file.path));
        if (content === undefined || blobId(content) === file.blob)
            return SAME_LINES;
        const lines = (0,patch/* splitLines */.u)(content.toString('utf8'));
        const placed = (0,line_map/* mapByHunks */.n)(hunks, lines);
        if (placed)
            return placed;
        const allowed = downloads++ < MOST_DOWNLOADS;
        const head = allowed ? await github.readFile(file.path, pull.headSha).catch(() => undefined) : undefined;
        if (head !== undefined)
            return (0,line_map/* mapByComparing */.U)((0,patch/* splitLines */.u)(head), lines);
        const placeable = hunks.map((hunk) => (0,line_map/* mapByHunks */.n)([hunk], lines));
        return (line) => placeable[hunks.findLastIndex(({ start }) => start <= line)]?.(line);
    };
    for (const file of await github.pullFiles(pull.number)) {
        const hunks = (0,patch/* parsePatch */.i)(file.patch ?? '');
        if (file.status !== 'removed')
            anchors.set(file.path, new Map());
        if (hunks.length > 0) {
            const { changed, anchored } = renumber(hunks, await lineMapFor(file, hunks));
            if (changed.size > 0)
                changedLines.set(file.path, changed);
            anchors.set(file.path, anchored);
        }
        else if (file.status === 'added' && file.additions > 0) {
            // Too large for GitHub to show or take comments on, but every line is the pull request's.
            changedLines.set(file.path, new Set(Array.from({ length: file.additions }, (_, index) => index + 1)));
        }
    }
    return { changedLines, anchors };
}
function renumber(hunks, toWorkspace) {
    const changed = new Set();
    const anchored = new Map();
    for (const { start, lines } of hunks) {
        for (const [index, { added }] of lines.entries()) {
            const line = toWorkspace(start + index);
            if (line === undefined)
                continue;
            anchored.set(line, start + index);
            if (added)
                changed.add(line);
        }
    }
    return { changed, anchored };
}
async function readIfFile(path) {
    const stats = await (0,promises_.lstat)(path).catch(() => undefined);
    return stats?.isFile() ? (0,promises_.readFile)(path) : undefined;
}


/***/ }),

/***/ 68734:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MM: () => (/* binding */ parseReport),
/* harmony export */   Uq: () => (/* binding */ REPORT_FILE),
/* harmony export */   bt: () => (/* binding */ MOST_REPORT_BYTES),
/* harmony export */   g$: () => (/* binding */ tooLarge),
/* harmony export */   x5: () => (/* binding */ refusal),
/* harmony export */   xb: () => (/* binding */ unzipReport)
/* harmony export */ });
/* harmony import */ var fflate__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56238);
/* harmony import */ var _base_first_mistake_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57208);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57205);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31592);
/* harmony import */ var _findings_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35980);





const REPORT_FILE = 'report.json';
const MOST_REPORT_BYTES = 16 * 1024 * 1024;
/** Inflating takes time in proportion to this, whatever size the zip declares. */
const MOST_PACKED_BYTES = MOST_REPORT_BYTES / 4;
/** As many as code scanning keeps. */
const MOST_FINDINGS = 5000;
/** Takes report.json out of a zip, and nothing else. `origin` names the zip in messages. */
function unzipReport(zip, origin) {
    let found = false;
    let files;
    try {
        files = (0,fflate__WEBPACK_IMPORTED_MODULE_3__/* .unzipSync */ .AO)(zip, {
            filter({ name, size, originalSize }) {
                if (name !== REPORT_FILE || found)
                    return false;
                found = true;
                return size <= MOST_PACKED_BYTES && originalSize <= MOST_REPORT_BYTES;
            },
        });
    }
    catch {
        throw refusal(origin, 'it is not a readable zip file');
    }
    const report = files[REPORT_FILE];
    if (!report)
        throw found ? tooLarge(origin) : refusal(origin, `it holds no ${REPORT_FILE}`);
    return report;
}
/** Checks a report's shape and size. What it says is still only a claim. */
function parseReport(bytes, origin) {
    let data;
    try {
        data = JSON.parse(new TextDecoder().decode(bytes));
    }
    catch {
        throw refusal(origin, `its ${REPORT_FILE} is not JSON`);
    }
    const { version, findings } = (data ?? {});
    if (typeof version === 'number' && version !== _findings_report_js__WEBPACK_IMPORTED_MODULE_2__/* .REPORT_VERSION */ .Aj) {
        throw refusal(origin, `its report is of version ${version}. Use one version of Outrider in both workflows`);
    }
    if (Array.isArray(findings) && findings.length > MOST_FINDINGS) {
        throw refusal(origin, `its report has more than ${MOST_FINDINGS} findings`);
    }
    const { data: report, error } = _findings_report_js__WEBPACK_IMPORTED_MODULE_2__/* .reportSchema */ .Qh.safeParse(data, _base_first_mistake_js__WEBPACK_IMPORTED_MODULE_0__/* .TO_FIRST_MISTAKE */ .U);
    if (!report) {
        const problem = `${error.issues[0]?.path.join('.')}: ${error.issues[0]?.message}`;
        throw refusal(origin, `its ${REPORT_FILE} is not an Outrider report (${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(problem), 200)})`);
    }
    if (report.sources.length === 0)
        throw refusal(origin, 'its report names nothing that ran');
    return report;
}
function tooLarge(origin) {
    return refusal(origin, `its ${REPORT_FILE} is too large`);
}
function refusal(origin, cause) {
    return new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(`Nothing was posted from ${origin}: ${cause}.`);
}


/***/ }),

/***/ 92969:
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
// EXTERNAL MODULE: ./src/publish/publish.js + 11 modules
var publish = __webpack_require__(37584);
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
;// CONCATENATED MODULE: ./src/run/publish-origin.js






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

;// CONCATENATED MODULE: ./src/run/publish-subject.js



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
    const { github, event, workspace, log, secrets, clock, signal } = request;
    const parcel = await receive(request);
    const { pull, settings } = parcel;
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
    const vetted = vetReport(parcel.report, { ...parcel, entries: (0,publish_history.earlierOf)(history).entries });
    const examined = parcel.report.run.commit;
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
        workspace,
        log,
        journal,
        clock,
        secrets,
        ...(0,write_report/* filesToPublish */.Q)(folder, report, settings),
        artifactUrl: parcel.url,
    });
    const blocking = (0,gate/* blockingFindings */.U)(published.open, settings.failOn);
    return { report, folder: folder.path, published, blocking, failures: (0,conclusion/* failuresOf */.d)(report), settings };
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
    if ((await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .tryGit */ .Ii)(workspace, ['ls-tree', sha, '--', path])) === '')
        return undefined;
    const bytes = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .tryGit */ .Ii)(workspace, ['show', `${sha}:${path}`], { encoding: 'latin1' });
    return bytes === undefined ? github.readFile(path, sha) : (0,_base_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(Buffer.from(bytes, 'latin1'));
}


/***/ })

};
