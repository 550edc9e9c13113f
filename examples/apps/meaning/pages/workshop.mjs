import { table } from '../../shared/public/markup.js';
import { jobs } from '../data.mjs';

export const path = '/workshop';
export const title = 'Workshop';

export const render = () => `
<p>${jobs.filter((job) => job.at(-1) === 'Open').length} jobs are open. A bike goes back on hire when all its jobs are done.</p>
${table(['Bike', 'Job', 'Mechanic', 'State'], jobs)}`;
