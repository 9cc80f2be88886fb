//! Makes a puzzle from a seed and a grade.
//!
//! A tray is filled at random with every piece on its goal. All the positions that it can reach are
//! surveyed, and the puzzle is one whose shortest solution has exactly the grade's length. Each
//! choice depends only on true distances, so no change to the solver can change a puzzle.

use super::{
    board::{Board, Name, Piece, Rail},
    floor::Floor,
    shape::Shape,
    solver::free::{Distances, Limit},
};
use crate::rules::{Cell, Grade, Random, Recent};

struct Recipe {
    /// The fewest moves that solve the puzzle.
    moves: u32,
    rails: usize,
    goals: usize,
}

const RECIPES: [Recipe; 7] = [
    Recipe { moves: 7, rails: 0, goals: 1 },
    Recipe { moves: 9, rails: 1, goals: 1 },
    Recipe { moves: 10, rails: 0, goals: 2 },
    Recipe { moves: 12, rails: 1, goals: 1 },
    Recipe { moves: 13, rails: 1, goals: 2 },
    Recipe { moves: 15, rails: 1, goals: 2 },
    Recipe { moves: 17, rails: 1, goals: 3 },
];
/// The rows and columns of each tray.
const TRAYS: [(usize, usize); 3] = [(4, 4), (5, 4), (4, 5)];
const GAPS: usize = 3;
/// Long pieces often do not fit, so they are listed twice and tried more often.
const SHAPES: [Shape; 5] =
    [Shape::SINGLE, Shape::UPRIGHT, Shape::UPRIGHT, Shape::FLAT, Shape::FLAT];
/// A tray with more positions than this is passed over, which keeps each attempt short.
const MOST_POSITIONS: usize = 2500;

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
    DEALS.get((seed, grade), || search(seed, &RECIPES[grade.index()]))
}

fn search(seed: u64, recipe: &Recipe) -> Board {
    let mut random = Random::new(seed);
    loop {
        let won = fill(recipe, &mut random);
        if let Some(board) = won.and_then(|won| scramble(&won, recipe.moves, &mut random)) {
            return board;
        }
    }
}

/// Returns a won board, or `None` if it has too few pieces for the recipe's rails and goals.
fn fill(recipe: &Recipe, random: &mut Random) -> Option<Board> {
    let piece = |shape, cell| Piece::new(Name::Number(0), shape, cell);
    let (rows, cols) = random.pick(&TRAYS)?;
    let floor = Floor::new(rows, cols)?;
    let gate = Cell::new(rows as i8 - 2, random.below(cols as u32 - 1) as i8);
    let (mut pieces, mut rest) = (vec![piece(Shape::SQUARE, gate)], floor);
    pieces[0].cells().for_each(|cell| rest.set_wall(cell, true));
    let open = Vec::from_iter(rest.extent().cells().filter(|&cell| rest.is_open(cell)));
    let mut gaps = open.clone();
    random.shuffle(&mut gaps);
    gaps[..GAPS].iter().for_each(|&gap| rest.set_wall(gap, true));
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
    Some(Board::lettered(floor, &pieces, &goals))
}

/// Returns one of the positions that lie `moves` from a win. In it the daughter is two cells or more
/// from the gate, no piece is on its goal, and each piece on a rail has moved along it.
fn scramble(won: &Board, moves: u32, random: &mut Random) -> Option<Board> {
    let distances: Distances = Distances::new(won, Limit::of(MOST_POSITIONS)).ok()?;
    let goals = Vec::from_iter(won.goals().iter().map(|goal| goal.to));
    let is_stuck = |piece: &Piece| {
        let is_same = |it: &Piece| (it.cell, it.rail) == (piece.cell, piece.rail);
        piece.rail.is_some() && won.pieces().iter().any(is_same)
    };
    let candidate = |number: usize| {
        let pieces = distances.pieces(number);
        let away = |(piece, &goal): (&Piece, &Cell)| piece.cell.steps_to(goal);
        let aways = Vec::from_iter(pieces.iter().zip(&goals).map(away));
        let is_fit = aways[0] > 1 && !aways.contains(&0) && !pieces.iter().any(is_stuck);
        is_fit.then(|| Board::lettered(won.floor(), &pieces, &goals))
    };
    let numbers = (0..distances.all().len()).filter(|&number| distances.all()[number] == moves);
    let mut boards = Vec::from_iter(numbers.filter_map(candidate));
    boards.sort_by_cached_key(Board::to_string);
    random.pick(&Vec::from_iter(&boards)).cloned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{games::klotski::rules::solver::solve, rules::Metric};

    #[test]
    fn a_puzzle_has_the_length_the_goals_and_the_rails_of_its_grade() {
        for (grade, recipe) in Grade::ALL.into_iter().zip(&RECIPES) {
            for dealt in (1..=3).map(|seed| board(seed, grade)) {
                let rails = dealt.pieces().iter().filter(|piece| piece.rail.is_some()).count();
                assert_eq!((dealt.goals().len(), rails), (recipe.goals, recipe.rails), "{dealt}");
                let solution = solve(&dealt, Metric::Moves).unwrap().unwrap();
                assert_eq!(solution.len() as u32, optimum(grade), "{dealt}");
            }
        }
        assert!(RECIPES.is_sorted_by(|easier, harder| easier.moves < harder.moves));
    }

    #[test]
    fn released_puzzles_never_change() {
        let released = [
            "AA.B/CDEB/.FGG/.FGG G>2,0",
            ".AAB/CDEB/CFGG/..GG G>2,0 C>|",
            "A..B/.CCB/DEFF/GEFF F>2,0 E>0,0",
            "AB.C/DEEC/D.FF/.GFF F>2,0 D>|",
            "AA.B/CDDB/CDDE/F..G D>2,0 C>0,0 E>|",
            ".AAB/CDDB/CDDE/.F.G D>2,0 C>0,0 E>|",
            "ABBC/.D.C/EEFF/G.FF F>2,0 G>0,2 B>0,0 D>-",
        ];
        assert_eq!(Grade::ALL.map(|grade| board(1, grade).to_string()), released);
    }
}
