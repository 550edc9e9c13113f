export const path = '/privacy';
export const title = 'Privacy';
export const parent = '/help';

export const render = ({ defect }) => `
<p>We keep your loans for a year and share them with nobody.</p>
<p id="small-print" style="color: ${defect('small-print-faint') ? '#b8b8b8' : '#555'}">Ask at the desk for a copy of your record.</p>`;
