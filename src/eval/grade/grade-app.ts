import { isModelRule, onlyInforms } from '../../findings/finding.js';
import type { Defect } from '../cases/key.js';
import type { Outcome, Post } from '../play/play.js';
import { gradedRound } from './graded.js';
import type { GradedPost, GradedRound } from './graded.js';

/**
 * Each defect takes one finding of its rule, so a second one is false. Neutral are one for each rule in a defect's
 * `also`, and the changed look of a page that has another defect.
 */
export function gradeApp(outcome: Outcome, defects: readonly Defect[]): GradedRound {
  const posts = outcome.posted.map((post): GradedPost => ({ ...post, verdict: 'false' }));
  function take(verdict: GradedPost['verdict'], defect: Defect, fits: (post: Post) => boolean): boolean {
    const post = posts.find((one) => one.verdict === 'false' && isOn(one, defect) && fits(one));
    if (post) Object.assign(post, { verdict, gold: defect.id });
    return post !== undefined;
  }
  const missed = defects.filter((defect) => !take('true', defect, (post) => isAbout(post, defect)));
  for (const defect of defects) for (const rule of defect.also) take('neutral', defect, (post) => post.rule === rule);
  for (const post of posts) {
    if (post.verdict === 'false' && onlyInforms(post) && defects.some((defect) => isOn(post, defect)))
      post.verdict = 'neutral';
  }
  const [gold, found] = [defects.length, defects.length - missed.length];
  return gradedRound(
    outcome,
    posts.map(({ evidence: _evidence, ...post }) => post),
    missed.map(({ id, rule, route, description }) => ({ id, says: `${rule} on ${route}: ${description}` })),
    { gold, onTime: found, goldSoFar: gold, foundSoFar: found },
  );
}

/** Whatever is found on the healthy twin is false. */
export function gradeTwin(outcome: Outcome, { counts: { goldSoFar, foundSoFar } }: GradedRound): GradedRound {
  const graded = gradeApp(outcome, []);
  return { ...graded, counts: { ...graded.counts, goldSoFar, foundSoFar } };
}

function isOn({ routes = [] }: Post, defect: Defect): boolean {
  return routes.some((seen) => [defect.route, ...defect.routes].includes(seen.replace(/[?#].*/, '')));
}

function isAbout({ rule, evidence = '' }: Post, defect: Defect): boolean {
  const said = evidence.toLowerCase();
  const isNamed = defect.markers.length === 0 || defect.markers.some((marker) => said.includes(marker.toLowerCase()));
  return isNamed && (rule === defect.rule || (isModelRule(rule) && isModelRule(defect.rule)));
}
