//! Finds what a shader declares and really reads, so that the engine prepares only that.

use rustc_hash::FxHashSet;
use wgpu::naga::{self, Expression, TypeInner, compact::KeepUnused};

use super::names::PREFIX;

/// The most numbers allowed in an array that is written out in the code.
pub const MOST_NUMBERS: u32 = 512;

/// A constant by which a shader says how it is to be run.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum Switch {
    Moves,
    ShadesSprites,
    FullOnly,
    Clipped,
}

pub struct Usage {
    true_constants: FxHashSet<String>,
    /// Functions and globals that an entry point reaches, through any chain of calls.
    reached: FxHashSet<String>,
    /// The members of `frame` that those functions read.
    members: FxHashSet<String>,
    /// Where those functions use an array that is over the limit, if they do.
    pub large_array: Option<naga::Span>,
}

impl Usage {
    /// `module` must be valid.
    pub fn of(mut module: naga::Module) -> Self {
        let yes = Expression::Literal(naga::Literal::Bool(true));
        let constants = module.constants.iter().map(|(_, constant)| constant);
        let true_constants = constants.filter(|it| module.global_expressions[it.init] == yes);
        let true_constants = true_constants.filter_map(|it| it.name.clone()).collect();
        naga::compact::compact(&mut module, KeepUnused::No);

        let entries = module.entry_points.iter().map(|entry| &entry.function);
        let functions = Vec::from_iter(module.functions.iter().map(|(_, it)| it).chain(entries));
        let globals = module.global_variables.iter().map(|(_, global)| &global.name);
        let reached =
            functions.iter().map(|it| &it.name).chain(globals).flatten().cloned().collect();
        let arenas = functions.iter().map(|it| &it.expressions).chain([&module.global_expressions]);
        let is_large = |expression: &Expression| matches!(expression, Expression::Compose { ty, .. } if module.types[*ty].inner.size(module.to_ctx()) > 4 * MOST_NUMBERS);
        let large_array = arenas
            .flat_map(|all| {
                all.iter().filter(|(_, it)| is_large(it)).map(|(it, _)| all.get_span(it))
            })
            .next();
        let mut members = FxHashSet::default();
        for function in functions {
            for (_, expression) in function.expressions.iter() {
                let (base, index) = match *expression {
                    Expression::AccessIndex { base, index } => (base, Some(index as usize)),
                    Expression::Load { pointer } => (pointer, None),
                    _ => continue,
                };
                if let Expression::GlobalVariable(global) = function.expressions[base]
                    && let global = &module.global_variables[global]
                    && global.binding == Some(naga::ResourceBinding { group: 0, binding: 0 })
                    && let TypeInner::Struct { members: all, .. } = &module.types[global.ty].inner
                {
                    let read = index.map_or(&all[..], |index| &all[index..=index]);
                    members.extend(read.iter().filter_map(|member| member.name.clone()));
                }
            }
        }
        Self { true_constants, reached, members, large_array }
    }

    pub fn declares(&self, switch: Switch) -> bool {
        self.true_constants.contains(&format!("{PREFIX}{}", <&str>::from(switch)))
    }

    pub fn reaches(&self, name: &str) -> bool {
        self.reached.contains(name)
    }

    /// Whether the shader reads any of these members of `frame`.
    pub fn reads(&self, members: &[&str]) -> bool {
        members.iter().any(|&member| self.members.contains(member))
    }
}
