# Runs the tests, and tells new failures from old and flaky ones. The lanes can also stand in .github/outrider.yml.
name: Outrider tests
on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review]

permissions: {}

jobs:
  outrider:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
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
          setup: npm ci
          verify: |
            lint: npm run lint
            unit:
              run: npx vitest run --reporter=default --reporter=junit --outputFile=reports/unit.xml
              reports: reports/*.xml
              retries: 1
