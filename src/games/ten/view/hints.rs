//! Hints and the coach, which the puzzles have.

use std::path::Path;

use super::{Remark, TenView, tile_key};
use crate::{
    engine::{locale::Localizer, scene::Sound, tasks::Task, timeline::Gear},
    games::ten::rules::{
        Action, Ten,
        puzzle::{board::Group, solver::Solutions},
    },
    play::{
        effects,
        hud::Readout,
        solver::{Advice, Solver},
    },
};

impl TenView {
    /// How many groups must be taken back before the board can be emptied, once that is known.
    pub(super) fn groups_astray(&self, game: &Ten) -> Option<u32> {
        let (solutions, boards) = (self.solutions.result()?, game.puzzle()?.boards());
        boards.iter().rev().position(|board| solutions.can_empty(board)).map(|it| it as u32)
    }
}

impl Solver for TenView {
    fn prepare(&mut self, game: &Ten, _: &Path) {
        if let Some(opening) = game.puzzle().map(|puzzle| puzzle.opening) {
            self.solutions = Task::spawn(move || Solutions::of(opening));
        }
    }

    /// Advises the winning group that has most of the picked tiles, and of those the shortest.
    fn advise(&mut self, game: &Ten) -> Advice<Action> {
        let Some(solutions) = self.solutions.result() else {
            return if self.solutions.is_running() { Advice::Searching } else { Advice::Nothing };
        };
        let unlike = |group: &Group| {
            let strays = game.picked().iter().filter(|tile| !group.contains(tile.cell));
            (strays.count(), group.cells().count())
        };
        let best = solutions.winning_groups(&game.board()).into_iter().min_by_key(unlike);
        Advice::Best(best.map_or(Action::TakeBack, Action::Group))
    }

    fn show_hint(&mut self, best: Option<Action>, game: &Ten) -> Gear {
        let Some(Action::Group(group)) = best else {
            self.remark = self.groups_astray(game).map(Remark::Astray);
            return Gear::cue(Sound::Refuse);
        };
        (self.hint, self.remark) = (group, Some(Remark::Hint));
        let tiles = group.cells().filter_map(|cell| game.tile_at(cell));
        Gear::cue(Sound::Hint).and(Gear::stagger(0.08, tiles.map(|it| effects::hop(tile_key(it)))))
    }

    fn coach_readout(&self, game: &Ten, words: &Localizer) -> Option<Readout> {
        Some(Readout::winnable(self.groups_astray(game)?, words))
    }
}
