//! A day's card: its medals and results, on paper and as text to copy. It shows no board or move.

use glam::vec2;

use super::{
    Action,
    day::{Day, Mark, PuzzleSet, weekday},
    slip, streak,
};
use crate::{
    engine::{
        scene::{Align, Corner, Figure, Key, Motion, Node, Outline, Paint, Property, Rect, Sound},
        timeline::{Gear, Tween},
        ui::{Button, Form, KeyName, Split, cabinet, label},
    },
    play::{
        GameDef, dates,
        medals::{medal_count, medal_figure, medal_name},
        screen::{Context, page},
    },
    rules::{GameId, Medal},
};

const CARD: Key = Key::new("daily-card");

/// Returns the text to share, or `None` if no puzzle of the day is done.
pub fn text(day: Day, cx: &Context) -> Option<String> {
    let (words, done) = (&cx.words, day.done(cx));
    let is_course = day.set == PuzzleSet::Course;
    let line = |&game: &GameId| {
        let (name, mark) = (words.get(&cx.games.get(game).message("name")), day.mark(game, cx));
        let stars = medal_count(day.setup(game).table(), cx);
        let sign = match mark {
            _ if !is_course => "★".repeat(stars) + &"☆".repeat(Medal::ALL.len() - stars),
            Mark::Ranked(..) => ["✅", "🥉", "🥈", "🥇"][stars].into(),
            Mark::Helped => "💡".into(),
            Mark::Open | Mark::Missed => "❌".into(),
        };
        format!("{sign} {}", words.side_by_side([name, result_text(mark, cx)]))
    };
    let heading = if is_course {
        let ((won, all), date) = (day.stars(cx), dates::long(day.date, words));
        let weekday = ("weekday", words.count("weekday", weekday(day.date)).into());
        let parts = [("date", date.into()), weekday, ("won", won.into()), ("all", all.into())];
        words.with("daily-share-course", parts)
    } else {
        date_line(day, cx)
    };
    let days = Some(streak(cx)).filter(|&days| days > 0 && day.date == cx.today());
    let days = days.map(|days| words.count("daily-streak", days));
    let lines = Vec::from_iter([heading].into_iter().chain(done.iter().map(line)).chain(days));
    (!done.is_empty()).then(|| lines.join("\n"))
}

fn date_line(day: Day, cx: &Context) -> String {
    cx.words.with("daily-card-date", [("date", dates::long(day.date, &cx.words).into())])
}

pub fn copy(day: Day, cx: &mut Context) {
    if let Some(text) = text(day, cx) {
        cx.copy_with_notice(&text, ["notice-result-copied", "notice-result-not-copied"]);
    }
}

pub fn result_text(mark: Mark, cx: &Context) -> String {
    match mark {
        Mark::Open => cx.words.get("daily-open"),
        Mark::Ranked(result, _) => page::outcome_text(result, &cx.words),
        Mark::Helped => cx.words.get("daily-helped"),
        Mark::Missed => cx.words.get("daily-missed"),
    }
}

/// Adds the paper card, and under it the button that copies it.
pub fn add(day: Day, cx: &Context, form: &mut Form<Action>, floor: Rect) {
    let (viewport, words) = (cx.viewport, &cx.words);
    let largest = viewport.pick(vec2(960.0, 440.0), vec2(440.0, 600.0));
    let mut area = Rect::around(floor.centre(), floor.size().min(largest));
    let row = area.take_bottom(viewport.pick(56.0, 48.0), viewport.pick(18.0, 10.0));
    let copy = Button::new(words.get("daily-copy"), Action::Copy).primary(true);
    let place = Rect::around(row.centre(), vec2(300.0, row.height()));
    form.button(form.key("copy"), place, copy.shortcut(KeyName::Character('C')));
    form.first_focus = Some(form.key("copy"));

    let sheet = Rect::sized(area.size());
    let border = |inset: f32, width| {
        Outline::Box(sheet.grown(-inset), Corner::SHARP).stroke(Paint::SlipAccent, width).alpha(0.7)
    };
    let mut inside = sheet.inset(viewport.pick(38.0, 22.0), viewport.pick(26.0, 18.0));
    let top = inside.take_top(viewport.pick(68.0, 58.0), viewport.pick(14.0, 4.0));
    let rule = Outline::Box(Rect::new(top.min.x, top.max.y, top.width(), 1.0), Corner::SHARP);
    let lines = [border(9.0, 2.0), border(13.0, 0.8), rule.fill(Paint::SlipInk).alpha(0.3)];
    let count = cx.games.len();
    let places = viewport.pick(inside.grid(count, 1, 6.0), inside.grid(1, count, 0.0));
    let entries = cx.games.iter().zip(places).map(|(game, place)| entry(day, game, place, cx));
    form.add(
        cabinet::washi(CARD, area)
            .child(Node::figure(CARD.part("lines"), Figure::new(lines)))
            .children(heading(day, top, cx))
            .children(entries),
    );
}

