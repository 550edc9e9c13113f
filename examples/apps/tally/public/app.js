import { askAboutCookies } from './cookie-banner.js';
import { startRouter } from './router.js';
import { enableWidgets, read } from './widgets.js';

enableWidgets();
setTimeout(askAboutCookies, 1800);
const session = await read('/api/session').catch(() => ({ role: 'guest', failed: true }));
await startRouter(session);
