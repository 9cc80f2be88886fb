# On Debian and its kin, each target installs what it needs.
# docs/reference/installing.md covers other systems.

BUILD_PACKAGES := build-essential pkg-config libasound2-dev libudev-dev
RUN_PACKAGES := $(BUILD_PACKAGES) libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libvulkan1 \
	mesa-vulkan-drivers libegl1 libgl1-mesa-dri fonts-mplus fonts-noto-cjk
TEST_PACKAGES := $(RUN_PACKAGES) xvfb openbox xdotool wmctrl x11-utils imagemagick weston procps libfaketime \
	sway wl-clipboard xserver-xorg-core xserver-xorg-video-dummy x11-xserver-utils dbus-daemon \
	at-spi2-core openssl
WINDOWS_PACKAGES := build-essential g++-mingw-w64-x86-64-posix librsvg2-bin icoutils zip fonts-mplus \
	unzip wine wine64 xvfb xauth libvulkan1 mesa-vulkan-drivers imagemagick

# The profile that packages are built with.
export PROFILE ?= release

export PATH := $(PATH):$(HOME)/.cargo/bin
NEED := @.ci/need

.PHONY: run test test-soak test-desktop test-windows check-macos bench package package-windows \
	package-macos pictures tools

run:
	$(NEED) $(RUN_PACKAGES)
	cargo run --locked -- $(ARGS)

test:
	$(NEED) $(TEST_PACKAGES) shellcheck lua-check
	cargo fmt --check
	cargo clippy --locked --all-targets --all-features -- -D warnings
	shellcheck .ci/* $(wildcard assets/*/*.sh docs/*/*.sh)
	.ci/check-lua
	.ci/test

# Long runs, and tests that read the wall clock. They need a machine with nothing else to do.
test-soak:
	$(NEED) $(TEST_PACKAGES)
	cargo test --locked --tests soak:: -- --ignored --test-threads 1

# With a real input method, sound server and Vulkan's validation layers.
test-desktop:
	$(NEED) $(TEST_PACKAGES) fcitx5 fcitx5-mozc pulseaudio pulseaudio-utils libasound2-plugins \
		vulkan-validationlayers
	cargo test --locked --test e2e services:: -- --include-ignored

# The zip, and every shader through Direct3D's compiler, under Wine.
test-windows: package-windows
	$(NEED) $(TEST_PACKAGES) python3-pip
	cargo test --locked --tests -- wine:: fxc:: --ignored --test-threads 1

# A type check for macOS, which needs no Mac.
check-macos:
	$(NEED) build-essential
	.ci/check-macos

# Lists the generators and surveys, or runs the one that ARGS names.
tools:
	$(NEED) $(BUILD_PACKAGES) vorbis-tools
	cargo run --locked --features tools -- tools $(or $(ARGS),--help)

bench:
	$(NEED) $(RUN_PACKAGES) xvfb xauth x11-utils love gnome-klotski $(if $(shell command -v npm),,npm)
	cargo run --release --locked -- bench --fifteen --edits
	xvfb-run -a -s '-screen 0 1440x900x24' cargo bench --locked --bench peers

package:
	$(NEED) $(RUN_PACKAGES) dpkg-dev librsvg2-bin imagemagick
	cargo build --profile $(PROFILE) --locked
	KARAKURI_BINARY=target/$(PROFILE:dev=debug)/karakuri assets/package/build.sh

package-windows:
	$(NEED) $(WINDOWS_PACKAGES)
	assets/package/windows.sh

# On a Mac.
package-macos:
	cargo build --profile $(PROFILE) --locked
	KARAKURI_BINARY=target/$(PROFILE:dev=debug)/karakuri assets/package/macos.sh

pictures:
	$(NEED) $(RUN_PACKAGES) imagemagick sqlite3
	cargo build --release --locked
	docs/pictures/make.sh target/release/karakuri
