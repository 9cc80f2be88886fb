//! What a program with no console of its own needs on Windows.

use std::{io, os::windows::io::AsRawHandle, ptr};

use windows_sys::{
    Win32::{
        Storage::FileSystem::{FILE_TYPE_DISK, FILE_TYPE_PIPE, GetFileType},
        System::Console::{
            ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
            STD_OUTPUT_HANDLE, SetStdHandle,
        },
        System::Threading::{GetCurrentProcess, TerminateProcess},
        UI::WindowsAndMessaging::{MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW},
    },
    core::w,
};

// On a laptop with two GPUs, the drivers give the fast one to a program that exports these.
// `assets/package/windows/exports.def` exports them.
#[used]
#[unsafe(export_name = "NvOptimusEnablement")]
static PREFERS_NVIDIA: u32 = 1;
#[used]
#[unsafe(export_name = "AmdPowerXpressRequestHighPerformance")]
static PREFERS_AMD: u32 = 1;

/// Borrows the console that the program was started from, if there is one.
pub fn attach_console() {
    // SAFETY: the handles are the process's own, and none is closed.
    unsafe {
        let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
        let before = streams.map(|stream| (stream, GetStdHandle(stream)));
        let redirected = before.map(|it| {
            Some(it).filter(|it| matches!(GetFileType(it.1), FILE_TYPE_DISK | FILE_TYPE_PIPE))
        });
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Attaching can point all three at the console, which would undo a `>` or a `|`.
        for (stream, handle) in redirected.into_iter().flatten() {
            SetStdHandle(stream, handle);
        }
    }
}

/// Whether the process has a standard error stream. It has none when started by a double click.
pub fn has_standard_error() -> bool {
    !io::stderr().as_raw_handle().is_null()
}

pub fn show_error_box(message: &str) {
    let text = format!("Karakuri stopped: {message}\0");
    let text = Vec::from_iter(text.encode_utf16());
    let style = MB_ICONERROR | MB_SETFOREGROUND;
    // SAFETY: both strings end in a zero, and outlive the call.
    unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), w!("Karakuri"), style) };
}

/// Ends the process at once. Even `_exit` would unload libraries that threads are still using.
pub fn terminate(status: u8) {
    // SAFETY: the handle is this process's own.
    unsafe { TerminateProcess(GetCurrentProcess(), status.into()) };
}
