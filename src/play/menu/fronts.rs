//! The row of small drawers above the open one, which has a front for each page of a tab.

use std::ops::Range;

use glam::vec2;

use super::{MenuAction, MenuTab, Place, TabPage, top_of};
use crate::{
    engine::{
        scene::{Corner, Figure, Key, Motion, Node, Outline, Paint, Rect},
        ui::{
            Arrow, Behaviour, Form, Split,
            cabinet::{self, Fitting},
            focus_ring, label, panel,
        },
    },
    play::{
        medals::{medal_figure, medal_name},
        screen::Context,
    },
};

pub const HEIGHT: f32 = 76.0;
const NARROWEST: f32 = 104.0;
const GAP: f32 = 4.0;

/// Returns the pages that share a row with those of the set `open`, each as a set and a page of it.
pub fn pages(tabs: &[MenuTab], open: usize) -> Vec<(usize, usize)> {
    let has_own_row = |tab: usize| matches!(tabs[tab].place, Place::BehindCard { .. });
    let row_of = |tab: usize| if has_own_row(tab) { tab } else { top_of(tabs, tab) };
    let sets = (0..tabs.len()).filter(|&tab| row_of(tab) == row_of(open));
    sets.flat_map(|tab| (0..tabs[tab].page_count()).map(move |page| (tab, page))).collect()
}

/// Adds as many fronts as fit in `row`, with arrows at its ends if that is not all of them.
pub fn add(tabs: &[MenuTab], open: &TabPage, cx: &Context, form: &mut Form<MenuAction>, row: Rect) {
    let pages = pages(tabs, open.tab);
    let nth = pages.iter().position(|&it| it == (open.tab, open.number)).unwrap_or(0);
    let case = Node::figure(form.key("case"), panel(row.size(), Paint::Dialog));
    form.add(case.at(row.min).snapped());
    let (mut row, count) = (row.inset(6.0, 6.0), pages.len());
    let fitting = |row: Rect| ((row.width() / NARROWEST) as usize).min(count);
    if fitting(row) < count {
        let turn = |by: usize| {
            let (tab, page) = pages[(nth + by) % count];
            Behaviour::Press(MenuAction::Page { tab, page })
        };
        form.arrow_button(
            form.key("earlier"),
            row.take_left(40.0, GAP),
            Arrow::Left,
            turn(count - 1),
        );
        form.arrow_button(form.key("later"), row.take_right(40.0, GAP), Arrow::Right, turn(1));
    }
    let shown = nearest(nth, fitting(row), count);
    let fronts = form.key("front").at(pages[0].0);
    for (number, place) in shown.clone().zip(row.grid(shown.len(), 1, GAP)) {
        front(tabs, pages[number], number == nth, cx, form, fronts.at(number), place);
    }
    let neighbours = [nth.checked_sub(1), Some(nth + 1)];
    form.page_turners = neighbours.map(|number| number.map(|number| fronts.at(number)));
}

/// Returns the `wanted` pages that are nearest to `open`, of `count` in all.
fn nearest(open: usize, wanted: usize, count: usize) -> Range<usize> {
    let first = open.saturating_sub(wanted / 2).min(count - wanted);
    first..first + wanted
}

fn front(
    tabs: &[MenuTab],
    (tab, page): (usize, usize),
    is_open: bool,
    cx: &Context,
    form: &mut Form<MenuAction>,
    key: Key,
    rect: Rect,
) {
    let (front, set) = (Front { key, rect, is_open }, &tabs[tab]);
    let (title, face) = (set.page_title(page, &cx.words), front.face());
    // A page has the medal that every one of its levels has.
    let tables = set.choices[set.range(page)].iter().map(|choice| choice.setup.table());
    let least = tables.map(|table| (cx.store.medal(table), table)).min_by_key(|it| it.0);
    let medal = least.and_then(|(medal, table)| Some((medal?, table)));
    let mut marks = vec![Fitting::Ring.node(key.part("pull"), face.centre(), 29.0)];
    marks.extend(medal.map(|(medal, _)| {
        Node::figure(key.part("medal"), medal_figure(medal, true, 25.0))
            .at(vec2(face.max.x - 15.0, face.centre().y))
            .snapped()
    }));
    front.add(form, title.short, title.full, marks, Some(MenuAction::Page { tab, page }));
    medal.into_iter().for_each(|(medal, table)| form.remark(medal_name(medal, table, cx)));
}

/// The front of a small drawer, with a paper label.
#[derive(Clone, Copy)]
pub struct Front {
    pub key: Key,
    pub rect: Rect,
    pub is_open: bool,
}

impl Front {
    /// Returns the places of the label and of the wood beneath it, from the front's top left.
    fn places(self) -> (Rect, Rect) {
        let face = Rect::sized(self.rect.size()).inset(4.0, 6.0);
        let mut face = Rect::around(face.centre(), vec2(face.width().min(150.0), face.height()));
        (face.take_top(23.0, 6.0), face)
    }

    /// Returns the place for a pull and other marks, from the front's top left.
    pub fn face(self) -> Rect {
        self.places().1
    }

    /// Adds the front with `text` on its label, as a control called `name`. With no action, the
    /// front is dimmed and is no control.
    pub fn add<A>(
        self,
        form: &mut Form<A>,
        text: String,
        name: String,
        marks: Vec<Node>,
        action: Option<A>,
    ) {
        let (Self { key, rect, is_open }, (strip, _)) = (self, self.places());
        let own = Rect::sized(rect.size());
        let text = label(text, 14.0).bold().centred().paint(Paint::SlipInk);
        let light = Outline::Box(own, Corner::Panel(-7.0)).fill(Paint::Accent).alpha(0.24);
        let light = Node::figure(key.part("light"), Figure::new([light])).visible(is_open);
        let body = Node::group(key.part("body"))
            .nudged(vec2(0.0, if is_open { 6.0 } else { 0.0 }))
            .attention(is_open, form.is_lit(key))
            .glide(Motion::Hover)
            .snapped()
            .child(cabinet::front(key.part("board"), own))
            .child(light.glide(Motion::Hover))
            .child(cabinet::washi(key.part("paper"), strip))
            .child(text.node(key.part("name"), strip.inset(3.0, 0.0)))
            .children(marks)
            .child(
                Node::figure(key.part("ring"), focus_ring(own.size(), false))
                    .visible(form.is_lit(key))
                    .glide(Motion::Hover),
            );
        let node = Node::group(key).at(rect.min).order(1).child(body);
        match action {
            Some(action) => form.operate(node.hit_area(own), name, rect, Behaviour::Press(action)),
            None => form.add(node.opacity(0.5)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::nearest;

    #[test]
    fn a_narrow_row_keeps_the_open_page_and_its_neighbours() {
        assert_eq!([0, 1, 5, 9].map(|open| nearest(open, 3, 10)), [0..3, 0..3, 4..7, 7..10]);
        assert_eq!(nearest(9, 10, 10), 0..10);
    }
}
