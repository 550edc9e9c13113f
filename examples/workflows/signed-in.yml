# Signs in through the app's own form, and scouts what lies behind it. Use an account that holds only test data.
name: Outrider
on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review]

permissions: {}

jobs:
  outrider:
    runs-on: ubuntu-latest
    timeout-minutes: 30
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
          setup: npm ci && npm run build
          start: npm start -- --port {port}
          url: http://localhost:{port}
          login-url: /login
          username: tester@example.com
          password: ${{ secrets.TEST_PASSWORD }}
