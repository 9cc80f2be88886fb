//! The ways on from a result: the next level and another go, and the rest quietly on a shelf.

use glam::vec2;

use super::{Action, Layout, RunResult};
use crate::{
    engine::{
        scene::{Key, Motion, Node, Property, Rect},
        timeline::{Gear, Signal, Tween},
        ui::{Button, Form, KeyName, Split, cabinet},
    },
    play::screen::{Context, Onward},
    screens::{
        daily::day::{Day, PuzzleSet},
        way_back,
    },
};

const MAIN: Key = Key::new("result-main-buttons");
const SHELF: Key = Key::new("result-shelf");
/// Raised once the main buttons have faded in far enough to be aimed at.
pub const VISIBLE: Signal = Signal(MAIN);
const QUIET_WIDTH: f32 = 160.0;

pub fn add(result: &RunResult, layout: &Layout, cx: &Context, form: &mut Form<Action>) {
    let (setup, letter) = (&result.setup, KeyName::Character);
    // While the name field has the focus, letters are text rather than shortcuts.
    let is_typing = result.name_prompt.is_some() && cx.is_guided;
    let button = |name: &'static str, action, key: Option<KeyName>| {
        let button = Button::new(cx.words.get(name), action);
        match key.filter(|key| !(is_typing && matches!(key, KeyName::Character(_)))) {
            Some(key) => (name, button.shortcut(key)),
            None => (name, button),
        }
    };

    let (first, mut row) = (form.nodes.len(), layout.main_buttons);
    let again = |key| button("play-again", Action::Play(setup.clone()), Some(key));
    let (chief, second) = match result.onward.clone() {
        Some(Onward { label, run }) => (
            button(label, run.map_or(Action::Levels, Action::Play), Some(KeyName::Enter)),
            Some(again(letter('R'))),
        ),
        None => (again(KeyName::Enter), None),
    };
    let place = match second {
        Some(_) => row.take_left(row.width() * 0.54, 14.0),
        None => row.inset(row.width() * 0.16, 0.0),
    };
    form.button(form.key(chief.0).part("main"), place, chief.1.primary(true));
    if let Some((name, button)) = second {
        form.button(form.key(name), row, button);
    }
    let mut main = Node::group(MAIN).children(form.nodes.split_off(first));
    if result.awaits_buttons {
        main.children.iter_mut().for_each(|button| button.props.hit_area = None);
    }

    let can_edit = cx.games.get(setup.game).editor.is_some() && setup.board.is_some();
    // A course ends in its card, so only a classic daily puzzle offers the text here.
    let has_result = cx.store.best(setup.table()).is_some();
    let day = Day::of(setup.table()).filter(|day| day.set == PuzzleSet::Classic && has_result);
    // In a course, Escape leads back to the course rather than out of it.
    let (back_key, home_key) = match cx.course_of(setup) {
        Some(_) => (KeyName::Escape, None),
        None => (letter('V'), Some(KeyName::Escape)),
    };
    let quiet = [
        result.reviewable.is_some().then(|| button("review", Action::Review, Some(letter('C')))),
        can_edit.then(|| button("editor", Action::Edit, Some(letter('E')))),
        result.verdict.is_ranked().then(|| button("race", Action::Race, Some(letter('B')))),
        result.verdict.is_ranked().then(|| button("rankings", Action::Rankings, Some(letter('L')))),
        Some(button(way_back::name(setup, cx), Action::Levels, Some(back_key))),
        day.map(|it| button("daily-copy", Action::CopyDay(it), None)),
        Some(button("code-copy", Action::CopyCode, None)),
        Some(button("home", Action::Home, home_key)),
    ];
    let quiet = Vec::from_iter(quiet.into_iter().flatten());
    let places = quiet_places(layout.quiet_buttons, quiet.len());
    for ((name, button), place) in quiet.into_iter().zip(places) {
        form.button(form.key(name), place, button.quiet());
        // Scripts and screen readers know this control by the code itself.
        if let Some(control) = form.controls.last_mut().filter(|_| name == "code-copy") {
            control.remark = Some(std::mem::replace(&mut control.name, result.code.text().into()));
        }
    }
    let shelf = Node::group(SHELF)
        .child(cabinet::wood(SHELF.part("wood"), layout.shelf))
        .child(cabinet::marquetry(SHELF.part("inlay"), { layout.shelf }.take_top(12.0, 0.0)))
        .children(form.nodes.split_off(first));
    form.nodes.extend([shelf, main]);
}

/// Returns places in one centred row, or in two if `area` has the height for them.
fn quiet_places(area: Rect, count: usize) -> Vec<Rect> {
    let counts =
        if area.height() > 60.0 { vec![count.div_ceil(2), count / 2] } else { vec![count] };
    let row = |(row, count): (Rect, usize)| {
        let width = row.width().min(QUIET_WIDTH * count as f32);
        Rect::around(row.centre(), vec2(width, row.height())).grid(count, 1, 4.0)
    };
    area.grid(1, counts.len(), 0.0).into_iter().zip(counts).flat_map(row).collect()
}

/// The shelf rises with the drawer, and the main buttons follow the prize.
pub fn arriving() -> Gear {
    let tween = |key, property| Tween::new(key, property, Motion::Screen).lasting(0.22);
    let main = tween(MAIN, Property::Opacity).starting(0.0).gear();
    let main = main.and(tween(MAIN, Property::Nudge).starting(vec2(0.0, 14.0)));
    let main = main.and(Gear::raise(VISIBLE).after(0.1));
    main.after(0.56).and(tween(SHELF, Property::Nudge).starting(vec2(0.0, 100.0)))
}
