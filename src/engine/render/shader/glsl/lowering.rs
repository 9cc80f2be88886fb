//! Turns glslang's SPIR-V into WGSL, and replaces on the way what WGSL cannot say.

use naga::{
    AddressSpace, Arena, BinaryOperator, Block, Expression, Function, GlobalVariable, Handle,
    Literal, LocalVariable, Module, Scalar, Span, Statement, SwitchCase, SwitchValue, Type,
    TypeInner,
    compact::KeepUnused,
    valid::{Capabilities, ValidationFlags, Validator},
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    super::{
        faults::{OWN_BINDING, innermost_cause},
        walk::each_statement,
    },
    spirv,
};

const NOWHERE: Span = Span::UNDEFINED;
/// An array of fewer bytes than this compiles quickly wherever it is.
const SMALLEST_TABLE: u32 = 512;

pub fn to_wgsl(words: &[u32]) -> Result<String, String> {
    let untranslatable = |error: &dyn std::error::Error| {
        format!("the shader uses something that cannot be translated: {}", innermost_cause(error))
    };
    let options =
        naga::front::spv::Options { adjust_coordinate_space: false, ..Default::default() };
    let mut module = naga::front::spv::Frontend::new(spirv::adapted(words).into_iter(), &options)
        .parse()
        .map_err(|error| untranslatable(&error))?;
    if has_own_connections(&module) {
        return Err(OWN_BINDING.to_owned());
    }

    let integer = Type { name: None, inner: TypeInner::Scalar(Scalar::I32) };
    let integer = module.types.insert(integer, NOWHERE);
    for (_, function) in module.functions.iter_mut() {
        // glslang's name for a function is followed by its parameters, as in `halve(f1;`.
        if let Some(name) = &mut function.name {
            name.truncate(name.find('(').unwrap_or(name.len()));
        }
        return_on_every_path(function);
        each_statement(&mut function.body, &mut restore_default);
        separate_cases(function, integer);
        each_statement(&mut function.body, &mut flatten_loop);
    }
    hoist_constant_arrays(&mut module);
    module.entry_points.iter_mut().for_each(|entry| entry.name = "karakuri_fragment".to_owned());

    let validate = |module: &Module| {
        let info = Validator::new(ValidationFlags::empty(), Capabilities::all()).validate(module);
        info.map_err(|error| untranslatable(error.as_inner()))
    };
    validate(&module)?;
    naga::compact::compact(&mut module, KeepUnused::No);
    forget_unread_inputs(&mut module);
    naga::compact::compact(&mut module, KeepUnused::No);
    let flags = naga::back::wgsl::WriterFlags::empty();
    naga::back::wgsl::write_string(&module, &validate(&module)?, flags)
        .map_err(|error| untranslatable(&error))
}

/// Whether the shader has a binding, an input or an output that the engine would not connect.
fn has_own_connections(module: &Module) -> bool {
    let is_ours = |name: &Option<String>| {
        let name = name.as_deref().unwrap_or_default();
        name.starts_with("karakuri_") || ["frame", "palette", "params"].contains(&name)
    };
    let is_plain = |entry: &Function| {
        let is_one_color = entry.result.as_ref().is_some_and(|it| it.binding.is_some());
        is_one_color && entry.arguments.iter().all(|it| is_ours(&it.name))
    };
    let mut globals = module.global_variables.iter().map(|(_, global)| global);
    globals.any(|it| it.space != AddressSpace::Private && !is_ours(&it.name))
        || !module.entry_points.iter().all(|entry| is_plain(&entry.function))
}

/// GLSL lets a function end without a `return`. It then gives zero.
fn return_on_every_path(function: &mut Function) {
    if let Some(result) = &function.result
        && !matches!(function.body.last(), Some(Statement::Return { value: Some(_) }))
    {
        let zero = function.expressions.append(Expression::ZeroValue(result.ty), NOWHERE);
        function.body.push(Statement::Return { value: Some(zero) }, NOWHERE);
    }
}

/// naga reads a loop as `if test { body; continue; } else { break; }`, and Direct3D's compiler fails
/// on some nests of those. This gives it the usual form, `if test {} else { break; } body`.
fn flatten_loop(statement: &mut Statement) {
    let Statement::Loop { body, .. } = statement else { return };
    if let Some(Statement::If { accept, reject, .. }) = body.last_mut()
        && matches!(reject[..], [Statement::Break])
    {
        let rest = std::mem::take(accept);
        body.extend_block(rest);
    }
    if matches!(body.last(), Some(Statement::Continue)) {
        body.cull(body.len() - 1..);
    }
}

/// Puts `default` back where it was written. See `spirv::DEFAULT_CASE`.
fn restore_default(statement: &mut Statement) {
    let Statement::Switch { cases, .. } = statement else { return };
    let marked = cases.iter().position(|it| it.value == SwitchValue::I32(spirv::DEFAULT_CASE));
    if let Some(marked) = marked {
        cases.pop();
        cases[marked].value = SwitchValue::Default;
        cases.iter_mut().rev().take(1).for_each(|last| last.fall_through = false);
    }
}

