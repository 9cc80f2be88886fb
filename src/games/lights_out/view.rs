use glam::Vec2;

use super::{
    roles::{LAMP, LAMP_ART},
    rules::{LightsOut, Switched, TRAY},
};
use crate::{
    engine::{
        locale::Localizer,
        scene::{Key, Node, Sound},
        timeline::Gear,
    },
    play::{
        art::PieceStyle,
        effects,
        hud::{Hud, Readout, Readouts},
        piece::{self, PieceState},
        solver::Solver,
        spoken::Speech,
        timekeeping::Timekeeping,
        tray::Tray,
        view::{AnimationQueue, BoardInput, View, ViewContext, cell_at, centre_of},
    },
    rules::Cell,
};

#[derive(Default)]
pub struct LightsOutView;

fn lamp_key(cell: Cell) -> Key {
    Key::new("lamp").at(TRAY.index(cell))
}

impl View for LightsOutView {
    type Game = LightsOut;

    fn tray(_: &LightsOut) -> Tray {
        Tray::plain(TRAY)
    }

    fn describe(&self, game: &LightsOut, _: &ViewContext) -> Vec<Node> {
        let face = |style: PieceStyle| style.piece(Vec2::ONE, Vec::new());
        let lamp = |cell| {
            let light = Some((face(PieceStyle::lacquered(LAMP_ART, LAMP)), game.is_lit(cell)));
            let dark = face(PieceStyle::TILE);
            piece::piece(lamp_key(cell), Vec2::ONE, dark, light, PieceState::Resting)
                .at(centre_of(cell))
        };
        TRAY.cells().map(lamp).collect()
    }

    fn input(&mut self, input: BoardInput, _: &LightsOut, _: &mut AnimationQueue) -> Option<Cell> {
        let BoardInput::Down(point) = input else { return None };
        Some(cell_at(point)).filter(|&cell| TRAY.contains(cell))
    }

    fn react(&mut self, events: &[Switched], _: &LightsOut) -> Gear {
        let hops = events.iter().map(|&Switched(cell)| effects::hop(lamp_key(cell)));
        Gear::cue(Sound::Move).and(Gear::parallel(hops))
    }
}

impl Readouts for LightsOutView {
    fn hud(&self, game: &LightsOut, words: &Localizer) -> Hud {
        let presses = Readout::text(words.get("hud-moves"), game.presses());
        Hud::new(String::new(), vec![presses], words.get("lights-out-tip"))
    }
}

impl Timekeeping for LightsOutView {}
impl Solver for LightsOutView {}
impl Speech for LightsOutView {}
