export const id = 5107;
export const ids = [5107];
export const modules = {

/***/ 75107:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  answer: () => (/* binding */ answer)
});

// EXTERNAL MODULE: ../../node_modules/graphql/index.js
var graphql = __webpack_require__(10353);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(16362);
// EXTERNAL MODULE: ./src/system/vendor.js
var vendor = __webpack_require__(8465);
// EXTERNAL MODULE: ./src/eval/stand-in/api-error.js
var api_error = __webpack_require__(45010);
// EXTERNAL MODULE: ./src/eval/stand-in/route.js
var route = __webpack_require__(8372);
;// CONCATENATED MODULE: ./src/eval/stand-in/graphql/connection.js

const MAX_PAGE = 100;
function typedError(type, message) {
    return new graphql/* GraphQLError */.eOn(message, { extensions: { type } });
}
/** Checked before execution, so that a nested connection is caught even when its parent is empty. */
function pagesAreBounded(variables) {
    return (context) => ({
        Field({ name: { value: name }, arguments: given = [], selectionSet }) {
            if (!(0,graphql/* getNamedType */.MR_)(context.getType())?.name.endsWith('Connection'))
                return;
            const bounds = given.filter((argument) => ['first', 'last'].includes(argument.name.value));
            const lists = selectionSet?.selections.some((selection) => selection.kind !== graphql/* Kind */.b8C.FIELD || ['nodes', 'edges'].includes(selection.name.value));
            if (lists && bounds.length === 0)
                context.reportError(unbounded(name));
            for (const { value } of bounds) {
                const size = (0,graphql/* valueFromASTUntyped */.FD6)(value, variables);
                if (typeof size === 'number' && !isPageSize(size))
                    context.reportError(excessive(name, size));
            }
        },
    });
}
function isPageSize(size) {
    return size >= 1 && size <= MAX_PAGE;
}
function excessive(name, size) {
    const message = `Requesting ${size} records on the \`${name}\` connection exceeds the limit of ${MAX_PAGE} records.`;
    return typedError('EXCESSIVE_PAGINATION', message);
}
function unbounded(name) {
    const message = `You must provide a \`first\` or \`last\` value to properly paginate the \`${name}\` connection.`;
    return typedError('MISSING_PAGINATION_BOUNDARIES', message);
}
/** The resolver of a connection field. */
function connection(name, items, shape) {
    return ({ first, last, after, before }) => {
        const size = first ?? last;
        if (size != null && !isPageSize(size))
            throw excessive(name, size);
        const all = items();
        let start = after == null ? 0 : indexOf(after) + 1;
        let end = before == null ? all.length : indexOf(before);
        if (first != null)
            end = Math.min(end, start + first);
        if (last != null)
            start = Math.max(start, end - last);
        const edges = () => {
            if (size == null)
                throw unbounded(name);
            return all.slice(start, end).map((item, offset) => ({ node: shape(item), cursor: cursorAt(start + offset) }));
        };
        const pageInfo = {
            hasPreviousPage: start > 0,
            hasNextPage: end < all.length,
            startCursor: start < end ? cursorAt(start) : null,
            endCursor: start < end ? cursorAt(end - 1) : null,
        };
        return { totalCount: all.length, pageInfo, edges, nodes: () => edges().map(({ node }) => node) };
    };
}
function cursorAt(index) {
    return Buffer.from(`cursor:${index}`).toString('base64');
}
function indexOf(cursor) {
    const index = /^cursor:(\d+)$/.exec(Buffer.from(cursor, 'base64').toString())?.[1];
    if (!index)
        throw typedError('INVALID_CURSOR_ARGUMENTS', `\`${cursor}\` does not appear to be a valid cursor.`);
    return Number(index);
}

