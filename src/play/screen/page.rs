//! Parts that the full-screen menus share.

use super::Context;
use crate::{
    engine::{
        locale::Localizer,
        scene::{Rect, grouped_digits},
        ui::{Arrow, Behaviour, Button, Form, KeyName, Split, label},
    },
    play::hud,
    rules::{Outcome, Progress},
};

pub const ROW: f32 = 52.0;
pub const GAP: f32 = 12.0;

fn halves(cx: &Context) -> (Rect, Rect) {
    let mut page = cx.viewport.page();
    (page.take_top(cx.viewport.pick(84.0, 68.0), cx.viewport.pick(20.0, 12.0)), page)
}

/// Returns the area beneath a header.
pub fn body(cx: &Context) -> Rect {
    halves(cx).1
}

/// Takes the place for a button from the right of a header.
fn take_button(top: &mut Rect, cx: &Context) -> Rect {
    let place = top.take_right(cx.viewport.pick(170.0, 132.0), 16.0);
    Rect::around(place.centre(), glam::vec2(place.width(), 48.0))
}

/// Returns the place for one more button in a header. Only a wide window has room for it.
pub fn beside_back(cx: &Context) -> Rect {
    let mut top = halves(cx).0;
    take_button(&mut top, cx);
    take_button(&mut top, cx)
}

/// Adds a title with a back button, and returns the area beneath them.
pub fn header<A>(
    form: &mut Form<A>,
    cx: &Context,
    title: String,
    subtitle: Option<String>,
    back: A,
) -> Rect {
    let (mut top, page) = halves(cx);
    let button = take_button(&mut top, cx);
    form.button(
        form.key("back"),
        button,
        Button::new(cx.words.get("back"), back).shortcut(KeyName::Escape).quiet(),
    );
    if let Some(subtitle) = subtitle {
        form.text(
            "subtitle",
            label(subtitle, cx.viewport.pick(18.0, 16.0)).quiet(),
            top.take_bottom(26.0, 0.0),
        );
    }
    form.text("title", label(title, cx.viewport.pick(40.0, 30.0)).heavy(), top);
    page
}

/// Adds a button for each name, in as many rows as fit in `row`, and highlights the chosen one.
pub fn tabs<A>(
    form: &mut Form<A>,
    row: Rect,
    names: Vec<String>,
    chosen: usize,
    action: impl Fn(usize) -> A,
) {
    let rows = ((row.height() / 46.0) as usize).max(1);
    let width = (names.len() as f32 * 210.0).min(row.width());
    let places = Rect::new(
        row.min.x,
        row.min.y,
        if row.width() <= 700.0 { row.width() } else { width },
        row.height(),
    )
    .grid(names.len().div_ceil(rows), rows, 8.0);
    for (index, (name, place)) in names.into_iter().zip(places).enumerate() {
        form.button(
            form.key("tab").at(index),
            place,
            Button::new(name, action(index)).chosen(index == chosen),
        );
    }
}

/// Adds arrows to the pages before and after `page` (from 0), with the page's number between them.
pub fn pager<A>(form: &mut Form<A>, row: Rect, page: usize, pages: usize, turn_to: fn(usize) -> A) {
    let mut row = Rect::around(row.centre(), glam::vec2(row.width().min(280.0), row.height()));
    let turn = |by: usize| Behaviour::Press(turn_to((page + by) % pages));
    form.arrow_button(form.key("earlier"), row.take_left(64.0, 0.0), Arrow::Left, turn(pages - 1));
    form.arrow_button(form.key("later"), row.take_right(64.0, 0.0), Arrow::Right, turn(1));
    let (earlier, later) = (form.key("earlier"), form.key("later"));
    form.page_turners = [(page > 0).then_some(earlier), (page + 1 < pages).then_some(later)];
    form.text("page", label(format!("{} / {pages}", page + 1), 17.0).bold().centred(), row);
}

/// Returns a result in a few words.
pub fn outcome_text(outcome: Outcome, words: &Localizer) -> String {
    match outcome {
        Outcome::Solved { moves, ticks } => words.with(
            "outcome-solved",
            [("n", moves.into()), ("time", hud::minutes_and_seconds(ticks).into())],
        ),
        Outcome::Ladder { stage, ticks } => words
            .with("outcome-ladder", [("n", stage.into()), ("time", hud::stopwatch(ticks).into())]),
        Outcome::Score { score } => grouped_digits(score),
    }
}

/// Returns a number of moves, a stage or a score in a few words.
pub fn figure_text(figure: Progress, words: &Localizer) -> String {
    match figure {
        Progress::Moves(moves) => words.count("move-count", moves),
        Progress::Stage(stage) => words.count("stage", stage),
        Progress::Score(score) => grouped_digits(score),
    }
}

pub fn best_text(best: Outcome, words: &Localizer) -> String {
    words.with("best-result", [("result", outcome_text(best, words).into())])
}
