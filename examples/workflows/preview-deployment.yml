# Scouts each preview that a host such as Vercel or Netlify reports, and comments on its pull request.
name: Outrider on previews
on: deployment_status

permissions: {}

jobs:
  outrider:
    if: github.event.deployment_status.state == 'success'
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      pull-requests: write
      security-events: write
    concurrency:
      group: outrider-${{ github.event.deployment.environment }}-${{ github.event.deployment.ref }}
      cancel-in-progress: true
    steps:
      # Nothing is built; the checkout lets findings be traced to their lines.
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: YOUR-ORG/outrider@main
