//! What the operating system needs before anything else runs.

use std::env;

/// # Safety
/// No other thread may be running, since this changes the environment.
pub unsafe fn prepare_process() {
    // SAFETY: it takes no pointers. With no console to attach to it fails, and nothing is printed.
    #[cfg(windows)]
    unsafe {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
    // With no GPU in Vulkan, OpenGL is searched too, and Mesa warns of each driver that it rules out.
    if cfg!(target_os = "linux") && env::var_os("EGL_LOG_LEVEL").is_none() {
        // SAFETY: the caller's promise.
        unsafe { env::set_var("EGL_LOG_LEVEL", "fatal") };
    }
    // Mesa's device chooser looks for Wayland, whose library complains aloud if there is no
    // runtime folder. Without one there is no Wayland to find.
    let settings = ["XDG_RUNTIME_DIR", "MESA_VK_DEVICE_SELECT", "DRI_PRIME"];
    if cfg!(target_os = "linux") && settings.iter().all(|name| env::var_os(name).is_none()) {
        // SAFETY: the caller's promise.
        unsafe { env::set_var("NODEVICE_SELECT", "1") };
    }
}
