import { Transform } from 'node:stream';

/** A longer message is not kept for reading. Nothing that long is a heartbeat. */
const READ_BYTES = 64 * 1024;
const FIRST_CONTROL_OPCODE = 8;

interface Head {
  opcode: number;
  isLast: boolean;
  /** Of the head itself, which ends with the mask. */
  size: number;
  payloadSize: number;
}

/**
 * Passes the browser's side of a WebSocket on, less the messages that `mayPass` refuses. It is given a message as text,
 * or undefined for one that is long or comes in pieces. Control frames always pass.
 */
export function filterMessages(mayPass: (message: string | undefined) => boolean): Transform {
  let waiting: Buffer = Buffer.alloc(0);
  let messagePasses = true;
  let framePasses = true;
  let leftOfFrame = 0;

  /** False until enough of the next frame is there to judge it. */
  function judgeFrame(): boolean {
    const head = readHead(waiting);
    if (!head) return false;
    const size = head.size + head.payloadSize;
    if (head.opcode > 0 && head.opcode < FIRST_CONTROL_OPCODE) {
      const isReadable = head.isLast && head.payloadSize <= READ_BYTES;
      if (isReadable && waiting.length < size) return false;
      messagePasses = mayPass(isReadable ? unmask(waiting.subarray(head.size - 4, size)) : undefined);
    }
    framePasses = head.opcode >= FIRST_CONTROL_OPCODE || messagePasses;
    leftOfFrame = size;
    return true;
  }

  return new Transform({
    transform(chunk: Buffer, _encoding, done) {
      waiting = Buffer.concat([waiting, chunk]);
      while (waiting.length > 0 && (leftOfFrame > 0 || judgeFrame())) {
        const piece = waiting.subarray(0, leftOfFrame);
        if (framePasses) this.push(piece);
        waiting = waiting.subarray(piece.length);
        leftOfFrame -= piece.length;
      }
      done();
    },
  });
}

/** RFC 6455, section 5.2. A browser masks every frame. */
function readHead(bytes: Buffer): Head | undefined {
  const [first = 0, second = 0] = bytes;
  const length = second & 0x7f;
  const size = 6 + (length === 127 ? 8 : length === 126 ? 2 : 0);
  if (bytes.length < size) return undefined;
  const payloadSize =
    length === 127 ? Number(bytes.readBigUInt64BE(2)) : length === 126 ? bytes.readUInt16BE(2) : length;
  return { opcode: first & 0x0f, isLast: first >= 0x80, size, payloadSize };
}

function unmask(maskAndPayload: Buffer): string {
  const payload = maskAndPayload.subarray(4).map((byte, index) => byte ^ maskAndPayload.readUInt8(index % 4));
  return Buffer.from(payload).toString('latin1');
}
