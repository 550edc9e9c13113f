export const id = 7900;
export const ids = [7900];
export const modules = {

/***/ 77900:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  chatCompletions: () => (/* binding */ chatCompletions)
});

// EXTERNAL MODULE: ./src/model/failure.js
var failure = __webpack_require__(17449);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(16362);
// EXTERNAL MODULE: ./src/base/lenient.js
var lenient = __webpack_require__(37720);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
;// CONCATENATED MODULE: ./src/model/providers/chat-reply.js



const functionSchema = schemas/* object */.Ikc({ name: schemas/* string */.YjP().catch(''), arguments: schemas/* unknown */.L5J().optional() });
const textSchema = schemas/* union */.KCZ([
    schemas/* string */.YjP(),
    schemas/* array */.YOg(schemas/* object */.Ikc({ text: schemas/* string */.YjP().catch('') })).transform((parts) => parts.map(({ text }) => text).join('')),
]);
const choiceSchema = schemas/* object */.Ikc({
    finish_reason: schemas/* string */.YjP().nullish(),
    message: schemas/* looseObject */._H3({
        content: textSchema.nullish(),
        refusal: schemas/* string */.YjP().nullish(),
        tool_calls: schemas/* array */.YOg(schemas/* looseObject */._H3({ id: schemas/* string */.YjP().nullish(), function: functionSchema })).nullish(),
        function_call: functionSchema.nullish(),
    }),
});
const replySchema = schemas/* object */.Ikc({
    choices: schemas/* tuple */.PVZ([choiceSchema], schemas/* unknown */.L5J()),
    usage: schemas/* object */.Ikc({
        // A server that does not count may say zero.
        prompt_tokens: schemas/* number */.aig().positive(),
        completion_tokens: schemas/* number */.aig().nonnegative(),
        prompt_tokens_details: schemas/* object */.Ikc({ cached_tokens: schemas/* number */.aig().nullish() }).nullish(),
    })
        .optional()
        .catch(undefined),
});
/** Where servers put reasoning that they want back. */
const REASONING_FIELDS = ['reasoning_content', 'reasoning', 'reasoning_details'];
/** Reads a Chat Completions reply leniently. `position` is its place in the conversation. */
function toReply(body, position) {
    const { choices, usage } = replySchema.parse(body);
    const [{ message, finish_reason: reason }] = choices;
    const written = message.tool_calls ?? (message.function_call ? [{ id: null, function: message.function_call }] : []);
    const calls = written.map(({ id, function: { name, arguments: given } }, index) => {
        const usable = id && written.findIndex((other) => other.id === id) === index;
        return {
            id: usable ? id : `call_${position}_${index}`,
            name,
            arguments: typeof given === 'string' ? given : JSON.stringify(given ?? {}),
        };
    });
    const text = message.content ?? '';
    const echo = {
        role: 'assistant',
        content: text,
        ...Object.fromEntries(REASONING_FIELDS.filter((field) => message[field] != null).map((field) => [field, message[field]])),
        ...(calls.length > 0 && {
            tool_calls: calls.map(({ id, name, arguments: given }, index) => ({
                ...written[index],
                index: undefined,
                id,
                type: 'function',
                // Servers parse the history, and would fail on the broken JSON that their own model wrote.
                function: { name, arguments: (0,lenient/* jsonIn */.Y)(given) === undefined ? '{}' : given },
            })),
        }),
    };
    return {
        ending: message.refusal || reason === 'content_filter' ? 'refusal' : reason === 'length' ? 'cut-off' : 'finished',
        reason: message.refusal ? (0,base_text/* truncate */.xv)(message.refusal, 200) : (reason ?? undefined),
        text,
        calls,
        tokens: usage && {
            input: usage.prompt_tokens,
            cacheRead: usage.prompt_tokens_details?.cached_tokens ?? 0,
            cacheWrite: 0,
            output: usage.completion_tokens,
        },
        echo: text.trim() || calls.length > 0 ? [echo] : [],
    };
}

// EXTERNAL MODULE: ./src/model/providers/openai-client.js
var openai_client = __webpack_require__(96592);
;// CONCATENATED MODULE: ./src/model/providers/chat.js



