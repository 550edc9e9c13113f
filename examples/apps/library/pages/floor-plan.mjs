import { bare } from '../layout.mjs';

export const path = '/floor-plan';
export const title = 'Floor plan';
export const parent = '/about';

export const document = ({ defect }) => (defect('floor-plan-empty') ? bare(title, '<main></main>') : undefined);

export const render = () => '<p>Fiction is on the ground floor. The archive and study desks are upstairs.</p>';
