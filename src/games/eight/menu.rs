//! What Eight offers to play.

use super::rules::{
    Eight, Mode,
    deal::{DEEPEST, FREE},
};
use crate::{
    engine::{
        scene::{Align, Rect},
        ui::{Form, Split, label},
    },
    play::{
        GameDef,
        menu::{Choice, MenuAction, MenuTab, TabLayout, TabPage},
        screen::{Context, page::GAP},
    },
    rules::{LevelId, Setup},
};

pub fn tabs(game: &GameDef) -> Vec<MenuTab> {
    let setup = |mode, level| Setup::of::<Eight>(mode, 1).on_level(level);
    let ladders = Choice::modes(game).filter(|choice| choice.is_ranked);
    let free = Choice {
        blurb: Some("eight-free-blurb".into()),
        is_ranked: false,
        ..Choice::new(setup(Mode::Fifteen, FREE), "eight-free")
    };
    let practice = |depth: u8| Choice {
        number: depth.into(),
        ..Choice::new(setup(Mode::Practice, LevelId(depth)), "eight-depth")
    };
    vec![
        MenuTab::new("tab-modes", ladders.chain([free])),
        MenuTab::new("mode-practice", (1..=DEEPEST).map(practice)).laid_out(&Depths),
    ]
}

/// The layout of the practice tab, which is a grid of numbers.
struct Depths;

impl TabLayout for Depths {
    fn describe(&self, page: &TabPage, cx: &Context, form: &mut Form<MenuAction>, mut area: Rect) {
        let blurb = label(cx.words.get("eight-practice-blurb"), 18.0).quiet().wrapped(Align::Start);
        form.text("blurb", blurb, area.take_top(cx.viewport.pick(30.0, 56.0), GAP));
        let columns = cx.viewport.pick(8, 5);
        let places =
            area.grid(columns, page.choices.len().div_ceil(columns), cx.viewport.pick(GAP, 8.0));
        for (index, (choice, place)) in page.choices.iter().zip(places).enumerate() {
            let key = page.key(form, index);
            let number =
                label(choice.number.to_string(), cx.viewport.pick(36.0, 26.0)).heavy().centred();
            let parts = vec![number.node(key.part("number"), Rect::sized(place.size()))];
            form.card(key, place, choice.title(&cx.words), MenuAction::Play(index), parts);
        }
    }
}
