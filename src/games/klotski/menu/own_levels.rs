//! The tab of the boards kept in the editor.

use glam::vec2;

use crate::{
    engine::{
        scene::{Align, Rect},
        ui::{Button, Form, KeyName, Split, label},
    },
    play::{
        menu::{MenuAction, TabLayout, TabPage},
        screen::{
            Context,
            page::{GAP, pager},
        },
    },
};

pub struct OwnLevels;

impl TabLayout for OwnLevels {
    fn describe(&self, page: &TabPage, cx: &Context, form: &mut Form<MenuAction>, mut area: Rect) {
        let open = Button::new(cx.words.get("open-editor"), MenuAction::Edit(None))
            .shortcut(KeyName::Character('E'));
        if page.choices.is_empty() {
            let mut middle = Rect::around(area.centre(), vec2(area.width().min(520.0), 190.0));
            let place = Rect::around(middle.take_bottom(56.0, 24.0).centre(), vec2(300.0, 56.0));
            form.button(form.key("editor"), place, open.primary(true));
            form.text(
                "empty",
                label(cx.words.get("own-levels-empty"), 19.0).quiet().centred().wrapped(Align::End),
                middle,
            );
            return form.first_focus = Some(form.key("editor"));
        }
        let halves = area.take_top(46.0, GAP).grid(2, 1, GAP);
        form.button(form.key("editor"), halves[0], open);
        if page.count() > 1 {
            pager(form, halves[1], page.number, page.count(), MenuAction::Page);
        }
        let places = cx.viewport.pick(area.grid(3, 2, GAP), area.grid(3, 2, 8.0));
        page.cards(cx, form, places, |index| MenuAction::Edit(Some(index)));
    }

    fn per_page(&self) -> Option<usize> {
        Some(6)
    }

    fn shows_optima(&self) -> bool {
        true
    }

    fn lists_own_levels(&self) -> bool {
        true
    }
}
