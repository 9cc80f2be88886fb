//! Calls glslang, Khronos's reference compiler, which turns GLSL into SPIR-V.
//!
//! This uses glslang's C interface directly. The `glslang` crate parses a preprocessed copy of the
//! text, which loses the columns of errors, and it lets `#include` read any file on the disk.

use std::{
    ffi::{CStr, CString, c_char},
    ptr,
    sync::Once,
};

use glslang_sys::*;

/// One error, as glslang words it.
#[derive(Debug, PartialEq)]
pub struct Complaint {
    /// The offset in the text at which glslang noticed the error. The linker's errors have none.
    pub offset: Option<usize>,
    /// The name or operator that the error is about, which may be empty.
    pub token: String,
    pub message: String,
}

/// Compiles a fragment shader, whose lines are numbered from the start of `text`. An error is a list
/// of at least one complaint.
pub fn compile(prelude: &str, text: &str) -> Result<Vec<u32>, Vec<Complaint>> {
    // A control character stands in for NUL, so that glslang refuses it at the same place.
    let code = format!("{prelude}#line 1 1\n{text}").replace('\0', "\u{1}");
    let code = CString::new(code).unwrap_or_default();
    run_glslang(&code).map_err(|log| {
        let errors = log.split("ERROR: ").skip(1);
        let mut complaints = Vec::from_iter(errors.map(|error| Complaint::read(error, text)));
        if complaints.is_empty() {
            complaints.push(Complaint::read(&log, text));
        }
        complaints
    })
}

fn run_glslang(code: &CStr) -> Result<Vec<u32>, String> {
    static START: Once = Once::new();
    let stage = glslang_stage_t::Fragment;
    let rules = glslang_messages_t::SPV_RULES | glslang_messages_t::VULKAN_RULES;
    // SAFETY: a resource is only numbers and booleans, for all of which zero is a value.
    let no_resources: glslang_resource_t = unsafe { std::mem::zeroed() };
    let resources =
        glslang_resource_t { max_draw_buffers: 1, limits: Default::default(), ..no_resources };
    let input = glslang_input_t {
        language: glslang_source_t::GLSL,
        stage,
        client: glslang_client_t::Vulkan,
        client_version: glslang_target_client_version_t::Vulkan1_0,
        target_language: glslang_target_language_t::SPIRV,
        target_language_version: glslang_target_language_version_t::SPIRV1_0,
        code: code.as_ptr(),
        default_version: 450,
        default_profile: glslang_profile_t::Core,
        force_default_version_and_profile: 0,
        forward_compatible: 0,
        messages: rules
            | glslang_messages_t::CASCADING_ERRORS
            | glslang_messages_t::SUPPRESS_WARNINGS
            | glslang_messages_t::DISPLAY_ERROR_COLUMN,
        resource: &resources,
        callbacks: glsl_include_callbacks_t {
            include_system: None,
            include_local: None,
            free_include_result: None,
        },
        callbacks_ctx: ptr::null_mut(),
    };
    // SAFETY: `input` and what it points to outlive the shader, which outlives the program. The
    // logs and the words are copied before their owners are deleted.
    unsafe {
        START.call_once(|| _ = glslang_initialize_process());
        let copied = |log: *const c_char| CStr::from_ptr(log).to_string_lossy().into_owned();
        let (shader, program) = (glslang_shader_create(&input), glslang_program_create());
        // The parser preprocesses as it goes, and refuses `#include`.
        glslang_shader_set_preprocessed_code(shader, code.as_ptr());
        glslang_program_add_shader(program, shader);
        let result = if glslang_shader_parse(shader, &input) == 0 {
            Err(copied(glslang_shader_get_info_log(shader)))
        } else if glslang_program_link(program, rules.0) == 0 {
            Err(copied(glslang_program_get_info_log(program)))
        } else {
            glslang_program_SPIRV_generate(program, stage);
            let mut words = vec![0; glslang_program_SPIRV_get_size(program)];
            glslang_program_SPIRV_get(program, words.as_mut_ptr());
            Ok(words)
        };
        glslang_program_delete(program);
        glslang_shader_delete(shader);
        result
    }
}

impl Complaint {
    /// Reads an error such as `1:12:7: 'speed' : undeclared identifier`.
    fn read(error: &str, text: &str) -> Self {
        let located = || {
            let (place, rest) = error.split_once(": '")?;
            let (token, message) = rest.lines().next()?.split_once("' :")?;
            let mut numbers =
                place.strip_prefix("1:")?.split(':').map(|it| it.parse::<usize>().ok());
            let (line, column) = (numbers.next()??, numbers.next()??);
            let mut lines = text.split_inclusive('\n');
            let start: usize = lines.by_ref().take(line.saturating_sub(1)).map(str::len).sum();
            let length = lines.next().map_or(0, |it| it.trim_end().len());
            let offset = text.floor_char_boundary(start + column.saturating_sub(1).min(length));
            Some(Self {
                offset: Some(offset),
                token: token.to_owned(),
                message: message.trim().to_owned(),
            })
        };
        located().unwrap_or_else(|| {
            // The linker names a function on the next line, as in `halve(f1;`.
            let mut lines = error.trim_start_matches("Linking fragment stage: ").lines();
            let message = lines.next().unwrap_or_default().trim().to_owned();
            let function = lines.next().and_then(|line| line.trim().split_once('('));
            Self { offset: None, token: function.map_or("", |it| it.0).to_owned(), message }
        })
    }
}
