/** One picture of a video, as a VP8 key frame. */
export interface Still {
  atMs: number;
  data: Buffer;
}

/** A lossy WebP holds one VP8 key frame, so a video needs no encoder. */
export function keyFrameOf(webp: Uint8Array): Buffer | undefined {
  const file = Buffer.from(webp);
  for (let at = 12; at + 8 <= file.length;) {
    const size = file.readUInt32LE(at + 4);
    if (file.toString('latin1', at, at + 4) === 'VP8 ') return file.subarray(at + 8, at + 8 + size);
    at += 8 + size + (size % 2);
  }
  return undefined;
}

export function sizeOf(keyFrame: Buffer): [width: number, height: number] {
  return [keyFrame.readUInt16LE(6) & 0x3fff, keyFrame.readUInt16LE(8) & 0x3fff];
}

const ID = {
  header: '1a45dfa3',
  docType: '4282',
  segment: '18538067',
  info: '1549a966',
  timeScale: '2ad7b1',
  duration: '4489',
  tracks: '1654ae6b',
  track: 'ae',
  trackNumber: 'd7',
  trackId: '73c5',
  trackType: '83',
  codec: '86',
  video: 'e0',
  width: 'b0',
  height: 'ba',
  cluster: '1f43b675',
  time: 'e7',
  block: 'a3',
};
/** Track 1, at its cluster's time, a key frame. */
const BLOCK_HEAD = Buffer.from([0x81, 0, 0, 0x80]);

/** The stills all have the size of the first. */
export function webm(stills: readonly [Still, ...Still[]], durationMs: number): Buffer {
  const [width, height] = sizeOf(stills[0].data);
  const duration = Buffer.alloc(8);
  duration.writeDoubleBE(durationMs);
  const track = [
    element('trackNumber', uint(1)),
    element('trackId', uint(1)),
    element('trackType', uint(1)),
    element('codec', Buffer.from('V_VP8')),
    element('video', element('width', uint(width)), element('height', uint(height))),
  ];
  const clusters = stills.map(({ atMs, data }) =>
    element('cluster', element('time', uint(Math.round(atMs))), element('block', BLOCK_HEAD, data)),
  );
  const info = element('info', element('timeScale', uint(1_000_000)), element('duration', duration));
  return Buffer.concat([
    element('header', element('docType', Buffer.from('webm'))),
    element('segment', info, element('tracks', element('track', ...track)), ...clusters),
  ]);
}

function element(name: keyof typeof ID, ...content: Buffer[]): Buffer {
  const size = content.reduce((sum, { length }) => sum + length, 0);
  // The leading bit says that the size takes five bytes.
  return Buffer.concat([Buffer.from(`${ID[name]}08`, 'hex'), uint(size), ...content]);
}

function uint(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
