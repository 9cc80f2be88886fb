//! Direct3D's compiler, FXC, cannot assign to a part of a vector or matrix that a variable chooses,
//! as in `color[i] = x`. Each such assignment becomes a `switch` with a case for each part.

use naga::{
    Arena, Block, Expression, Function, Handle, Module, ScalarKind, Span, Statement, SwitchCase,
    SwitchValue, TypeInner,
    valid::{FunctionInfo, ModuleInfo},
};

use super::{faults, walk::each_statement};

/// Returns the shader as WGSL without such assignments, or `None` if it has none.
pub fn replaced(module: &Module, info: &ModuleInfo) -> Option<String> {
    let (mut changed, mut is_changed) = (module.clone(), false);
    for (handle, Function { body, expressions, .. }) in changed.functions.iter_mut() {
        let types = Types { module, info: &info[handle] };
        each_statement(body, &mut |statement| {
            let Statement::Store { pointer, value } = *statement else { return };
            let (variable, path) = types.path_to(pointer, expressions);
            if path.iter().any(|step| matches!(step, Step::Choice { .. })) {
                *statement = Statement::Block(store(variable, &path, value, expressions));
                is_changed = true;
            }
        });
    }
    let info = is_changed.then(|| faults::validate(&changed).ok())??;
    naga::back::wgsl::write_string(&changed, &info, naga::back::wgsl::WriterFlags::empty()).ok()
}

/// One step from a variable towards the part of it that is assigned.
#[derive(Clone, Copy)]
enum Step {
    Fixed(u32),
    /// An element of an array, which FXC can choose by itself.
    Element(Handle<Expression>),
    /// One of the `count` parts of a vector or a matrix.
    Choice {
        index: Handle<Expression>,
        is_signed: bool,
        count: u32,
    },
}

struct Types<'a> {
    module: &'a Module,
    info: &'a FunctionInfo,
}

impl Types<'_> {
    fn of(&self, expression: Handle<Expression>) -> &TypeInner {
        self.info[expression].ty.inner_with(&self.module.types)
    }

    /// Returns the variable that `pointer` points into, and the steps from there.
    fn path_to(
        &self,
        pointer: Handle<Expression>,
        expressions: &Arena<Expression>,
    ) -> (Handle<Expression>, Vec<Step>) {
        let (base, step) = match expressions[pointer] {
            Expression::AccessIndex { base, index } => (base, Step::Fixed(index)),
            Expression::Access { base, index } => {
                let is_signed = self.of(index).scalar_kind() == Some(ScalarKind::Sint);
                let choice = |count| Step::Choice { index, is_signed, count };
                (base, self.parts(self.of(base)).map_or(Step::Element(index), choice))
            }
            _ => return (pointer, Vec::new()),
        };
        let (variable, mut path) = self.path_to(base, expressions);
        path.push(step);
        (variable, path)
    }

    /// Counts the parts of a vector or a matrix, or of one that is pointed to.
    fn parts(&self, of_type: &TypeInner) -> Option<u32> {
        match *of_type {
            TypeInner::Pointer { base, .. } => self.parts(&self.module.types[base].inner),
            TypeInner::ValuePointer { size: Some(size), .. }
            | TypeInner::Vector { size, .. }
            | TypeInner::Matrix { columns: size, .. } => Some(size as u32),
            _ => None,
        }
    }
}

/// Writes the assignment of `value` to the part of `base` that `path` leads to.
fn store(
    base: Handle<Expression>,
    path: &[Step],
    value: Handle<Expression>,
    expressions: &mut Arena<Expression>,
) -> Block {
    let [step, rest @ ..] = path else {
        return vec![Statement::Store { pointer: base, value }].into();
    };
    let mut through = |part| {
        let first = expressions.len();
        let part = expressions.append(part, Span::UNDEFINED);
        let mut block = Block::from(vec![Statement::Emit(expressions.range_from(first))]);
        block.extend_block(store(part, rest, value, expressions));
        block
    };
    match *step {
        Step::Fixed(index) => through(Expression::AccessIndex { base, index }),
        Step::Element(index) => through(Expression::Access { base, index }),
        Step::Choice { index: selector, is_signed, count } => {
            let cases = (0..count).map(|index| SwitchCase {
                value: match index {
                    _ if index == count - 1 => SwitchValue::Default,
                    _ if is_signed => SwitchValue::I32(index.cast_signed()),
                    _ => SwitchValue::U32(index),
                },
                body: through(Expression::AccessIndex { base, index }),
                fall_through: false,
            });
            vec![Statement::Switch { selector, cases: cases.collect() }].into()
        }
    }
}
