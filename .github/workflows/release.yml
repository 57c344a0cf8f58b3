name: Release

# Started by hand, it builds the packages and publishes nothing.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - if: github.ref_type == 'tag'
        run: scripts/release check "$GITHUB_REF_NAME"

  linux:
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    container:
      image: rust:1.95-bookworm
      options: --init --shm-size 2g
    env:
      DEBFULLNAME: ${{ github.repository_owner }}
      DEBEMAIL: ${{ github.repository_owner }}@users.noreply.github.com
      SUREFOOT_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
      SUREFOOT_DEBIAN_MIRROR: ${{ vars.SUREFOOT_DEBIAN_MIRROR }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: scripts/package-linux
      - run: scripts/play-linux surefoot-*.tar.gz
      - run: scripts/package
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: |
            surefoot-*.tar.gz
            surefoot_*.deb
          if-no-files-found: error

  # Linux builds these, with the toolchain that is tested under Wine.
  windows:
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: scripts/package-windows
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: |
            surefoot-*.zip
            surefoot-*-setup.exe
          if-no-files-found: error

  macos:
    needs: check
    runs-on: macos-latest
    timeout-minutes: 150
    env:
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: scripts/package-macos
        # All of these are optional.
        env:
          APPLE_SIGNING_IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
      - uses: actions/upload-artifact@v6
        with:
          name: macos
          path: surefoot-*.dmg
          if-no-files-found: error

  # Only this job may write, and it builds nothing.
  publish:
    if: github.event_name == 'push'
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          path: packages
          merge-multiple: true
      - run: scripts/release publish "$GITHUB_REF_NAME" packages
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
