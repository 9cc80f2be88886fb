//! What `puzzle` changes: picks must touch, tiles fall, and groups can be taken back.

pub mod board;
pub mod generator;
pub mod levels;
pub mod odds;
pub mod route;
pub mod solver;

use self::{
    board::{Board, Group},
    levels::Level,
};
use super::{Action, Event, Refusal, Shift, Ten, Tile};
use crate::rules::{Cell, MoveHistory, Ticks};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The level being played, or `None` on a generated board or a lesson's.
    pub level: Option<&'static Level>,
    pub opening: Board,
    /// How many groups have been made, including those that were taken back.
    groups_made: u32,
    /// The time spent, in ticks. It is not shown during play, and only breaks ties.
    pub clock: Ticks,
    /// Each group, with the tiles as they were before it.
    history: MoveHistory<(Group, Vec<Tile>)>,
}

impl Puzzle {
    /// How many more groups any solution takes, since each one removes ten.
    pub(super) fn groups_left(&self) -> u32 {
        self.opening.par() - self.history.standing().len() as u32
    }

    pub(super) fn new(opening: Board, level: Option<&'static Level>) -> Self {
        Self { level, opening, groups_made: 0, clock: 0, history: MoveHistory::default() }
    }

    /// Returns the opening, and then the board after each group that has not been taken back.
    pub fn boards(&self) -> Vec<Board> {
        let mut boards = vec![self.opening];
        for &(group, _) in self.history.standing() {
            boards.push(boards[boards.len() - 1].without(group));
        }
        boards
    }
}

impl Ten {
    pub fn board(&self) -> Board {
        let faces = Board::new(self.extent, self.tiles.iter().map(|tile| (tile.cell, tile.value)));
        self.tiles.iter().fold(faces, |board, tile| {
            tile.back.map_or(board, |back| board.with_flip_tile(tile.cell, tile.value, back))
        })
    }

    /// Returns `None` outside the puzzles, and under version 1 of the rules, which counted none.
    pub fn wrong_turns(&self) -> Option<u32> {
        self.puzzle().filter(|_| self.rules >= 2).map(|puzzle| puzzle.history.wrong_turns())
    }

    /// Returns what a puzzle is ranked by: the groups not taken back, plus one for each wrong turn.
    /// Making three groups, undoing two and making one gives 2 + 1 = 3 moves. Version 1 of the
    /// rules counted every group ever made, which gives 4. Returns `None` outside the puzzles.
    pub fn moves(&self) -> Option<u32> {
        let puzzle = self.puzzle()?;
        Some(self.wrong_turns().map_or(puzzle.groups_made, |_| puzzle.history.counted_moves()))
    }

    /// Whether a tile at `cell` could join the picked tiles.
    pub fn is_in_reach(&self, cell: Cell) -> bool {
        let touches = |tile: &Tile| tile.cell.direction_to(cell).is_some();
        self.puzzle.is_none() || self.picked.is_empty() || self.picked.iter().any(touches)
    }

    /// Puts back the picks that were joined to the rest only by one that has been put back.
    pub(super) fn drop_loose_picks(&mut self, events: &mut Vec<Event>) {
        for tile in std::mem::take(&mut self.picked) {
            if self.is_in_reach(tile.cell) {
                self.picked.push(tile);
            } else {
                events.push(Event::PutBack(tile));
            }
        }
    }

    /// Takes the picked tiles, which make ten, off a puzzle.
    pub(super) fn take_touching_group(&mut self, events: &mut Vec<Event>) {
        let Some(puzzle) = &mut self.puzzle else { return };
        let tiles = std::mem::take(&mut self.picked);
        let group = Group::from_iter(tiles.iter().map(|tile| tile.cell));
        puzzle.history.push((group, self.tiles.clone()));
        puzzle.groups_made += 1;
        self.score += 1;
        self.tiles.retain(|tile| !group.contains(tile.cell));
        let fall = |tile: &mut Tile| {
            let from = tile.cell;
            let gaps = group.cells().filter(|gap| gap.col == from.col && gap.row > from.row);
            tile.cell.row += gaps.count() as i8;
            if let Some(back) = tile.back.as_mut().filter(|_| tile.cell != from) {
                std::mem::swap(&mut tile.value, back);
            }
            (tile.cell != from).then_some(Shift { tile: *tile, from })
        };
        let falls = Vec::from_iter(self.tiles.iter_mut().filter_map(fall));
        events.push(Event::Summed { tiles });
        events.extend((!falls.is_empty()).then_some(Event::Fell(falls)));
        events.extend(self.tiles.is_empty().then_some(Event::Cleared));
    }

    pub(super) fn make(&mut self, group: Group, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if self.puzzle.is_none() || !self.board().groups().contains(&group) {
            return Err(Refusal::NoGroup);
        }
        self.picked = group.cells().filter_map(|cell| self.tile_at(cell)).collect();
        self.take_touching_group(events);
        Ok(())
    }

    pub(super) fn take_group_back(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.puzzle()
            .and_then(|puzzle| puzzle.history.standing().last())
            .ok_or(Refusal::NoGroup)?;
        self.go_back(1, events);
        Ok(())
    }

    pub(super) fn restart(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.wrong_turns().ok_or(Refusal::NoGroup)?;
        events.extend(self.picked.drain(..).map(Event::PutBack));
        self.go_back(usize::MAX, events);
        Ok(())
    }

    /// Takes back the last `groups` groups, or as many as stand.
    fn go_back(&mut self, groups: usize, events: &mut Vec<Event>) {
        let Some(puzzle) = &mut self.puzzle else { return };
        let Some((_, earlier)) = puzzle.history.take_back(groups) else { return };
        self.score = puzzle.history.standing().len() as u32;
        let is_gone = |tile: &Tile| self.tiles.iter().all(|it| it.id != tile.id);
        let has_turned =
            |tile: &Tile| self.tiles.iter().any(|it| it.id == tile.id && it.value != tile.value);
        events.push(Event::Restored {
            tiles: earlier.iter().copied().filter(is_gone).collect(),
            turned: earlier.iter().copied().filter(has_turned).collect(),
        });
        (self.tiles, self.picked) = (earlier, Vec::new());
    }

    /// Returns the actions for undo and redo. Picked tiles are put back first, at no cost.
    pub(super) fn last_move(&self) -> Option<(Action, Action)> {
        let history = self.puzzle.as_ref()?.history.standing();
        let pick = self.picked.last().map(|tile| Action::Pick(tile.cell));
        let group = history.last().map(|&(group, _)| (Action::TakeBack, Action::Group(group)));
        pick.zip(pick).or(group)
    }
}
