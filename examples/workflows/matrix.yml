name: Outrider
on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review]
  push:
    branches: [main]

permissions: {}

concurrency:
  group: outrider-${{ github.event.pull_request.number || github.ref }}
  cancel-in-progress: true

jobs:
  shard:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pull-requests: read
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: YOUR-ORG/outrider@main
        with:
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}
          setup: npm ci && npm run build
          start: npm start -- --port {port}
          url: http://localhost:{port}
          max-routes: 1000
          max-minutes: 20

  # Make this job the required check: it fails when a shard is missing or could not run.
  merge:
    needs: shard
    # Also after a shard has failed, so that the others' findings are posted.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      actions: read
      contents: read
      pull-requests: write
      security-events: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: YOUR-ORG/outrider@main
        with:
          # Put full, hold-late, exclude, ignore, rules and baseline in the config file, or on both steps.
          command: merge
