//! How to play.

use std::cell::OnceCell;

use crate::{
    engine::{
        scene::{Align, Node, Paint},
        ui::{Form, Split, label, panel},
    },
    play::{
        GameDef, Thumbnail,
        screen::{
            Context, Screen,
            page::{self, GAP},
        },
    },
};

#[derive(Clone, Copy)]
pub struct Back;

pub struct Help {
    game: &'static GameDef,
    poster: OnceCell<Option<Thumbnail>>,
}

impl Help {
    pub fn new(game: &'static GameDef) -> Self {
        Self { game, poster: OnceCell::new() }
    }
}

impl Screen for Help {
    type Action = Back;
    const NAME: &'static str = "help";

    fn describe(&self, cx: &Context, form: &mut Form<Back>) {
        let (viewport, words) = (cx.viewport, &cx.words);
        let title = words.get(&self.game.message("name"));
        let mut page = page::header(form, cx, title, Some(words.get("how-to-play")), Back);
        let picture = if viewport.is_wide {
            page.take_left(page.width() * 0.4, 44.0)
        } else {
            page.take_top(page.height() - 490.0, 16.0)
        };
        if let Some(poster) =
            self.poster.get_or_init(|| (self.game.thumbnail)(&(self.game.poster)(), words).ok())
        {
            form.add(poster.node(form.key("poster"), picture, viewport.unit));
        }
        form.first_focus = Some(form.key("back"));

        let room = page.height() - 2.0 * GAP;
        for (part, share) in [("goal", 0.42), ("mouse", 0.29), ("keys", 0.29)] {
            let (key, rect) = (form.key(part), page.take_top(room * share, GAP));
            let mut inside = rect.inset(viewport.pick(24.0, 16.0), viewport.pick(16.0, 10.0));
            let heading =
                label(words.get(&format!("help-{part}")), 14.0).bold().accent().tracked(0.08);
            let text = words.get(&self.game.message(part));
            let text = if part == "keys" { form.keymap.respell(&text) } else { text };
            let body = label(text, viewport.pick(18.0, 16.0)).wrapped(Align::Start);
            form.add(Node::figure(key, panel(rect.size(), Paint::Panel)).at(rect.min).snapped());
            form.add(heading.node(key.part("heading"), inside.take_top(20.0, 4.0)));
            form.add(body.node(key.part("body"), inside));
        }
    }

    fn act(&mut self, Back: Back, cx: &mut Context) {
        cx.back();
    }
}
