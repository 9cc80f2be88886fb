//! Makes a puzzle from a seed and a grade. It plays backwards from an empty tray until the gems
//! fill a symmetric outline, and keeps the first board that has no shorter solution and is as hard
//! to guess as its grade asks.
//!
//! Replays hold only the seed and the grade, so nothing here may change what is dealt.

use super::{levels, position::Position, solver::Guesser};
use crate::{
    games::gems::rules::board::{Board, Gem, KINDS, Swap},
    rules::{Cell, Direction, Extent, Grade, Random, Recent},
};

const MOST_OUTLINES: u32 = 100;
const MOST_BOARDS_FOR_AN_OUTLINE: u32 = 200;
const MOST_TRIES_FOR_A_SWAP: u32 = 150;

/// How many gems stand in each column.
type Outline = &'static [i8];

struct Recipe {
    /// Each outline has three or four gems for every line.
    outlines: &'static [Outline],
    kinds: usize,
    /// How many lines each swap clears. A swap that clears none is a slide. The first one listed
    /// ends the puzzle, and the others come in any order.
    lines: &'static [usize],
    /// The highest chance with which random play may win, in millionths.
    most_luck: u32,
}

const SMALL: &[Outline] = &[&[2, 3, 4, 3, 2], &[4, 2, 2, 2, 4], &[3, 4, 4, 3]];
const MIDDLING: &[Outline] = &[
    &[2, 4, 5, 4, 2],
    &[3, 4, 3, 4, 3],
    &[3, 3, 4, 3, 3],
    &[3, 4, 4, 4, 3],
    &[4, 4, 3, 4, 4],
    &[2, 3, 4, 4, 3, 2],
    &[4, 3, 3, 3, 4],
    &[4, 5, 5, 4],
];
const STEEP: &[Outline] = &[&[2, 4, 5, 4, 2], &[4, 3, 2, 3, 4], &[4, 5, 5, 4]];
const LARGE: &[Outline] =
    &[&[3, 4, 5, 4, 3], &[5, 4, 2, 4, 5], &[3, 5, 4, 5, 3], &[5, 3, 4, 3, 5], &[2, 3, 5, 5, 3, 2]];
const LARGEST: &[Outline] = &[
    &[4, 5, 5, 5, 4],
    &[5, 4, 5, 4, 5],
    &[5, 5, 3, 5, 5],
    &[3, 4, 5, 5, 4, 3],
    &[5, 4, 3, 3, 4, 5],
];

static RECIPES: [Recipe; 7] = [
    Recipe { outlines: SMALL, kinds: 4, lines: &[2, 1, 1], most_luck: 30_000 },
    Recipe { outlines: MIDDLING, kinds: 4, lines: &[2, 2, 1], most_luck: 12_000 },
    Recipe { outlines: STEEP, kinds: 4, lines: &[3, 2, 0], most_luck: 6000 },
    Recipe { outlines: LARGE, kinds: 5, lines: &[2, 2, 1, 1], most_luck: 2000 },
    Recipe { outlines: LARGE, kinds: 5, lines: &[2, 2, 2, 0], most_luck: 1200 },
    Recipe { outlines: LARGEST, kinds: 5, lines: &[2, 2, 1, 1, 1], most_luck: 500 },
    Recipe { outlines: LARGEST, kinds: 6, lines: &[2, 2, 2, 1, 0], most_luck: 300 },
];

/// Returns the fewest swaps that clear any puzzle of this grade.
pub fn swaps(grade: Grade) -> u32 {
    RECIPES[grade.index()].lines.len() as u32
}

pub fn deal(seed: u64, grade: Grade) -> Board {
    static DEALS: Recent<(u64, Grade), Board> = Recent::new();
    // No seed is known on which the search fails, but even such a seed has to give a puzzle.
    DEALS.get((seed, grade), || {
        search(seed, grade).unwrap_or_else(|| {
            let level = levels::all().iter().find(|level| level.swaps == swaps(grade));
            level.expect("there is a level of every length").board
        })
    })
}

pub fn search(seed: u64, grade: Grade) -> Option<Board> {
    let (recipe, swaps) = (&RECIPES[grade.index()], swaps(grade));
    let mut random = Random::new(seed ^ ((grade.index() as u64) << 56));
    let is_fit = |&Piles { position, .. }: &Piles| {
        Guesser::Greedy.chance(position, swaps) == 0
            && Guesser::Random.chance(position, swaps - 1) == 0
            && Guesser::Random.chance(position, swaps) <= recipe.most_luck
    };
    // Each outline gets many tries, so that those which are hard to fill are dealt too.
    (0..MOST_OUTLINES).find_map(|_| {
        let outline = random.pick(recipe.outlines)?;
        let tries = 0..MOST_BOARDS_FOR_AN_OUTLINE;
        tries.filter_map(|_| recipe.build(outline, &mut random)).find(is_fit).map(Piles::board)
    })
}

