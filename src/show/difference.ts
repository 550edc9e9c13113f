import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import type { Box, Capture } from './capture.js';

/** Below pixelmatch's default, which takes neighbouring shades for the same colour. */
const THRESHOLD = 0.02;
const RED = [214, 0, 76, 255];
const WASH = 0.25;

export interface Difference {
  state: 'same' | 'surroundings' | 'changed';
  differing: number;
  pixels: number;
  /** The head's picture, faded, with what differs in red. */
  png: Uint8Array;
}

/** Compares two pictures with their elements' top left corners laid together, so one that only moved is the same. */
export function differenceOf(before: Capture, after: Capture): Difference {
  const origin = { x: Math.max(before.box.x, after.box.x), y: Math.max(before.box.y, after.box.y) };
  const place = ({ png, box }: Capture) => {
    const image = PNG.sync.read(Buffer.from(png));
    const area = { x: origin.x - box.x, y: origin.y - box.y, width: image.width, height: image.height };
    return { image, area, element: { ...box, ...origin } };
  };
  const [old, now] = [place(before), place(after)];
  const width = Math.max(old.area.x + old.area.width, now.area.x + now.area.width);
  const height = Math.max(old.area.y + old.area.height, now.area.y + now.area.height);
  const laidOut = ({ image, area }: typeof old) => {
    const sheet = new PNG({ width, height });
    sheet.data.fill(255);
    PNG.bitblt(image, sheet, 0, 0, area.width, area.height, area.x, area.y);
    return sheet;
  };
  const sheet = laidOut(now);
  const marks = new Uint8Array(sheet.data.length);
  pixelmatch(laidOut(old).data, sheet.data, marks, width, height, { diffMask: true, threshold: THRESHOLD });

  const tally = { differing: 0, pixels: 0, around: 0 };
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const [wasInside, isInside] = [holds(old.element, x, y), holds(now.element, x, y)];
      const isComparable = holds(old.area, x, y) && holds(now.area, x, y);
      const differs = wasInside !== isInside || (isComparable && marks[at + 3] !== 0);
      if (wasInside || isInside) tally.pixels++;
      if (differs) tally[wasInside || isInside ? 'differing' : 'around']++;
      if (differs) sheet.data.set(RED, at);
      else for (let part = at; part < at + 3; part++) sheet.data[part] = 255 - (255 - (sheet.data[part] ?? 0)) * WASH;
    }
  }
  const { differing, pixels, around } = tally;
  const state = differing > 0 ? 'changed' : around > 0 ? 'surroundings' : 'same';
  return { state, differing, pixels, png: PNG.sync.write(sheet) };
}

function holds(box: Box, x: number, y: number): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}
