name: Release
on:
  push:
    tags: ["v*.*.*"]
permissions:
  contents: write
jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    env:
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-node@53b83947a5a98c8d113130e565377fae1a50d02f # v6.3.0
        with:
          node-version: 24
      - name: Check that the tag is the package's version
        run: test "$TAG" = "v$(node -p 'require("./package.json").version')"
      - run: .ci/run
        env:
          # The schemas are fetched into this folder, and the run fails without them.
          TEST_SCHEMAS: ${{ runner.temp }}/schemas
      - run: npm pack
      - run: npm run vsix
      - name: Publish the tarball and the extension, and move the major tag
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release create "$TAG" compaction-guard-*.tgz compaction-guard-*.vsix --generate-notes --verify-tag
          gh auth setup-git
          git push --force origin "HEAD:refs/tags/${TAG%%.*}"
