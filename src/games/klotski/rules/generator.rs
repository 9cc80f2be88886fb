//! Makes a puzzle from a seed and a grade.
//!
//! A tray is filled at random with every piece on its goal. All the positions that it can reach are
//! surveyed, and the puzzle is one whose shortest solution has exactly the grade's length. Each
//! choice depends only on true distances, so no change to the solver can change a puzzle.

use super::{
    board::{Board, GATE, Name, Piece, Rail},
    floor::Floor,
    shape::Shape,
    solver::free::{Distances, Limit},
};
use crate::rules::{Cell, Grade, Random, Recent, notation};

struct Recipe {
    /// The fewest moves that solve the puzzle.
    moves: u32,
    gaps: usize,
    rails: usize,
    goals: usize,
}

const RECIPES: [Recipe; 7] = [
    Recipe { moves: 7, gaps: 4, rails: 0, goals: 1 },
    Recipe { moves: 9, gaps: 4, rails: 1, goals: 1 },
    Recipe { moves: 10, gaps: 4, rails: 0, goals: 2 },
    Recipe { moves: 12, gaps: 4, rails: 2, goals: 1 },
    Recipe { moves: 13, gaps: 4, rails: 1, goals: 2 },
    Recipe { moves: 15, gaps: 3, rails: 1, goals: 2 },
    Recipe { moves: 17, gaps: 3, rails: 1, goals: 3 },
];
/// Long pieces often do not fit, so they are listed twice and tried more often.
const SHAPES: [Shape; 5] =
    [Shape::SINGLE, Shape::UPRIGHT, Shape::UPRIGHT, Shape::FLAT, Shape::FLAT];
/// A tray with more positions than this is passed over, which keeps each attempt short.
const MOST_POSITIONS: usize = 3000;
const ATTEMPTS: usize = 300;
/// If every attempt fails, the puzzle comes from this tray, which has one of every length.
const RESERVE: &str = "BCDD/BCEE/FG../HAAI/HAAI A>3,1";

/// Returns the fewest moves that solve any puzzle of this grade.
pub fn optimum(grade: Grade) -> u32 {
    RECIPES[grade.index()].moves
}

pub fn has_rails(grade: Grade) -> bool {
    RECIPES[grade.index()].rails > 0
}

pub fn has_several_goals(grade: Grade) -> bool {
    RECIPES[grade.index()].goals > 1
}

pub fn board(seed: u64, grade: Grade) -> Board {
    static DEALS: Recent<(u64, Grade), Board> = Recent::new();
    DEALS.get((seed, grade), || search(seed, &RECIPES[grade.index()], ATTEMPTS))
}

fn search(seed: u64, recipe: &Recipe, attempts: usize) -> Board {
    let mut random = Random::new(seed);
    let attempt = |_| scramble(&fill(recipe, &mut random)?, recipe.moves, MOST_POSITIONS);
    (0..attempts).find_map(attempt).unwrap_or_else(|| {
        let reserve = notation::read_one(RESERVE).expect("it is well formed");
        scramble(&reserve, recipe.moves, usize::MAX).expect("it has a puzzle of every length")
    })
}

/// Returns a won board, or `None` if it has too few pieces for the recipe's rails and goals.
fn fill(recipe: &Recipe, random: &mut Random) -> Option<Board> {
    let piece = |shape, cell| Piece::new(Name::Number(0), shape, cell);
    let (mut pieces, mut rest) = (vec![piece(Shape::SQUARE, GATE)], Floor::CLASSIC);
    pieces[0].cells().for_each(|cell| rest.set_wall(cell, true));
    let open = Vec::from_iter(rest.extent().cells().filter(|&cell| rest.is_open(cell)));
    let mut gaps = open.clone();
    random.shuffle(&mut gaps);
    gaps[..recipe.gaps].iter().for_each(|&gap| rest.set_wall(gap, true));
    for cell in open {
        let fitting = Vec::from_iter(SHAPES.into_iter().filter(|&it| rest.has_room(it, cell)));
        if let Some(shape) = random.pick(&fitting) {
            shape.at(cell).for_each(|cell| rest.set_wall(cell, true));
            pieces.push(piece(shape, cell));
        }
    }
    random.shuffle(&mut pieces[1..]);
    for piece in pieces.get_mut(recipe.goals..recipe.goals + recipe.rails)? {
        piece.rail = random.pick(&[Rail::Across, Rail::Down]);
    }
    let goals = Vec::from_iter(pieces[..recipe.goals].iter().map(|piece| piece.cell));
    Some(Board::lettered(Floor::CLASSIC, &pieces, &goals))
}

/// Of the positions that lie `moves` from a win, returns the one whose pieces are furthest from
/// their goals. None may start on its goal, and each piece on a rail must have moved along it.
fn scramble(won: &Board, moves: u32, most_positions: usize) -> Option<Board> {
    let distances: Distances = Distances::new(won, Limit::of(most_positions)).ok()?;
    let goals = Vec::from_iter(won.goals().iter().map(|goal| goal.to));
    let is_stuck = |piece: &Piece| {
        let is_same = |it: &Piece| (it.cell, it.rail) == (piece.cell, piece.rail);
        piece.rail.is_some() && won.pieces().iter().any(is_same)
    };
    let candidate = |number: usize| {
        let pieces = distances.pieces(number);
        let away = |(piece, goal): (&Piece, &Cell)| {
            piece.cell.row.abs_diff(goal.row) + piece.cell.col.abs_diff(goal.col)
        };
        let aways = Vec::from_iter(pieces.iter().zip(&goals).map(away));
        let is_fit = aways[0] > 1 && !aways.contains(&0) && !pieces.iter().any(is_stuck);
        is_fit.then(|| (aways.iter().sum::<u8>(), Board::lettered(won.floor(), &pieces, &goals)))
    };
    let numbers = (0..distances.all().len()).filter(|&number| distances.all()[number] == moves);
    let best = numbers.filter_map(candidate).max_by_key(|(away, board)| (*away, board.to_string()));
    best.map(|(_, board)| board)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{games::klotski::rules::solver::solve, rules::Metric};

    #[test]
    fn a_puzzle_follows_its_recipe_and_has_its_length_even_from_the_reserve() {
        for (recipe, seed) in RECIPES.iter().zip(1..) {
            let [dealt, reserve] = [ATTEMPTS, 0].map(|attempts| search(seed, recipe, attempts));
            let rails = dealt.pieces().iter().filter(|piece| piece.rail.is_some()).count();
            assert_eq!((dealt.goals().len(), rails), (recipe.goals, recipe.rails), "{dealt}");
            for board in [dealt, reserve] {
                let solution = solve(&board, Metric::Moves).unwrap().unwrap();
                assert_eq!(solution.len() as u32, recipe.moves, "{board}");
            }
        }
        assert!(RECIPES.is_sorted_by(|easier, harder| easier.moves < harder.moves));
    }
}
