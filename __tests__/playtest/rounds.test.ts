import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { placesOf, repositoryWith, runAction, verdictOf } from '../action/workflow.js';
import { tempFolder } from '../support/folders.js';
import { page } from '../support/site.js';

const shop = (onClick, onLoad = '') => ({
  'site/index.html': page(
    'Shop',
    `<button id="add">Add pears</button><p id="total"></p>
<script>
add.onclick = () => { ${onClick} };
</script>
<script>
${onLoad}
</script>`,
  ),
  'site/about.html': page('About'),
});
const WORKS = "total.textContent = 'One pear';";

test("a persona's finding is raised once beside the scout's, and closes when its replay holds", async () => {
  const builds = join(tempFolder(), 'builds');
  const inputs = {
    serve: 'site',
    setup: `echo built >> "${builds}"`,
    personas: 'newcomer, keyboard',
    'max-actions': '4',
    depth: 'pages',
    rules: 'visual-change: off, axe/*: off',
    'fail-on': 'low',
  };
  const github = await repositoryWith(shop(WORKS));
  const pull = github.openPull({ files: shop('basket.push(1);', 'trackVisit();') });
  const event = { name: 'pull_request', pull };

  const first = await runAction(github, event, inputs);
  const report = JSON.parse(readFileSync(first.outputs.report, 'utf8'));
  const found = (text) => report.findings.filter(({ title }) => title.includes(text));
  expect(first).toMatchObject({ exitCode: 1, outputs: { status: 'complete', findings: '2', 'new-findings': '2' } });
  expect(found('basket')).toMatchObject([{ source: 'playtest', proof: 'reproduced', change: 'new' }]);
  expect(found('trackVisit')).toMatchObject([{ source: 'scout', change: 'new' }]);
  expect(report.playtest.issues.map(({ personas }) => personas)).toEqual(Array(2).fill(['newcomer', 'keyboard']));
  expect(placesOf(pull)).toEqual(['site/index.html:12', 'site/index.html:9']);
  expect(readFileSync(builds, 'utf8')).toBe('built\nbuilt\n');
  expect(pull.comments[0].body).toContain('Playtest: 2 personas');

  pull.push(shop(WORKS, 'trackVisit();'));
  const second = await runAction(github, event, { ...inputs, personas: 'newcomer', 'max-actions': '1' });
  expect(second.outputs).toMatchObject({ findings: '1', 'new-findings': '0' });
  expect(verdictOf(pull)).toMatch(/1 fixed/);
  expect(pull.comments[0].body).toMatch(/\*\*Fixed\*\*\n\n.*basket/);
  expect([pull.comments.length, pull.threads.length]).toEqual([1, 2]);
});
