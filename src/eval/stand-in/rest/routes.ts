import { ARTIFACT_ROUTES } from './artifacts.js';
import { CODE_SCANNING_ROUTES } from './code-scanning.js';
import { COMMIT_ROUTES } from './commits.js';
import { CONTENT_ROUTES } from './contents.js';
import { ISSUE_ROUTES } from './issues.js';
import { PULL_ROUTES } from './pulls.js';
import { REACTION_ROUTES } from './reactions.js';
import { REPOSITORY_ROUTES } from './repositories.js';
import { REVIEW_COMMENT_ROUTES } from './review-comments.js';
import { REVIEW_ROUTES } from './reviews.js';

export const REST_ROUTES = [
  ...REPOSITORY_ROUTES,
  ...PULL_ROUTES,
  ...COMMIT_ROUTES,
  ...CONTENT_ROUTES,
  ...ISSUE_ROUTES,
  ...REVIEW_ROUTES,
  ...REVIEW_COMMENT_ROUTES,
  ...REACTION_ROUTES,
  ...ARTIFACT_ROUTES,
  ...CODE_SCANNING_ROUTES,
];
