export const WORDS = 'Orders placed before noon leave our warehouse on the same day and arrive within the week. ';
export const TALL = '<div style="height:1500px"></div>';
export const PICTURE = `src="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E" alt=""`;
export const WIDE_TABLE = `<table class="orders" style="white-space:nowrap"><tr><td>${WORDS}<td><button>Edit</button></table>`;
export const FOOTER =
  '<footer class="bar" style="position:fixed;inset:auto 0 0;height:70px;background:#eee">Total: $20</footer>';
export const slides = (style) =>
  ['One', 'Two', 'Three']
    .map((name) => `<div class="item" style="${style}">${name} <a href="/${name}">Shop</a></div>`)
    .join('');
