//! Reads and validates WGSL, and puts naga's errors into the terms of a pack's author.

use std::error::Error;

use naga::{
    Expression, Function, Handle, Module, Span, Statement,
    common::wgsl::{TryToWgsl, TypeContext},
    valid::{CallError, ExpressionError, FunctionError, ModuleInfo, ValidationError},
};
use serde::{Deserialize, Serialize};

use super::{names::tokens, walk::statements};

pub const ENDS_TOO_SOON: &str = "the file ends too soon; is a `}` or `;` missing?";
pub const OWN_BINDING: &str =
    "a pack cannot add bindings or uniforms; it has `frame`, `palette`, `params` and its textures";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fault {
    pub cause: String,
    /// The places that may be to blame, in bytes, with the likeliest first.
    pub offsets: Vec<usize>,
}

impl Fault {
    /// Makes a fault of the whole shader.
    pub fn new(cause: impl Into<String>) -> Self {
        Self::at(cause, [])
    }

    pub fn at(cause: impl Into<String>, spans: impl IntoIterator<Item = Span>) -> Self {
        let offsets = spans.into_iter().filter_map(|span| Some(span.to_range()?.start));
        Self { cause: cause.into(), offsets: offsets.collect() }
    }
}

pub fn parse_wgsl(text: &str) -> Result<Module, Fault> {
    naga::front::wgsl::parse_str(text).map_err(|error| {
        Fault::at(without_handles(error.message()), error.labels().map(|(span, _)| span))
    })
}

/// naga gives no place for a few errors, such as `x && true` where `x` is a number. It works through
/// a function in order, so the statement to blame is the one before which an unknown name is noticed
/// first, and after which it is not. The first `own_length` bytes of the text are searched.
pub fn placed(fault: Fault, text: &str, own_length: usize) -> Fault {
    const MOST_TRIES: usize = 400;
    if !fault.offsets.is_empty() {
        return fault;
    }
    let cause_with_probe = |at: usize| {
        let probed = format!("{} _ = karakuri_probe; {}", &text[..at], &text[at..]);
        parse_wgsl(&probed).err().map(|it| it.cause).unwrap_or_default()
    };
    let tokens = tokens(&text[..own_length]);
    let starts = tokens.windows(2).filter(|pair| [";", "{", "}"].contains(&pair[0].1));
    let mut noticed_at = None;
    for start in starts.map(|pair| pair[1].0).take(MOST_TRIES) {
        let cause = cause_with_probe(start);
        if noticed_at.is_some() && cause == fault.cause {
            return Fault { cause, offsets: Vec::from_iter(noticed_at) };
        }
        noticed_at = cause.contains("`karakuri_probe`").then_some(start);
    }
    fault
}

pub fn validate(module: &Module) -> Result<ModuleInfo, Fault> {
    let mut validator = naga::valid::Validator::new(
        naga::valid::ValidationFlags::all(),
        naga::valid::Capabilities::default(),
    );
    validator.validate(module).map_err(|error| {
        let mut spans = Vec::from_iter(error.spans().map(|(span, _)| *span));
        spans.reverse();
        let mut cause = None;
        if let ValidationError::Function { handle, source, .. } = error.as_inner() {
            let function = &module.functions[*handle];
            spans.splice(..0, blamed_statement(function, source));
            cause = cause_in_function(module, function, source);
        }
        Fault::at(cause.unwrap_or_else(|| innermost_cause(error.as_inner())), spans)
    })
}

/// For these errors naga points to where a value was made, and not to where it is misused.
fn blamed_statement(function: &Function, error: &FunctionError) -> Option<Span> {
    let is_blamed = |statement: &Statement| match (error, statement) {
        (FunctionError::InvalidReturnType { expression, .. }, Statement::Return { value }) => {
            value == expression
        }
        (
            FunctionError::InvalidCall {
                error: CallError::ArgumentType { seen_expression, .. },
                ..
            },
            Statement::Call { arguments, .. },
        ) => arguments.contains(seen_expression),
        (
            FunctionError::InvalidStoreTypes { value, .. },
            Statement::Store { value: stored, .. },
        ) => value == stored,
        _ => false,
    };
    statements(&function.body).find(|(statement, _)| is_blamed(statement)).map(|(_, span)| span)
}