// EXTERNAL MODULE: ./src/eval/stand-in/access.js
var access = __webpack_require__(40359);
// EXTERNAL MODULE: ./src/eval/stand-in/discussion.js
var discussion = __webpack_require__(82249);
// EXTERNAL MODULE: ./src/eval/stand-in/pulls.js
var pulls = __webpack_require__(63141);
// EXTERNAL MODULE: ./src/eval/stand-in/rest/shapes.js
var shapes = __webpack_require__(43664);
;// CONCATENATED MODULE: ./src/eval/stand-in/graphql/nodes.js





/** What REST calls a deleted account, for which GraphQL has nobody. */
const GHOST = 'ghost';
/** The stored records as the schema's objects, seen through one token. */
class Nodes {
    world;
    grant;
    constructor(world, grant) {
        this.world = world;
        this.grant = grant;
    }
    /** Where the schema's type is `User`, a bot keeps the suffix that REST gives it. */
    user(login) {
        const { id, node_id, html_url } = (0,shapes/* userJson */.ei)(login);
        return { __typename: 'User', login, id: node_id, databaseId: id, url: html_url };
    }
    actor(login) {
        if (login === GHOST)
            return null;
        if (!(0,access/* isBot */.w2)(login))
            return this.user(login);
        return { ...this.user(login), __typename: 'Bot', login: login.slice(0, -'[bot]'.length) };
    }
    mayResolve(pull) {
        const { world, grant } = this;
        const scoped = (0,access/* allows */.NB)(world, grant, 'pull-requests', 'write') && (0,access/* allows */.NB)(world, grant, 'contents', 'write');
        return scoped && ((0,access/* isBot */.w2)(grant.login) || (0,access/* canPush */.br)(world, grant.login) || grant.login === pull.author);
    }
    /** `issue` is the issue or pull request that the remark is on. */
    mayChange(issue, { author }) {
        return (0,access/* allows */.NB)(this.world, this.grant, (0,access/* scopeOf */.Od)(issue), 'write') && (0,access/* mayModerate */.vu)(this.world, this.grant, author);
    }
    /** A refusal is returned, not thrown, so that it nulls this one node of a list. */
    issue(issue) {
        if (!(0,access/* allows */.NB)(this.world, this.grant, 'issues', 'read'))
            return (0,access/* refusal */.x5)(this.grant);
        return { ...this.conversation('I', issue), __typename: 'Issue' };
    }
    pull(pull) {
        const { world, grant } = this;
        (0,access/* demand */.wo)(world, grant, 'pull-requests', 'read');
        const reviews = (states) => pull.reviews.filter((review) => (0,discussion/* isVisible */.zN)(review, grant.login) && (states?.includes(review.state) ?? true));
        return {
            ...this.conversation('PR', pull),
            __typename: 'PullRequest',
            state: pull.merged ? 'MERGED' : pull.state.toUpperCase(),
            merged: pull.merged,
            mergeable: pull.mergeSha ? 'MERGEABLE' : 'CONFLICTING',
            isDraft: pull.draft,
            isCrossRepository: pull.fork,
            ...{ headRefName: pull.branch, headRefOid: pull.headSha, baseRefName: pull.baseRef, baseRefOid: pull.baseSha },
            changedFiles: () => world.repository.diff(pull.mergeBase, pull.headSha).size,
            reviews: (given) => connection('reviews', () => reviews(given.states), (review) => this.review(pull, review))(given),
            reviewThreads: connection('reviewThreads', () => (0,discussion/* visibleThreads */.Um)(pull, grant.login), (thread) => this.thread(pull, thread)),
            closingIssuesReferences: connection('closingIssuesReferences', () => (0,pulls/* closedIssues */.Vc)(world, pull), (issue) => this.issue(issue)),
        };
    }
    issueComment(issue, comment) {
        const url = `${(0,shapes/* pageOf */.ZZ)(this.world, issue)}#issuecomment-${comment.id}`;
        return { ...this.remark('IC', issue, comment), __typename: 'IssueComment', url };
    }
    review(pull, review) {
        const comments = () => pull.threads.flatMap((thread) => thread.comments.filter((each) => each.review === review).map((each) => this.reviewComment(pull, thread, each)));
        return {
            ...this.remark('PRR', pull, review),
            __typename: 'PullRequestReview',
            url: `${(0,shapes/* pageOf */.ZZ)(this.world, pull)}#pullrequestreview-${review.id}`,
            state: review.state,
            commit: { oid: review.commit },
            submittedAt: review.state === 'PENDING' ? null : review.createdAt,
            comments: connection('comments', comments, (comment) => comment),
        };
    }
    thread(pull, thread) {
        const { resolved } = thread;
        return {
            ...placeOf(thread),
            __typename: 'PullRequestReviewThread',
            id: thread.id,
            diffSide: thread.side,
            startDiffSide: thread.startSide,
            isOutdated: thread.outdated,
            isResolved: resolved !== undefined,
            isCollapsed: resolved !== undefined,
            resolvedBy: resolved ? this.user(resolved.by) : null,
            resolutionReason: resolved?.reason ?? null,
            viewerCanReply: (0,access/* allows */.NB)(this.world, this.grant, 'pull-requests', 'write'),
            viewerCanResolve: !resolved && this.mayResolve(pull),
            viewerCanUnresolve: resolved !== undefined && this.mayResolve(pull),
            comments: connection('comments', () => thread.comments, (comment) => this.reviewComment(pull, thread, comment)),
        };
    }
    reviewComment(pull, thread, comment) {
        const [first = comment] = thread.comments;
        return {
            ...this.remark('PRRC', pull, comment),
            ...placeOf(thread),
            __typename: 'PullRequestReviewComment',
            url: `${(0,shapes/* pageOf */.ZZ)(this.world, pull)}#discussion_r${comment.id}`,
            state: comment.review.state === 'PENDING' ? 'PENDING' : 'SUBMITTED',
            outdated: thread.outdated,
            diffHunk: thread.diffHunk,
            commit: { oid: thread.commit },
            originalCommit: { oid: thread.original.commit },
            replyTo: () => (first === comment ? null : this.reviewComment(pull, thread, first)),
            pullRequestReview: () => this.review(pull, comment.review),
        };
    }
    conversation(kind, issue) {
        return {
            ...this.remark(kind, issue, issue),
            number: issue.number,
            title: issue.title,
            state: issue.state.toUpperCase(),
            closed: issue.state === 'closed',
            url: (0,shapes/* pageOf */.ZZ)(this.world, issue),
            repository: { name: this.world.hosting.repo, nameWithOwner: this.world.fullName },
            comments: connection('comments', () => issue.comments, (comment) => this.issueComment(issue, comment)),
        };
    }
    /** It has no `databaseId`, which is deprecated because ids have outgrown its type. */
    remark(kind, issue, remark) {
        const { id, author, body, createdAt, lastEdit, minimized } = remark;
        const mayChange = this.mayChange(issue, remark);
        return {
            ...{ id: `${kind}_${id}`, fullDatabaseId: String(id), body, createdAt },
            author: this.actor(author),
            authorAssociation: (0,access/* associationOf */.Xj)(this.world, author),
            editor: lastEdit ? this.actor(lastEdit.by) : null,
            lastEditedAt: lastEdit?.at ?? null,
            updatedAt: lastEdit?.at ?? createdAt,
            includesCreatedEdit: lastEdit !== undefined,
            isMinimized: minimized !== undefined,
            minimizedReason: minimized ?? null,
            viewerDidAuthor: author === this.grant.login,
            viewerCanUpdate: mayChange,
            viewerCanDelete: mayChange,
            viewerCanMinimize: mayChange,
        };
    }
}
function placeOf({ path, line, startLine, original }) {
    const subjectType = original.line === null ? 'FILE' : 'LINE';
    return { path, line, startLine, originalLine: original.line, originalStartLine: original.startLine, subjectType };
}

