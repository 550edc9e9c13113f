import { listFrom } from '../loading.js';

export const title = 'Bank';

export const render = async ({ draw }) => draw(await listFrom('/api/bank'));
