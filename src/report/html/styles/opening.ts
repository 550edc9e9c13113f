import { markup } from '../markup.js';

export const OPENING = markup`
.verdict { padding-left: clamp(.9rem, 3vw, 1.35rem); border-left: 4px solid var(--tone); }
.plain { --tone: var(--link); }
.good { --tone: var(--good); }
.caution { --tone: var(--caution); }
.bad { --tone: var(--bad); }
.brand { font-size: .9rem; font-weight: 700; }
.brand span { margin-left: .4rem; color: var(--quiet); font-weight: 400; }
h1 { margin: .3rem 0; font-size: clamp(1.6rem, 5vw, 2.3rem); line-height: 1.15; letter-spacing: -.02em; }
.lead { color: var(--quiet); }
.badges { margin-top: .8rem; }
.trouble { margin-top: 1rem; padding: .75rem 1rem; background: var(--bad-wash); border-radius: .5rem; }
.trouble strong { display: block; color: var(--bad); }
.trouble strong::first-letter { text-transform: uppercase; }
.trouble p { white-space: pre-wrap; }
.notes { margin-top: .8rem; padding-left: 1.1rem; color: var(--quiet); font-size: .9rem; }
h2 + .lead { margin: -.3rem 0 .7rem; font-size: .925rem; }
nav { margin-top: 1.75rem; border-bottom: 1px solid var(--line); }
nav ul { display: flex; flex-wrap: wrap; gap: 0 1.25rem; padding: 0 0 .25rem; list-style: none; }
nav a { display: block; padding: .35rem 0; color: var(--quiet); font-size: .9rem; font-weight: 500; text-decoration: none; }
nav a:hover { color: var(--link); text-decoration: underline; }
nav + main > section:first-child { margin-top: 1.75rem; }
.live {
  display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: .5rem 1rem; min-height: 3.4rem;
  margin-bottom: 1.75rem; padding: .5rem var(--pad); font-size: .925rem;
  background: var(--card); border: 1px solid var(--line); border-radius: .7rem; --tone: var(--edge);
}
.live.running { --tone: var(--link); }
.live.stopping { --tone: var(--caution); }
.live.gone { --tone: var(--bad); }
.live strong { margin-right: .35rem; }
.live strong::before {
  content: ""; display: inline-block; width: .6rem; height: .6rem; margin-right: .5rem; background: var(--tone); border-radius: 50%;
}
.live button { font-weight: 600; }
.live [aria-disabled="true"] { color: var(--quiet); background: var(--inset); border-color: var(--line); cursor: default; }
#live-trouble { color: var(--bad); }
`;
