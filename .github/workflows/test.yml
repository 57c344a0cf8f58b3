name: Test

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

env:
  CARGO_INCREMENTAL: 0

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    # The tests are written for Debian 12's packages, and Ubuntu's differ.
    container:
      image: rust:1.95-bookworm
      # The tests need ended processes to be reaped, and shared memory for their screens.
      options: --init --shm-size 2g
    env:
      # The test of the .deb needs a packager, and Git will not read a checkout of another owner.
      DEBFULLNAME: ${{ github.repository_owner }}
      DEBEMAIL: ${{ github.repository_owner }}@users.noreply.github.com
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: scripts/test

  others:
    name: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install 1.95 --profile minimal --no-self-update
      - run: cargo +1.95 test --locked --workspace --no-fail-fast
