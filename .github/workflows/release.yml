# On a tag, builds all that scripts/release does, for every platform, and keeps it as the run's
# artifact `dist`. It publishes nothing.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, parts: programs image packages }
          - { runner: ubuntu-24.04-arm, parts: programs image }
          - { runner: macos-15-intel, parts: programs }
          - { runner: macos-15, parts: programs }
          - { runner: windows-2025, parts: programs }
          - { runner: windows-11-arm, parts: programs }
    runs-on: ${{ matrix.runner }}
    steps:
      # The app's bytes, and so its version, must not depend on a platform's line ends. Each crate's LICENSE is a link.
      - run: git config --global core.autocrlf false && git config --global core.symlinks true
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - name: The tag names the version
        run: test "v$(cargo pkgid --package dominoes | sed 's/.*[#@]//')" = "$GITHUB_REF_NAME"
      - run: scripts/release ${{ matrix.parts }}
      - uses: actions/upload-artifact@v4
        with:
          name: part-${{ matrix.runner }}
          path: dist
          if-no-files-found: error

  gather:
    needs: build
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v5
        with:
          pattern: part-*
          path: dist
          merge-multiple: true
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: scripts/release checksums
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist
          if-no-files-found: error