const LEAST_OUTPUT_LIMIT = 1000;
const NO_IMAGE = { type: 'text', text: '(An image was left out, because this model cannot read images.)' };
function chatCompletions(choice) {
    const post = (0,openai_client/* openAiRoute */.K)(choice, '/chat/completions');
    let learnt = { limitField: 'max_tokens', outputLimit: Infinity, images: true };
    return async (request, signal) => {
        let dialect = learnt;
        for (;;) {
            try {
                const reply = toReply(await post(toBody(choice, request, dialect), signal), request.messages.length);
                // The room for output depends on the prompt, so it is not kept.
                if (dialect !== learnt)
                    learnt = { ...dialect, outputLimit: Infinity };
                return reply;
            }
            catch (error) {
                const next = adapted(dialect, (0,failure/* objectionIn */.HW)(error) ?? '', request);
                if (!next)
                    throw error;
                dialect = next;
            }
        }
    };
}
function adapted(dialect, objection, request) {
    const halved = Math.floor(Math.min(dialect.outputLimit, request.maxOutputTokens) / 2);
    const namesLimit = /max_(?:completion_)?tokens|in the completion/.test(objection);
    if (namesLimit && /too large|less than|at most|exceed|maximum|range/i.test(objection)) {
        return halved >= LEAST_OUTPUT_LIMIT ? { ...dialect, outputLimit: halved } : undefined;
    }
    if (namesLimit && dialect.limitField === 'max_tokens')
        return { ...dialect, limitField: 'max_completion_tokens' };
    if (dialect.images && /image|vision|multi-?modal/i.test(objection))
        return { ...dialect, images: false };
    return undefined;
}
function toBody({ model, effort }, { system, tools, messages, maxOutputTokens }, dialect) {
    return {
        model,
        messages: [{ role: 'system', content: system }, ...messages.flatMap((message) => toMessages(message, dialect))],
        tools: tools.map(({ name, description, schema }) => ({
            type: 'function',
            function: { name, description, parameters: schema },
        })),
        [dialect.limitField]: Math.min(maxOutputTokens, dialect.outputLimit),
        ...(effort && { reasoning_effort: effort }),
    };
}
/** A tool message holds only text, so its images follow in a user message. */
function toMessages(message, dialect) {
    if (message.role === 'assistant')
        return message.echo;
    const results = message.results.map(({ callId, parts }) => ({
        role: 'tool',
        tool_call_id: callId,
        content: parts.map((part) => (part.type === 'text' ? part.text : '(The image follows.)')).join('\n'),
    }));
    const images = message.results.flatMap(({ parts }) => parts.filter(({ type }) => type === 'image'));
    const parts = [...images, ...message.parts].map((part) => (part.type === 'text' || dialect.images ? part : NO_IMAGE));
    return parts.length > 0 ? [...results, { role: 'user', content: toContent(parts) }] : results;
}
/** Plain text where it can be, since not every server takes a list of parts. */
function toContent(parts) {
    if (parts.every((part) => part.type === 'text'))
        return parts.map(({ text }) => text).join('\n\n');
    return parts.map((part) => part.type === 'text' ? part : { type: 'image_url', image_url: { url: (0,openai_client/* dataAddress */.P)(part) } });
}


/***/ }),

/***/ 96592:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ openAiRoute),
/* harmony export */   P: () => (/* binding */ dataAddress)
/* harmony export */ });
/* harmony import */ var openai__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40662);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17449);
/* harmony import */ var _transport_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71095);



/** Posts to one route. An address with no path is tried as it is, and then with `/v1`, where most servers keep their API. */
function openAiRoute({ apiKey, apiUrl }, route) {
    const address = (0,_transport_js__WEBPACK_IMPORTED_MODULE_2__/* .baseAddress */ .u)(apiUrl ?? 'https://api.openai.com/v1', /\/(?:responses|chat\/completions)$/);
    const client = new openai__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .Ay({
        ...(0,_transport_js__WEBPACK_IMPORTED_MODULE_2__/* .sealedOptions */ .j)(address, apiKey ? { authorization: `Bearer ${apiKey}` } : {}),
        adminAPIKey: null,
        organization: null,
        project: null,
        webhookSecret: null,
    });
    let path = route;
    return async function post(body, signal) {
        const tried = path;
        try {
            const reply = await client.post(tried, { body, signal });
            if (typeof reply === 'object' && reply && 'error' in reply && reply.error)
                throw new _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .ReplyError */ .vO(reply.error);
            return reply;
        }
        catch (error) {
            if (!(error instanceof openai__WEBPACK_IMPORTED_MODULE_0__/* ["default"].NotFoundError */ .Ay.NotFoundError) || address.pathname !== '/' || tried !== route)
                throw error;
            path = `/v1${route}`;
            return post(body, signal);
        }
    };
}
function dataAddress({ mediaType, base64 }) {
    return `data:${mediaType};base64,${base64}`;
}


/***/ }),

/***/ 71095:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ sealedOptions),
/* harmony export */   u: () => (/* binding */ baseAddress)
/* harmony export */ });
/* harmony import */ var proxy_from_env__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67266);
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61684);
/* harmony import */ var _system_loopback_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75486);
/* harmony import */ var _interruption_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38200);




/** Node's own fetch gives up after five minutes without headers, and a model may think for longer. The time cap ends a call. */
const PATIENT = { headersTimeout: 0, bodyTimeout: 0 };
/**
 * Options that leave an SDK nothing to take from the environment. Both add headers from variables whatever their options
 * say, so the headers that are sent are exactly those given here.
 */
function sealedOptions(address, headers) {
    const proxy = (0,_system_loopback_js__WEBPACK_IMPORTED_MODULE_1__/* .isLoopback */ .U9)(address) ? '' : (0,proxy_from_env__WEBPACK_IMPORTED_MODULE_3__/* .getProxyForUrl */ .T)(address.href);
    const dispatcher = proxy ? new undici__WEBPACK_IMPORTED_MODULE_0__.ProxyAgent({ uri: proxy, ...PATIENT }) : new undici__WEBPACK_IMPORTED_MODULE_0__.Agent(PATIENT);
    const sealedFetch = (url, { method, body, signal }) => (0,undici__WEBPACK_IMPORTED_MODULE_0__.fetch)(url, {
        method,
        body,
        signal,
        dispatcher,
        redirect: 'manual',
        headers: { accept: 'application/json', 'content-type': 'application/json', 'user-agent': 'outrider', ...headers },
    });
    return {
        apiKey: 'set-by-the-transport',
        baseURL: address.origin + address.pathname,
        defaultQuery: Object.fromEntries(address.searchParams),
        fetch: sealedFetch,
        logLevel: 'off',
        maxRetries: 0,
        timeout: _interruption_js__WEBPACK_IMPORTED_MODULE_2__/* .LONGEST_TIMER_MS */ .M,
    };
}
/** The address without the ending that the SDK adds itself, since people paste either form. */
function baseAddress(apiUrl, ending) {
    const address = new URL(apiUrl);
    address.pathname = address.pathname.replace(/\/$/, '').replace(ending, '');
    return address;
}


/***/ })

};
