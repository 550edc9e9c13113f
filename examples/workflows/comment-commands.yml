# Lets people with write access say `/outrider review`, `scout`, `show`, `fix`, `dismiss`, `retry`, `pause` and `resume`.
# It works once it is on the default branch. Give it the same inputs as the workflow that runs on pushes.
name: Outrider commands
on:
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]

permissions: {}

jobs:
  # Outrider checks all of this again. This job keeps other comments out of the concurrency group, where they would
  # take the place of a waiting command, and finds the commit to check out.
  command:
    if: >-
      (github.event.issue.pull_request || github.event.pull_request)
      && github.event.comment.user.type != 'Bot'
      && contains(github.event.comment.body, '/outrider')
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      pull-requests: read
    outputs:
      given: ${{ steps.look.outputs.given }}
      head: ${{ steps.look.outputs.head }}
    steps:
      - id: look
        env:
          GH_TOKEN: ${{ github.token }}
          BODY: ${{ github.event.comment.body }}
          LOGIN: ${{ github.event.comment.user.login }}
          NUMBER: ${{ github.event.issue.number || github.event.pull_request.number }}
        run: |
          grep -qiE '^ {0,3}/outrider([[:space:]]|$)' <<< "$BODY" || exit 0
          permission=$(gh api "repos/$GITHUB_REPOSITORY/collaborators/$LOGIN/permission" --jq .permission)
          [[ $permission == admin || $permission == write ]] || exit 0
          # Empty for a fork, whose code must never be checked out next to the secrets.
          head=$(gh api "repos/$GITHUB_REPOSITORY/pulls/$NUMBER" --jq 'select(.head.repo.id == .base.repo.id) | .head.sha')
          printf 'given=true\nhead=%s\n' "$head" >> "$GITHUB_OUTPUT"

  outrider:
    needs: command
    if: needs.command.outputs.given == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pull-requests: write
      security-events: write
    # Shared with the run for a push, so a command waits for that run and a new push cancels the command.
    concurrency:
      group: outrider-${{ github.event.issue.number || github.event.pull_request.number }}
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ needs.command.outputs.head || github.event.repository.default_branch }}
          persist-credentials: false
      - uses: YOUR-ORG/outrider@main
        with:
          api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          setup: npm ci && npm run build
          start: npm start -- --port {port}
          url: http://localhost:{port}
