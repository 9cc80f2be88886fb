//! A Vulkan driver that fails in a chosen way. `tests/mocks/failing_vulkan.rs` lists the faults.

use std::{path::PathBuf, process::Command};

use tempfile::TempDir;

pub struct FailingDriver {
    folder: TempDir,
    pub fault: &'static str,
}

impl FailingDriver {
    pub fn with(fault: &'static str) -> Self {
        let folder = TempDir::new().unwrap();
        let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/mocks/failing_vulkan.rs");
        let mut compile = Command::new("rustc");
        compile.args(["--edition=2024", "--crate-type=cdylib", source, "-o"]);
        assert!(compile.arg(folder.path().join("libvulkan.so.1")).status().unwrap().success());
        Self { folder, fault }
    }

    /// Returns the path of the file through which some faults are steered or observed.
    pub fn file(&self) -> PathBuf {
        self.folder.path().join("fault")
    }

    /// Makes the command use this driver for Vulkan. OpenGL is left working.
    pub fn under(&self, mut command: Command) -> Command {
        command.env("LD_LIBRARY_PATH", self.folder.path()).env_remove("WGPU_BACKEND");
        command.env("FAULT", self.fault).env("FAULT_FILE", self.file());
        // A GPU in OpenGL would be preferred to software in Vulkan.
        command.env("LIBGL_ALWAYS_SOFTWARE", "1");
        command
    }
}
