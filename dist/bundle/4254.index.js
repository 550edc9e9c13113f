export const id = 4254;
export const ids = [4254];
export const modules = {

/***/ 4254:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   anthropicMessages: () => (/* binding */ anthropicMessages)
/* harmony export */ });
/* harmony import */ var _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30995);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16362);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17449);
/* harmony import */ var _transport_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71095);




const API_VERSION = '2026-10-21';
const OLDER_API_VERSION = '2023-06-01';
const CACHED = { cache_control: { type: 'ephemeral' } };
const ENDING_BY_REASON = {
    max_tokens: 'cut-off',
    model_context_window_exceeded: 'cut-off',
    pause_turn: 'paused',
    refusal: 'refusal',
    schema_enforcement_failed: 'discarded',
};
const textSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('text'), text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() });
const callSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('tool_use'), id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), input: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J() });
const replySchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    content: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()),
    stop_reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    stop_details: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ category: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish() }).nullish(),
    usage: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        input_tokens: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
        output_tokens: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
        cache_creation_input_tokens: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullish(),
        cache_read_input_tokens: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullish(),
    })
        .optional()
        .catch(undefined),
});
function anthropicMessages(choice) {
    const { model, effort } = choice;
    const post = messagesRoute(choice);
    const level = effort === 'none' || effort === 'minimal' ? 'low' : effort;
    return async ({ system, tools, messages, maxOutputTokens }, signal) => {
        const newest = messages.findLastIndex(({ role }) => role === 'user');
        const body = {
            model,
            max_tokens: maxOutputTokens,
            tools: tools.map(({ name, description, schema }) => ({
                name,
                description,
                input_schema: { ...schema, type: 'object' },
            })),
            system: [{ type: 'text', text: system, ...CACHED }],
            // A breakpoint looks back only 20 blocks, so the previous turn's stays in place for a turn with many calls.
            messages: messages.map((message, index) => toMessage(message, index >= newest - 2)),
            ...(level && { output_config: { effort: level } }),
        };
        return toReply(await post(body, signal));
    };
}
/** A gateway may know only the older version of the API, and says so when it is sent the newer. */
function messagesRoute(choice) {
    const current = clientFor(choice, API_VERSION);
    let client = current;
    return async function post(body, signal) {
        const tried = client;
        try {
            // Not `messages.create`, which prints warnings of its own about models that are due to retire.
            return await tried.post('/v1/messages', { body, signal });
        }
        catch (error) {
            if (tried !== current || !/anthropic.version/i.test((0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .objectionIn */ .HW)(error) ?? ''))
                throw error;
            client = clientFor(choice, OLDER_API_VERSION);
            return post(body, signal);
        }
    };
}
function clientFor({ apiKey = '', apiUrl }, version) {
    return new _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_3__/* .Anthropic */ .N({
        ...(0,_transport_js__WEBPACK_IMPORTED_MODULE_1__/* .sealedOptions */ .j)((0,_transport_js__WEBPACK_IMPORTED_MODULE_1__/* .baseAddress */ .u)(apiUrl ?? 'https://api.anthropic.com', /\/v1(?:\/messages)?$/), {
            'anthropic-version': version,
            authorization: `Bearer ${apiKey}`,
            // A gateway may know only the older header.
            ...(apiUrl && { 'x-api-key': apiKey }),
        }),
        authToken: null,
        webhookKey: null,
        openTelemetry: false,
    });
}
function toMessage(message, breakpoint) {
    if (message.role === 'assistant')
        return { role: 'assistant', content: message.echo };
    const results = message.results.map(({ callId, parts, failed }) => ({
        type: 'tool_result',
        tool_use_id: callId,
        content: parts.map(toBlock),
        ...(failed && { is_error: true }),
    }));
    const blocks = [...results, ...message.parts.map(toBlock)];
    return {
        role: 'user',
        content: blocks.map((block) => (breakpoint && block === blocks.at(-1) ? { ...block, ...CACHED } : block)),
    };
}
function toBlock(part) {
    if (part.type === 'text')
        return { type: 'text', text: part.text };
    return { type: 'image', source: { type: 'base64', media_type: part.mediaType, data: part.base64 } };
}
function toReply(body) {
    const { content, stop_reason: reason, stop_details: details, usage } = replySchema.parse(body);
    const cacheRead = usage?.cache_read_input_tokens ?? 0;
    const cacheWrite = usage?.cache_creation_input_tokens ?? 0;
    return {
        ending: ENDING_BY_REASON[reason ?? ''] ?? 'finished',
        reason: (reason === 'refusal' ? details?.category : reason) ?? undefined,
        text: content.flatMap((block) => textSchema.safeParse(block).data?.text ?? []).join('\n'),
        calls: content
            .flatMap((block) => callSchema.safeParse(block).data ?? [])
            .map(({ id, name, input }) => ({ id, name, arguments: JSON.stringify(input ?? {}) })),
        tokens: usage && {
            input: usage.input_tokens + cacheRead + cacheWrite,
            cacheRead,
            cacheWrite,
            output: usage.output_tokens,
        },
        // The API may write a blank text block, yet does not accept one.
        echo: content.filter((block) => textSchema.safeParse(block).data?.text.trim() !== ''),
    };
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
