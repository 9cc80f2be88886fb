//! The chosen pack's credits, its sliders, and the buttons that update and remove it.

use super::{Action, Gallery};
use crate::{
    engine::{
        locale::Localizer,
        scene::{Align, Node, Paint, Rect},
        theme::Source,
        ui::{Button, Form, Split, label, panel},
    },
    play::screen::{Context, PackDetails},
};

const GAP: f32 = 8.0;
const LINE: f32 = 24.0;

/// Returns the words that say where the pack comes from.
pub fn status(pack: &PackDetails, cx: &Context) -> String {
    cx.words.get(match pack.source {
        Source::BuiltIn(_) => "theme-built-in",
        Source::Path(_) if cx.themes.is_installed(&pack.source) => "theme-installed",
        Source::Path(_) => "theme-not-installed",
    })
}

pub fn credits(pack: &PackDetails, words: &Localizer) -> Vec<String> {
    let about = &pack.about;
    let parts = [
        ("theme-author", &about.author),
        ("theme-release", &about.release),
        ("theme-license", &about.license),
    ];
    let worded = |(message, text): (&str, &Option<String>)| {
        Some(words.with(message, [("text", text.clone()?.into())]))
    };
    parts.into_iter().filter_map(worded).collect()
}

impl Gallery {
    pub(super) fn details(&self, rect: Rect, cx: &Context, form: &mut Form<Action>) {
        let Some(pack) = self.chosen() else { return };
        let (words, is_wide) = (&cx.words, cx.viewport.pick(true, false));
        let plate = Node::figure(form.key("details"), panel(rect.size(), Paint::Dialog));
        form.add(plate.at(rect.min).snapped());
        let (mut area, row) =
            (rect.grown(-cx.viewport.pick(20.0, 14.0)), cx.viewport.pick(48.0, 40.0));

        let mut heading = area.take_top(cx.viewport.pick(44.0, 32.0), 2.0);
        let origin = label(status(pack, cx), 15.0).quiet().right();
        form.text("origin", origin, heading.take_right(100.0, GAP));
        form.text(
            "chosen",
            label(pack.title(words), cx.viewport.pick(32.0, 25.0)).heavy(),
            heading,
        );
        let mut lines = credits(pack, words);
        if !is_wide && !lines.is_empty() {
            lines = vec![lines.join("  ·  ")];
        }
        for (index, line) in lines.into_iter().enumerate() {
            let line = label(line, 16.0).quiet();
            form.add(line.node(form.key("credit").at(index), area.take_top(LINE, 0.0)));
        }
        area.take_top(cx.viewport.pick(16.0, GAP), 0.0);

        if cx.themes.is_installed(&pack.source) {
            self.buttons(area.take_bottom(row, GAP), words, form);
        }
        let remark = match () {
            () if self.is_asking_to_remove => {
                label(words.get("theme-remove-question"), 17.0).accent()
            }
            () if self.cards[self.chosen].is_broken => {
                label(words.get("theme-unusable"), 16.0).quiet()
            }
            () if pack.params.is_empty() => label(words.get("theme-no-params"), 16.0).quiet(),
            () => return self.sliders(pack, area, row, cx, form),
        };
        form.text("remark", remark.centred().wrapped(Align::Centre), area);
    }

    /// Keep takes the place of Remove, so a double click on Remove is harmless.
    fn buttons(&self, row: Rect, words: &Localizer, form: &mut Form<Action>) {
        let buttons = match self.is_asking_to_remove {
            false => {
                [("theme-update", Action::Update), ("theme-remove", Action::AskToRemove(true))]
            }
            true => [("theme-delete", Action::Remove), ("theme-keep", Action::AskToRemove(false))],
        };
        for (index, ((text, action), place)) in
            buttons.into_iter().zip(row.grid(2, 1, GAP)).enumerate()
        {
            form.button(form.key("manage").at(index), place, Button::new(words.get(text), action));
        }
    }

    /// Adds as many sliders as there is room for, with a button that leads to the rest.
    fn sliders(
        &self,
        pack: &PackDetails,
        mut area: Rect,
        row: f32,
        cx: &Context,
        form: &mut Form<Action>,
    ) {
        let rows = super::params::rows(pack, cx);
        let (room, count) = (((area.height() + GAP) / (row + GAP)) as usize, rows.len());
        let per_page = if count <= room { count } else { room.max(2) - 1 };
        let (pages, row) = (count.div_ceil(per_page), row.min((area.height() - GAP) / 2.0));
        let page = self.slider_page % pages;
        if pages > 1 {
            let text = format!("{}  {} / {pages}", cx.words.get("theme-more-params"), page + 1);
            form.button(
                form.key("more"),
                area.take_bottom(row, GAP),
                Button::new(text, Action::MoreSliders),
            );
        }
        for param in rows.into_iter().skip(page * per_page).take(per_page) {
            param.add_to(form, area.take_top(row, GAP), cx);
        }
    }
}
