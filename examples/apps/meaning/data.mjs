/** Money is in pence. */
export const pounds = (pence) => `${pence < 0 ? '−' : ''}£${(Math.abs(pence) / 100).toFixed(2)}`;

export const DAY_RATES = { City: 1800, Touring: 2400, Electric: 3600, Cargo: 4200 };
export const EXTRAS = { Helmet: 200, Panniers: 350, 'Child seat': 450 };
export const DEPOSIT = 5000;
export const LONG_HIRE = { days: 5, percent: 10 };
export const STATIONS = { QUY: 'Quayside', RLY: 'Railway station', LCK: 'Old Lock' };

export const bikes = [
  ['Wren', 'City', 'Small', 'Available'],
  ['Robin', 'City', 'Medium', 'On hire'],
  ['Heron', 'City', 'Large', 'Available'],
  ['Swift', 'Touring', 'Small', 'In the workshop'],
  ['Curlew', 'Touring', 'Medium', 'Available'],
  ['Osprey', 'Touring', 'Large', 'On hire'],
  ['Kestrel', 'Electric', 'Medium', 'In the workshop'],
  ['Merlin', 'Electric', 'Large', 'Available'],
  ['Pelican', 'Cargo', 'Medium', 'On hire'],
].map(([name, type, size, status]) => ({ name, type, size, status }));

export const bookings = [
  [1041, 'Amara Okafor', 'Robin', '8 June', 3, 'Out', ['Helmet', 'Panniers']],
  [1042, 'Tom Lindqvist', 'Osprey', '6 June', 6, 'Out', ['Helmet', 'Panniers']],
  [1043, 'Priya Nair', 'Pelican', '9 June', 2, 'Out', ['Helmet', 'Child seat']],
  [1044, 'Joan Whitlock', 'Merlin', '12 June', 4, 'Reserved', ['Helmet', 'Panniers']],
  [1045, 'Diego Ferraz', 'Wren', '13 June', 1, 'Cancelled', ['Helmet', 'Child seat']],
].map(([id, customer, bike, from, days, status, extras]) => ({ id, customer, bike, from, days, status, extras }));

export const jobs = [
  ['Swift', 'True the rear wheel', 'Hanna', 'Open'],
  ['Kestrel', 'Replace the battery mount', 'Yusuf', 'Open'],
  ['Kestrel', 'Bleed the brakes', 'Hanna', 'Open'],
  ['Heron', 'Fit a chain', 'Yusuf', 'Done'],
];