// EXTERNAL MODULE: ./src/eval/stand-in/records.js
var records = __webpack_require__(15647);
// EXTERNAL MODULE: ./src/eval/stand-in/repository.js
var repository = __webpack_require__(93345);
;// CONCATENATED MODULE: ./src/eval/stand-in/graphql/roots.js






function resolved(value, description) {
    if (value === undefined)
        throw typedError('NOT_FOUND', `Could not resolve to ${description}.`);
    return value;
}
function byId(candidates, id) {
    const match = candidates.find((candidate) => candidate.id === id);
    return resolved(match, `a node with the global id of '${id}'`);
}
function threadsOf(nodes) {
    return nodes.world.pulls.flatMap((pull) => (0,discussion/* visibleThreads */.Um)(pull, nodes.grant.login).map((thread) => {
        return { id: thread.id, issue: pull, thread, node: () => nodes.thread(pull, thread) };
    }));
}
function remarksOf(nodes) {
    const { world, grant } = nodes;
    const entry = (kind, issue, remark, node) => ({
        id: `${kind}_${remark.id}`,
        issue,
        remark,
        node,
    });
    return [
        ...world.issues.flatMap((issue) => issue.comments.map((each) => entry('IC', issue, each, () => nodes.issueComment(issue, each)))),
        ...world.pulls.flatMap((pull) => pull.reviews
            .filter((each) => (0,discussion/* isVisible */.zN)(each, grant.login))
            .map((each) => entry('PRR', pull, each, () => nodes.review(pull, each)))),
        ...(0,discussion/* reviewComments */.BL)(world.pulls, grant.login).map(({ pull, thread, comment }) => entry('PRRC', pull, comment, () => nodes.reviewComment(pull, thread, comment))),
    ];
}
function repositoryOf(nodes) {
    const { world } = nodes;
    return {
        name: world.hosting.repo,
        nameWithOwner: world.fullName,
        isPrivate: world.hosting.private,
        defaultBranchRef: { name: repository/* DEFAULT_BRANCH */.nU },
        pullRequest({ number }) {
            const pull = world.pulls.find((other) => other.number === number);
            return nodes.pull(resolved(pull, `a PullRequest with the number of ${number}`));
        },
        issue({ number }) {
            const issue = world.issues.find((other) => other.number === number && !(0,records/* isPull */.C)(other));
            return nodes.issue(resolved(issue, `an Issue with the number of ${number}`));
        },
    };
}
/** The fields of `Query` and `Mutation`. */
function rootOf(nodes) {
    const { world, grant } = nodes;
    function setResolved(threadId, state) {
        const { issue: pull, thread, node } = byId(threadsOf(nodes), threadId);
        if (!nodes.mayResolve(pull))
            throw (0,access/* refusal */.x5)(grant);
        thread.resolved = state && (thread.resolved ?? state);
        return node();
    }
    function setMinimized(subjectId, reason) {
        const { issue, remark, node } = byId(remarksOf(nodes), subjectId);
        if (!nodes.mayChange(issue, remark))
            throw (0,access/* refusal */.x5)(grant);
        remark.minimized = reason;
        return node();
    }
    function mutation(apply) {
        return ({ input }) => {
            return { ...apply(input), clientMutationId: input.clientMutationId ?? null };
        };
    }
    return {
        viewer: nodes.user(grant.login),
        repository({ owner, name }) {
            const repository = (0,route/* isOurs */.MU)(world, owner, name) ? repositoryOf(nodes) : undefined;
            return resolved(repository, `a Repository with the name '${owner}/${name}'`);
        },
        node({ id }) {
            const issues = world.issues.map((issue) => (0,records/* isPull */.C)(issue)
                ? { id: `PR_${issue.id}`, issue, node: () => nodes.pull(issue) }
                : { id: `I_${issue.id}`, issue, node: () => nodes.issue(issue) });
            const { issue, node } = byId([...issues, ...threadsOf(nodes), ...remarksOf(nodes)], id);
            (0,access/* demand */.wo)(world, grant, (0,access/* scopeOf */.Od)(issue), 'read');
            return node();
        },
        resolveReviewThread: mutation((input) => ({
            thread: setResolved(input.threadId, { by: grant.login, reason: input.resolutionReason }),
        })),
        unresolveReviewThread: mutation((input) => ({ thread: setResolved(input.threadId) })),
        addPullRequestReviewThreadReply: mutation((input) => {
            const { issue: pull, thread } = byId(threadsOf(nodes), input.pullRequestReviewThreadId);
            (0,access/* demand */.wo)(world, grant, 'pull-requests', 'write');
            return { comment: nodes.reviewComment(pull, thread, (0,discussion/* addReply */.Oe)(world, pull, thread, grant.login, input.body)) };
        }),
        minimizeComment: mutation((input) => ({
            minimizedComment: setMinimized(input.subjectId, input.classifier.toLowerCase().replace('_', '-')),
        })),
        unminimizeComment: mutation((input) => ({
            unminimizedComment: setMinimized(input.subjectId),
        })),
    };
}

