//! Visits the statements of a function.

use naga::{Block, Span, Statement};

/// Lists the statements of a block and of all the blocks inside it.
pub fn statements(block: &Block) -> impl Iterator<Item = (&Statement, Span)> {
    let mut waiting = Vec::from_iter(block.span_iter());
    std::iter::from_fn(move || {
        let (statement, &span) = waiting.pop()?;
        match statement {
            Statement::Block(body) => waiting.extend(body.span_iter()),
            Statement::If { accept: first, reject: second, .. }
            | Statement::Loop { body: first, continuing: second, .. } => {
                waiting.extend(first.span_iter().chain(second.span_iter()))
            }
            Statement::Switch { cases, .. } => {
                waiting.extend(cases.iter().flat_map(|case| case.body.span_iter()))
            }
            _ => {}
        }
        Some((statement, span))
    })
}

/// Calls `visit` for each statement at any depth, the inner ones first.
pub fn each_statement(block: &mut Block, visit: &mut impl FnMut(&mut Statement)) {
    for statement in block.iter_mut() {
        match statement {
            Statement::Block(body) => each_statement(body, visit),
            Statement::If { accept: first, reject: second, .. }
            | Statement::Loop { body: first, continuing: second, .. } => {
                each_statement(first, visit);
                each_statement(second, visit);
            }
            Statement::Switch { cases, .. } => {
                cases.iter_mut().for_each(|case| each_statement(&mut case.body, visit))
            }
            _ => {}
        }
        visit(statement);
    }
}
