//! Where gems come from: deals, refills and reshuffles.

use std::ops::Range;

use super::{
    Travel,
    board::{Board, Gem, KINDS},
};
use crate::rules::{Cell, Extent, Random};

/// A cramped stage may have no playable order. After this many shuffles, its gems are recoloured.
const MOST_SHUFFLES: u32 = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GemSource {
    pub random: Random,
    kinds: Range<u8>,
    next_id: u32,
}

impl GemSource {
    /// Makes a source of `kinds` kinds of gem. The lowest-numbered kinds are the ones left out.
    pub fn new(seed: u64, kinds: u8) -> Self {
        Self { random: Random::new(seed), kinds: KINDS - kinds..KINDS, next_id: 0 }
    }

    /// Stands in for gems not yet seen. It deals so many other kinds that they hardly ever line up.
    pub fn unseen() -> Self {
        Self { kinds: KINDS..u8::MAX, ..Self::new(0, KINDS) }
    }

    pub fn new_id(&mut self) -> u32 {
        let id = self.next_id;
        self.next_id = id.wrapping_add(1);
        id
    }

    pub fn next_gem(&mut self) -> Gem {
        Gem { id: self.new_id(), kind: self.next_kind(), special: None }
    }

    fn next_kind(&mut self) -> u8 {
        self.kinds.start + self.random.below(self.kinds.len() as u32) as u8
    }

    /// Deals a tray of plain gems with no line, and with a swap to make if `needs_swap` is true.
    pub fn deal(&mut self, tray: Extent, needs_swap: bool) -> Board {
        loop {
            self.next_id = 0;
            let board = Board::new(tray, std::iter::repeat_with(|| self.next_gem()));
            if !board.has_line() && (!needs_swap || board.has_swap()) {
                return board;
            }
        }
    }

    /// Gives a layout's gems their ids and colours, with no line and a swap to make.
    pub fn fill(&mut self, mut board: Board) -> Board {
        let cells: Vec<_> = board.gems().map(|(cell, _)| cell).collect();
        cells.iter().for_each(|&cell| board[cell].id = self.new_id());
        self.recolour(&mut board, &cells);
        board
    }

    /// Shuffles until there is a swap to make and no line. Charms and caged gems stay put.
    pub fn reshuffle(&mut self, board: &mut Board) -> Vec<Travel> {
        let can_move = |&(cell, gem): &(Cell, Gem)| board.is_loose(cell) && !gem.is_charm();
        let mut gems: Vec<_> = board.gems().filter(can_move).collect();
        let places: Vec<_> = gems.iter().map(|&(cell, _)| cell).collect();
        let is_playable = (0..MOST_SHUFFLES).any(|_| {
            self.random.shuffle(&mut gems);
            places.iter().zip(&gems).for_each(|(&to, &(_, gem))| board[to] = gem);
            !board.has_line() && board.has_swap()
        });
        if !is_playable {
            self.recolour(board, &places);
        }
        let travel = |((from, _), to)| Travel { gem: board[to], from, to };
        gems.into_iter().zip(places).map(travel).collect()
    }

    fn recolour(&mut self, board: &mut Board, cells: &[Cell]) {
        loop {
            cells.iter().for_each(|&cell| board[cell].kind = self.next_kind());
            while let Some(&cell) = cells.iter().find(|&&cell| board.is_lined(cell)) {
                board[cell].kind = self.next_kind();
            }
            if board.has_swap() {
                return;
            }
        }
    }
}
