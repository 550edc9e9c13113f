# Posts a linter's results on the changed lines, once each, with no model. Any tool that writes SARIF will do.
name: Outrider lint
on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review]

permissions: {}

jobs:
  outrider:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pull-requests: write
    concurrency:
      group: outrider-lint-${{ github.event.pull_request.number }}
      cancel-in-progress: true
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # Results must not end the job here; `fail-on` decides.
      - run: pipx run ruff check --exit-zero --output-format sarif --output-file ruff.sarif
      - uses: YOUR-ORG/outrider@main
        with:
          name: lint
          sarif: ruff.sarif
          fail-on: high
          upload-sarif: false
