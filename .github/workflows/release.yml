# A tag such as v0.2.0 builds the game for each system and attaches the archives to a draft release.
# Started by hand, it only builds.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, program: Office Town.exe }
          - { os: macos-latest, program: Office Town.app/Contents/MacOS/Office Town }
          - { os: macos-15-intel, program: Office Town.app/Contents/MacOS/Office Town }
          # A Linux build runs on systems as new as the one that made it, or newer.
          - { os: ubuntu-22.04, program: Office Town }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: "3.11"
      - name: The tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(uv version --short)"
      - name: Build
        run: uv run --locked --group build python -m tools.build
      - name: Unpack it and play a day
        env:
          PROGRAM: ${{ matrix.program }}
        run: |
          uv run python -c "import shutil, sys; shutil.unpack_archive(sys.argv[1], 'unpacked')" dist/OfficeTown-*
          "unpacked/Office Town/$PROGRAM" simulate --days 1 --seed 1 --save day.town
          test -s day.town
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/OfficeTown-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Make a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" OfficeTown-* --draft --verify-tag --title "Office Town $GITHUB_REF_NAME"
