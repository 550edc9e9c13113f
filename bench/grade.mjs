const isOn = ({ routes }, { route }) => routes.some((seen) => seen.split(/[?#]/)[0] === route);

function isAbout(finding, defect) {
  const { title, message, selector, evidence, steps, expectation } = finding;
  const said = JSON.stringify([title, message, selector, evidence, steps, expectation]).toLowerCase();
  const named = defect.markers.length === 0 || defect.markers.some((marker) => said.includes(marker.toLowerCase()));
  return named && isOn(finding, defect);
}

/**
 * Sorts a run's findings by an app's key. Each defect takes one finding of its rule, so a repeat is false.
 * `aside` holds what is true but earns nothing: a rule in a defect's `also`, and the changed look of a page
 * that has another defect.
 */
export function grade(findings, { defects }) {
  const left = new Set(findings);
  const take = (fits) => {
    const finding = [...left].find(fits);
    left.delete(finding);
    return finding;
  };
  const [found, missed] = [[], []];
  for (const defect of defects) {
    (take((finding) => finding.rule === defect.rule && isAbout(finding, defect)) ? found : missed).push(defect);
  }
  const aside = [];
  for (const defect of defects) {
    for (const rule of defect.also ?? []) aside.push(take((finding) => finding.rule === rule && isOn(finding, defect)));
  }
  const looksChanged = (finding) => finding.rule === 'visual-change' && defects.some((defect) => isOn(finding, defect));
  return {
    found,
    missed,
    aside: [...aside.filter(Boolean), ...[...left].filter(looksChanged)],
    wrong: [...left].filter((finding) => !looksChanged(finding)),
  };
}
