# The second half for pull requests from forks: posts the report that fork-review.yml left as an artifact.
# This job can write, so it checks nothing out and runs nothing. It works once it is on the default branch.
name: Outrider publish
on:
  workflow_run:
    workflows: [Outrider review]
    types: [completed]

permissions: {}

jobs:
  publish:
    if: >-
      github.event.workflow_run.event == 'pull_request'
      && contains(fromJSON('["success", "failure"]'), github.event.workflow_run.conclusion)
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      actions: read
      contents: read
      pull-requests: write
      security-events: write
    concurrency:
      group: outrider-publish-${{ github.event.workflow_run.head_repository.id }}-${{ github.event.workflow_run.head_branch }}
    steps:
      - uses: YOUR-ORG/outrider@main
        with:
          command: publish