/// Returns the date, the stars and the streak.
fn heading(day: Day, mut row: Rect, cx: &Context) -> [Node; 4] {
    let (words, width) = (&cx.words, cx.viewport.pick(130.0, 88.0));
    let days = slip::streak(CARD.part("streak"), row.take_right(width, 0.0), cx);
    let (won, all) = day.stars(cx);
    let (figure, caption) = (format!("{won}/{all}"), words.get("daily-stars-caption"));
    let stars =
        slip::tally(CARD.part("stars"), row.take_right(width, 4.0), figure, won > 0, caption);
    let name = label(words.count("weekday", weekday(day.date)), cx.viewport.pick(32.0, 26.0));
    let date = label(date_line(day, cx), 15.0);
    let date = date.paint(Paint::SlipInk).node(CARD.part("date"), row.take_bottom(26.0, 0.0));
    [name.heavy().paint(Paint::SlipInk).node(CARD.part("weekday"), row), date, stars, days]
}

fn prize_key(game: GameId) -> Key {
    CARD.part("prize").part(game.name())
}

/// Returns one puzzle's medal or stamp, with the game's name and the result.
fn entry(day: Day, game: &GameDef, mut place: Rect, cx: &Context) -> Node {
    let (key, words, mark) = (CARD.part(game.id.name()), &cx.words, day.mark(game.id, cx));
    let name = label(words.get(&game.message("name")), cx.viewport.pick(22.0, 19.0)).heavy();
    let result = label(result_text(mark, cx), 15.0).bold();
    let (setting, [name_place, result_place], align) = if cx.viewport.is_wide {
        let name = place.take_top(34.0, 0.0);
        let result = place.take_bottom(28.0, 0.0);
        (place.grown(-6.0), [name, result], Align::Centre)
    } else {
        let setting = place.take_left(place.height(), 14.0).grown(-3.0);
        let mut lines = Rect::around(place.centre(), vec2(place.width(), 44.0));
        (setting, [lines.take_top(25.0, 0.0), lines], Align::Start)
    };
    let size = setting.size().min_element().min(140.0).round();
    let prize = |figure| Node::figure(prize_key(game.id), figure).of_game(game.id.name());
    let prize =
        match mark {
            Mark::Ranked(_, Some(medal)) => prize(medal_figure(medal, true, size))
                .spoken(medal_name(medal, day.setup(game.id).table(), cx)),
            _ => prize(slip::stamp_of(
                game,
                matches!(mark, Mark::Ranked(..) | Mark::Helped),
                size * 0.8,
                words,
            )),
        };
    let ink = if matches!(mark, Mark::Ranked(..)) { Paint::SlipAccent } else { Paint::SlipInk };
    Node::group(key)
        .child(name.align(align).paint(Paint::SlipInk).node(key.part("name"), name_place))
        .child(prize.at(setting.centre()))
        .child(result.align(align).paint(ink).node(key.part("result"), result_place))
}

/// Returns the animation in which the medals come down on the card, one after another.
pub fn stamping(day: Day, cx: &Context) -> Gear {
    let is_ranked = |&game: &GameId| matches!(day.mark(game, cx), Mark::Ranked(..));
    let press = |(game, rise): (GameId, u8)| {
        let tween = |property, motion| Tween::new(prize_key(game), property, motion);
        let fall = tween(Property::Scale, Motion::Fall).starting(1.9).gear();
        let fall = fall.and(tween(Property::Opacity, Motion::Fade).starting(0.0));
        fall.then(Gear::cue(Sound::Chime.raised(rise)))
    };
    Gear::stagger(0.14, cx.games.ids().into_iter().filter(is_ranked).zip(0..).map(press)).after(0.3)
}
