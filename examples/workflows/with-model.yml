# A model reviews the diff. Add `start` and `url`, as in no-key.yml, to scout the app in the same round.
name: Outrider
on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review]

permissions: {}

jobs:
  outrider:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read # `write` lets it resolve the threads of fixed findings, where it would otherwise reply
      issues: read # for the acceptance criteria of linked issues
      pull-requests: write
      security-events: write
    concurrency:
      group: outrider-${{ github.event.pull_request.number }}
      cancel-in-progress: true
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: YOUR-ORG/outrider@main
        with:
          api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          max-cost: 1
