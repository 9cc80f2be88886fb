//! Searches for Ten's puzzles.
//!
//! A board is built from a way to empty its shape, so it can always be won. Its digits are then
//! changed, a group at a time: first until it offers few choices, which also makes it quick to
//! solve, and then until the planned share of its first moves wins.

use rustc_hash::FxHashMap;

use crate::{
    games::ten::rules::{
        TARGET,
        puzzle::{
            board::Board,
            route::{digits, lies_ready, route},
        },
    },
    rules::{Cell, Extent, Random},
};

/// Each level's column heights, its number of groups, and the fraction of first moves that win.
#[rustfmt::skip]
const PLAN: [(&str, usize, (u32, u32)); 60] = [
    ("231", 3, (1, 1)), ("232", 3, (1, 1)), ("1321", 3, (2, 3)), ("323", 3, (1, 2)),
    ("333", 4, (1, 2)), ("1234", 4, (1, 2)), ("3223", 4, (1, 2)), ("12321", 4, (1, 2)),
    ("2442", 5, (1, 2)), ("3333", 5, (1, 2)), ("31313", 5, (1, 2)), ("444", 5, (1, 2)),
    ("13531", 5, (2, 5)), ("4224", 5, (2, 5)), ("23432", 6, (2, 5)), ("222222", 5, (2, 5)),
    ("54321", 6, (2, 5)), ("3443", 6, (2, 5)), ("33333", 6, (1, 3)), ("42424", 7, (1, 3)),
    ("555", 6, (1, 3)), ("124421", 6, (1, 3)), ("53135", 7, (1, 3)), ("4444", 7, (1, 3)),
    ("24642", 7, (1, 3)), ("333333", 8, (1, 3)), ("6336", 8, (1, 3)), ("34543", 8, (1, 3)),
    ("432234", 8, (1, 3)), ("123456", 9, (1, 3)), ("44444", 9, (1, 4)), ("666", 8, (1, 4)),
    ("235532", 9, (1, 4)), ("53535", 9, (1, 4)), ("4664", 9, (1, 4)), ("5555", 9, (1, 4)),
    ("642246", 11, (1, 4)), ("35653", 10, (1, 4)), ("444444", 11, (1, 4)), ("65432", 9, (1, 4)),
    ("246642", 11, (1, 4)), ("6666", 11, (1, 4)), ("64446", 11, (1, 5)), ("345543", 11, (1, 5)),
    ("45654", 11, (1, 5)), ("553355", 11, (1, 5)), ("64646", 11, (1, 5)), ("55555", 11, (1, 5)),
    ("654456", 13, (1, 5)), ("56665", 12, (1, 5)), ("456654", 13, (1, 6)), ("555555", 13, (1, 6)),
    ("66666", 13, (1, 6)), ("664466", 14, (1, 6)), ("566665", 15, (1, 7)), ("665566", 15, (1, 7)),
    ("666666", 16, (1, 7)), ("666666", 16, (1, 8)), ("666666", 16, (1, 9)), ("666666", 16, (1, 10)),
];
/// The most positions that a puzzle may have, which bounds the wait for its first hint.
const MOST_POSITIONS: usize = 12_000;
/// The most searches for one level. A large board takes the first result that is near its plan.
const CLIMBS: usize = 4;

/// Returns the chance that random play empties the board, or `None` if it has too many positions.
fn luck(board: Board, known: &mut FxHashMap<Board, f64>) -> Option<f64> {
    if let Some(&chance) = known.get(&board) {
        return Some(chance);
    }
    let groups = board.groups();
    let mut chance = f64::from(board.is_empty());
    for &group in &groups {
        chance += luck(board.without(group), known)? / groups.len() as f64;
    }
    known.insert(board, chance);
    (known.len() <= MOST_POSITIONS).then_some(chance)
}

/// Whether the share of first moves that win is at most the plan, and at least 7/8 of it.
fn is_near(winning: u32, openings: u32, (part, whole): (u32, u32)) -> bool {
    let (found, planned) = (winning * whole, openings * part);
    openings > 1 && found <= planned && found * 8 >= planned * 7
}

/// Returns a penalty for first moves that lose at once, which fool nobody, and for digits that are
/// missing or too common, which look dull.
fn dullness(board: Board) -> f64 {
    let blunt = board.groups().into_iter().filter(|&it| board.without(it).groups().is_empty());
    let count = |digit| board.tiles().filter(|tile| tile.1 == digit).count();
    let tiles = board.tiles().count();
    let crowded: usize = (1..TARGET).map(|it| count(it).saturating_sub(1 + tiles / 6)).sum();
    let missing = (1..TARGET).filter(|&digit| count(digit) == 0).count();
    0.5 * (blunt.count() + crowded) as f64 + 0.15 * missing as f64
}

