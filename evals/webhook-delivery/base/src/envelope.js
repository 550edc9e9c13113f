import { createHmac, randomUUID } from 'node:crypto';

export function envelope(endpoint, event, now) {
  const id = randomUUID();
  const timestamp = String(Math.floor(now / 1000));
  const body = JSON.stringify({ type: event.type, data: event.data });
  const signature = createHmac('sha256', endpoint.secret).update(`${id}.${timestamp}.${body}`).digest('hex');
  return {
    body,
    headers: {
      'content-type': 'application/json',
      'webhook-id': id,
      'webhook-timestamp': timestamp,
      'webhook-signature': signature,
    },
  };
}
