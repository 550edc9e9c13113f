import { markup } from '../markup.js';

export const PLAYTEST = markup`
.persona { margin-top: .9rem; }
.persona h3 { font-size: 1.1rem; font-weight: 600; }
.persona > p { margin-top: .3rem; font-size: .925rem; }
.film, .script { max-height: 28rem; margin-top: .8rem; overflow: auto; font-size: .85rem; }
.film { display: flex; gap: .9rem; padding: 0 0 .6rem; list-style: none; }
.film li { flex: none; width: 13.5rem; }
.film p, .script p { margin-top: .3rem; }
.film .shot { width: 100%; }
.film .enlarge span { display: none; }
.note { padding: .25rem .5rem; border-radius: .35rem; }
`;
