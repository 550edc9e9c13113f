import { listFrom } from '../loading.js';

export const title = 'Payroll';

export const render = async ({ draw }) => draw(await listFrom('/api/payroll'));
