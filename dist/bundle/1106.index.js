export const id = 1106;
export const ids = [1106];
export const modules = {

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

/***/ 61106:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openAiResponses: () => (/* binding */ openAiResponses)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16362);
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63267);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31592);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17449);
/* harmony import */ var _openai_client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96592);





const callSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('function_call'),
    call_id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    arguments: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
});
const messageSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('message'),
    content: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), text: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(), refusal: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional() })),
});
const replySchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().default('completed'),
    incomplete_details: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ reason: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullish() }).nullish(),
    output: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({ type: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })),
    usage: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        input_tokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
        output_tokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
        input_tokens_details: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ cached_tokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nullish(), cache_write_tokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nullish() })
            .nullish(),
    })
        .optional()
        .catch(undefined),
});
function openAiResponses(choice) {
    const post = (0,_openai_client_js__WEBPACK_IMPORTED_MODULE_3__/* .openAiRoute */ .K)(choice, '/responses');
    return async ({ system, tools, messages, maxOutputTokens }, signal) => {
        const body = {
            model: choice.model,
            instructions: system,
            // Strict schemas cannot have optional fields. Arguments are validated when they arrive.
            tools: tools.map(({ name, description, schema }) => ({
                type: 'function',
                name,
                description,
                parameters: schema,
                strict: false,
            })),
            input: messages.flatMap(toItems),
            max_output_tokens: maxOutputTokens,
            store: false,
            prompt_cache_key: `outrider-${(0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(system, JSON.stringify(tools))}`,
            ...(choice.effort && { reasoning: { effort: choice.effort } }),
        };
        return toReply(await post(body, signal));
    };
}
function toItems(message) {
    if (message.role === 'assistant')
        return message.echo;
    const outputs = message.results.map(({ callId, parts }) => {
        const [first] = parts;
        const output = parts.length === 1 && first?.type === 'text' ? first.text : parts.map(toContent);
        return { type: 'function_call_output', call_id: callId, output };
    });
    return message.parts.length > 0 ? [...outputs, { role: 'user', content: message.parts.map(toContent) }] : outputs;
}
function toContent(part) {
    if (part.type === 'text')
        return { type: 'input_text', text: part.text };
    return { type: 'input_image', image_url: (0,_openai_client_js__WEBPACK_IMPORTED_MODULE_3__/* .dataAddress */ .P)(part), detail: 'auto' };
}
function toReply(body) {
    const { status, incomplete_details: details, output, usage } = replySchema.parse(body);
    if (status !== 'completed' && status !== 'incomplete')
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .ReplyError */ .vO({ message: `The response is ${status}` });
    const content = output.flatMap((item) => messageSchema.safeParse(item).data?.content ?? []);
    const refusal = content.find(({ type }) => type === 'refusal');
    const refused = refusal !== undefined || details?.reason === 'content_filter';
    return {
        ending: refused ? 'refusal' : status === 'incomplete' ? 'cut-off' : 'finished',
        reason: refusal?.refusal ? (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(refusal.refusal, 200) : (details?.reason ?? undefined),
        text: content.flatMap(({ text }) => text ?? []).join('\n'),
        calls: output
            .flatMap((item) => callSchema.safeParse(item).data ?? [])
            .map((call) => ({ id: call.call_id, name: call.name, arguments: call.arguments })),
        tokens: usage && {
            input: usage.input_tokens,
            cacheRead: usage.input_tokens_details?.cached_tokens ?? 0,
            cacheWrite: usage.input_tokens_details?.cache_write_tokens ?? 0,
            output: usage.output_tokens,
        },
        // Reasoning that led to nothing is rejected when it is sent back.
        echo: output.slice(0, output.findLastIndex(({ type }) => type !== 'reasoning') + 1),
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
