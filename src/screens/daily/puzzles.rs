//! A day's puzzles in their drawer, under a strip of paper that shows the way through them.

use glam::vec2;

use super::{
    Action, Daily, card,
    day::{Day, Mark, PuzzleSet},
    slip,
};
use crate::{
    engine::{
        scene::{Figure, Key, Node, Outline, Paint, Rect},
        ui::{Arrow, Form, Split, cabinet, icons},
    },
    play::{
        medals::medal_name,
        menu::{Caption, InProgress, Miniature, Slot},
        screen::Context,
    },
    rules::{Medal, Setup},
    screens::board_frame::next_medal::goal_text,
};

pub fn add(screen: &Daily, cx: &Context, form: &mut Form<Action>, mut floor: Rect) {
    let (day, words, count) = (screen.day, &cx.words, cx.games.len());
    let key = screen.drawer_key(form);
    if cx.viewport.is_wide {
        floor = Rect::around(floor.centre(), floor.size().min(vec2(floor.width(), 500.0)));
        form.add(path(day, key.part("path"), floor.take_top(62.0, 8.0), cx));
    }
    let places = cx.viewport.pick(floor.grid(count, 1, 0.0), floor.grid(1, count, 0.0));
    for ((game, picture), place) in cx.games.iter().zip(&screen.pictures).zip(places) {
        let (setup, mark) = (day.setup(game.id), day.mark(game.id, cx));
        let in_progress = InProgress::of(&setup, cx);
        let medal = cx.store.medal(setup.table());
        let verb = match mark {
            _ if in_progress.is_some() => "continue",
            Mark::Open => "play",
            _ if day.set == PuzzleSet::Course => "daily-practise",
            _ => "play-again",
        };
        let status = match &in_progress {
            Some(run) if mark == Mark::Open => run.text.clone(),
            None if mark == Mark::Open => {
                aim(&setup, cx).unwrap_or_else(|| words.get("daily-open"))
            }
            _ => card::result_text(mark, cx),
        };
        let slot = Slot {
            name: words.get(&game.message("name")),
            miniature: picture.result().and_then(Option::as_ref).map(Miniature::Board),
            caption: Caption::Card { description: status.clone(), is_wordy: false, status: None },
            medal,
            in_progress,
            button: words.get(verb),
            detail: None,
            lining: screen.lining(),
        };
        slot.add(form, cx, key.part(game.id.name()), place, Action::Play(game.id));
        let medal = medal.map(|medal| medal_name(medal, setup.table(), cx));
        medal.into_iter().chain([status]).for_each(|remark| form.remark(remark));
    }
    let first = screen.focus.or_else(|| day.next(None, cx)).or(cx.games.ids().first().copied());
    form.first_focus = first.map(|game| key.part(game.name()));
}

/// Returns what gold takes in a generated puzzle. Other puzzles may need a search to know that.
fn aim(setup: &Setup, cx: &Context) -> Option<String> {
    let table = Some(setup.table()).filter(|table| table.grade().is_some())?;
    let targets = (cx.games.get(setup.game).medals)(table)?;
    Some(goal_text(targets, Medal::Gold, &cx.words))
}

/// Returns the strip with a stamp above each puzzle. The line between two is solid once the first
/// of them is done.
fn path(day: Day, key: Key, rect: Rect, cx: &Context) -> Node {
    const STAMP: f32 = 50.0;
    let step = rect.width() / cx.games.len() as f32;
    let strip = rect.inset(step / 2.0 - STAMP, 0.0);
    let (mut stamps, mut lines) = (Vec::new(), Vec::new());
    for (index, game) in cx.games.iter().enumerate() {
        let centre = vec2(STAMP + step * index as f32, strip.height() / 2.0);
        let is_done = day.mark(game.id, cx) != Mark::Open;
        let stamp = Node::figure(key.at(index), slip::stamp_of(game, is_done, STAMP, &cx.words));
        stamps.push(stamp.of_game(game.id.name()).at(centre));
        if index + 1 < cx.games.len() {
            let [from, to] = [STAMP * 0.75, step - STAMP * 0.75].map(|x| centre + vec2(x, 0.0));
            let line = Outline::Line(vec![from, to]);
            lines.extend(if is_done {
                [
                    line.stroke(Paint::SlipAccent, 2.6),
                    icons::chevron_at(to, Arrow::Right, 13.0, Paint::SlipAccent),
                ]
            } else {
                [
                    line.dashed(Paint::SlipInk, 1.5, 5.0),
                    icons::chevron_at(to, Arrow::Right, 13.0, Paint::SlipInk),
                ]
                .map(|layer| layer.alpha(0.5))
            });
        }
    }
    cabinet::washi(key, strip)
        .child(Node::figure(key.part("lines"), Figure::new(lines)))
        .children(stamps)
}
