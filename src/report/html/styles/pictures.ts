import { markup } from '../markup.js';

export const PICTURES = markup`
.shot {
  position: relative; flex: none; width: min(100%, 21rem); aspect-ratio: 8 / 5; overflow: hidden;
  background: var(--inset); border: 1px solid var(--line); border-radius: .45rem;
}
.shot.phone { width: 9rem; aspect-ratio: 6 / 13; }
.shot.comparison { width: min(100%, 44rem); aspect-ratio: auto; }
.shot button { min-height: 0; padding: 0; border: 0; background: none; color: var(--ink); font: inherit; font-size: .8rem; }
.shot .enlarge { position: absolute; inset: 0; z-index: 1; width: 100%; cursor: zoom-in; outline-offset: -2px; }
.enlarge span, .shot .close { background: var(--card); border: 1px solid var(--line); border-radius: 1rem; }
.enlarge span { position: absolute; right: .4rem; bottom: .4rem; padding: .1rem .6rem; }
.shot img { display: block; }
.shot [popover] { padding: 0; border: 0; background: var(--inset); }
.shot [popover]:not(:popover-open) { display: block; position: absolute; width: 100%; height: 100%; overflow: hidden; }
.shot [popover]:not(:popover-open) img { width: 100%; height: 100%; object-fit: contain; }
.shot.comparison [popover]:not(:popover-open) { position: static; }
.shot.comparison [popover]:not(:popover-open) img { height: auto; max-height: 30rem; }
.shot [popover]:not(:popover-open) .close { display: none; }
.shot :popover-open { max-width: 96vw; max-height: 94vh; border-radius: .45rem; overscroll-behavior: contain; }
.shot :popover-open img { max-width: max(96vw, 56rem); height: auto; }
.shot.phone :popover-open img { max-width: 96vw; }
.shot .close { position: fixed; top: .75rem; right: .75rem; padding: .5rem 1.1rem; font-size: .9rem; cursor: pointer; }
.pictures { display: flex; flex-wrap: wrap; align-items: flex-start; gap: .9rem 1.5rem; padding-bottom: .9rem; }
.pictures figure { max-width: 100%; }
.pictures figcaption { margin: .3rem 0; color: var(--quiet); font-size: .9rem; }
.pictures img { display: block; box-sizing: content-box; max-width: 100%; height: auto; outline: 1px solid var(--line); }
::backdrop { background: rgb(0 0 0 / .72); }
`;