/// Words the errors that authors commonly meet. naga's own words name its handles and not types.
fn cause_in_function(
    module: &Module,
    function: &Function,
    error: &FunctionError,
) -> Option<String> {
    let type_name = |ty| module.to_ctx().type_to_string(ty);
    let type_of = |expression: Handle<Expression>| {
        let (locals, arguments) = (&function.local_variables, &function.arguments);
        let context = naga::proc::ResolveContext::with_locals(module, locals, arguments);
        let mut types = naga::front::Typifier::new();
        types.grow(expression, &function.expressions, &context).ok()?;
        Some(module.to_ctx().type_resolution_to_string(&types[expression]))
    };
    Some(match error {
        FunctionError::InvalidReturnType { expression, expected_ty, .. } => {
            let expected = expected_ty.map_or("nothing".to_owned(), type_name);
            match expression {
                Some(value) => format!(
                    "this `return` gives `{}`, but its function declares `{expected}`",
                    type_of(*value)?
                ),
                None => format!("this function must `return` `{expected}` on every path"),
            }
        }
        FunctionError::InvalidCall { function: called, error } => {
            let name = module.functions[*called].name.as_deref()?;
            match error {
                CallError::ArgumentCount { required, seen } => {
                    format!("`{name}` is given {seen} arguments, but it takes {required}")
                }
                CallError::ArgumentType { index, required, seen_expression } => format!(
                    "argument {} of `{name}` is `{}`, but it should be `{}`",
                    index + 1,
                    type_of(*seen_expression)?,
                    type_name(*required)
                ),
                _ => return None,
            }
        }
        FunctionError::InvalidStoreTypes { value, .. } => {
            format!("this assigns `{}` to a variable of another type", type_of(*value)?)
        }
        FunctionError::InvalidStorePointer(_) => {
            "this assigns to something that is read-only".into()
        }
        FunctionError::InvalidIfType(condition) => {
            format!("a condition must be `bool`, but this is `{}`", type_of(*condition)?)
        }
        FunctionError::Expression { source, .. } => match source {
            ExpressionError::InvalidBinaryOperandTypes { op, lhs_expr, rhs_expr, .. } => format!(
                "`{}` cannot be used between `{}` and `{}`",
                naga::back::binary_operation_str(*op),
                type_of(*lhs_expr)?,
                type_of(*rhs_expr)?
            ),
            ExpressionError::InvalidArgumentType(called, index, value) => format!(
                "`{}` cannot take `{}` as argument {}",
                called.try_to_wgsl()?,
                type_of(*value)?,
                index + 1
            ),
            ExpressionError::InvalidUnaryOperandType(_, value) => {
                format!("this operator cannot be used on `{}`", type_of(*value)?)
            }
            ExpressionError::SelectValuesTypeMismatch { .. } => {
                "the first two arguments of `select` must have the same type".to_owned()
            }
            ExpressionError::SelectConditionNotABool { .. } => {
                "the last argument of `select` must be `bool`".to_owned()
            }
            ExpressionError::InvalidIndexType(index) => {
                format!("an index must be `i32` or `u32`, but this is `{}`", type_of(*index)?)
            }
            ExpressionError::Compose(_) => {
                "the values in this constructor are of the wrong type or number".to_owned()
            }
            _ => return None,
        },
        _ => return None,
    })
}

/// Returns the last of an error's chain of causes. Those before it only say where naga was.
pub fn innermost_cause(error: &dyn Error) -> String {
    let last = std::iter::successors(Some(error), |&error| error.source()).last();
    without_handles(&last.unwrap_or(error).to_string())
}

/// Removes naga's numbers for expressions and types, such as `[12]`, which mean nothing to authors.
fn without_handles(message: &str) -> String {
    let is_handle = |word: &&str| {
        let number = word.strip_prefix('[').and_then(|it| it.split_once(']'));
        number.is_some_and(|(number, _)| number.parse::<u32>().is_ok())
    };
    Vec::from_iter(message.split(' ').filter(|word| !is_handle(word))).join(" ")
}
