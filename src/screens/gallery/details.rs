//! The chosen pack's credits, its sliders, and the buttons that act on it.

use super::{Action, Gallery};
use crate::{
    engine::{
        locale::Localizer,
        scene::{Align, Rect},
        theme::Source,
        ui::{Button, Form, Split, cabinet, label},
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
        let (words, is_wide) = (&cx.words, cx.viewport.is_wide);
        let (first_node, margin) = (form.nodes.len(), cx.viewport.pick(20.0, 14.0));
        let (mut area, row) = (rect.grown(-margin), cx.viewport.pick(48.0, 40.0));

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

        // With nothing to adjust, the panel ends under its buttons. An installed pack keeps room
        // for the question about its removal, so that its buttons do not move.
        let is_broken = self.cards[self.chosen].is_broken;
        if pack.params.is_empty() && !is_broken && !cx.themes.is_installed(&pack.source) {
            area.max.y = area.min.y + row;
        }
        let panel = Rect { max: area.max + margin, ..rect };
        form.nodes.insert(first_node, cabinet::wood(form.key("details"), panel));
        self.buttons(pack, &mut area, row, cx, form);
        let remark = match () {
            () if self.is_asking_to_remove => {
                label(words.get("theme-remove-question"), 17.0).accent()
            }
            () if is_broken => label(words.get("theme-unusable"), 16.0).quiet(),
            () if pack.params.is_empty() => return,
            () => return self.sliders(pack, area, row, cx, form),
        };
        form.text("remark", remark.centred().wrapped(Align::Centre), area);
    }

    /// Adds the buttons that apply to the pack, in rows of this `height` that it takes from `area`.
    /// Keep takes the place and the key of Remove, so a double click on Remove is harmless.
    fn buttons(
        &self,
        pack: &PackDetails,
        area: &mut Rect,
        height: f32,
        cx: &Context,
        form: &mut Form<Action>,
    ) {
        let mut rows = vec![match pack.source {
            Source::BuiltIn(_) => vec![("edit", "theme-edit-copy", Action::Edit)],
            Source::Path(_) => vec![
                ("edit", "theme-edit", Action::Edit),
                ("folder", "theme-folder", Action::ShowFolder),
                ("export", "theme-export", Action::Export),
            ],
        }];
        if self.is_asking_to_remove {
            rows = vec![vec![
                ("delete", "theme-delete", Action::Remove),
                ("remove", "theme-keep", Action::AskToRemove(false)),
            ]];
        } else if cx.themes.is_installed(&pack.source) {
            rows.push(vec![
                ("update", "theme-update", Action::Update),
                ("remove", "theme-remove", Action::AskToRemove(true)),
            ]);
        }
        if !cx.viewport.is_wide {
            rows = vec![rows.concat()];
        }
        let can_edit = pack.colors.is_some() && !self.cards[self.chosen].is_broken;
        let block = area.take_bottom(rows.len() as f32 * (height + GAP) - GAP, GAP);
        for (row, buttons) in block.grid(1, rows.len(), GAP).into_iter().zip(rows) {
            for (place, (key, text, action)) in
                row.grid(buttons.len(), 1, GAP).into_iter().zip(buttons)
            {
                let is_enabled = can_edit || !matches!(action, Action::Edit);
                let button = Button::new(cx.words.get(text), action).enabled(is_enabled);
                form.button(form.key(key), place, button);
            }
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
            let numbers = [("n", (page + 1).into()), ("all", pages.into())];
            let text = cx.words.with("theme-params-page", numbers);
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
