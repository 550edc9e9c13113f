export const id = 2095;
export const ids = [2095];
export const modules = {

/***/ 22095:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   personaProof: () => (/* binding */ personaProof),
/* harmony export */   replayProof: () => (/* binding */ replayProof)
/* harmony export */ });
/* harmony import */ var _findings_claim_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63916);
/* harmony import */ var _playtest_brief_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7504);
/* harmony import */ var _playtest_grounds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51256);
/* harmony import */ var _playtest_personas_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6179);
/* harmony import */ var _playtest_playtest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39106);
/* harmony import */ var _playtest_sitting_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7584);
/* harmony import */ var _rounds_earlier_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49467);
/* harmony import */ var _rounds_ledger_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(16306);
/* harmony import */ var _scout_frontier_site_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78929);
/* harmony import */ var _scout_proof_prove_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(50628);
/* harmony import */ var _scout_proof_replay_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(69963);
/* harmony import */ var _settings_personas_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(3258);












/** Replays a finding's steps. It takes two clean replays to pass, and a control that is gone does not count as mended. */
async function replayProof(finding, url, context) {
    const journal = context.journal.begin('fix/replay', { id: finding.id });
    const grounds = new _playtest_grounds_js__WEBPACK_IMPORTED_MODULE_2__/* .Grounds */ .b(url, context, journal, context.signal);
    try {
        await grounds.enter();
        const venue = (0,_scout_proof_prove_js__WEBPACK_IMPORTED_MODULE_9__/* .venueOf */ .p8)(grounds.base);
        const first = await (0,_scout_proof_replay_js__WEBPACK_IMPORTED_MODULE_10__/* .replay */ .eZ)(finding, venue);
        const { verdict, why } = first.verdict === 'holds' ? await (0,_scout_proof_replay_js__WEBPACK_IMPORTED_MODULE_10__/* .replay */ .eZ)(finding, venue) : first;
        journal.end(verdict === 'holds' ? 'passed' : 'failed', { verdict, why });
        if (verdict === 'holds')
            return { state: 'passes', account: 'Its steps were replayed twice, and it did not show.' };
        if (verdict === 'fails')
            return { state: 'fails', account: 'Its steps still show it.', output: (0,_findings_claim_words_js__WEBPACK_IMPORTED_MODULE_0__/* .describeExpectation */ .u)(finding) };
        return { state: 'unclear', account: `Its steps could not be replayed: ${why}.` };
    }
    finally {
        await grounds.close();
    }
}
/** The persona that met a finding plays its part of the app again. Only a model's opinion needs a model to play. */
async function personaProof(finding, url, context, mind) {
    const { settings } = context;
    const persona = [...settings.personas, ..._settings_personas_js__WEBPACK_IMPORTED_MODULE_11__/* .PERSONAS */ .Ud].find(({ name }) => name === finding.persona);
    const personas = persona ? [persona] : (0,_playtest_personas_js__WEBPACK_IMPORTED_MODULE_3__/* .castOf */ .d)(settings).slice(0, 1);
    const needsModel = mind !== undefined;
    const route = finding.routes.find((each) => /^\/(?![/\\])/.test(each));
    const given = (0,_playtest_brief_js__WEBPACK_IMPORTED_MODULE_1__/* .loadBrief */ .L)(settings);
    const errand = `Go first to the part of which a player once said: "${finding.title}". Judge it as it is now.`;
    const brief = needsModel ? { ...given, howToStart: [given.howToStart, errand].filter(Boolean).join(' ') } : given;
    const result = await (0,_playtest_playtest_js__WEBPACK_IMPORTED_MODULE_4__.playtest)({
        ...context,
        pull: undefined,
        settings: { ...settings, personas, video: false, transcripts: false },
        earlier: { ..._rounds_earlier_js__WEBPACK_IMPORTED_MODULE_6__/* .FIRST_ROUND */ .u, entries: [{ ...(0,_rounds_ledger_js__WEBPACK_IMPORTED_MODULE_7__/* .entryOf */ .Ms)(finding), state: 'held', since: 0 }] },
        saveFile: async () => { },
    }, 
    // Seeded play has to begin where it began before, to make the same moves.
    { url: url && needsModel && route ? new _scout_frontier_site_js__WEBPACK_IMPORTED_MODULE_8__/* .Site */ ._z(url, settings.origins).urlOf(route) : url, brief, mind });
    const [played] = result.playtest?.personas ?? [];
    const who = `\`${personas[0]?.name}\``;
    const again = result.findings.find(({ id }) => id === finding.id);
    if (again)
        return { state: 'fails', account: `${who} played again, and met it again.`, output: again.message };
    if (!played || !(0,_playtest_sitting_js__WEBPACK_IMPORTED_MODULE_5__/* .hasFinished */ .r)(played) || played.actions === 0 || (needsModel && !played.isReviewed)) {
        return { state: 'unclear', account: `${who} could not play it to the end.`, output: played?.error ?? result.error };
    }
    const caveat = needsModel ? " That is a model's judgement, and no proof." : '';
    return { state: 'passes', account: `${who} played again, and did not meet it.${caveat}` };
}


/***/ })

};
