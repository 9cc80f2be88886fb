//! What browsers accept and glslang does not. A macro makes room for each of these, once glslang has
//! complained of it.

use super::compiler::Complaint;

#[derive(PartialEq)]
pub enum Allowance {
    /// Shadertoy never sets a shader's own uniforms, so they become variables that hold zero.
    OwnUniforms,
    /// glslang cannot work out `inverse` and a few others in advance, so constants become variables.
    ComputedConstants,
    /// `mainImage` is a macro that holds the shader. Otherwise such a macro only renames a function.
    MacroAsMain,
    /// The shader defines a function, such as `min3` or `fma`, that only later GLSL has built in.
    OwnFunction(String),
}

impl Allowance {
    pub fn needed_for(complaint: &Complaint, own: &str) -> Option<Self> {
        if complaint.is_about_uniform() {
            Some(Self::OwnUniforms)
        } else if complaint.message.starts_with("global const initializers") {
            Some(Self::ComputedConstants)
        } else if complaint.message.starts_with("overloaded functions must have the same") {
            let (head, _) = own.get(..complaint.offset?)?.rsplit_once('(')?;
            Some(Self::OwnFunction(head.split_whitespace().last()?.to_owned()))
        } else {
            let is_in_call = complaint.offset.is_some_and(|offset| offset >= own.len());
            (is_in_call && complaint.token == "mainImage").then_some(Self::MacroAsMain)
        }
    }

    pub fn definition(&self) -> String {
        match self {
            Self::OwnUniforms => "#define uniform\n".to_owned(),
            Self::ComputedConstants => "#define const\n".to_owned(),
            Self::MacroAsMain => "#define KARAKURI_MACRO_AS_MAIN\n".to_owned(),
            Self::OwnFunction(name) => format!("#define {name} karakuri_own_{name}\n"),
        }
    }
}
