//! Finds what a shader declares and really reads, so that the engine prepares only that.

use naga::{Expression, Module, TypeInner};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::names::PREFIX;

/// A constant by which a shader says how it is to be run.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum Switch {
    Moves,
    ShadesSprites,
    FullOnly,
    Clipped,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Usage {
    true_constants: FxHashSet<String>,
    /// Functions and globals that an entry point reaches, through any chain of calls.
    reached: FxHashSet<String>,
    /// The members of `frame` that those functions read.
    members: FxHashSet<String>,
}

impl Usage {
    /// `whole` is the shader, and `module` is only what its entry points reach.
    pub fn of(whole: &Module, module: &Module) -> Self {
        let yes = Expression::Literal(naga::Literal::Bool(true));
        let constants = whole.constants.iter().map(|(_, constant)| constant);
        let true_constants = constants.filter(|it| whole.global_expressions[it.init] == yes);
        let true_constants = true_constants.filter_map(|it| it.name.clone()).collect();

        let entries = module.entry_points.iter().map(|entry| &entry.function);
        let functions = Vec::from_iter(module.functions.iter().map(|(_, it)| it).chain(entries));
        let globals = module.global_variables.iter().map(|(_, global)| &global.name);
        let reached =
            functions.iter().map(|it| &it.name).chain(globals).flatten().cloned().collect();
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
                    // In a translation from GLSL, naga puts `_` after a name such as `step`.
                    let names = read.iter().filter_map(|member| member.name.as_deref());
                    members.extend(names.map(|name| name.trim_end_matches('_').to_owned()));
                }
            }
        }
        Self { true_constants, reached, members }
    }

    /// Replaces the names that a translation reaches with those that its original uses.
    pub fn set_reached(&mut self, names: Vec<String>) {
        self.reached = names.into_iter().collect();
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
