//! Stands in for wgpu's Direct3D 12 backend, as far as calling FXC in the same way. It compiles
//! each file of the current folder, which is named `NAME.ENTRY.PROFILE`, such as `3.main.ps_5_1`.
//! It prints a line for each, and FXC's own words for any that fails.

use std::{
    ffi::{CString, c_char, c_void},
    fs,
    process::ExitCode,
    ptr::{null, null_mut},
    slice,
};

const ENABLE_STRICTNESS: u32 = 1 << 11;

/// An `ID3DBlob`, which begins with a pointer to its methods.
type Blob = *mut *const BlobMethods;

#[repr(C)]
struct BlobMethods {
    _of_every_object: [*const c_void; 3],
    bytes: unsafe extern "system" fn(Blob) -> *const u8,
    length: unsafe extern "system" fn(Blob) -> usize,
}

#[link(name = "d3dcompiler_47", kind = "raw-dylib")]
unsafe extern "system" {
    fn D3DCompile(
        source: *const u8,
        length: usize,
        name: *const c_char,
        defines: *const c_void,
        includes: *const c_void,
        entry: *const c_char,
        profile: *const c_char,
        flags: u32,
        effect_flags: u32,
        code: *mut Blob,
        errors: *mut Blob,
    ) -> i32;
}

fn compile(file: &str) -> Result<(), String> {
    let source = fs::read(file).map_err(|error| error.to_string())?;
    let parts: Vec<_> = file.split('.').flat_map(CString::new).collect();
    let [name, entry, profile] = &parts[..] else { return Err("it is misnamed".into()) };
    let (mut code, mut errors) = (null_mut(), null_mut());
    // SAFETY: every pointer outlives the call, and a blob is read only if FXC has given one.
    unsafe {
        let status = D3DCompile(
            source.as_ptr(),
            source.len(),
            name.as_ptr(),
            null(),
            null(),
            entry.as_ptr(),
            profile.as_ptr(),
            ENABLE_STRICTNESS,
            0,
            &mut code,
            &mut errors,
        );
        match status {
            0.. => Ok(()),
            _ if errors.is_null() => Err(format!("error {status:#x}")),
            _ => {
                let methods = &**errors;
                let text = slice::from_raw_parts((methods.bytes)(errors), (methods.length)(errors));
                Err(String::from_utf8_lossy(text).into_owned())
            }
        }
    }
}

fn main() -> ExitCode {
    let mut status = ExitCode::SUCCESS;
    for file in fs::read_dir(".").expect("the folder can be read").flatten() {
        let file = file.file_name().to_string_lossy().into_owned();
        match compile(&file) {
            Ok(()) => println!("compiled {file}"),
            Err(cause) => {
                println!("refused {file}: {cause}");
                status = ExitCode::FAILURE;
            }
        }
    }
    status
}
