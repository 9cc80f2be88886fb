//! A month of days, each stamped if it counts towards a streak.

use glam::vec2;

use super::{
    Action,
    day::{Day, weekday},
    done_text, slip, streak_days, week,
};
use crate::{
    engine::{
        scene::{Art, Corner, Figure, Node, Outline, Paint, Rect},
        ui::{Arrow, Behaviour, Form, Split, icons, label, plates},
    },
    play::{dates, screen::Context},
    rules::Date,
};

/// Returns all the days of the month that `day` is in.
fn month_of(day: Date) -> impl DoubleEndedIterator<Item = Date> {
    let (_, month, number) = day.parts();
    let first = day.days() + 1 - number;
    (first..first + 31).filter_map(Date::from_days).filter(move |it| it.parts().1 == month)
}

/// Returns the last day of the month before and the first of the month after, if they have puzzles.
fn neighbours(day: Date, today: Date) -> [Option<Date>; 2] {
    let before = month_of(day).next().and_then(Date::previous);
    let after = month_of(day).next_back().and_then(|last| Date::from_days(last.days() + 1));
    [before, after.filter(|&it| it <= today)]
}

/// Returns how many days come before this one in a week that starts on `first_weekday`.
fn column_of(day: Date, first_weekday: u32) -> usize {
    (weekday(day) as usize + week::DAYS - first_weekday as usize) % week::DAYS
}

pub fn add(form: &mut Form<Action>, cx: &Context, floor: Rect, chosen: Date) {
    let rect = Rect::around(floor.centre(), floor.size().min(vec2(720.0, 520.0)));
    let paper = plates::skinned_panel(Art::Slip, rect.size(), Paint::Slip);
    form.add(Node::figure(form.key("calendar"), paper).at(rect.min).snapped());
    let mut inside = rect.inset(16.0, cx.viewport.pick(16.0, 6.0));
    heading(
        form,
        cx,
        inside.take_top(cx.viewport.pick(62.0, 56.0), cx.viewport.pick(10.0, 0.0)),
        chosen,
    );
    let first_weekday = cx.words.first_weekday();
    for (index, place) in
        inside.take_top(20.0, 2.0).grid(week::DAYS, 1, 0.0).into_iter().enumerate()
    {
        let weekday = (first_weekday + index as u32) % week::DAYS as u32;
        let name = label(cx.words.count("calendar-weekday", weekday), 13.0).centred();
        form.add(name.paint(Paint::SlipInk).node(form.key("weekday").at(index), place));
    }
    let blanks = month_of(chosen).next().map_or(0, |first| column_of(first, first_weekday));
    let weeks = (blanks + month_of(chosen).count()).div_ceil(week::DAYS);
    let places = inside.grid(week::DAYS, weeks, 0.0).into_iter().skip(blanks);
    let stamped = Vec::from_iter(streak_days(cx));
    for (date, place) in month_of(chosen).zip(places) {
        day(form, cx, date, date == chosen, stamped.contains(&date), place);
    }
    form.first_focus = Some(form.key("day").at(chosen.days() as usize));
}

fn heading(form: &mut Form<Action>, cx: &Context, mut row: Rect, chosen: Date) {
    form.add(slip::streak(form.key("streak"), row.take_right(100.0, 10.0), cx));
    let mut row = Rect::around(row.centre(), vec2(row.width(), 44.0));
    let turns = [
        ("calendar-earlier", Arrow::Left, row.take_left(44.0, 0.0)),
        ("calendar-later", Arrow::Right, row.take_right(44.0, 0.0)),
    ];
    for ((name, arrow, place), to) in turns.into_iter().zip(neighbours(chosen, cx.today())) {
        let (key, Some(to)) = (form.key(name), to) else { continue };
        let icon = Node::figure(key.part("icon"), icons::chevron(arrow, 15.0, Paint::SlipInk));
        let node = slip::control(form, key, place).child(icon.at(place.size() / 2.0));
        form.operate(node, cx.words.get(name), place, Behaviour::Press(Action::TurnTo(to)));
    }
    let (year, month, _) = chosen.parts();
    let name =
        cx.words.with("calendar-month", [("n", month.into()), ("year", year.to_string().into())]);
    form.text("month", label(name, 22.0).heavy().centred().paint(Paint::SlipInk), row);
}

