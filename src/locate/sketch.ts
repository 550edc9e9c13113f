const WINDOW = 4;

/**
 * A quick test that rules out most strings which a text does not hold, and never one that it does.
 * It keeps one bit for each run of four characters, so that a search need not read the whole repository again.
 */
export function sketchOf(text: string): (part: string) => boolean {
  const order = Math.max(8, Math.ceil(Math.log2(text.length + 1)));
  const bits = new Uint8Array(2 ** order / 8);
  for (let at = 0; at + WINDOW <= text.length; at++) {
    const bit = hashAt(text, at) >>> (32 - order);
    bits[bit >>> 3] = (bits[bit >>> 3] ?? 0) | (1 << (bit & 7));
  }
  return (part) => {
    for (let at = 0; at + WINDOW <= part.length; at++) {
      const bit = hashAt(part, at) >>> (32 - order);
      if (((bits[bit >>> 3] ?? 0) & (1 << (bit & 7))) === 0) return false;
    }
    return true;
  };
}

function hashAt(text: string, at: number): number {
  const low = text.charCodeAt(at) ^ (text.charCodeAt(at + 1) << 8);
  const high = text.charCodeAt(at + 2) ^ (text.charCodeAt(at + 3) << 8);
  return Math.imul(low ^ (high << 16), 0x9e3779b1);
}
