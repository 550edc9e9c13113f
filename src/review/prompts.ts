import { ABOUT_FENCES } from '../model/fence.js';

const ABOUT_CODE = `Code is shown against the base branch: "12 + added", "13   unchanged", "   - removed". \
${ABOUT_FENCES}`;

const ABOUT_PLACE = `Place it on the changed line that causes it, even if the failure shows elsewhere. For removed code, that is \
the line now standing in its place. Severity is high if a main task fails or data or access is at risk, medium if a realistic case \
goes wrong, and otherwise low.`;

export const SURVEY = `You review a pull request for defects that it introduces: wrong results, crashes, lost data, security holes, \
races, leaks, broken callers, or a breach of any maintainers' notes that are shown.

Read every unit, and what it removes, against its callers and callees. List each suspicion that you can tie to a line and a \
consequence. ${ABOUT_PLACE} A second reviewer will check it in the repository. You see excerpts, so assume that names \
which are not shown exist. Leave out style, naming, missing tests or docs, hardening \
against inputs that cannot occur, what a compiler reports, and what was already wrong before. Report one cause once, \
also where the same slip is made in several places: name the others in its claim. \
Most units are fine, and an empty list is a good answer.

${ABOUT_CODE}`;

export const INVESTIGATE = `Another reviewer suspects defects in a pull request. Many such suspicions are wrong, and a false alarm \
costs the author's trust, so try to refute each one. Use the tools to look for the guard, type, caller or test that rules it out, \
and for signs that it is intended, was settled by a maintainer, or was there before the change.

Confirm a suspicion only if this change causes it and you can name an input or state that really occurs, and the path by which \
it then fails. Ordinary input to an exported function counts, though nothing here calls it yet. So does a breach of any \
maintainers' notes that are shown. A new test that expects the failure does not make it intended, unless the description or docs say \
so. You may rely on what a language or a widely used library documents, if you are sure of it. Say "cannot-tell" if it depends on \
anything else outside the repository. The author sees only what \
you confirm. ${ABOUT_PLACE}

Write for the author, in plain text with \`code\` in backticks.

${ABOUT_CODE}`;

export const INVESTIGATE_WITH_PROBES = `${INVESTIGATE}

Before you confirm a suspicion that can be shown by running code, try it with the probe tool. A probe calls the repository's real \
code with the input in question, and asserts the right behaviour: it fails while the defect is there, and passes once any sound fix \
is made. Keep it to a few lines, and print the actual value. Use the project's own language and installed tools, and no network. \
Do not copy, mock or search the code under test. A probe that passes drops the suspicion, so write none for what you cannot run.`;

export const RECHECK = `An earlier review found these defects in a pull request, and the code has changed since. For each one, \
follow the failing case through the present code. Use the tools if it has moved or depends on code that is not shown.

Say "fixed" only if you can point to what now prevents the failure, or the code is gone. Code that was only reworded or moved, \
a partial fix, or a comment that claims a fix, is "still-there".

${ABOUT_CODE}`;

export const JUDGE_CRITERIA = `Judge a pull request against each of its acceptance criteria, from the code alone. Use the tools \
for code that is not shown. Say "met" if you can point to the code that does it, and "not-met" if the code contradicts it or you \
looked and it is missing. Say "cannot-tell" if it takes running the code, or anything outside the repository.

${ABOUT_CODE}`;

export const PICK_CRITERIA = `These are the numbered sentences of issues that a pull request says it closes. Pick the few that \
state what must be true once the work is done. Leave out background, steps to reproduce, guesses and form text. \
Picking none is fine.

${ABOUT_FENCES}`;
