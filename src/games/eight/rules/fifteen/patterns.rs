//! Additive pattern databases (Korf and Felner, 2002) for groups of 6, 6 and 3 tiles.
//!
//! An entry counts the pairs of moves that a group needs beyond its Manhattan distance, and fits a
//! nibble. Its key has a nibble per tile, so a move updates the key with one exclusive or.

use std::sync::atomic::{AtomicBool, Ordering};

use super::search::{CELLS, Cancelled, Heuristic, SOURCES, TileStep, distance};

/// With these groups the search visits half as many boards as with two 2×3 blocks and a row.
const GROUPS: [&[usize]; 3] = [&[1, 5, 6, 9, 10, 13], &[7, 8, 11, 12, 14, 15], &[2, 3, 4]];
/// Where each group's entries begin.
const STARTS: [usize; 3] = [0, 1 << 24, 2 << 24];
pub const BYTES: usize = (STARTS[2] + (1 << 12)) / 2;

/// For each tile, its group and the place of its nibble in the key.
static SLOTS: [(usize, usize); CELLS] = {
    let mut slots = [(0, 0); CELLS];
    let mut group = 0;
    while group < GROUPS.len() {
        let mut member = 0;
        while member < GROUPS[group].len() {
            slots[GROUPS[group][member]] = (group, 4 * member);
            member += 1;
        }
        group += 1;
    }
    slots
};

pub struct Patterns {
    pub nibbles: Vec<u8>,
}

impl Patterns {
    /// Builds the databases in some seconds, and reports each rise in the percentage done.
    pub fn build(cancel: &AtomicBool, mut progress: impl FnMut(u32)) -> Result<Self, Cancelled> {
        let placements = |tiles: &[usize]| (0..tiles.len()).map(|n| CELLS - n).product::<usize>();
        let total: usize = GROUPS.map(placements).iter().sum();
        let mut patterns = Self { nibbles: vec![0; BYTES] };
        let (mut done, mut percent) = (0, 0);
        progress(0);
        for (tiles, start) in GROUPS.into_iter().zip(STARTS) {
            explore(tiles, cancel, |key, pairs| {
                patterns.nibbles[(start + key) / 2] |= pairs << (key % 2 * 4);
                done += 1;
                if done == (total * (percent + 1)).div_ceil(100) {
                    percent += 1;
                    progress(percent as u32);
                }
            })?;
        }
        Ok(patterns)
    }

    #[inline(always)]
    fn pairs(&self, key: u32) -> u8 {
        self.nibbles[key as usize / 2] >> (key % 2 * 4) & 15
    }

    #[inline(always)]
    fn moved(
        &self,
        mut view: Encoding,
        TileStep { tile, from, to }: TileStep,
        spare: u32,
    ) -> Option<Encoding> {
        let (group, shift) = SLOTS[tile];
        view.keys[group] ^= ((from ^ to) << shift) as u32;
        view.pairs[group] = self.pairs(view.keys[group]);
        (2 * u32::from(view.pairs[0] + view.pairs[1] + view.pairs[2]) <= spare).then_some(view)
    }

    fn view(&self, placed: impl Iterator<Item = (usize, usize)>) -> Encoding {
        let mut keys = STARTS.map(|start| start as u32);
        for (tile, cell) in placed {
            let (group, shift) = SLOTS[tile];
            keys[group] |= (cell << shift) as u32;
        }
        Encoding { keys, pairs: keys.map(|key| self.pairs(key)) }
    }
}

/// The board's entry in each group.
#[derive(Clone, Copy)]
pub struct Encoding {
    keys: [u32; 3],
    pairs: [u8; 3],
}

#[inline(always)]
fn flip(cell: usize) -> usize {
    cell % 4 * 4 + cell / 4
}

/// A board flipped about its diagonal is as far from the goal, so it gives a second estimate.
impl Heuristic for Patterns {
    type State = [Encoding; 2];

    fn survey(&self, tiles: &[u8]) -> [Encoding; 2] {
        let placed = tiles.iter().map(|&tile| usize::from(tile)).zip(0..).filter(|at| at.0 != 0);
        let flipped = placed.clone().map(|(tile, cell)| (flip(tile - 1) + 1, flip(cell)));
        [self.view(placed), self.view(flipped)]
    }

    #[inline(always)]
    fn step(&self, views: &[Encoding; 2], step: TileStep, spare: u32) -> Option<[Encoding; 2]> {
        let TileStep { tile, from, to } = step;
        let flipped = TileStep { tile: flip(tile - 1) + 1, from: flip(from), to: flip(to) };
        Some([self.moved(views[0], step, spare)?, self.moved(views[1], flipped, spare)?])
    }
}

/// Searches breadth first from the goal, counting only the moves of the group's own tiles.
fn explore(
    tiles: &[usize],
    cancel: &AtomicBool,
    mut record: impl FnMut(usize, u8),
) -> Result<(), Cancelled> {
    let cell_of = |key: usize, member: usize| key >> (4 * member) & 15;
    let members = || 0..tiles.len();
    let goal: usize = members().map(|member| (tiles[member] - 1) << (4 * member)).sum();
    let vacant = |key| members().fold(u16::MAX, |free, member| free ^ 1 << cell_of(key, member));
    // For each key, this holds the cells that the blank has been in.
    let mut roamed = vec![0_u16; 1 << (4 * tiles.len())];
    roamed[goal] = flood(1 << (CELLS - 1), vacant(goal));
    record(goal, 0);
    let (mut layer, mut moves) = (vec![(goal as u32, roamed[goal])], 0);
    while !layer.is_empty() {
        moves += 1;
        for (key, region) in std::mem::take(&mut layer) {
            if cancel.load(Ordering::Relaxed) {
                return Err(Cancelled);
            }
            let (key, free) = (key as usize, vacant(key as usize));
            for member in members() {
                let from = cell_of(key, member);
                for &(_, to) in &SOURCES[from] {
                    if to >= CELLS || region & 1 << to == 0 {
                        continue;
                    }
                    let next = key ^ (from ^ to) << (4 * member);
                    if roamed[next] == 0 {
                        let away = members().map(|each| distance(tiles[each], cell_of(next, each)));
                        record(next, ((moves - away.sum::<u32>()) / 2) as u8);
                    }
                    if roamed[next] & 1 << from == 0 {
                        let region = flood(1 << from, free ^ 1 << from ^ 1 << to);
                        roamed[next] |= region;
                        layer.push((next as u32, region));
                    }
                }
            }
        }
    }
    Ok(())
}

fn flood(mut cells: u16, free: u16) -> u16 {
    loop {
        let around = cells << 4 | cells >> 4 | cells << 1 & 0xEEEE | cells >> 1 & 0x7777;
        if around & free & !cells == 0 {
            return cells;
        }
        cells |= around & free;
    }
}
