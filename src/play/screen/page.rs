//! Parts that the full-screen menus share.

use glam::vec2;

use super::Context;
use crate::{
    engine::{
        locale::Localizer,
        scene::{Paint, Rect},
        ui::{Arrow, Behaviour, Button, Form, KeyName, Split, cabinet, label},
    },
    play::hud,
    rules::{Outcome, Progress},
};

pub const ROW: f32 = 52.0;
pub const GAP: f32 = 12.0;
/// The colour of the silk under a page's body.
pub const LINING: Paint = Paint::SecondSilk;
/// The height of the inlaid band under a page's title.
const BAND: f32 = 10.0;

/// The parts of the chest that every page is: a board with the title, and a drawer open beneath it.
pub struct Chest {
    pub top: Rect,
    pub drawer: Rect,
}

impl Chest {
    pub fn of(cx: &Context) -> Self {
        let viewport = cx.viewport;
        let margin = viewport.pick(vec2(28.0, 30.0), vec2(18.0, 15.0));
        let mut drawer = viewport.page().inset(-margin.x, -margin.y).rounded();
        let top = drawer.take_top(viewport.pick(76.0, 62.0) + BAND, 0.0);
        Self { top: top.inset(viewport.pick(4.0, 0.0), 0.0), drawer }
    }

    /// Returns the part of the top board on which words and buttons may stand.
    pub fn heading(&self, cx: &Context) -> Rect {
        let mut heading = self.top.inset(cx.viewport.pick(26.0, 18.0), 4.0);
        heading.take_bottom(BAND, 0.0);
        heading
    }

    /// Adds the top board with its back button, and returns the rest of its heading.
    pub fn add_top<A>(&self, form: &mut Form<A>, cx: &Context, back: A) -> Rect {
        let (mut board, mut heading) = (self.top, self.heading(cx));
        let band = board.take_bottom(BAND, -4.0);
        form.add(cabinet::wood(form.key("top"), board));
        form.add(cabinet::marquetry(form.key("band"), band));
        let button = Button::new(cx.words.get("back"), back).shortcut(KeyName::Escape).quiet();
        form.button(form.key("back"), take_button(&mut heading, 116.0), button);
        heading
    }

    /// Returns the lining of a drawer that is seen from straight above, and the drawer's front.
    fn lining_and_front(&self, cx: &Context) -> (Rect, Rect) {
        let mut inside = self.drawer;
        let front = inside.take_bottom(cx.viewport.pick(36.0, 20.0), 0.0);
        (inside.inset(cx.viewport.pick(16.0, 8.0), 0.0), front)
    }

    fn add_drawer<A>(&self, form: &mut Form<A>, cx: &Context) {
        let (lining, front) = self.lining_and_front(cx);
        let width = cx.viewport.pick(10.0, 6.0);
        let mut sides = lining.inset(-width, 0.0);
        form.add(cabinet::silk(form.key("lining"), lining, LINING));
        form.add(cabinet::rail(form.key("left-side"), sides.take_left(width, 0.0)));
        form.add(cabinet::rail(form.key("right-side"), sides.take_right(width, 0.0)));
        form.add(cabinet::drawer_front(form.key("front"), front));
    }
}

/// Returns the area beneath a header.
pub fn body(cx: &Context) -> Rect {
    let margin = cx.viewport.pick(vec2(20.0, 18.0), vec2(10.0, 9.0));
    Chest::of(cx).lining_and_front(cx).0.inset(margin.x, margin.y)
}

/// Takes the place for a button from the right of a header.
fn take_button(top: &mut Rect, width: f32) -> Rect {
    Rect::around(top.take_right(width, GAP).centre(), vec2(width, 44.0))
}

/// Returns the place for one more button in a header. Only a wide window has room for it.
pub fn beside_back(cx: &Context) -> Rect {
    let mut top = Chest::of(cx).heading(cx);
    take_button(&mut top, 116.0);
    take_button(&mut top, 170.0)
}

/// Adds the chest with a title and a back button, and returns the area inside its drawer.
pub fn header<A>(
    form: &mut Form<A>,
    cx: &Context,
    title: String,
    subtitle: Option<String>,
    back: A,
) -> Rect {
    let chest = Chest::of(cx);
    chest.add_drawer(form, cx);
    let heading = chest.add_top(form, cx, back);
    titles(form, cx, heading, title, subtitle);
    body(cx)
}

/// Adds a page's title, with a smaller line beneath it.
pub fn titles<A>(
    form: &mut Form<A>,
    cx: &Context,
    mut area: Rect,
    title: String,
    subtitle: Option<String>,
) {
    if let Some(subtitle) = subtitle {
        let line = area.take_bottom(cx.viewport.pick(24.0, 20.0), 0.0);
        form.text("subtitle", label(subtitle, cx.viewport.pick(16.0, 14.0)).quiet(), line);
    }
    form.text("title", label(title, cx.viewport.pick(32.0, 25.0)).heavy(), area);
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
    let mut row = Rect::around(row.centre(), vec2(row.width().min(280.0), row.height()));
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
        Outcome::Score { score } => words.number(score),
    }
}

/// Returns a number of moves, a stage or a score in a few words.
pub fn figure_text(figure: Progress, words: &Localizer) -> String {
    match figure {
        Progress::Moves(moves) => words.count("move-count", moves),
        Progress::Stage(stage) => words.count("stage", stage),
        Progress::Score(score) => words.number(score),
    }
}

pub fn best_text(best: Outcome, words: &Localizer) -> String {
    words.with("best-result", [("result", outcome_text(best, words).into())])
}
