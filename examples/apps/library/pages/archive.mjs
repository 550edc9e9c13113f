export const path = '/archive';
export const title = 'Local archive';
export const parent = '/services';

export function render({ defect }) {
  const collections = [
    { name: 'Parish maps', boxes: ['A', 'B'] },
    { name: 'Mill records', boxes: defect('archive-crashes') ? null : ['C', 'D'] },
  ];
  return collections.map(({ name, boxes }) => `<p>${name}: boxes ${boxes.join(' and ')}.</p>`).join('');
}
