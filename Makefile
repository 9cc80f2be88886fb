# Each target does its own set-up. Off Debian and its kin, `cargo run --release` is enough.

BUILD_PACKAGES := build-essential pkg-config libasound2-dev libudev-dev
RUN_PACKAGES := $(BUILD_PACKAGES) libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libvulkan1 \
	mesa-vulkan-drivers libegl1 libgl1-mesa-dri fonts-mplus
TEST_PACKAGES := $(RUN_PACKAGES) xvfb openbox xdotool wmctrl x11-utils imagemagick weston procps

export PATH := $(PATH):$(HOME)/.cargo/bin
NEED := @.ci/need

.PHONY: run test

run:
	$(NEED) $(RUN_PACKAGES)
	cargo run --release --locked -- $(ARGS)

test:
	$(NEED) $(TEST_PACKAGES) shellcheck
	cargo fmt --check
	cargo clippy --locked --all-targets -- -D warnings
	shellcheck .ci/run .ci/need $(wildcard assets/*/*.sh benches/*.sh)
	cargo test --locked
