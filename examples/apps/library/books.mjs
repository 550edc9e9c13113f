export const books = [
  ['A Year of Hedgerows', 2019, 312],
  ['Bread at Home', 2021, 96],
  ['Canals of the North', 1998, 1040],
  ['Drawing Birds', 2015, 148],
  ['Everyday Astronomy', 2023, 224],
  ['Field Guide to Mosses', 2007, 64],
].map(([title, year, pages], index) => ({ id: index + 1, title, year, pages }));

export const linkTo = ({ id, title }) => `<a href="/books/${id}">${title}</a>`;
