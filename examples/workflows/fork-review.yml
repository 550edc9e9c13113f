# The first half for pull requests from forks: runs their code with no secrets and no right to write, and leaves
# the report as an artifact. fork-publish.yml posts it.
name: Outrider review
on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review]

permissions: {}

jobs:
  outrider:
    # Dependabot's runs are as restricted as a fork's.
    if: github.event.pull_request.head.repo.full_name != github.repository || github.actor == 'dependabot[bot]'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pull-requests: read
    concurrency:
      group: outrider-fork-${{ github.event.pull_request.number }}
      cancel-in-progress: true
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: YOUR-ORG/outrider@main
        with:
          setup: npm ci && npm run build
          start: npm start -- --port {port}
          url: http://localhost:{port}
          upload-sarif: false
