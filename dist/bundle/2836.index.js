export const id = 2836;
export const ids = [2836];
export const modules = {

/***/ 22836:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  visualChanges: () => (/* binding */ visualChanges)
});

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/findings/finding.js + 1 modules
var finding = __webpack_require__(32978);
// EXTERNAL MODULE: ../../node_modules/pixelmatch/index.js
var pixelmatch = __webpack_require__(56066);
// EXTERNAL MODULE: ../../node_modules/pngjs/lib/png.js
var lib_png = __webpack_require__(42051);
;// CONCATENATED MODULE: ./src/scout/baseline/pixels.js


/** Pictures are compared in squares of this many pixels a side. */
const CELL = 16;
/** Fewer differing pixels in a square are the renderer's doing. */
const LEAST_PIXELS = 4;
/** What moves by itself, such as a clock, does not change the very same pixels each time. */
const NOISE_REACH = { across: 6, down: 1 };
const MARGIN = 80;
const GUTTER = 12;
const COLUMNS = 1024;
function decode(png) {
    return lib_png/* PNG */.O.sync.read(Buffer.from(png));
}
function differingCells(a, b) {
    const { width, height } = a;
    if (a.data.equals(b.data))
        return new Set();
    const marks = new Uint8Array(a.data.length);
    (0,pixelmatch/* default */.A)(a.data, b.data, marks, width, height, { diffMask: true });
    const counts = new Map();
    for (let pixel = 0; pixel < width * height; pixel++) {
        if (marks[pixel * 4 + 3] === 0)
            continue;
        const cell = cellAt(pixel % width, Math.floor(pixel / width));
        counts.set(cell, (counts.get(cell) ?? 0) + 1);
    }
    return new Set([...counts].flatMap(([cell, count]) => (count >= LEAST_PIXELS ? cell : [])));
}
function withoutNoise(changed, noise) {
    const left = new Set(changed);
    for (const cell of noise) {
        for (let down = -NOISE_REACH.down; down <= NOISE_REACH.down; down++) {
            for (let across = -NOISE_REACH.across; across <= NOISE_REACH.across; across++) {
                left.delete(cell + down * COLUMNS + across);
            }
        }
    }
    return left;
}
/** The squares that touch one of the boxes, on a screen that was scrolled to `scrolled`. */
function within(cells, boxes, scrolled) {
    const touches = (cell) => {
        const [x, y] = [(cell % COLUMNS) * CELL, Math.floor(cell / COLUMNS) * CELL + scrolled];
        return boxes.some(([left, top, width, height]) => x + CELL > left && x < left + width && y + CELL > top && y < top + height);
    };
    return new Set([...cells].filter(touches));
}
/** The changed part before, after, and with the difference in red: side by side, or from the top down if it is wide. */
function triptych(before, after, changed) {
    const ignoreMask = Uint8Array.from({ length: after.width * after.height }, (_, pixel) => Number(!changed.has(cellAt(pixel % after.width, Math.floor(pixel / after.width)))));
    const difference = new lib_png/* PNG */.O({ width: after.width, height: after.height });
    (0,pixelmatch/* default */.A)(after.data, before.data, difference.data, after.width, after.height, { alpha: 0.25, ignoreMask });
    const [left, width] = extent([...changed].map((cell) => cell % COLUMNS), after.width);
    const [top, height] = extent([...changed].map((cell) => Math.floor(cell / COLUMNS)), after.height);
    const [across, down] = width > after.width / 3 ? [0, height + GUTTER] : [width + GUTTER, 0];
    const sheet = new lib_png/* PNG */.O({ width: width + 2 * across, height: height + 2 * down });
    sheet.data.fill(Buffer.from([90, 90, 90, 255]));
    [before, after, difference].forEach((panel, index) => lib_png/* PNG */.O.bitblt(panel, sheet, left, top, width, height, index * across, index * down));
    return lib_png/* PNG */.O.sync.write(sheet);
}
function cellAt(x, y) {
    return Math.floor(y / CELL) * COLUMNS + Math.floor(x / CELL);
}
function extent(cells, limit) {
    const start = Math.max(0, Math.min(...cells) * CELL - MARGIN);
    return [start, Math.min(limit, (Math.max(...cells) + 1) * CELL + MARGIN) - start];
}

;// CONCATENATED MODULE: ./src/scout/baseline/visual-change.js



const RULE = 'visual-change';
/** One finding for each change in looks, however many of the pages show it. */
function visualChanges(pairs) {
    const changes = [];
    for (const pair of pairs.toSorted((a, b) => (a.route < b.route ? -1 : 1))) {
        const own = firstDifference(pair);
        if (!own)
            continue;
        const same = changes.find(({ causes }) => isSameChange(causes, own.causes));
        if (same)
            same.routes.push(pair.route);
        else
            changes.push(own);
    }
    return changes.map(({ routes, before, after, cells }) => ({
        finding: findingOf(routes),
        picture: triptych(decode(before), decode(after), cells),
    }));
}
/** Pages have different elements for one edit to show in, so half of the causes are enough. */
function isSameChange(known, own) {
    return [...own].filter((cause) => known.has(cause)).length * 2 >= Math.min(own.size, known.size);
}
/** Only the first, because a change often moves all that is below it. */
function firstDifference({ route, base, head, altered }) {
    const boxes = altered.flatMap((alteration) => alteration.boxes);
    for (const [screen, { top, png: after }] of head.screens.entries()) {
        const [before, again] = base.map(({ screens }) => screens[screen]?.png);
        if (!before || !again)
            return undefined;
        if (Buffer.compare(before, after) === 0)
            continue;
        const old = decode(before);
        const noise = Buffer.compare(before, again) === 0 ? new Set() : differingCells(old, decode(again));
        const cells = within(withoutNoise(differingCells(old, decode(after)), noise), boxes, top);
        if (cells.size > 0)
            return { routes: [route], causes: new Set(altered.map(({ cause }) => cause)), cells, before, after };
    }
    return undefined;
}
function findingOf(routes) {
    const [route, ...others] = routes;
    const id = (0,finding/* findingId */.zK)('scout', RULE, route);
    const subject = others.length > 0 ? `and ${(0,base_text/* count */.U9)(others.length, 'other page')} look` : 'looks';
    return {
        id,
        source: 'scout',
        rule: RULE,
        severity: 'low',
        title: `${(0,base_text/* quote */.hD)(route)} ${subject} different`,
        message: 'The picture shows the base branch, then this change, then the difference in red.',
        routes,
        steps: [{ action: 'open', route }],
        viewport: 'desktop',
        proof: 'reproduced',
        change: 'new',
        screenshot: `screenshots/${id}.png`,
    };
}


/***/ })

};