/// Adds one day, with a dot for each game that shows whether its puzzle was done.
fn day(
    form: &mut Form<Action>,
    cx: &Context,
    date: Date,
    is_chosen: bool,
    is_stamped: bool,
    place: Rect,
) {
    let (key, done) = (form.key("day").at(date.days() as usize), Day::on(date, cx).done(cx));
    let mut own = Rect::sized(place.size());
    let mark = Outline::Box(own.grown(-1.0), Corner::Panel(-3.0)).fill(Paint::SlipInk).alpha(0.16);
    own = Rect::around(own.centre(), own.size().min(vec2(own.width(), 58.0)));
    let foot = own.take_bottom(own.height() * 0.2, 0.0);
    let (size, face) = ((own.size().min_element() - 2.0).min(44.0), own.moved(vec2(0.0, 2.0)));
    let ink = if is_stamped { Paint::StampInk } else { Paint::SlipInk };
    let number =
        label(date.parts().2.to_string(), (size * 0.45).max(13.5)).bold().centred().paint(ink);
    let number = number.node(key.part("number"), face);
    if date > cx.today() {
        return form.add(number.at(place.min).opacity(0.35));
    }
    let mut marks = Vec::from_iter(is_chosen.then_some(mark));
    if date == cx.today() && !is_stamped {
        marks.push(Outline::circle(face.centre(), size * 0.45).dashed(Paint::SlipInk, 1.3, 3.5));
    }
    let pitch = (foot.width() * 0.7 / cx.games.len() as f32).min(foot.height());
    let dots = Rect::around(foot.centre(), vec2(pitch * cx.games.len() as f32, 0.0));
    for (game, dot) in
        cx.games.iter().zip(dots.grid(cx.games.len(), 1, 0.0)).filter(|_| !done.is_empty())
    {
        let dot = Outline::circle(dot.centre(), pitch * 0.3).fill(Paint::SlipInk);
        marks.push(dot.alpha(if done.contains(&game.id) { 1.0 } else { 0.2 }));
    }
    let stamp = Node::figure(key.part("stamp"), Figure::sprite(Art::Stamp, size, Paint::Stamp));
    let node = slip::control(form, key, place)
        .children((!marks.is_empty()).then(|| Node::figure(key.part("marks"), Figure::new(marks))))
        .children(is_stamped.then(|| stamp.at(face.centre()).snapped()))
        .child(number);
    form.operate(node, dates::long(date, &cx.words), place, Behaviour::Press(Action::Show(date)));
    form.remark(done_text(done.len(), cx));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn months_have_their_lengths_and_lead_no_further_than_today() {
        let date = |text: &str| text.parse::<Date>().unwrap();
        let days = ["2028-02-10", "2026-02-28", "1970-01-01", "9999-12-31"].map(date);
        assert_eq!(days.map(|day| month_of(day).count()), [29, 28, 31, 31]);
        assert_eq!(days.map(weekday), [3, 5, 3, 4]);
        assert_eq!(days.map(|day| column_of(day, 0)), [3, 5, 3, 4]);
        let today = date("2026-03-01");
        assert_eq!([0, 5, 6].map(|first_weekday| column_of(today, first_weekday)), [6, 1, 0]);
        assert_eq!(neighbours(days[1], today), [Some(date("2026-01-31")), Some(today)]);
        assert_eq!(neighbours(today, today), [Some(days[1]), None]);
        assert_eq!(neighbours(days[2], today)[0], None);
    }
}
