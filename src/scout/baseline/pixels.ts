import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import type { Box } from './outline.js';

/** Pictures are compared in squares of this many pixels a side. */
const CELL = 16;
/** Fewer differing pixels in a square are the renderer's doing. */
const LEAST_PIXELS = 4;
/** What moves by itself, such as a clock, does not change the very same pixels each time. */
const NOISE_REACH = { across: 6, down: 1 };
const MARGIN = 80;
const GUTTER = 12;
const COLUMNS = 1024;

/** Squares, each as `row * COLUMNS + column`. */
export type Cells = ReadonlySet<number>;

export function decode(png: Uint8Array): PNG {
  return PNG.sync.read(Buffer.from(png));
}

export function differingCells(a: PNG, b: PNG): Cells {
  const { width, height } = a;
  if (a.data.equals(b.data)) return new Set();
  const marks = new Uint8Array(a.data.length);
  pixelmatch(a.data, b.data, marks, width, height, { diffMask: true });
  const counts = new Map<number, number>();
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (marks[pixel * 4 + 3] === 0) continue;
    const cell = cellAt(pixel % width, Math.floor(pixel / width));
    counts.set(cell, (counts.get(cell) ?? 0) + 1);
  }
  return new Set([...counts].flatMap(([cell, count]) => (count >= LEAST_PIXELS ? cell : [])));
}

export function withoutNoise(changed: Cells, noise: Cells): Cells {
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
export function within(cells: Cells, boxes: readonly Box[], scrolled: number): Cells {
  const touches = (cell: number) => {
    const [x, y] = [(cell % COLUMNS) * CELL, Math.floor(cell / COLUMNS) * CELL + scrolled];
    return boxes.some(
      ([left, top, width, height]) => x + CELL > left && x < left + width && y + CELL > top && y < top + height,
    );
  };
  return new Set([...cells].filter(touches));
}

/** The changed part before, after, and with the difference in red: side by side, or from the top down if it is wide. */
export function triptych(before: PNG, after: PNG, changed: Cells): Uint8Array {
  const ignoreMask = Uint8Array.from({ length: after.width * after.height }, (_, pixel) =>
    Number(!changed.has(cellAt(pixel % after.width, Math.floor(pixel / after.width)))),
  );
  const difference = new PNG({ width: after.width, height: after.height });
  pixelmatch(after.data, before.data, difference.data, after.width, after.height, { alpha: 0.25, ignoreMask });

  const [left, width] = extent(
    [...changed].map((cell) => cell % COLUMNS),
    after.width,
  );
  const [top, height] = extent(
    [...changed].map((cell) => Math.floor(cell / COLUMNS)),
    after.height,
  );
  const [across, down] = width > after.width / 3 ? [0, height + GUTTER] : [width + GUTTER, 0];
  const sheet = new PNG({ width: width + 2 * across, height: height + 2 * down });
  sheet.data.fill(Buffer.from([90, 90, 90, 255]));
  [before, after, difference].forEach((panel, index) =>
    PNG.bitblt(panel, sheet, left, top, width, height, index * across, index * down),
  );
  return PNG.sync.write(sheet);
}

function cellAt(x: number, y: number): number {
  return Math.floor(y / CELL) * COLUMNS + Math.floor(x / CELL);
}

function extent(cells: readonly number[], limit: number): [start: number, length: number] {
  const start = Math.max(0, Math.min(...cells) * CELL - MARGIN);
  return [start, Math.min(limit, (Math.max(...cells) + 1) * CELL + MARGIN) - start];
}
