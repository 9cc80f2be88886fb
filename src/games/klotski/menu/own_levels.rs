//! The tab of the boards kept in the editor.

use glam::vec2;

use crate::{
    engine::{
        scene::{Align, Rect},
        ui::{Button, Form, KeyName, Split, label},
    },
    play::{
        menu::{MenuAction, TabLayout, TabPage},
        screen::Context,
    },
};

pub struct OwnLevels;

impl TabLayout for OwnLevels {
    fn describe(&self, page: &TabPage, cx: &Context, form: &mut Form<MenuAction>, mut area: Rect) {
        let key = page.drawer_key(form).part("editor");
        let open = Button::new(cx.words.get("open-editor"), MenuAction::Edit(None))
            .shortcut(KeyName::Character('E'));
        if page.choices.is_empty() {
            let mut middle =
                Rect::around(area.centre(), vec2((area.width() - 48.0).min(520.0), 190.0));
            let place = Rect::around(middle.take_bottom(56.0, 24.0).centre(), vec2(300.0, 56.0));
            form.button(key, place, open.primary(true));
            let words = label(cx.words.get("own-levels-empty"), 19.0).centred().wrapped(Align::End);
            form.add(words.node(key.part("empty"), middle));
            return form.first_focus = Some(key);
        }
        let place = Rect::around(area.take_bottom(52.0, 6.0).centre(), vec2(300.0, 44.0));
        form.button(key, place, open);
        let row = Rect::around(area.centre(), vec2(area.width(), 330.0));
        let places = cx.viewport.pick(row.grid(6, 1, 4.0), area.grid(3, 2, 2.0));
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
