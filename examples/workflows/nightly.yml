# Scouts a staging site every night, and fails when something serious is broken.
name: Outrider nightly
on:
  schedule:
    - cron: '17 3 * * *'
  workflow_dispatch:

permissions: {}

jobs:
  outrider:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    permissions:
      contents: read
      security-events: write
    concurrency:
      group: outrider-nightly
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: YOUR-ORG/outrider@main
        with:
          name: nightly
          url: https://staging.example.com
          headers: 'Authorization: Bearer ${{ secrets.STAGING_TOKEN }}'
          max-routes: 1000
          max-minutes: 30
          fail-on: high
