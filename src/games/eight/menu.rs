//! What Eight offers to play.

use super::rules::{
    Eight, Mode,
    deal::{DEEPEST, FREE},
    puzzle::levels::{self, Level},
};
use crate::{
    engine::{
        scene::{Align, Rect},
        ui::{Form, Split, label},
    },
    play::{
        GameDef,
        art::PieceStyle,
        menu::{Choice, MenuAction, MenuTab, Miniature, Slot, TabLayout, TabPage},
        screen::Context,
    },
    rules::{LevelId, Setup},
};

pub fn tabs(game: &GameDef) -> Vec<MenuTab> {
    let setup = |mode, level| Setup::of::<Eight>(mode, 1).on_level(level);
    let ladders = Choice::of_modes::<Eight>(game, &[Mode::Original, Mode::Fifteen]).into_iter();
    let free = Choice {
        blurb: Some("eight-free-blurb".into()),
        is_ranked: false,
        ..Choice::new(setup(Mode::Fifteen, FREE), "eight-free")
    };
    let practice = |depth: u8| Choice {
        number: depth.into(),
        ..Choice::new(setup(Mode::Practice, LevelId(depth)), "eight-depth")
    };
    let puzzle = |level: &Level| Choice {
        number: level.number(),
        blurb: Some(level.name_message()),
        optimum: Some(level.optimum),
        ..Choice::new(setup(Mode::Puzzle, level.id), level.name_message())
    };
    vec![
        MenuTab::levels("mode-puzzle", levels::all().iter().map(puzzle)),
        MenuTab::new_puzzles(game),
        MenuTab::new("mode-practice", (1..=DEEPEST).map(practice)).laid_out(&Depths),
        MenuTab::more(ladders.chain([free])),
    ]
}

/// The layout of the practice tab, which is a grid of numbered tiles.
struct Depths;

impl TabLayout for Depths {
    fn describe(&self, page: &TabPage, cx: &Context, form: &mut Form<MenuAction>, mut area: Rect) {
        let blurb =
            label(cx.words.get("eight-practice-blurb"), 17.0).centred().wrapped(Align::Centre);
        let key = page.drawer_key(form).part("blurb");
        form.add(blurb.node(key, area.take_top(cx.viewport.pick(30.0, 52.0), 8.0)));
        area.take_bottom(14.0, 0.0);
        let columns = cx.viewport.pick(8, 6);
        let places =
            area.grid(columns, page.choices.len().div_ceil(columns), cx.viewport.pick(12.0, 0.0));
        for (index, (choice, place)) in page.choices.iter().zip(places).enumerate() {
            let tile = PieceStyle::TILE.numbered(choice.number as u8);
            let slot = Slot { miniature: Some(Miniature::Piece(tile)), ..page.slot(index, cx) };
            page.add(slot, index, cx, form, place, MenuAction::Play(index));
        }
    }
}
