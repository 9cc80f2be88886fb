//! The search for the traditional tray, whose positions fit in one word and are few enough for
//! it to need no limit.

use super::position::Position;
use crate::{
    games::klotski::rules::board::{Board, Move, TRAY},
    rules::Metric,
};

/// Returns a shortest solution, or `None` if there is none.
pub fn solve(board: &Board, metric: Metric) -> Option<Vec<Move>> {
    let mut search = Search::new([Position::of(board).canonical()]);
    let won = search.spread_until(metric, Position::is_won)?;

    // Every move can be reversed, so the way back is found without having stored parents.
    let mut trail = vec![won];
    for depth in (1..search.depth(won)?).rev() {
        let mut earlier = None;
        trail[trail.len() - 1].for_each_move(metric, |next, _, _| {
            if search.depth(next) == Some(depth) {
                earlier = Some(next.canonical());
            }
        });
        trail.push(earlier?);
    }
    if board.is_won() {
        trail.clear();
    }

    let mut board = board.clone();
    let follow = |&target: &Position| {
        let step = *moves_to(&board, metric, |next| next.canonical() == target).first()?;
        board.apply(step);
        Some(step)
    };
    trail.iter().rev().map(follow).collect()
}

pub struct Distances(Search);

impl Distances {
    pub fn new(board: &Board) -> Self {
        let mut component = Search::new([Position::of(board).canonical()]);
        component.spread_until(Metric::Moves, |_| false);
        let mut search = Search::new(component.found.into_iter().filter(|at| at.is_won()));
        search.spread_until(Metric::Moves, |_| false);
        Self(search)
    }

    pub fn distance(&self, board: &Board) -> Option<u32> {
        self.0.depth(Position::of(board))
    }

    /// Returns the moves that bring the daughter one move nearer to the gate.
    pub fn nearer(&self, board: &Board) -> Vec<Move> {
        let nearer = self.distance(board).and_then(|distance| distance.checked_sub(1));
        moves_to(board, Metric::Moves, |next| nearer.is_some() && self.0.depth(next) == nearer)
    }

    /// Returns the positions at each distance from the gate, nearest first.
    #[cfg(any(test, feature = "tools"))]
    pub fn layers(&self) -> Vec<&[Position]> {
        let Search { found, layer_ends, .. } = &self.0;
        let starts = [&0].into_iter().chain(layer_ends);
        starts.zip(layer_ends).map(|(&start, &end)| &found[start..end]).collect()
    }
}

fn moves_to(board: &Board, metric: Metric, is_wanted: impl Fn(Position) -> bool) -> Vec<Move> {
    let mut moves = Vec::new();
    Position::of(board).for_each_move(metric, |next, from, to| {
        let piece = is_wanted(next).then(|| board.piece_at(TRAY.cell(from))).flatten();
        moves.extend(piece.map(|piece| Move { piece, to: TRAY.cell(to) }));
    });
    moves
}

/// A breadth-first search. `found` holds canonical positions, as both queue and visited set.
struct Search {
    found: Vec<Position>,
    /// An open-addressed table of places in `found`, counted from 1; 0 is vacant.
    slots: Vec<u32>,
    /// Where each depth ends in `found`.
    layer_ends: Vec<usize>,
}

impl Search {
    /// This many slots hold the traditional layouts with few collisions, and stay in the cache.
    const FIRST_SLOTS: usize = 1 << 16;

    fn new(starts: impl IntoIterator<Item = Position>) -> Self {
        let mut search = Self {
            found: Vec::with_capacity(Self::FIRST_SLOTS / 4),
            slots: vec![0; Self::FIRST_SLOTS],
            layer_ends: Vec::new(),
        };
        starts.into_iter().for_each(|start| search.insert(start));
        search
    }

    /// Spreads layer by layer and stops at the nearest goal.
    fn spread_until(
        &mut self,
        metric: Metric,
        is_goal: impl Fn(Position) -> bool,
    ) -> Option<Position> {
        let mut layer = 0..self.found.len();
        let mut neighbours = Vec::new();
        while !layer.is_empty() {
            self.layer_ends.push(layer.end);
            for &position in &self.found[layer.clone()] {
                if is_goal(position) {
                    return Some(position);
                }
                position.for_each_move(metric, |next, _, _| neighbours.push(next));
            }
            neighbours.drain(..).for_each(|next| self.insert(next.canonical()));
            layer = layer.end..self.found.len();
        }
        None
    }

    fn depth(&self, position: Position) -> Option<u32> {
        let place = self.slots[self.slot(position.canonical())].checked_sub(1)?;
        Some(self.layer_ends.partition_point(|&end| end <= place as usize) as u32)
    }

    /// Returns the slot that holds the position, or the vacant slot where it belongs.
    #[inline(always)]
    fn slot(&self, position: Position) -> usize {
        let mut slot = (position.hash() >> (64 - self.slots.len().trailing_zeros())) as usize;
        while self.slots[slot] != 0 && self.found[self.slots[slot] as usize - 1] != position {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    #[inline(always)]
    fn insert(&mut self, position: Position) {
        let slot = self.slot(position);
        if self.slots[slot] == 0 {
            self.found.push(position);
            self.slots[slot] = self.found.len() as u32;
            if self.found.len() * 2 > self.slots.len() {
                self.grow();
            }
        }
    }

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![0; self.slots.len() * 4];
        for place in 0..self.found.len() {
            let slot = self.slot(self.found[place]);
            self.slots[slot] = place as u32 + 1;
        }
    }
}
