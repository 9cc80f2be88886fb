//! Turns naga's errors into the file, line and cause that a pack's author needs.

use wgpu::naga::{self, Span};

use super::names::unprefixed;
use crate::engine::theme::{Asset, Problem};

const MOST_OPERATORS: usize = 500;

/// A shader's whole text, and which of its lines came from which of the pack's files.
#[derive(Default)]
pub struct Listing {
    pub text: String,
    /// Each file, with its first line in `text` (counted from 1) and its number of lines.
    files: Vec<(Asset, usize, usize)>,
}

/// What is wrong, and the places that naga blames, the likeliest first.
pub struct Fault {
    pub cause: String,
    pub spans: Vec<Span>,
}

impl Listing {
    pub fn add_engine_text(&mut self, text: &str) {
        self.text += text;
        self.text.push('\n');
    }

    pub fn add_file(&mut self, file: &Asset, text: &str) -> Result<(), Problem> {
        if let Some(line) = overlong_expression(text) {
            let cause = format!("this expression has over {MOST_OPERATORS} operators; split it up");
            return Err(file.problem(cause).at_line(line));
        }
        let first = self.text.matches('\n').count() + 1;
        self.files.push((file.clone(), first, text.lines().count().max(1)));
        self.add_engine_text(text);
        Ok(())
    }

    /// Returns a problem at the file and line of `span`, or `None` if that is in the engine's text.
    pub fn problem_at(&self, span: Span, cause: &str) -> Option<Problem> {
        let before = self.text.get(..span.to_range()?.start)?;
        let line = before.matches('\n').count() + 1;
        let (file, first, _) =
            self.files.iter().find(|(_, first, count)| (*first..first + count).contains(&line))?;
        Some(file.problem(cause).at_line(line - first + 1))
    }

    /// A fault in the engine's text means that the last file does not end, or does not define
    /// `signature` as the engine calls it.
    pub fn explain(&self, Fault { cause, spans }: Fault, signature: &str) -> Problem {
        let cause = unprefixed(&cause);
        let located = spans.into_iter().find_map(|span| self.problem_at(span, &cause));
        located.unwrap_or_else(|| {
            let (file, first, count) = &self.files[self.files.len() - 1];
            if cause.to_lowercase().starts_with("expected") {
                return file
                    .problem("the file ends too soon; is a `}` or `;` missing?")
                    .at_line(*count);
            }
            let head = signature.split('(').next().unwrap_or(signature);
            let declared = self
                .text
                .lines()
                .skip(first - 1)
                .take(*count)
                .position(|line| unprefixed(line).contains(head));
            file.problem(format!("expected `{signature}` ({cause})"))
                .at_line(declared.unwrap_or(0) + 1)
        })
    }
}

/// Returns the line of an expression with too many operators, if there is one. naga recurses once
/// for each operator, and a stack overflow cannot be caught.
fn overlong_expression(text: &str) -> Option<usize> {
    let (mut operators, mut line, mut previous) = (0, 1, ' ');
    let mut comment_end = None;
    for (at, character) in text.char_indices() {
        let rest = &text[at..];
        match (comment_end, character) {
            (Some(end), _) => comment_end = comment_end.filter(|_| !rest.starts_with(end)),
            (None, '/') if rest.starts_with("//") => comment_end = Some("\n"),
            (None, '/') if rest.starts_with("/*") => comment_end = Some("*/"),
            (None, ';' | '{' | ',') => operators = 0,
            (None, '.') if previous.is_ascii_digit() => {}
            (None, _) => operators += usize::from("+-*/%&|^<>=!~?.[".contains(character)),
        }
        (line, previous) = (line + usize::from(character == '\n'), character);
        if operators > MOST_OPERATORS {
            return Some(line);
        }
    }
    None
}

pub fn parse_wgsl(text: &str) -> Result<naga::Module, Fault> {
    naga::front::wgsl::parse_str(text).map_err(|error| Fault {
        cause: error.message().to_string(),
        spans: error.labels().map(|(span, _)| span).collect(),
    })
}

pub fn parse_glsl(text: &str) -> Result<naga::Module, Fault> {
    let parsed =
        naga::front::glsl::Frontend::default().parse(&naga::ShaderStage::Fragment.into(), text);
    parsed.map_err(|all| {
        let first = all.errors.first();
        let cause = first.map(|error| error.kind.to_string()).unwrap_or_default();
        Fault { cause, spans: first.map(|error| error.meta).into_iter().collect() }
    })
}

pub fn validate(module: &naga::Module) -> Result<(), Fault> {
    let mut validator = naga::valid::Validator::new(
        naga::valid::ValidationFlags::all(),
        naga::valid::Capabilities::default(),
    );
    validator.validate(module).map(drop).map_err(|error| {
        if let Some(span) = wrong_return(module, error.as_inner()) {
            let cause = "this `return` does not give the type that its function declares";
            return Fault { cause: cause.to_owned(), spans: vec![span] };
        }
        let causes =
            std::iter::successors(Some(error.as_inner() as &dyn std::error::Error), |error| {
                error.source()
            });
        let mut spans = Vec::from_iter(error.spans().map(|(span, _)| *span));
        spans.reverse();
        Fault { cause: causes.map(ToString::to_string).collect::<Vec<_>>().join(": "), spans }
    })
}

/// For a `return` of the wrong type naga points to where the value was made, not to the statement.
fn wrong_return(module: &naga::Module, error: &naga::valid::ValidationError) -> Option<naga::Span> {
    use naga::{
        Statement,
        valid::{FunctionError::InvalidReturnType, ValidationError::Function},
    };
    let Function { handle, source: InvalidReturnType { expression, .. }, .. } = error else {
        return None;
    };
    let mut blocks = vec![&module.functions[*handle].body];
    while let Some(block) = blocks.pop() {
        for (statement, &span) in block.span_iter() {
            match statement {
                Statement::Return { value } if value == expression && span.is_defined() => {
                    return Some(span);
                }
                Statement::Block(body) | Statement::Loop { body, .. } => blocks.push(body),
                Statement::If { accept, reject, .. } => blocks.extend([accept, reject]),
                Statement::Switch { cases, .. } => {
                    blocks.extend(cases.iter().map(|case| &case.body))
                }
                _ => {}
            }
        }
    }
    None
}
