//! Shows numbered levels a page at a time, each with its picture and medals.

use glam::vec2;
use serde_json::{Value, json};

use super::{Choice, InProgress, MenuAction, TabLayout, TabPage, next_level};
use crate::{
    engine::{
        scene::{Node, Rect},
        ui::{Form, Split, label},
    },
    play::{
        medals::{medal_figure, medal_name},
        screen::{
            Context,
            page::{self, GAP},
        },
    },
    rules::Medal,
};

const PER_PAGE: usize = 12;

pub struct LevelGrid;

impl TabLayout for LevelGrid {
    fn describe(&self, page: &TabPage, cx: &Context, form: &mut Form<MenuAction>, mut area: Rect) {
        if page.count() > 1 {
            let row = area.take_bottom(44.0, GAP);
            page::pager(form, row, page.number, page.count(), MenuAction::Page);
        }
        let places = cx.viewport.pick(area.grid(4, 3, GAP), area.grid(2, 6, 8.0));
        for (index, place) in page.shown().zip(places) {
            card(page, index, place, cx, form);
        }
        page.focus_next_level(cx, form);
    }

    fn per_page(&self) -> Option<usize> {
        Some(PER_PAGE)
    }

    fn first_page(&self, choices: &[Choice], cx: &Context) -> usize {
        next_level(choices, cx) / PER_PAGE
    }

    fn report(&self, page: &TabPage, cx: &Context) -> Value {
        let medals = page.choices[page.shown()].iter().map(|it| cx.store.medal(it.setup.table()));
        json!({ "page": page.number + 1, "medals": medals.collect::<Vec<_>>() })
    }
}

fn card(page: &TabPage, index: usize, rect: Rect, cx: &Context, form: &mut Form<MenuAction>) {
    let (choice, key, words) = (&page.choices[index], page.key(form, index), &cx.words);
    let (table, title) = (choice.setup.table(), choice.title(words));
    let mut inside = Rect::sized(rect.size()).grown(-cx.viewport.pick(10.0, 5.0));
    let frame = inside.take_left(inside.height().min(inside.width() * 0.45), 12.0);
    let size = (inside.height() / 3.4).min(24.0);
    let mut text = Rect::around(inside.centre(), vec2(inside.width(), size * 3.4));
    let best = cx.store.best(table).map(|best| page::figure_text(best.figure(), words));
    let note = best.or_else(|| choice.blurb.as_ref().map(|blurb| words.get(blurb)));
    let note = note.or_else(|| Some(words.count("best-possible", choice.optimum?)));
    let (in_progress, note_size) = (InProgress::of(&choice.setup, cx), (size * 0.66).max(12.0));
    let note = match &in_progress {
        Some(run) => label(&run.text, note_size).bold().accent(),
        None => label(note.unwrap_or_default(), note_size).quiet(),
    };
    let mut parts = vec![
        label(&title, size).heavy().node(key.part("title"), text.take_top(size * 1.3, 0.0)),
        note.node(key.part("note"), text.take_top(size * 0.95, 0.0)),
    ];
    let picture = page.picture(index);
    parts.extend(picture.map(|it| it.node(key.part("picture"), frame, cx.viewport.unit)));
    parts.extend(in_progress.as_ref().map(|run| run.ribbon(key, frame)));
    let held = cx.store.medal(table);
    parts.extend(Medal::ALL.map(|medal| {
        let place = vec2(text.min.x + size * (0.5 + 1.15 * medal as u8 as f32), text.centre().y);
        let figure = medal_figure(medal, Some(medal) <= held, size);
        Node::figure(key.part("medal").at(medal as usize), figure).at(place)
    }));
    form.card(key, rect, title, MenuAction::Play(index), parts);
    held.into_iter().for_each(|medal| form.remark(medal_name(medal, table, cx)));
    in_progress.into_iter().for_each(|run| form.remark(run.text));
}
