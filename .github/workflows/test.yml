name: test

on: [push, pull_request]

permissions:
  contents: read

env:
  CARGO_TERM_COLOR: always
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  # In Debian, whose Mesa drew the reference pictures.
  linux:
    name: make ${{ matrix.target }}
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        target: [test, test-soak, test-desktop, test-windows, check-macos, package]
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: make ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: packages-from-${{ matrix.target }}
          path: target/package
          if-no-files-found: ignore

  # The tests measure text in the themes' fonts, which only Debian packages.
  font:
    runs-on: ubuntu-latest
    container: debian:bookworm
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends fonts-mplus
      - uses: actions/upload-artifact@v4
        with:
          name: font
          path: /usr/share/fonts/opentype/mplus/Mplus[12]*.otf

  # Tests that need X11, Wayland or Linux's tools are left out here.
  native:
    name: cargo test on ${{ matrix.os }}
    needs: font
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy
      - uses: actions/download-artifact@v4
        with:
          name: font
          path: target/debug/fonts
      - name: Put the font beside the unit tests, as it is beside the program
        run: mkdir target/debug/deps && cp -R target/debug/fonts target/debug/deps
      - run: cargo clippy --locked --all-targets --all-features -- -D warnings
      - run: cargo test --locked --no-fail-fast
      - if: runner.os == 'macOS'
        run: brew install librsvg && make package-macos PROFILE=dev FONT_DIR=target/debug/fonts
