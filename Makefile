# Each target does its own set-up. Off Debian and its kin, `cargo run --profile play` is enough.

BUILD_PACKAGES := build-essential pkg-config libasound2-dev libudev-dev
RUN_PACKAGES := $(BUILD_PACKAGES) libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libvulkan1 \
	mesa-vulkan-drivers libegl1 libgl1-mesa-dri fonts-mplus
TEST_PACKAGES := $(RUN_PACKAGES) xvfb openbox xdotool wmctrl x11-utils imagemagick weston procps libfaketime \
	sway wl-clipboard xserver-xorg-core xserver-xorg-video-dummy x11-xserver-utils dbus-daemon

export PATH := $(PATH):$(HOME)/.cargo/bin
NEED := @.ci/need

.PHONY: run test bench package pictures

run:
	$(NEED) $(RUN_PACKAGES)
	cargo run --profile play --locked -- $(ARGS)

test:
	$(NEED) $(TEST_PACKAGES) shellcheck lua-check
	cargo fmt --check
	cargo clippy --locked --all-targets -- -D warnings
	shellcheck .ci/* $(wildcard assets/*/*.sh docs/*/*.sh)
	.ci/check-lua
	cargo test --locked

bench:
	$(NEED) $(RUN_PACKAGES) xvfb xauth x11-utils love gnome-klotski $(if $(shell command -v npm),,npm)
	cargo run --release --locked -- bench --fifteen
	xvfb-run -a -s '-screen 0 1440x900x24' cargo bench --locked --bench peers

package:
	$(NEED) $(RUN_PACKAGES) dpkg-dev librsvg2-bin
	cargo build --release --locked
	assets/package/build.sh

pictures:
	$(NEED) $(RUN_PACKAGES) imagemagick
	cargo build --release --locked
	docs/pictures/make.sh target/release/karakuri
