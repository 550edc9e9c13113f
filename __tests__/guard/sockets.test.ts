import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { PATIENTLY, sharedBrowser, startSite } from './site.js';

const open = sharedBrowser();

/** Accepts sockets, and gives the list of the short messages that arrive. */
function listen(server) {
  const heard = [];
  server.on('upgrade', ({ headers }, socket) => {
    const accept = createHash('sha1').update(`${headers['sec-websocket-key']}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`);
    const head = `HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${accept.digest('base64')}`;
    socket.on('error', () => {}).write(`${head}\r\n\r\n`);
    socket.on('data', (bytes) => {
      for (let at = 0; at < bytes.length; at += 6 + (bytes[at + 1] & 0x7f)) {
        const payload = bytes.subarray(at + 6, at + 6 + (bytes[at + 1] & 0x7f));
        heard.push(String(payload.map((byte, index) => byte ^ bytes[at + 2 + (index % 4)])));
      }
    });
  });
  return heard;
}

test.each(['http', 'https'])("over %s, an action's messages are held, also a worker's", async (scheme) => {
  const site = await startSite({}, { scheme });
  const heard = listen(site.server);
  const { page, guard } = await open(site);
  await page.evaluate(`{
    const code = "const socket = new WebSocket(origin.replace('http', 'ws')); socket.onopen = () => socket.send('watch');" +
      "onmessage = ({ data }) => data.forEach((message) => socket.send(message))";
    window.worker = new Worker(URL.createObjectURL(new Blob([code])));
  }`);
  await expect.poll(() => heard, PATIENTLY).toEqual(['watch']);
  guard.noteAction();
  await page.evaluate(`worker.postMessage(['delete 7', 'x'.repeat(300000), 'watch', '{"type":"ping"}'])`);
  await expect.poll(() => heard, PATIENTLY).toEqual(['watch', 'watch', '{"type":"ping"}']);
  expect(guard.held.map(({ reason }) => reason)).toEqual(['socket', 'socket']);
});
