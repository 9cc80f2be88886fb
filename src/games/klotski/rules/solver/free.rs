//! The search for any tray, up to a limit of positions.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{
    TooBig,
    packing::{Cells, Packed, Packing},
    table::Table,
};
use crate::{
    games::klotski::rules::board::{Board, Move, Piece},
    rules::Metric,
};

/// When a search gives up.
#[derive(Clone, Copy)]
pub struct Limit<'a> {
    positions: usize,
    cancel: Option<&'a AtomicBool>,
}

impl<'a> Limit<'a> {
    /// The search keeps this many positions at most.
    pub fn of(positions: usize) -> Self {
        Self { positions, cancel: None }
    }

    /// Makes the search also give up once `cancel` is set.
    pub fn or_until(self, cancel: &'a AtomicBool) -> Self {
        Self { cancel: Some(cancel), ..self }
    }

    fn check(self, positions: usize) -> Result<(), TooBig> {
        let is_cancelled = self.cancel.is_some_and(|flag| flag.load(Ordering::Relaxed));
        if positions > self.positions || is_cancelled { Err(TooBig) } else { Ok(()) }
    }
}

/// Returns a shortest solution, or `None` if there is none.
pub fn solve(board: &Board, metric: Metric, limit: Limit) -> Result<Option<Vec<Move>>, TooBig> {
    let solve = if is_large(board) { solve_in::<u128> } else { solve_in::<u64> };
    solve(board, metric, limit)
}

/// Whether the board has more cells than a `u64` has bits.
pub fn is_large(board: &Board) -> bool {
    board.extent().area() > u64::BITS as usize
}

fn solve_in<C: Cells>(
    board: &Board,
    metric: Metric,
    limit: Limit,
) -> Result<Option<Vec<Move>>, TooBig> {
    let mut search = Search::<C>::new(board)?;
    if !search.packing.has_way_round_walls(&search.table.get(0)) {
        return Ok(None);
    }
    let Some(won) = search.spread(metric, limit, Packing::is_won)? else { return Ok(None) };
    let back = |&at: &usize| (at > 0).then(|| search.parents[at] as usize);
    let trail = Vec::from_iter(std::iter::successors(Some(won), back));

    let mut board = board.clone();
    let follow = |&number: &usize| {
        let wanted = search.table.get(number);
        let step = *search.packing.moves_to(&board, metric, |next| *next == wanted).first()?;
        board.apply(step);
        Some(step)
    };
    Ok(trail.iter().rev().skip(1).map(follow).collect())
}

/// Each position's distance from the goal. A board that [`is_large`] needs `u128` for `C`.
pub struct Distances<C = u64> {
    packing: Packing<C>,
    table: Table<C>,
    /// The distance in moves, or `UNSOLVABLE`, indexed by the position's number in the table.
    distances: Vec<u32>,
}

impl<C: Cells> Distances<C> {
    const UNSOLVABLE: u32 = u32::MAX;

    pub fn new(board: &Board, limit: Limit) -> Result<Self, TooBig> {
        let mut search = Search::<C>::new(board)?;
        search.spread(Metric::Moves, limit, |_, _| false)?;
        // Every move can be reversed, so a second search spreads from the goals.
        let Search { packing, table, parents: mut queue, mut moved } = search;
        let mut distances = vec![Self::UNSOLVABLE; table.count()];
        moved.fill(C::zero());
        queue.clear();
        for won in (0..table.count()).filter(|&number| packing.is_won(&table.get(number))) {
            distances[won] = 0;
            queue.push(won as u32);
        }
        let mut done = 0;
        while let Some(at) = queue.get(done).map(|&number| number as usize) {
            limit.check(done)?;
            packing.for_each_move(&table.get(at), Metric::Moves, moved[at], |next, _, to| {
                let number = table.find(next).expect("the first search found them all");
                moved[number] |= C::only(to);
                if distances[number] == Self::UNSOLVABLE {
                    distances[number] = distances[at] + 1;
                    queue.push(number as u32);
                }
            });
            done += 1;
        }
        Ok(Self { packing, table, distances })
    }

    pub fn distance(&self, board: &Board) -> Option<u32> {
        self.of(&self.packing.pack(board))
    }

    /// Returns the moves that bring the win one move nearer.
    pub fn nearer(&self, board: &Board) -> Vec<Move> {
        let nearer = self.distance(board).and_then(|distance| distance.checked_sub(1));
        self.packing
            .moves_to(board, Metric::Moves, |next| nearer.is_some() && self.of(next) == nearer)
    }

    fn of(&self, packed: &Packed<C>) -> Option<u32> {
        Some(self.distances[self.table.find(packed)?]).filter(|&it| it != Self::UNSOLVABLE)
    }

    /// Returns the distance of every position, in moves, with `u32::MAX` for an unsolvable one.
    pub fn all(&self) -> &[u32] {
        &self.distances
    }

    /// Returns the pieces of a position, starting with those that have goals.
    pub fn pieces(&self, number: usize) -> Vec<Piece> {
        self.packing.unpack(&self.table.get(number))
    }
}

/// A breadth-first search, whose table is both the queue and the visited set.
struct Search<C> {
    packing: Packing<C>,
    table: Table<C>,
    /// For each position, the number of the position that it was found from.
    parents: Vec<u32>,
    /// For each position, the first cells of the pieces whose moves have led to it. Moving such a
    /// piece again finds nothing new, so skipping it saves most of the work on an open tray.
    moved: Vec<C>,
}

impl<C: Cells> Search<C> {
    fn new(board: &Board) -> Result<Self, TooBig> {
        let packing = Packing::new(board)?;
        let mut table = Table::new(packing.words());
        table.insert(&packing.pack(board));
        Ok(Self { packing, table, parents: vec![0], moved: vec![C::zero()] })
    }

    /// Returns the number of the nearest goal position, or `None` if no goal can be reached.
    fn spread(
        &mut self,
        metric: Metric,
        limit: Limit,
        is_goal: impl Fn(&Packing<C>, &Packed<C>) -> bool,
    ) -> Result<Option<usize>, TooBig> {
        let Self { packing, table, parents, moved } = self;
        let (mut goal, mut at) = (is_goal(packing, &table.get(0)).then_some(0), 0);
        while goal.is_none() && at < parents.len() {
            limit.check(parents.len())?;
            let skipped = if metric == Metric::Moves { moved[at] } else { C::zero() };
            packing.for_each_move(&table.get(at), metric, skipped, |next, _, to| {
                let number = table.insert(next);
                if number == parents.len() {
                    parents.push(at as u32);
                    moved.push(C::zero());
                    goal = goal.or(is_goal(packing, next).then_some(number));
                }
                moved[number] |= C::only(to);
            });
            at += 1;
        }
        Ok(goal)
    }
}