;// CONCATENATED MODULE: ./src/eval/stand-in/graphql/endpoint.js








const requestBody = schemas/* strictObject */.rej({
    query: schemas/* string */.YjP(),
    variables: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(),
    operationName: schemas/* string */.YjP().nullish(),
});
const ERROR_TYPES = { 403: 'FORBIDDEN', 422: 'UNPROCESSABLE' };
let published;
/** Validates a query against GitHub's published schema and runs it. Errors come with status 200, as they do there. */
function answer(world, grant, incoming) {
    const { data, errors } = run(new Nodes(world, grant), (0,route/* bodyOf */.EN)(incoming, requestBody));
    return (0,route.ok)({ data, errors: errors?.map(errorJson) });
}
function run(nodes, { query, variables, operationName }) {
    published ??= (0,graphql/* buildSchema */.IV5)((0,vendor/* readVendored */.WH)('node_modules/@octokit/graphql-schema/schema.graphql'), {
        assumeValid: true,
        noLocation: true,
    });
    try {
        const document = (0,graphql/* parse */.qgA)(query);
        const errors = (0,graphql/* validate */.tfT)(published, document, [...graphql/* specifiedRules */.gv5, pagesAreBounded(variables ?? {})]);
        if (errors.length > 0)
            return { errors };
        const rootValue = rootOf(nodes);
        return (0,graphql/* executeSync */.LoR)({
            schema: published,
            document,
            rootValue,
            variableValues: variables,
            operationName,
            fieldResolver,
        });
    }
    catch (error) {
        if (error instanceof graphql/* GraphQLError */.eOn)
            return { errors: [error] };
        throw error;
    }
}
/** A field that the stand-in lacks is an error, because a null would pass for GitHub's answer. */
const fieldResolver = (source, given, context, info) => {
    if (info.fieldName in source)
        return (0,graphql/* defaultFieldResolver */.kfj)(source, given, context, info);
    throw new graphql/* GraphQLError */.eOn(`The stand-in does not implement ${info.parentType.name}.${info.fieldName}.`);
};
function errorJson({ message, path, locations, extensions, originalError }) {
    const type = originalError instanceof api_error/* ApiError */.hD ? ERROR_TYPES[originalError.status] : extensions.type;
    return { type, message, path, locations };
}


/***/ }),

/***/ 8465:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WH: () => (/* binding */ readVendored),
/* harmony export */   ln: () => (/* binding */ requireVendored),
/* harmony export */   yE: () => (/* binding */ vendorPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98995);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73136);




const here = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_3__.fileURLToPath)(import.meta.url));
/**
 * A file that cannot be bundled, by its path from the project's root, such as `node_modules/axe-core/axe.min.js`.
 * The bundle reads the copy in `dist/vendor`; scripts/vendored.mjs lists what is copied.
 */
function vendorPath(path) {
    const copies = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(here), 'vendor');
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(copies))
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(copies, path.replace(/^node_modules\//, ''));
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(here)), path);
}
function readVendored(path) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(vendorPath(path), 'utf8');
}
function requireVendored(path) {
    return (0,node_module__WEBPACK_IMPORTED_MODULE_1__.createRequire)(import.meta.url)(vendorPath(path));
}


/***/ })

};
