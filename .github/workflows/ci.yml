name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - uses: ./.github/actions/setup-maven
      - uses: mamba-org/setup-micromamba@v3
        if: runner.os == 'Linux'
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - name: Test, format check, lint and jars
        shell: bash
        run: bash .ci/run

  # The checker runs on each system, and the two solutions also on JDK 8, the oldest that BOJ has.
  smoke:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - uses: ./.github/actions/setup-maven
      - run: mvn -B -ntp package -DskipTests
      - name: Check each solution
        run: |
          for id in 11559 16928; do
            java -jar src/judge/target/judge.jar "$id" "src/boj$id/main/Main.java"
          done
      - uses: actions/setup-python@v7
        with:
          python-version: '3.x'
      - name: Check Python, C++ and a failing command, under Korean names
        run: |
          judge() { java -jar src/judge/target/judge.jar 16928 "$@" --random 200; }
          mkdir -p 'target/내 풀이'
          for ending in py cpp; do
            cp "src/testkit/benchmark/16928.$ending" "target/내 풀이/뱀과 사다리.$ending"
            judge "target/내 풀이/뱀과 사다리.$ending"
          done
          echo 'print(2); exit(4)' > target/exits.py
          status=0
          judge --run 'python target/exits.py' > target/report || status=$?
          test "$status" = 1
          grep 'It exited with status 4' target/report
      - uses: actions/setup-java@v6
        with:
          distribution: zulu # Temurin has no JDK 8 for Apple silicon.
          java-version: 8
      - name: Run each solution on JDK 8
        run: |
          for id in 11559 16928; do
            mkdir -p "target/$id"
            javac -d "target/$id" "src/boj$id/main/Main.java"
            java -cp "target/$id" Main < "testdata/$id/sample-1.in" | grep '^3'
          done
