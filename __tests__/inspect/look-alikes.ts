import { FOOTER, slides, TALL, WIDE_TABLE, WORDS } from './markup.js';

/** [what it is, markup] */
export const LOOK_ALIKES = [
  [
    'an app shell with a scrolling pane',
    `<style>body{overflow:hidden}</style><div style="display:flex;flex-direction:column;height:100vh;overflow:hidden"><header>Shop</header><main style="overflow:auto"><button>A</button>${TALL}<button>B</button>${TALL}${WORDS}<button>C</button></main></div>`,
  ],
  [
    'a rail of icons',
    '<nav style="width:56px;height:100vh;overflow:hidden;white-space:nowrap"><a href="/a">A <span style="margin-left:50px">Accounts</span></a></nav>',
  ],
  [
    'an icon whose font has not loaded',
    '<span class="material-icons" style="display:block;width:24px;overflow:hidden">shopping_cart</span>',
  ],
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