impl Recipe {
    fn build(&self, outline: Outline, random: &mut Random) -> Option<Piles> {
        let (mut swaps, mut kinds) = (self.lines.to_vec(), Vec::from_iter(0..KINDS));
        random.shuffle(&mut swaps[1..]);
        random.shuffle(&mut kinds);
        let count: usize = swaps.iter().sum();
        let fours = outline.iter().sum::<i8>() as usize - 3 * count;
        let mut lengths = Vec::from_iter((0..count).map(|nth| if nth < fours { 4 } else { 3 }));
        random.shuffle(&mut lengths);
        // The kinds take turns, so that each is used and none swamps the board.
        let mut lines = kinds[..self.kinds].iter().copied().cycle().zip(lengths);
        swaps.into_iter().try_fold(Piles::empty(outline)?, |after, cleared| {
            let lines = Vec::from_iter(lines.by_ref().take(cleared));
            (0..MOST_TRIES_FOR_A_SWAP).find_map(|_| after.before(&lines, random))
        })
    }
}

/// Plain gems that stand within an outline. Each change to them is made at random, and gives
/// `None` if it does not fit.
#[derive(Clone, Copy)]
struct Piles {
    outline: Outline,
    tray: Extent,
    position: Position,
}

impl Piles {
    fn empty(outline: Outline) -> Option<Self> {
        let tray = Extent::new(*outline.iter().max()?, outline.len() as i8);
        Some(Self { outline, tray, position: Position::empty(tray) })
    }

    /// Returns piles that one swap turns into these by clearing `lines`, each a kind and a length.
    fn before(self, lines: &[(u8, i8)], random: &mut Random) -> Option<Self> {
        let lined = lines.iter().try_fold(self, |piles, &line| piles.with_line(line, random))?;
        let ways = if lines.is_empty() { vec![self.unslid(random)?] } else { lined.unswapped() };
        let leads_here = |&(position, swap): &(Position, Swap)| {
            !position.has_line() && position.after(swap) == self.position
        };
        let (position, _) = random.pick(&Vec::from_iter(ways.into_iter().filter(leads_here)))?;
        Some(Self { position, ..self })
    }

    /// Pushes a line in among the gems.
    fn with_line(self, (kind, length): (u8, i8), random: &mut Random) -> Option<Self> {
        let step = i8::from(random.below(3) > 0);
        let has_room = |&col: &i8| match step {
            0 => self.room(col) >= length,
            _ => (col..col + length).all(|col| self.room(col) > 0),
        };
        let col = random.pick(&Vec::from_iter((0..self.tray.cols).filter(has_room)))?;
        let columns = (0..length).map(|nth| col + nth * step);
        let lowest = columns.clone().map(|col| self.position.gems_in_column(col)).min()?;
        let height = random.below(lowest as u32 + 1) as i8;
        let push = |all: Position, col| all.with_gem_pushed_in(self.cell(col, height), kind);
        Some(Self { position: columns.fold(self.position, push), ..self })
    }

    /// Returns the position after each exchange of neighbours, with the swap that puts them back.
    fn unswapped(self) -> Vec<(Position, Swap)> {
        let has_gem = |cell| self.tray.contains(cell) && self.position.kind_at(cell).is_some();
        let from = |a: Cell| [Direction::Down, Direction::Right].map(|way| (a, a.step(way)));
        let pairs = self.tray.cells().flat_map(from).filter(|&(a, b)| has_gem(a) && has_gem(b));
        pairs.map(|swap| (self.position.swapped(swap), swap)).collect()
    }

    /// Moves the top gem of a column into the next, and also returns the slide that brings it back.
    fn unslid(self, random: &mut Random) -> Option<(Position, Swap)> {
        let col = random.below(self.tray.cols as u32) as i8;
        let (next, gems) = (col + random.pick(&[-1, 1])?, self.position.gems_in_column(col));
        let height = gems - 1 + random.below(3) as i8;
        if gems == 0 || self.room(next) == 0 || height > self.position.gems_in_column(next) {
            return None;
        }
        let (top, from) = (self.cell(col, gems - 1), self.cell(next, height));
        let kind = self.position.kind_at(top)?;
        let position = self.position.without_gem(top).with_gem_pushed_in(from, kind);
        Some((position, (from, self.cell(col, height))))
    }

    /// Returns how many more gems the outline has room for in a column.
    fn room(self, col: i8) -> i8 {
        let most = usize::try_from(col).ok().and_then(|col| self.outline.get(col));
        most.map_or(0, |most| most - self.position.gems_in_column(col))
    }

    fn cell(self, col: i8, height: i8) -> Cell {
        Cell::new(self.tray.rows - 1 - height, col)
    }

    fn board(self) -> Board {
        let mut board = Board::bare(self.tray);
        for (cell, id) in self.tray.cells().zip(0..) {
            board
                .put(cell, self.position.kind_at(cell).map(|kind| Gem { id, kind, special: None }));
        }
        board
    }
}
