name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  UPDATE_URL: ${{ github.api_url }}/repos/${{ github.repository }}/releases/latest

jobs:
  # Programs need at least the C library that they were built with, so this is the oldest system that they run on.
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates git make zstd
      - uses: actions/checkout@v5
      # Go asks Git for the revision, and in a container the checkout belongs to another user.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: ./.github/actions/toolchain
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(cat internal/release/VERSION)"
      - run: make test UPDATE_URL=
      - run: make dist
      - run: make test-wine
      - uses: actions/upload-artifact@v4
        with:
          name: packages-linux-and-windows
          path: build/dist/slipway*

  macos:
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
      - run: make dist
      - name: Check that it is for both Apple silicon and Intel
        run: for program in build/bin/stage/Slipway.app/Contents/MacOS/*; do lipo "$program" -verify_arch arm64 x86_64; done
      - run: build/bin/stage/Slipway.app/Contents/MacOS/slipway import frontend/src/features/import/samples/en.md
      - uses: actions/upload-artifact@v4
        with:
          name: packages-macos
          path: build/dist/slipway*

  # It builds as the README says to, and then tries the installer from the Linux job.
  windows:
    needs: linux
    runs-on: windows-latest
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
      - run: npm ci && npm run build
        working-directory: frontend
      - run: go build -tags desktop,production,wv2runtime.browser -ldflags "-H windowsgui" -o build/bin/slipway-desktop.exe .
      - run: go build -o build/bin/slipway.exe ./cmd/slipway
      - uses: actions/download-artifact@v5
        with:
          name: packages-linux-and-windows
          path: build/dist
      - name: Install
        shell: pwsh
        run: exit (Start-Process (Get-Item build/dist/*-setup.exe).FullName /S -Wait -PassThru).ExitCode
      - name: Use the installed command line
        run: |
          slipway="$LOCALAPPDATA/Programs/Slipway/slipway.exe"
          "$slipway" import frontend/src/features/import/samples/zh.md
          "$slipway" backup copy.db
          "$slipway" restore copy.db
          "$slipway" list

  # "Check for updates" sees the release once someone publishes this draft.
  release:
    if: github.ref_type == 'tag'
    needs: [linux, macos, windows]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: packages-*
          merge-multiple: true
      - run: sha256sum slipway* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes slipway* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