/// In WGSL no case runs on into the next. Such a `switch` becomes two: the first notes which case
/// is chosen, and the second runs every case from that one on, until one of them breaks.
fn separate_cases(function: &mut Function, integer: Handle<Type>) {
    let Function { body, expressions, local_variables, .. } = function;
    each_statement(body, &mut |statement| {
        let Statement::Switch { selector, cases } = statement else { return };
        if !cases.iter().any(|case| case.fall_through && !case.body.is_empty()) {
            return;
        }
        let chosen = LocalVariable { name: None, ty: integer, init: None };
        let chosen = Expression::LocalVariable(local_variables.append(chosen, NOWHERE));
        let pointer = expressions.append(chosen, NOWHERE);
        let (mut choices, mut steps) = (Vec::new(), Vec::new());
        for (index, SwitchCase { value, mut body, fall_through }) in (0..).zip(cases.drain(..)) {
            let right = expressions.append(Expression::Literal(Literal::I32(index)), NOWHERE);
            let note = vec![Statement::Store { pointer, value: right }];
            choices.push(SwitchCase { value, body: note.into(), fall_through: false });

            let first = expressions.len();
            let left = expressions.append(Expression::Load { pointer }, NOWHERE);
            let is_reached = Expression::Binary { op: BinaryOperator::LessEqual, left, right };
            let condition = expressions.append(is_reached, NOWHERE);
            if !fall_through && !body.last().is_some_and(Statement::is_terminator) {
                body.push(Statement::Break, NOWHERE);
            }
            steps.push(Statement::Emit(expressions.range_from(first)));
            steps.push(Statement::If { condition, accept: body, reject: Block::new() });
        }
        let run =
            SwitchCase { value: SwitchValue::Default, body: steps.into(), fall_through: false };
        let both =
            [choices, vec![run]].map(|cases| Statement::Switch { selector: *selector, cases });
        *statement = Statement::Block(Vec::from(both).into());
    });
}

/// glslang copies a constant array into a variable wherever it is indexed. This gives each large
/// one a single global variable with an initial value, which `tables` can move into a buffer.
fn hoist_constant_arrays(module: &mut Module) {
    let sizes = module.to_ctx();
    let large = module.constants.iter().filter(|(_, constant)| {
        let inner = &module.types[constant.ty].inner;
        matches!(inner, TypeInner::Array { .. }) && inner.size(sizes) >= SMALLEST_TABLE
    });
    let large = FxHashMap::from_iter(large.map(|(handle, it)| (handle, (it.ty, it.init))));
    let (globals, mut hoisted) = (&mut module.global_variables, FxHashMap::default());
    for (_, function) in module.functions.iter_mut() {
        // Global variables get their first values at the start of `main`.
        let is_main = function.name.as_deref() == Some("main");
        let Function { body, expressions, .. } = function;
        let mut writes = FxHashMap::<_, usize>::default();
        each_statement(body, &mut |statement| {
            let written = match statement {
                Statement::Store { pointer, .. } => std::slice::from_ref(pointer),
                Statement::Call { arguments, .. } => arguments,
                _ => &[],
            };
            for &pointer in written {
                *writes.entry(variable_of(pointer, expressions)).or_default() += 1;
            }
        });
        each_statement(body, &mut |statement| {
            let Statement::Store { pointer, value } = *statement else { return };
            let Expression::Constant(constant) = expressions[value] else { return };
            let Some(&(ty, init)) = large.get(&constant) else { return };
            match expressions[pointer] {
                _ if writes.get(&pointer) != Some(&1) => return,
                Expression::GlobalVariable(global) if is_main => globals[global].init = Some(init),
                Expression::LocalVariable(_) => {
                    let table = GlobalVariable {
                        name: Some("karakuri_table".to_owned()),
                        space: AddressSpace::Private,
                        binding: None,
                        ty,
                        init: Some(init),
                        memory_decorations: Default::default(),
                    };
                    let global =
                        hoisted.entry(constant).or_insert_with(|| globals.append(table, NOWHERE));
                    expressions[pointer] = Expression::GlobalVariable(*global);
                }
                _ => return,
            }
            *statement = Statement::Block(Block::new());
        });
    }
}

/// Leaves out the first values of global variables that nothing reads. A shader whose only use of
/// `iTime` is in a function that it never calls is then known to be still.
fn forget_unread_inputs(module: &mut Module) {
    let entries = module.entry_points.iter().map(|entry| &entry.function);
    let mut read = FxHashSet::default();
    for Function { expressions, .. } in module.functions.iter().map(|(_, it)| it).chain(entries) {
        for (_, expression) in expressions.iter() {
            if let Expression::Load { pointer } = *expression
                && let Expression::GlobalVariable(global) =
                    expressions[variable_of(pointer, expressions)]
            {
                read.insert(global);
            }
        }
    }
    for (_, Function { body, expressions, .. }) in module.functions.iter_mut() {
        each_statement(body, &mut |statement| {
            if let Statement::Store { pointer, .. } = *statement
                && let Expression::GlobalVariable(global) = expressions[pointer]
                && !read.contains(&global)
            {
                *statement = Statement::Block(Block::new());
            }
        });
    }
}

/// Returns the variable that `pointer` points into.
fn variable_of(pointer: Handle<Expression>, expressions: &Arena<Expression>) -> Handle<Expression> {
    match expressions[pointer] {
        Expression::Access { base, .. } | Expression::AccessIndex { base, .. } => {
            variable_of(base, expressions)
        }
        _ => pointer,
    }
}
