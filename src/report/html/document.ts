import { createHash } from 'node:crypto';
import { markup, scriptOf } from './markup.js';
import type { Markup } from './markup.js';
import { filterFindings } from './script/filter-findings.js';
import { followRun } from './script/follow-run.js';
import { morph } from './script/morph.js';
import { revealTargets } from './script/reveal-targets.js';
import { showLogLines } from './script/show-log-lines.js';
import { styleSheet } from './styles/sheet.js';

/** The policy admits one script and one style sheet, by their hashes. Only a live page may ask for anything, and only its server. */
export function documentOf(headline: string, body: Markup, isLive: boolean, ownStyles?: Markup): string {
  const css = markup`${styleSheet()}${ownStyles}`;
  const whileLive = markup`${scriptOf(followRun)}(${scriptOf(morph)});${scriptOf(showLogLines)}();`;
  const script = markup`${scriptOf(filterFindings)}();${scriptOf(revealTargets)}();${isLive && whileLive}`;
  const policy = [
    "default-src 'none'",
    `script-src '${hashOf(script)}'`,
    `style-src '${hashOf(css)}'`,
    "base-uri 'none'",
    isLive ? "img-src data: 'self'; connect-src 'self'; form-action 'self'" : "img-src data:; form-action 'none'",
  ];
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Outrider: ${headline}</title>
<link rel="icon" href="data:,">
<style>${css}</style>
<script>${script}</script>
</head>
<body><div id="page">
${body}
</div></body>
</html>
`.toString();
}

function hashOf(source: Markup): string {
  return `sha256-${createHash('sha256').update(source.toString()).digest('base64')}`;
}