/// Returns how many choices a random player meets after the first move, on average.
fn choices_met(opening: Board) -> f64 {
    const PLAYS: u32 = 8;
    let (mut random, mut met) = (Random::new(0), 0);
    for _ in 0..PLAYS {
        let (mut board, mut groups) = (opening, opening.groups());
        while let Some(group) = random.pick(&groups) {
            board = board.without(group);
            groups = board.groups();
            met += groups.len();
        }
    }
    met as f64 / f64::from(PLAYS)
}

#[derive(Clone, Copy)]
struct Rating {
    board: Board,
    winning: u32,
    openings: u32,
    /// How far the board is from its plan. Lower is better.
    cost: f64,
}

fn rate(board: Board, (part, whole): (u32, u32)) -> Option<Rating> {
    let mut known = FxHashMap::default();
    let (chance, groups) = (luck(board, &mut known)?, board.groups());
    let winning = groups.iter().filter(|&&it| known[&board.without(it)] > 0.0).count() as u32;
    let (share, par) = (f64::from(part) / f64::from(whole), f64::from(board.par()));
    let openings = groups.len() as u32;
    let off_share = (f64::from(winning) / f64::from(openings) / share).ln().abs();
    // The later moves must need thought too, without becoming a long grind.
    let off_luck = (chance / share.powf(1.0 + par / 4.5).max(1.0 / 3000.0)).ln().abs();
    let miss = f64::from(!is_near(winning, openings, (part, whole)));
    let cost = 2.0 * miss + 3.0 * off_share + 0.6 * off_luck + dullness(board);
    Some(Rating { board, winning, openings, cost })
}

/// A puzzle in the making: a way to empty it, and the digits of each group on that way.
struct Draft {
    extent: Extent,
    route: Vec<Vec<Cell>>,
    digits: Vec<Vec<u8>>,
}

impl Draft {
    fn board(&self) -> Board {
        Board::new(self.extent, self.route.concat().into_iter().zip(self.digits.concat()))
    }

    /// Redraws the digits of a random group `changes` times, keeping each draw that costs no more.
    fn improve(&mut self, changes: usize, random: &mut Random, cost: impl Fn(Board) -> f64) {
        let mut least = cost(self.board());
        for _ in 0..changes {
            let which = random.below(self.route.len() as u32) as usize;
            let changed = digits(self.route[which].len(), random);
            let former = std::mem::replace(&mut self.digits[which], changed);
            match cost(self.board()) {
                found if found <= least => least = found,
                _ => self.digits[which] = former,
            }
        }
    }
}

fn climb(shape: &str, groups: usize, share: (u32, u32), random: &mut Random) -> Option<Rating> {
    let heights = Vec::from_iter(shape.bytes().map(|height| (height - b'0') as i8));
    let extent = Extent::new(heights.iter().copied().fold(3, i8::max), heights.len() as i8);
    let routes = std::iter::repeat_with(|| route(&heights, extent.rows, groups, random)).flatten();
    let ready = |route: &Vec<Vec<Cell>>| route.iter().filter(|group| lies_ready(group)).count();
    let route = routes.take(groups * groups / 2).min_by_key(ready)?;
    let digits = Vec::from_iter(route.iter().map(|group| digits(group.len(), random)));
    let mut draft = Draft { extent, route, digits };
    draft.improve(6 * groups * groups, random, |board| {
        let lacking = (share.1 as usize).saturating_sub(board.groups().len());
        choices_met(board) + 3.0 * (dullness(board) + lacking as f64)
    });
    let most = (choices_met(draft.board()) * 1.3).max(24.0);
    rate(draft.board(), share)?;
    draft.improve(200, random, |board| {
        let rating = (choices_met(board) <= most).then(|| rate(board, share)).flatten();
        rating.map_or(f64::MAX, |rating| rating.cost)
    });
    rate(draft.board(), share)
}

pub fn list() -> String {
    let mut levels = Vec::new();
    for ((shape, groups, share), seed) in PLAN.into_iter().zip(1..) {
        let (mut random, mut found) = (Random::new(seed), Vec::new());
        let is_enough = |it: &Rating| groups > 7 && is_near(it.winning, it.openings, share);
        while found.len() < CLIMBS && !found.iter().any(is_enough) {
            found.extend(climb(shape, groups, share, &mut random));
        }
        let level = found.into_iter().min_by(|a, b| a.cost.total_cmp(&b.cost)).unwrap();
        let (Rating { board, winning, openings, .. }, mut known) = (level, FxHashMap::default());
        let (odds, positions) = (luck(board, &mut known).unwrap().recip(), known.len());
        println!("{board}: {winning} of {openings}, {positions} positions, 1 in {odds:.0} by luck");
        levels.push(level);
    }
    levels.sort_by(|a, b| (b.winning * a.openings).cmp(&(a.winning * b.openings)));
    let mut list =
        "# Board, first moves that win, and all first moves. From remake_puzzles.\n".to_owned();
    for Rating { board, winning, openings, .. } in levels {
        list += &format!("{board} {winning} {openings}\n");
    }
    list
}
