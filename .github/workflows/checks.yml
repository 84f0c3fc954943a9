name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v4
      # On any other version, .ci/run tests the command and the library on Node 24 as well.
      - if: matrix.node != 24
        uses: actions/setup-node@v4
        with:
          node-version: 24
      - if: matrix.node != 24
        run: echo "MAZEWRIGHT_NODE_24=$(command -v node)" >> "$GITHUB_ENV"
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: .ci/run
