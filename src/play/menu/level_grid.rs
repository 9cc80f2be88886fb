//! Shows numbered levels a drawer at a time, each with its miniature and its medal.

use glam::vec2;
use serde_json::{Value, json};

use super::{Caption, Choice, MenuAction, Slot, TabLayout, TabPage, next_level};
use crate::{
    engine::{
        scene::{Key, Node, Paint, Rect},
        ui::{Form, Split, cabinet, label},
    },
    play::screen::{Context, page},
};

const PER_PAGE: usize = 12;

pub struct LevelGrid;

impl TabLayout for LevelGrid {
    fn describe(&self, page: &TabPage, cx: &Context, form: &mut Form<MenuAction>, area: Rect) {
        let places = cx.viewport.pick(area.grid(6, 2, 2.0), area.grid(4, 3, 0.0));
        for (index, place) in page.shown().zip(places) {
            let (choice, words) = (&page.choices[index], &cx.words);
            let (slot, table) = (page.slot(index, cx), choice.setup.table());
            let name = choice.blurb.as_ref().map(|blurb| words.get(blurb));
            let saved = slot.in_progress.as_ref().map(|run| run.text.clone());
            let verb = if saved.is_some() { "continue-level" } else { "play-level" };
            let best = cx.store.best(table).map(|best| page::figure_text(best.figure(), words));
            let best = best.map(|best| words.with("best-result", [("result", best.into())]));
            let optimum = choice.optimum.map(|moves| words.count("best-possible", moves));
            let could_have_medal =
                slot.medal.is_none() && (cx.games.get(table.game).medals)(table).is_some();
            // The button covers the tag, so it carries the name, and the result goes above. A narrow
            // button has no room for the name, which then goes above itself.
            let result = saved.or(best);
            let above =
                if cx.viewport.is_wide { name.as_ref().and(result.clone()) } else { name.clone() };
            let slot = Slot {
                caption: Caption::Number(choice.number, name.clone()),
                button: words.count(verb, choice.number),
                detail: name.or(result).or(optimum),
                ..slot
            };
            page.add(slot, index, cx, form, place, MenuAction::Play(index));
            if let Some(text) = above.filter(|_| form.has_focus(page.key(form, index))) {
                form.add(upper_tag(page.key(form, index).part("upper-tag"), place, text));
            }
            if could_have_medal {
                form.remark(words.get("no-medal-yet"));
            }
        }
        page.focus_next_level(cx, form);
    }

    fn per_page(&self) -> Option<usize> {
        Some(PER_PAGE)
    }

    fn first_page(&self, choices: &[Choice], cx: &Context) -> usize {
        next_level(choices, cx) / PER_PAGE
    }

    fn counts_progress(&self) -> bool {
        true
    }

    fn report(&self, page: &TabPage, cx: &Context) -> Value {
        json!({ "page": page.number + 1, "medals": page.medals(cx) })
    }
}

/// Returns a small tag for the top of a level's slot.
fn upper_tag(key: Key, slot: Rect, text: String) -> Node {
    let size = vec2(slot.width().min(136.0), 22.0);
    let tag = Rect::around(vec2(slot.centre().x, slot.min.y + 2.0), size);
    let words = label(text, 13.0).bold().centred().paint(Paint::SlipAccent);
    let words = words.node(key.part("words"), Rect::sized(size).inset(5.0, 0.0));
    cabinet::washi(key, tag).order(2).child(words)
}
