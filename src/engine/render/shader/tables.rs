//! Moves a shader's large constant arrays into buffers. Left in the code, each is copied for
//! every pixel, and a driver can take minutes to compile that.

use std::ops::Range;

use naga::{Expression, Handle, Literal, TypeInner, common::wgsl::TypeContext};

use super::faults;

/// An array with fewer commas than this compiles quickly as it is.
const FEWEST_COMMAS: usize = 128;
pub const MOST_TABLES: usize = 4;
/// Tables share the bind group of the pack's textures, and are numbered well past them.
pub const FIRST_TABLE_BINDING: u32 = 900;

pub struct Lifted {
    /// The shader without its arrays, with everything else at the offset where it was.
    pub text: String,
    pub module: naga::Module,
    pub info: naga::valid::ModuleInfo,
    pub tables: Vec<Vec<u32>>,
}

/// Returns `None` if there is nothing to move, or if the shader needs the arrays to be constants.
pub fn lift(text: &str) -> Option<Lifted> {
    let found = Vec::from_iter(declarations(text).take(MOST_TABLES));
    found.first()?;
    let mut rest = text.to_owned();
    for (whole, _) in found.iter().rev() {
        rest.replace_range(whole.clone(), &" ".repeat(whole.len()));
    }
    // As variables, the arrays get concrete types, and naga works their values out.
    let variables =
        String::from_iter(found.iter().map(|(_, named)| format!("var<private> {named}\n")));
    let evaluated = faults::parse_wgsl(&format!("{variables}{rest}")).ok()?;
    let mut tables = Vec::new();
    for (binding, (_, named)) in (FIRST_TABLE_BINDING..).zip(&found) {
        let name = named.split([':', '=']).next()?.trim();
        let mut globals = evaluated.global_variables.iter().map(|(_, global)| global);
        let global = globals.find(|global| global.name.as_deref() == Some(name))?;
        let of_type = evaluated.to_ctx().type_to_string(global.ty);
        rest += &format!("@group(1) @binding({binding}) var<storage> {name}: {of_type};\n");
        tables.push(Vec::new());
        append(tables.last_mut()?, global.init?, &evaluated)?;
    }
    let module = faults::parse_wgsl(&rest).ok()?;
    let info = faults::validate(&module).ok()?;
    Some(Lifted { text: rest, module, info, tables })
}

/// Finds each long `const NAME = array…;`, and returns its range and its text from the name on.
fn declarations(text: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    let mut end = 0;
    text.split_inclusive(';').filter_map(move |statement| {
        end += statement.len();
        let (head, value) =
            statement.split_at(statement.find("= array").or(statement.find("=array"))?);
        let keywords = ["const ", "let ", "var ", "var<private> "].into_iter();
        let (at, keyword) =
            keywords.filter_map(|keyword| Some((head.rfind(keyword)?, keyword))).max()?;
        let whole = end - statement.len() + at..end;
        (value.matches(',').count() >= FEWEST_COMMAS)
            .then(|| (whole, &statement[at + keyword.len()..]))
    })
}

/// Lays out arrays of numbers, vectors and structs as a buffer has them.
fn append(words: &mut Vec<u32>, value: Handle<Expression>, module: &naga::Module) -> Option<()> {
    match &module.global_expressions[value] {
        Expression::Literal(Literal::F32(number)) => words.push(number.to_bits()),
        Expression::Literal(Literal::I32(number)) => words.push(number.cast_unsigned()),
        Expression::Literal(Literal::U32(number)) => words.push(*number),
        Expression::Constant(constant) => append(words, module.constants[*constant].init, module)?,
        Expression::Splat { size, value } => {
            (0..*size as u8).try_for_each(|_| append(words, *value, module))?
        }
        Expression::Compose { ty, components } => {
            let (start, of_type) = (words.len(), &module.types[*ty].inner);
            for (index, &component) in components.iter().enumerate() {
                let end = match of_type {
                    TypeInner::Array { stride, .. } => (index as u32 + 1) * stride,
                    TypeInner::Struct { members, span } => {
                        members.get(index + 1).map_or(*span, |next| next.offset)
                    }
                    TypeInner::Vector { .. } => 0,
                    _ => return None,
                };
                append(words, component, module)?;
                words.resize(words.len().max(start + end as usize / 4), 0);
            }
        }
        _ => return None,
    }
    Some(())
}
