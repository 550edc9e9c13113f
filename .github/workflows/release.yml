# Moves the major tag, such as v1, to a release such as v1.2.3.
name: Release
on:
  release:
    types: [released]

permissions: {}

env:
  TAG: ${{ github.event.release.tag_name }}

jobs:
  # Apart from the job that can write, because it runs the dependencies' code.
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Check the tag against package.json
        run: |
          version=$(node --print "require('./package.json').version")
          if [[ $TAG != "v$version" || ! $TAG =~ ^v[0-9]+\.[0-9]+\.[0-9]+$ ]]; then
            echo "::error::The tag must be vMAJOR.MINOR.PATCH and match package.json, which says $version."
            exit 1
          fi
      - run: npm ci --no-audit --no-fund
      - run: node scripts/check-dist.mjs

  move:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    concurrency:
      group: release
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - name: Move the major tag
        run: |
          major=${TAG%%.*}
          highest=$(git tag --list "$major.*" | grep -E '^v[0-9]+\.[0-9]+\.[0-9]+$' | sort --version-sort | tail -n 1)
          if [[ $TAG != "$highest" ]]; then
            echo "$major stays where it is, because $highest is newer."
            exit 0
          fi
          git push --force origin "$GITHUB_SHA:refs/tags/$major"
