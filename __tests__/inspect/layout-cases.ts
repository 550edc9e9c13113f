const WORDS = 'Orders placed before noon leave our warehouse on the same day and arrive within the week. ';
const TALL = '<div style="height:1500px"></div>';
const PICTURE = `src="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E" alt=""`;
const WIDE_TABLE = `<table class="orders" style="white-space:nowrap"><tr><td>${WORDS}<td><button>Edit</button></table>`;
const FOOTER =
  '<footer class="bar" style="position:fixed;inset:auto 0 0;height:70px;background:#eee">Total: $20</footer>';
const slides = (style) =>
  ['One', 'Two', 'Three']
    .map((name) => `<div class="item" style="${style}">${name} <a href="/${name}">Shop</a></div>`)
    .join('');

/** [what is wrong, markup, rule, viewport, the element to mark] */
export const DEFECTS = [
  [
    'a transparent overlay',
    '<div style="position:relative"><button id="buy">Buy</button><div class="shine" style="position:absolute;inset:0"></div></div>',
    'covered-control',
    'desktop',
    '#buy',
  ],
  [
    'an overlay far down the page',
    `${TALL}<div style="position:relative"><input id="email"><div style="position:absolute;inset:0;opacity:0"></div></div>${TALL}`,
    'covered-control',
    'desktop',
    '#email',
  ],
  [
    'a fixed footer over the last control',
    `${TALL}<button id="pay">Pay</button>${FOOTER}`,
    'covered-control',
    'desktop',
    '#pay',
  ],
  [
    'a fixed footer that holds a privacy link',
    `${TALL}<button id="pay">Pay</button>${FOOTER.replace('Total', '<a href="/c">Cookie policy</a>')}`,
    'covered-control',
    'desktop',
    '#pay',
  ],
  [
    'a fixed header over the first control',
    `<header style="position:fixed;inset:0 0 auto;height:60px;background:#eee">Shop</header><button id="new">New</button>${TALL}`,
    'covered-control',
    'desktop',
    '#new',
  ],
  [
    'a closed modal that still takes clicks',
    '<button id="save">Save</button><div class="modal" role="dialog" aria-modal="true" style="position:fixed;inset:0;opacity:0;background:#0008">Sure?</div>',
    'covered-control',
    'desktop',
    '#save',
  ],
  [
    'a backdrop left behind',
    '<button id="save">Save</button><div class="modal-backdrop" style="position:fixed;inset:0;background:#0008"></div>',
    'covered-control',
    'desktop',
    '#save',
  ],
  [
    'a decorative pseudo-element',
    '<style>.hero::after{content:"";position:absolute;inset:0;background:linear-gradient(#0000,#0003)}</style><div class="hero" style="position:relative"><a id="start" href="/start">Start</a></div>',
    'covered-control',
    'desktop',
    '#start',
  ],
  [
    'a badge that drifts over a button',
    '<div style="position:relative"><button id="add" style="margin-left:290px">Add</button><span class="badge" style="position:absolute;right:0;width:110px;height:30px;background:gold">Sale</span></div>',
    'covered-control',
    'phone',
    '#add',
  ],
  [
    'a panel pulled up over a button',
    '<button id="send">Send</button><div class="promo" style="position:relative;margin-top:-30px;height:80px;background:#eee">Free delivery</div>',
    'covered-control',
    'desktop',
    '#send',
  ],
  [
    'a stretched link that escapes its card',
    '<style>.go::after{content:"";position:absolute;inset:0}</style><button id="menu">Menu</button><div><a class="go" href="/a">A</a></div>',
    'covered-control',
    'desktop',
    '#menu',
  ],
  [
    'a cover inside a scrolling pane',
    `<main style="height:100vh;overflow:auto">${TALL}<button id="pay">Pay</button></main>${FOOTER}`,
    'covered-control',
    'desktop',
    '#pay',
  ],
  [
    'a cover inside a shadow root',
    '<x-cart><template shadowrootmode="open"><button id="pay">Pay</button><div style="position:fixed;inset:0"></div></template></x-cart>',
    'covered-control',
    'desktop',
    'x-cart >>> #pay',
  ],
  [
    'a cover inside a frame',
    `<iframe title="Cart" srcdoc="<button id=pay>Pay</button><div style='position:fixed;inset:0'></div>"></iframe>`,
    'covered-control',
    'desktop',
    'iframe >>> #pay',
  ],
  [
    'a button below a box that hides overflow',
    `<div class="card" style="height:60px;overflow:hidden"><p style="height:80px">Plan</p><button id="pick">Pick</button></div>`,
    'unreachable-control',
    'desktop',
    '#pick',
  ],
  [
    'a button placed outside its box',
    '<style>button{transition:all .2s}button:hover{transform:translateY(-1px)}</style><div style="position:relative;width:200px;height:60px;overflow:hidden">Plan<button id="pick" style="position:absolute;left:260px">Pick</button></div>',
    'unreachable-control',
    'desktop',
    '#pick',
  ],
  [
    'a button shifted out of its box',
    '<div style="width:200px;overflow:hidden">Plan <button id="pick" style="transform:translateX(300px)">Pick</button></div>',
    'unreachable-control',
    'desktop',
    '#pick',
  ],
  [
    'a toolbar that does not wrap',
    `<div class="toolbar" style="display:flex;overflow:hidden">${['Bold', 'Italic', 'Link'].map((name) => `<button id="${name}" style="flex:0 0 200px">${name}</button>`).join('')}</div>`,
    'unreachable-control',
    'phone',
    '#Link',
  ],
  [
    'a fixed panel taller than the screen',
    '<aside style="position:fixed;top:0;right:0;width:200px"><div style="height:900px">Filters</div><button id="apply">Apply</button></aside>',
    'unreachable-control',
    'desktop',
    '#apply',
  ],
  [
    'a modal taller than the screen',
    '<div role="dialog" aria-modal="true" style="position:fixed;top:0;background:#fff"><div style="height:900px">Terms</div><button id="sign">Sign</button></div>',
    'unreachable-control',
    'desktop',
    '#sign',
  ],
  [
    'a page that cannot scroll',
    `<style>body{overflow:hidden}</style>${TALL}<button id="pay">Pay</button>`,
    'unreachable-control',
    'desktop',
    '#pay',
  ],
  [
    'a button left of the page',
    '<button id="back" style="margin-left:-150px">Back</button>',
    'unreachable-control',
    'desktop',
    '#back',
  ],
  [
    'a table in a box that hides overflow',
    `<div style="overflow:hidden">${WIDE_TABLE}</div>`,
    'unreachable-control',
    'phone',
    'table.orders button',
  ],
  [
    'a box of fixed height',
    `<p class="note" style="width:200px;height:30px;overflow:hidden">${WORDS}</p>`,
    'clipped-text',
    'desktop',
    'p.note',
  ],
  [
    'a box two lines high',
    `<div class="note" style="height:40px;overflow:hidden"><p style="margin:0">${WORDS.repeat(2)}</p></div><button>Buy</button>`,
    'clipped-text',
    'phone',
    'div.note',
  ],
  [
    'a narrow button',
    '<button class="cta" style="width:70px;overflow:hidden;white-space:nowrap">Continue to payment</button>',
    'clipped-text',
    'desktop',
    'button.cta',
  ],
  [
    'paragraphs below a fixed height',
    '<div class="terms" style="height:36px;overflow:hidden"><div>First</div><div>Second</div><div>Third</div></div>',
    'clipped-text',
    'desktop',
    'div.terms',
  ],
  [
    'a page that hides its sideways overflow',
    `<style>body{overflow-x:hidden}</style><h1 style="white-space:nowrap">${WORDS.slice(0, 50)}</h1>`,
    'clipped-text',
    'phone',
    'h1',
  ],
  [
    'a wide image',
    `<p><img class="banner" width="700" height="50" ${PICTURE}></p>`,
    'horizontal-scroll',
    'phone',
    'img.banner',
  ],
  [
    'a wide table in a flex item',
    `<div style="display:flex"><main>${WIDE_TABLE}</main></div>`,
    'horizontal-scroll',
    'phone',
    'table.orders',
  ],
  ['a word that cannot break', `<p class="token">${'abcdef'.repeat(12)}</p>`, 'horizontal-scroll', 'phone', 'p.token'],
  [
    'a box wider than any screen',
    '<div class="strip" style="width:100vw;padding:0 30px">Sale</div>',
    'horizontal-scroll',
    'desktop',
    'div.strip',
  ],
  [
    'a placed box beyond a narrow parent',
    '<div style="position:relative;width:100px"><div class="tip" style="position:absolute;left:300px;width:200px">Hint</div></div>',
    'horizontal-scroll',
    'phone',
    'div.tip',
  ],
  [
    'a wide box on a right-to-left page',
    '<script>document.dir="rtl"</script><div class="strip" style="width:600px">Sale</div>',
    'horizontal-scroll',
    'phone',
    'div.strip',
  ],
];

