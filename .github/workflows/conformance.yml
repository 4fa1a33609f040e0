name: Conformance
on:
  schedule:
    - cron: "23 5 * * 1"
  workflow_dispatch:
permissions:
  contents: read
jobs:
  latest:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        agent:
          [
            claude-code,
            cline,
            codex,
            copilot-cli,
            gemini-cli,
            hermes,
            openclaw,
            opencode,
            opencode-2,
          ]
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      # No cache: this job runs packages that nobody has reviewed, and other workflows must not inherit them.
      - uses: actions/setup-node@53b83947a5a98c8d113130e565377fae1a50d02f # v6.3.0
        with:
          node-version: 24
          package-manager-cache: false
      - name: Allow the network namespace that isolates the agent
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Install ripgrep, which OpenCode would otherwise download
        if: startsWith(matrix.agent, 'opencode')
        run: sudo apt-get update && sudo apt-get install -y ripgrep
      - run: npm ci
      - run: npm run conformance -- "$AGENT" --latest
        env:
          AGENT: ${{ matrix.agent }}
