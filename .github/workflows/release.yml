name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: write

jobs:
  # Someone who writes Python has no Maven, so a release carries the built checker.
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: 25
      - uses: ./.github/actions/setup-maven
      - uses: mamba-org/setup-micromamba@v3
        if: runner.os == 'Linux'
      - run: bash .ci/run
      - name: Attach judge.jar
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" src/judge/target/judge.jar --clobber
