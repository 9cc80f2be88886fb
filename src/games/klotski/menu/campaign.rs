//! The campaign's page of the choice of level: a chapter's cards, with the medals won.

use glam::vec2;
use serde_json::{Value, json};

use crate::{
    engine::{
        scene::{Key, Node, Paint, Rect},
        ui::{Form, Split, label, meter, panel},
    },
    play::{
        medals::{medal_count, medal_figure, medal_name},
        menu::{Choice, InProgress, MenuAction, TabLayout, TabPage, next_level},
        screen::{Context, page::GAP},
    },
    rules::Medal,
};

const CHAPTER_LENGTH: usize = 12;

pub struct Chapters;

impl TabLayout for Chapters {
    fn describe(&self, page: &TabPage, cx: &Context, form: &mut Form<MenuAction>, mut area: Rect) {
        heading(form, cx, &mut area, page);
        for (index, place) in page.shown().zip(places(area, cx)) {
            card(form, cx, place, page, index);
        }
        page.focus_next_level(cx, form);
    }

    fn per_page(&self) -> Option<usize> {
        Some(CHAPTER_LENGTH)
    }

    fn first_page(&self, choices: &[Choice], cx: &Context) -> usize {
        next_level(choices, cx) / CHAPTER_LENGTH
    }

    fn report(&self, page: &TabPage, cx: &Context) -> Value {
        let shown = &page.choices[page.shown()];
        let medals = shown.iter().map(|it| cx.store.medal(it.setup.table()));
        json!({ "chapter": page.number + 1, "medals": Vec::from_iter(medals) })
    }
}

/// Adds the chapter's name with arrows to its neighbours, and the medals won in it and in all.
fn heading(form: &mut Form<MenuAction>, cx: &Context, area: &mut Rect, page: &TabPage) {
    let mut bar = area.take_top(46.0, GAP);
    let chooser = if cx.viewport.is_wide {
        bar.take_left((bar.width() - GAP) / 2.0, GAP)
    } else {
        std::mem::replace(&mut bar, area.take_top(40.0, GAP))
    };
    let (number, count) = (page.number + 1, page.count());
    let name = cx.words.with(
        "chapter",
        [("n", number.into()), ("name", cx.words.get(&format!("chapter-{number}")).into())],
    );
    let neighbours = [(page.number + count - 1) % count, number % count];
    form.choice(
        form.key("chapter"),
        chooser,
        String::new(),
        name,
        neighbours.map(MenuAction::Page),
    );
    form.turns_pages(form.key("chapter"));
    let parts =
        [("campaign-chapter", &page.choices[page.shown()]), ("campaign-all", &page.choices[..])];
    for ((name, choices), rect) in parts.into_iter().zip(bar.grid(2, 1, GAP)) {
        form.add(progress(form.key(name), rect, cx.words.get(name), choices, cx));
    }
}

fn progress(key: Key, rect: Rect, name: String, choices: &[Choice], cx: &Context) -> Node {
    let earned: usize = choices.iter().map(|choice| medal_count(choice.setup.table(), cx)).sum();
    let all = choices.len() * Medal::ALL.len();
    let mut inside = Rect::sized(rect.size()).inset(14.0, 0.0);
    let track = inside.take_bottom(3.0, 0.0).moved(vec2(0.0, -7.0));
    inside.max.y -= 4.0;
    Node::figure(key, panel(rect.size(), Paint::Panel))
        .at(rect.min)
        .snapped()
        .children(meter(key, track, earned as f32 / all as f32, Paint::Accent))
        .child(
            Node::figure(key.part("medal"), medal_figure(Medal::Gold, true, 18.0))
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

fn card(form: &mut Form<MenuAction>, cx: &Context, rect: Rect, page: &TabPage, index: usize) {
    let (choice, key) = (&page.choices[index], page.key(form, index));
    let (is_wide, words) = (cx.viewport.is_wide, &cx.words);
    let mut inside = Rect::sized(rect.size()).grown(-cx.viewport.pick(10.0, 7.0));
    let frame = inside
        .take_left((inside.height() * 0.86).min(inside.width() * 0.5), cx.viewport.pick(14.0, 7.0));
    let size = cx.viewport.pick(26.0, 20.0);
    let mut text = Rect::around(inside.centre(), vec2(inside.width(), size * 3.6));
    let name = choice.title(words);
    let title = if is_wide { name.clone() } else { choice.number.to_string() };
    let optimum =
        words.count(cx.viewport.pick("best-possible", "move-count"), choice.optimum.unwrap_or(0));
    let (in_progress, note_size) =
        (InProgress::of(&choice.setup, cx), cx.viewport.pick(16.0, 14.0));
    let note = match &in_progress {
        Some(run) => label(cx.viewport.pick(&run.text, &run.short_text), note_size).bold().accent(),
        None => label(optimum, note_size).quiet(),
    };
    let mut parts = vec![
        label(title, size).heavy().node(key.part("title"), text.take_top(size * 1.3, 0.0)),
        note.node(key.part("note"), text.take_top(size, 0.0)),
    ];
    parts.extend(
        page.picture(index)
            .map(|picture| picture.node(key.part("picture"), frame, cx.viewport.unit)),
    );
    parts.extend(in_progress.as_ref().map(|run| run.ribbon(key, frame)));
    let held = cx.store.medal(choice.setup.table());
    parts.extend(Medal::ALL.map(|medal| {
        let across = size * (0.48 + 1.05 * f32::from(medal as u8));
        let figure = medal_figure(medal, Some(medal) <= held, size);
        Node::figure(key.part("medal").at(medal as usize), figure)
            .at(vec2(text.min.x + across, text.centre().y + 2.0))
    }));
    form.card(key, rect, name, MenuAction::Play(index), parts);
    let medal = held.map(|medal| medal_name(medal, choice.setup.table(), cx));
    form.remark(medal.unwrap_or_else(|| words.get("campaign-no-medal")));
    in_progress.into_iter().for_each(|run| form.remark(run.text));
}
