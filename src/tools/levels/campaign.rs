//! Chooses Klotski's campaign by searching every solvable 4×5 board.

use std::{cmp::Reverse, collections::BTreeMap};

use rustc_hash::FxHashSet;

use crate::games::klotski::rules::{
    board::{Board, GATE, TRAY},
    draft::Draft,
    shape::Shape,
    solver::{classic::Distances, position::Position},
};

const LEVELS: usize = 120;
const SHORTEST: usize = 5;

/// How many single, upright and flat pieces a board has, in that order.
type PieceSet = [usize; 3];

fn piece_set(board: &Board) -> PieceSet {
    let count = |shape| board.pieces().iter().filter(|piece| piece.shape == shape).count();
    [Shape::SINGLE, Shape::UPRIGHT, Shape::FLAT].map(count)
}

/// A set of positions that can all be reached from one another.
struct Family {
    pieces: PieceSet,
    size: usize,
    /// For each distance from a win, in moves, the position whose daughter is nearest the top.
    samples: Vec<Position>,
}

/// Visits every way to fill the tray's cells from `index` on, including ways that leave gaps.
fn fill(draft: &mut Draft, index: usize, visit: &mut impl FnMut(Board)) {
    if index == TRAY.area() {
        return visit(draft.board_even_if_won().unwrap());
    }
    fill(draft, index + 1, visit);
    for shape in [Shape::SINGLE, Shape::UPRIGHT, Shape::FLAT] {
        if let Ok(piece) = draft.place(shape, TRAY.cell(index)) {
            fill(draft, index + 1, visit);
            draft.remove(piece.cell);
        }
    }
}

/// Finds every solvable family. Moves can be reversed, so each of them contains a won board.
fn families() -> Vec<Family> {
    let (mut families, mut seen) = (Vec::new(), FxHashSet::<Position>::default());
    let mut won = Draft::default();
    won.place(Shape::SQUARE, GATE).unwrap();
    fill(&mut won, 0, &mut |board| {
        if !seen.contains(&Position::of(&board).canonical()) {
            let distances = Distances::new(&board);
            let layers = distances.layers();
            seen.extend(layers[0]);
            let highest = |layer: &&[Position]| {
                *layer.iter().min_by_key(|at| (at.daughter_row(), at.hash())).unwrap()
            };
            let samples = layers.iter().map(highest).collect();
            let size = layers.iter().map(|layer| layer.len()).sum();
            families.push(Family { pieces: piece_set(&board), size, samples });
        }
    });
    families
}

pub fn list() -> String {
    let mut families = families();
    let hardest = families.iter().map(|family| family.samples.len() - 1).max().unwrap();
    let boards: usize = families.iter().map(|family| family.size).sum();
    // A level needs a crowded tray, and enough positions for the player to go wrong in.
    families.retain(|Family { pieces: [singles, uprights, flats], size, samples }| {
        (10..=14).contains(&(singles + 2 * (uprights + flats))) && *size >= 8 * samples.len()
    });
    let (mut family_uses, mut set_uses) = (vec![0; families.len()], BTreeMap::new());
    let mut lines = Vec::new();
    // The hardest levels have the fewest families to come from, so they choose first.
    for level in (0..LEVELS).rev() {
        let last = LEVELS - 1;
        let length =
            SHORTEST + (hardest - SHORTEST) * level * (last + 2 * level) / (3 * last * last);
        let long_enough = families.iter().enumerate().filter(|(_, it)| it.samples.len() > length);
        let sameness = |&(index, family): &(usize, &Family)| {
            let set_uses = set_uses.get(&family.pieces).copied().unwrap_or(0);
            let row = family.samples[length].daughter_row();
            (family_uses[index], set_uses + row, family.samples.len(), Reverse(family.size))
        };
        let (index, family) = long_enough.min_by_key(sameness).unwrap();
        family_uses[index] += 1;
        *set_uses.entry(family.pieces).or_insert(0) += 1;
        lines.push(format!("campaign-{} {} {length}\n", level + 1, family.samples[length].draft()));
    }
    lines.push(format!(
        "# Id, board and optimum. Chosen by remake_campaign from all {boards} solvable boards.\n"
    ));
    lines.reverse();
    lines.concat()
}
