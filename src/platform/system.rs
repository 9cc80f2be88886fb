//! Starts and ends the process, and shows errors, in the way that each operating system needs.

use std::{
    env,
    ffi::c_int,
    io::{self, Write},
};

/// # Safety
/// No other thread may be running, since this changes the environment.
pub unsafe fn prepare_process() {
    #[cfg(windows)]
    super::windows::attach_console();
    // With no GPU in Vulkan, OpenGL is searched too, and Mesa warns of each driver that it rules out.
    if cfg!(target_os = "linux") && env::var_os("EGL_LOG_LEVEL").is_none() {
        // SAFETY: the caller promises that no other thread is running.
        unsafe { env::set_var("EGL_LOG_LEVEL", "fatal") };
    }
    // Mesa's device chooser looks for Wayland, whose library prints an error if there is no runtime
    // folder. Without that folder there is no Wayland to find, so the chooser is turned off.
    let settings = ["XDG_RUNTIME_DIR", "MESA_VK_DEVICE_SELECT", "DRI_PRIME"];
    if cfg!(target_os = "linux") && settings.iter().all(|name| env::var_os(name).is_none()) {
        // SAFETY: the caller promises that no other thread is running.
        unsafe { env::set_var("NODEVICE_SELECT", "1") };
    }
}

/// Shows why the program is ending, on standard error or, if Windows has none, in a message box.
pub fn show_error(message: &str) {
    #[cfg(windows)]
    if !super::windows::has_standard_error() {
        return super::windows::show_error_box(message);
    }
    // If standard error is closed, only the exit status can report the failure.
    let _ = writeln!(io::stderr(), "karakuri: {message}");
}

/// Ends the process without running the C libraries' exit handlers, which would tear a driver down
/// while another thread may still be compiling a shader in it.
pub fn end_process(status: u8) -> ! {
    unsafe extern "C" {
        safe fn _exit(status: c_int) -> !;
    }
    let _ = io::stdout().flush();
    #[cfg(windows)]
    super::windows::terminate(status);
    _exit(status.into())
}