/** [what it is, markup] */
export const LOOK_ALIKES = [
  [
    'an ellipsis',
    `<p style="width:100px;overflow:hidden;white-space:nowrap;text-overflow:ellipsis">${WORDS}<a href="/a">Details</a></p>`,
  ],
  [
    'a line clamp',
    `<p style="width:100px;overflow:hidden;display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:2">${WORDS}</p>`,
  ],
  ['a clamp by maximum height', `<p style="width:100px;overflow:hidden;max-height:40px">${WORDS}</p>`],
  [
    'a fold',
    `<div style="width:200px;height:50px;overflow:hidden">${WORDS}<a href="/a">Terms</a></div><button>Read more</button>`,
  ],
  [
    'a fold in another language',
    `<div id="t" style="width:200px;height:50px;overflow:hidden">${WORDS}</div><button aria-expanded="false">Rozwiń</button>`,
  ],
  ['a tight line height', '<h1 style="font-size:40px;line-height:1;overflow:hidden">Typography</h1>'],
  [
    'text replaced by an image',
    '<a href="/" style="display:block;width:80px;height:30px;overflow:hidden;text-indent:100%;white-space:nowrap">Shop home</a>',
  ],
  ['a scrollable table', `<div style="overflow:hidden"><div style="overflow-x:auto">${WIDE_TABLE}</div></div>`],
  [
    'a sliding carousel',
    `<div style="width:300px;overflow:hidden"><div style="display:flex">${slides('flex:0 0 300px')}</div></div>`,
  ],
  [
    'a shelf with arrows',
    `<section><div style="width:300px;overflow:hidden"><div style="display:flex">${slides('flex:0 0 200px')}</div></div><button aria-label="Next">→</button></section>`,
  ],
  [
    'a fading carousel',
    `<div style="position:relative;height:90px">${slides('position:absolute;inset:0;background:#fff')}</div>`,
  ],
  [
    'skip links',
    '<a href="#main" style="position:absolute;top:-40px">To content</a><a href="/map" style="position:absolute;left:-9999px">Site map</a><main id="main">Hi</main>',
  ],
  [
    'screen-reader text',
    `<button style="position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)">${WORDS}</button><p>Hi</p>`,
  ],
  [
    'closed drawers',
    '<div style="position:fixed;inset:0 auto 0 0;width:250px;transform:translateX(-100%)"><a href="/a">A</a></div><nav style="position:fixed;top:0;right:-250px;width:250px"><button>B</button></nav>',
  ],
  [
    'a sidebar pulled out by its margin',
    '<div style="display:flex"><div id="sidebar" style="width:250px;margin-left:-250px"><a href="/a">A</a></div><main>Hi</main></div>',
  ],
  [
    'a menu beneath the page',
    '<nav style="position:fixed;top:0"><a href="/a">A</a></nav><main style="position:relative;height:100vh;background:#fff">Hi</main>',
  ],
  [
    'closed details and accordions',
    `<details><summary>More</summary><button>A</button></details><div style="max-height:0;overflow:hidden">${WORDS}<button>B</button></div>`,
  ],
  [
    'actions that slide in on hover',
    '<style>.tools{position:absolute;top:100%}.card:hover .tools{top:0}</style><div class="card" style="position:relative;height:60px;overflow:hidden">Mug<div class="tools"><button>Add</button></div></div>',
  ],
  [
    'a disabled button under a cover',
    '<div style="position:relative"><button disabled>Buy</button><div style="position:absolute;inset:0"></div></div>',
  ],
  [
    'custom checkboxes',
    '<label style="position:relative"><input type="checkbox"><span style="position:absolute;inset:0;background:#ccc"></span>Gift</label><div style="position:relative"><input id="b" type="checkbox"><label for="b" style="position:absolute;inset:0">Wrap</label></div>',
  ],
  [
    'a floating label',
    '<div style="position:relative;width:200px"><input style="width:190px"><span style="position:absolute;inset:0">Email</span></div>',
  ],
  [
    'a file input over its button',
    '<div style="position:relative"><button>Upload</button><input type="file" style="position:absolute;inset:0;opacity:0"></div>',
  ],
  [
    'a stretched-link card',
    '<style>.go::after{content:"";position:absolute;inset:0}</style><div style="position:relative"><a class="go" href="/a">Mug</a> <button>View</button></div>',
  ],
  [
    'sticky bars that scrolling clears',
    `<header style="position:sticky;top:0;height:300px;background:#eee">Shop</header><div style="height:450px"></div><button>A</button>${TALL}${FOOTER}<script>scrollTo(0,600)</script>`,
  ],
  ['a link that wraps', `<p style="width:200px">Orders placed before <a href="/a">noon leave</a> our warehouse</p>`],
  [
    'a native modal',
    '<button>A</button><dialog><button>Yes</button></dialog><script>document.querySelector("dialog").showModal()</script>',
  ],
  [
    'a home-made modal',
    `<style>body{overflow:hidden}</style><button>A</button>${TALL}<button>B</button><div style="position:fixed;inset:0;background:#0008"></div><div style="position:fixed;top:40%;left:20%;background:#fff">Join us <button>Yes</button></div>`,
  ],
  [
    'a cookie banner',
    `${TALL}<a href="/a">Imprint</a><div style="position:fixed;inset:auto 0 0;height:90px;background:#eee">Wir nutzen Cookies. <button>Einverstanden</button></div>`,
  ],
  [
    'a notice that can be closed',
    `${TALL}<a href="/a">Imprint</a><div style="position:fixed;inset:auto 0 0;height:90px;background:#eee">Get the app <button aria-label="Close">×</button></div>`,
  ],
  [
    'a ticker',
    `<style>@keyframes t{to{margin-left:-500px}}</style><div style="width:200px;overflow:hidden"><p style="white-space:nowrap;animation:t 60s linear infinite">${WORDS}<a href="/a">Go</a></p></div>`,
  ],
  [
    'a ticker moved by a script',
    `<div style="width:200px;overflow:hidden"><p id="t" style="white-space:nowrap">${WORDS}</p></div><script>setInterval(() => { t.style.marginLeft = -performance.now() / 1000 + 'px' }, 10)</script>`,
  ],
  [
    'a menu that escapes a clipping box',
    '<div style="height:20px;overflow:hidden">Hi<button style="position:absolute;top:100px">A</button></div>',
  ],
  [
    'a decoration beyond a hidden edge',
    '<style>body{overflow-x:hidden}</style><p>Hi</p><div style="position:absolute;right:-200px;width:400px;height:50px"></div>',
  ],
  ['a desktop-only page', `<!doctype html><title>Shop</title>${WIDE_TABLE}`],
];
