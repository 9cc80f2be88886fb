//! The row of small drawers above the open one: a front for each day of the week, and the calendar.

use glam::vec2;

use super::{
    Action, Daily, View,
    day::{Day, weekday},
    done_text,
};
use crate::{
    engine::{
        scene::{Corner, Figure, Node, Outline, Paint, Rect},
        ui::{Form, Split, cabinet::Fitting, icons, label, panel},
    },
    play::{dates, menu::fronts::Front, screen::Context},
    rules::Date,
};

pub const DAYS: usize = 7;

pub fn add(screen: &Daily, cx: &Context, form: &mut Form<Action>, row: Rect) {
    let case = Node::figure(form.key("case"), panel(row.size(), Paint::Dialog));
    form.add(case.at(row.min).snapped());
    let (mut row, shown) = (row.inset(6.0, 6.0), screen.day.date);
    let place = row.take_right(cx.viewport.pick(row.width() / 8.0, 88.0), 4.0);
    let places = row.grid(DAYS, 1, cx.viewport.pick(4.0, 2.0));
    for (index, place) in (0..).zip(places) {
        let days = (shown.days() + index).checked_sub(weekday(shown));
        let Some(date) = days.and_then(Date::from_days) else { continue };
        let is_open = date == shown && screen.view != View::Calendar;
        day(if date == shown { screen.day } else { Day::on(date, cx) }, is_open, cx, form, place);
    }
    let (key, name) = (form.key("calendar-front"), cx.words.get("calendar"));
    let front = Front { key, rect: place, is_open: screen.view == View::Calendar };
    let pull = Fitting::Ring.node(key.part("pull"), front.face().centre(), 29.0);
    front.add(form, name.clone(), name, vec![pull], Some(Action::Open(View::Calendar)));
}

/// Adds a day's front. It has the day's stars in place of a pull once a puzzle is done.
fn day(day: Day, is_open: bool, cx: &Context, form: &mut Form<Action>, rect: Rect) {
    let (key, words) = (form.key("week").at(weekday(day.date) as usize), &cx.words);
    let (front, done) = (Front { key, rect, is_open }, day.done(cx).len());
    let has_begun = day.date <= cx.today();
    let centre = front.face().centre();
    let mark = if done > 0 {
        let (won, all) = day.stars(cx);
        let count = cx.viewport.pick(format!("{won} / {all}"), won.to_string());
        let plate = Rect::centred(vec2(cx.viewport.pick(92.0, 42.0), 24.0));
        let well = Outline::Box(plate, Corner::Panel(-4.0)).fill(Paint::Dialog);
        let mut line = plate.inset(cx.viewport.pick(8.0, 2.0), 0.0);
        let star = line.take_left(cx.viewport.pick(18.0, 15.0), 0.0);
        let count = label(count, 15.0).bold().centred().node(key.part("count"), line);
        Node::figure(key.part("stars"), Figure::new([well]))
            .at(centre)
            .child(
                Node::figure(key.part("star"), icons::star(star.width(), true)).at(star.centre()),
            )
            .child(count)
    } else {
        Fitting::Ring.node(key.part("pull"), centre, 29.0).visible(has_begun)
    };
    let short = words.count("calendar-weekday", weekday(day.date));
    let dated = [("weekday", short.clone().into()), ("n", day.date.parts().2.into())];
    let name = cx.viewport.pick(words.with("week-day", dated), short);
    let action = has_begun.then_some(Action::Show(day.date));
    front.add(form, name, dates::long(day.date, words), vec![mark], action);
    if has_begun {
        form.remark(done_text(done, cx));
    }
}
