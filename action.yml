name: CompactionGuard
description: Tests that your AI agent's rules survive context compaction, and blocks the merge when one is lost.
branding:
  icon: shield
  color: green

inputs:
  files:
    description: Invariants files or globs, one a line. By default, every invariants.yaml or .yml that git does not ignore.
  github-token:
    description: The token for the upload and the comment.
    default: ${{ github.token }}
  fail-on:
    description: Which gated losses fail the step (critical, warning or never).
    default: critical
  only-new:
    description: In a pull request or merge queue, block only on what the change made worse.
    default: "false"
  scan:
    description: Scan every line of the instruction files too (report, block or off). With block, no invariants.yaml is needed.
    default: report
  upload-sarif:
    description: Upload the results to Code Scanning.
    default: "true"
  sarif-file:
    description: Where to write the SARIF. By default, a temporary file.
  category:
    description: Keeps this step's alerts and comment apart from those of other steps.
    default: compaction-guard
  comment:
    description: When to comment on the pull request (on-loss, always or never).
    default: on-loss
  allow-plugins:
    description: Allow the repository's own compactors, and a live nli judge. This is not a sandbox.
    default: "false"
  working-directory:
    description: The folder to search, and the base of files and sarif-file.
    default: "."
  api-timeout:
    description: How many seconds each exchange with GitHub may take, retries included.
    default: "120"

outputs:
  passed:
    description: true if nothing blocks, else false.
  failures:
    description: The number of failed results. A result is one invariant under one strategy.
  critical-failures:
    description: The number of those that are critical and gated.
  sarif-file:
    description: The path of the SARIF file.
  sarif-id:
    description: The id of the upload, if one was made.
  comment-url:
    description: The address of the comment, if there is one.

runs:
  using: node24
  main: dist/action/index.js
