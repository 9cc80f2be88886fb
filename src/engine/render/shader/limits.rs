//! Refuses valid shaders that would stall or exhaust a driver, which runs in the game's process.

use naga::{Expression, Function, Module, Span, Statement};

use super::{faults::Fault, walk::statements};

/// The most numbers allowed in an array that is written out in the code.
const MOST_WRITTEN_NUMBERS: u32 = 512;
/// The most numbers allowed in one variable. Direct3D has no room for more.
const MOST_HELD_NUMBERS: u32 = 16_384;
/// The most expressions allowed once each call is replaced by its function, as drivers do.
const MOST_INLINED_EXPRESSIONS: usize = 1_000_000;

/// `module` must be valid, and hold only what its entry points reach.
pub fn check(module: &Module) -> Result<(), Fault> {
    let entries = module.entry_points.iter().map(|entry| &entry.function);
    let functions = Vec::from_iter(module.functions.iter().map(|(_, it)| it).chain(entries));
    let numbers = |ty: naga::Handle<naga::Type>| module.types[ty].inner.size(module.to_ctx()) / 4;
    let arenas = || functions.iter().map(|it| &it.expressions).chain([&module.global_expressions]);

    for arena in arenas() {
        for (handle, expression) in arena.iter() {
            if matches!(*expression, Expression::Compose { ty, .. } if numbers(ty) > MOST_WRITTEN_NUMBERS)
            {
                let cause = format!(
                    "an array of over {MOST_WRITTEN_NUMBERS} numbers would stall the driver; use \
                     a texture, or give it a `const` of its own that is only indexed"
                );
                return Err(Fault::at(cause, [arena.get_span(handle)]));
            }
        }
    }

    let globals = &module.global_variables;
    let private = globals.iter().filter(|(_, it)| it.space == naga::AddressSpace::Private);
    let locals = functions.iter().map(|it| &it.local_variables).flat_map(|locals| {
        locals.iter().map(|(handle, local)| (local.ty, locals.get_span(handle)))
    });
    let zeros = arenas().flat_map(|arena| {
        arena.iter().filter_map(|(handle, expression)| match *expression {
            Expression::ZeroValue(ty) => Some((ty, arena.get_span(handle))),
            _ => None,
        })
    });
    let private = private.map(|(handle, it)| (it.ty, globals.get_span(handle)));
    let mut variables = private.chain(locals).chain(zeros);
    if let Some((_, span)) = variables.find(|&(ty, _)| numbers(ty) > MOST_HELD_NUMBERS) {
        let cause = format!("a variable cannot hold over {MOST_HELD_NUMBERS} numbers");
        return Err(Fault::at(cause, [span]));
    }

    // A function is listed after all that it calls.
    let mut sizes = Vec::new();
    let spans = module.functions.iter().map(|(handle, _)| module.functions.get_span(handle));
    for (function, span) in functions.iter().zip(spans.chain(std::iter::repeat(Span::UNDEFINED))) {
        let size = inlined_size(function, &sizes);
        if size > MOST_INLINED_EXPRESSIONS {
            let cause = "this function is too large to compile once its calls are written out; \
                         repeat them in a loop instead";
            return Err(Fault::at(cause, [span]));
        }
        sizes.push(size);
    }
    Ok(())
}

fn inlined_size(function: &Function, sizes: &[usize]) -> usize {
    let called = statements(&function.body).map(|(statement, _)| match statement {
        Statement::Call { function, .. } => sizes[function.index()] + 1,
        _ => 0,
    });
    function.expressions.len() + called.sum::<usize>()
}
