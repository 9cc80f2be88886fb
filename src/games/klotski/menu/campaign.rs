//! The campaign's page of the choice of level: a chapter's cards, with the stars earned.

use glam::vec2;
use serde_json::{Value, json};

use crate::{
    engine::{
        scene::{Key, Node, Paint, Rect},
        ui::{Form, Split, icons, label, meter, panel},
    },
    games::klotski::rules::{
        Klotski, Mode,
        campaign::{self, CHAPTER_LENGTH, Entry},
    },
    play::{
        Thumbnail,
        menu::{Choice, MenuAction, TabLayout, TabPage},
        screen::{Context, page::GAP},
    },
    rules::{Outcome, Setup},
};

const MOST_STARS: u8 = 3;

pub struct Chapters;

impl TabLayout for Chapters {
    fn describe(&self, page: &TabPage, cx: &Context, form: &mut Form<MenuAction>, mut area: Rect) {
        heading(form, cx, &mut area, page.number, MenuAction::Page);
        for (index, place) in page.shown().zip(places(area, cx)) {
            let (key, picture) = (page.key(form, index), page.picture(index));
            card(
                form,
                cx,
                key,
                place,
                &campaign::entries()[index],
                picture,
                MenuAction::Play(index),
            );
        }
        let next = Some(frontier(cx)).filter(|next| page.shown().contains(next));
        form.first_focus = next.map(|next| page.key(form, next)).or(form.first_focus);
    }

    fn per_page(&self) -> Option<usize> {
        Some(CHAPTER_LENGTH)
    }

    fn first_page(&self, _: &[Choice], cx: &Context) -> usize {
        frontier(cx) / CHAPTER_LENGTH
    }

    fn report(&self, page: &TabPage, cx: &Context) -> Value {
        let stars = campaign::entries()[page.shown()].iter().map(|entry| stars(entry, cx));
        json!({ "chapter": page.number + 1, "stars": stars.collect::<Vec<_>>() })
    }
}

pub fn setup(entry: &Entry) -> Setup {
    Setup::of::<Klotski>(Mode::Campaign, 0).on_level(entry.id())
}

fn stars(entry: &Entry, cx: &Context) -> u8 {
    match cx.store.best(setup(entry).table()) {
        Some(Outcome::Solved { moves, .. }) => entry.stars(moves),
        _ => 0,
    }
}

/// The index of the first level that is still to be solved.
fn frontier(cx: &Context) -> usize {
    campaign::entries().iter().position(|entry| stars(entry, cx) == 0).unwrap_or(0)
}

/// The chapter's name with arrows to its neighbours, and the progress in it and in all.
fn heading<A>(
    form: &mut Form<A>,
    cx: &Context,
    area: &mut Rect,
    chapter: usize,
    turn: impl Fn(usize) -> A,
) {
    let chapters: Vec<_> = campaign::chapters().collect();
    let mut bar = area.take_top(46.0, GAP);
    let chooser = if cx.viewport.is_wide {
        bar.take_left((bar.width() - GAP) / 2.0, GAP)
    } else {
        std::mem::replace(&mut bar, area.take_top(40.0, GAP))
    };
    let (number, count) = (chapter + 1, chapters.len());
    let name = cx.words.with(
        "chapter",
        [("n", number.into()), ("name", cx.words.get(&format!("chapter-{number}")).into())],
    );
    let neighbours = [(chapter + count - 1) % count, number % count];
    form.choice(form.key("chapter"), chooser, String::new(), name, neighbours.map(turn));
    let parts = [("stars-chapter", chapters[chapter]), ("stars-all", campaign::entries())];
    for ((name, entries), rect) in parts.into_iter().zip(bar.grid(2, 1, GAP)) {
        form.add(progress(form.key(name), rect, cx.words.get(name), entries, cx));
    }
}

fn progress(key: Key, rect: Rect, name: String, entries: &[Entry], cx: &Context) -> Node {
    let earned: u32 = entries.iter().map(|entry| u32::from(stars(entry, cx))).sum();
    let all = entries.len() as u32 * u32::from(MOST_STARS);
    let mut inside = Rect::sized(rect.size()).inset(14.0, 0.0);
    let track = inside.take_bottom(3.0, 0.0).moved(vec2(0.0, -7.0));
    inside.max.y -= 4.0;
    Node::figure(key, panel(rect.size(), Paint::Panel))
        .at(rect.min)
        .snapped()
        .children(meter(key, track, earned as f32 / all as f32, Paint::Accent))
        .child(
            Node::figure(key.part("star"), icons::star(16.0, true))
                .at(inside.take_right(16.0, 6.0).centre()),
        )
        .child(
            label(format!("{earned} / {all}"), 16.0)
                .bold()
                .right()
                .node(key.part("count"), inside.take_right(84.0, 4.0)),
        )
        .child(label(name, 14.0).quiet().node(key.part("name"), inside))
}

fn places(area: Rect, cx: &Context) -> Vec<Rect> {
    cx.viewport.pick(area.grid(4, 3, GAP), area.grid(3, 4, 8.0))
}

fn card<A>(
    form: &mut Form<A>,
    cx: &Context,
    key: Key,
    rect: Rect,
    entry: &Entry,
    picture: Option<&Thumbnail>,
    action: A,
) {
    let (is_wide, words) = (cx.viewport.is_wide, &cx.words);
    let mut inside = Rect::sized(rect.size()).grown(-cx.viewport.pick(10.0, 7.0));
    let frame = inside
        .take_left((inside.height() * 0.86).min(inside.width() * 0.5), cx.viewport.pick(14.0, 7.0));
    let size = cx.viewport.pick(26.0, 20.0);
    let mut text = Rect::around(inside.centre(), vec2(inside.width(), size * 3.6));
    let name = words.count("campaign-level", entry.number as u32);
    let title = if is_wide { name.clone() } else { entry.number.to_string() };
    let optimum = words.count(cx.viewport.pick("best-possible", "move-count"), entry.optimum);
    let mut parts = vec![
        label(title, size).heavy().node(key.part("title"), text.take_top(size * 1.3, 0.0)),
        label(optimum, cx.viewport.pick(16.0, 14.0))
            .quiet()
            .node(key.part("optimum"), text.take_top(size, 0.0)),
    ];
    parts.extend(picture.map(|picture| picture.node(key.part("picture"), frame, cx.viewport.unit)));
    let earned = stars(entry, cx);
    parts.extend((0..MOST_STARS).map(|star| {
        let place =
            vec2(text.min.x + size * (0.45 + 1.05 * f32::from(star)), text.centre().y + 2.0);
        Node::figure(key.part("star").at(star.into()), icons::star(size * 0.95, star < earned))
            .at(place)
    }));
    form.card(key, rect, name, action, parts);
    if let Some(control) = form.controls.last_mut() {
        control.remark = Some(words.count("spoken-stars", earned.into()));
    }
}
