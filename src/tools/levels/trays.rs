//! Searches for Klotski's `trays` levels, following the plans in `assets/levels/tray-plans.txt`.

use std::collections::BTreeSet;

use crate::{
    games::klotski::rules::{
        board::{Board, Move, Piece},
        draft::Draft,
        series::PENNANT,
        shape::Shape,
        solver::free::{Distances, Limit},
    },
    rules::{Cell, Random, notation},
};

const PLANS: &str = include_str!("../../../assets/levels/tray-plans.txt");
/// The Pennant puzzle of 1909, which is sorted in among the generated levels.
const PENNANT_BOARD: &str = "AABB/AACC/DE../FGHH/FGII A>3,0";
/// The most positions that a level may have for each move of its optimum, which keeps it tight.
const MOST_POSITIONS: usize = 400;
/// How many positions the search examines in all, for each move of a plan's optimum.
const EFFORT: usize = 150_000;
/// How many changes in a row may bring no gain before the search begins again.
const PATIENCE: u32 = 400;

struct Plan {
    /// The tray with only the daughter in it, standing at her goal.
    empty: Draft,
    optimum: u32,
    gaps: usize,
    odd_pieces: Vec<Shape>,
}

struct Found {
    board: Board,
    optimum: u32,
    merit: i32,
}

fn plans() -> Vec<Plan> {
    let shape = |letter| match letter {
        'i' => Some(Shape::drawn(&["###"])),
        'l' => Some(Shape::L),
        'L' => Some(Shape::drawn(&["###", "#.."])),
        'T' => Some(Shape::T),
        'S' => Some(Shape::drawn(&[".##", "##."])),
        'O' => Some(Shape::SQUARE),
        'U' => Some(Shape::drawn(&["#.#", "###"])),
        _ => None,
    };
    let plan = |line: &str| {
        let [rows, optimum, gaps, odd] = Vec::from_iter(line.split(' '))[..] else {
            panic!("{line}")
        };
        let places = (0..100).map(|place| format!("{rows} A>{},{}", place / 10, place % 10));
        let won = places.filter_map(|text| notation::read_one(&text).ok()).find(Board::is_won);
        Plan {
            empty: won.unwrap().into(),
            optimum: optimum.parse().unwrap(),
            gaps: gaps.parse().unwrap(),
            odd_pieces: odd.chars().filter_map(shape).collect(),
        }
    };
    PLANS.lines().filter(|line| !line.starts_with('#')).map(plan).collect()
}

fn turns(shape: Shape) -> [Shape; 4] {
    [0, 1, 2, 3].map(|times| (0..times).fold(shape, |shape, _| shape.turned()))
}

fn gaps_of(draft: &Draft) -> Vec<Cell> {
    let is_gap = |&cell: &Cell| draft.floor().is_open(cell) && draft.piece_at(cell).is_none();
    draft.floor().extent().cells().filter(is_gap).collect()
}

impl Plan {
    /// Improves random boards by changing a few pieces at a time, and returns the best one found.
    fn search(&self, seed: u64) -> Option<Found> {
        let (mut random, mut effort) = (Random::new(seed), 0);
        let limit = MOST_POSITIONS * self.optimum as usize;
        let mut best: Option<Found> = None;
        let (mut base, mut merit, mut idle) = (self.empty.clone(), i32::MIN, 0);
        while effort < EFFORT * self.optimum.clamp(25, 90) as usize {
            (effort, idle) = (effort + 40, idle + 1);
            if idle > PATIENCE {
                (base, merit, idle) = (self.empty.clone(), i32::MIN, 0);
            }
            let Some(board) = self.vary(base.clone(), &mut random) else { continue };
            let distances = Distances::new(&board, Limit::of(limit)).ok();
            effort += distances.as_ref().map_or(limit, |it| it.all().len());
            let Some(distances) = distances else { continue };
            let Some(found) = self.judge(&distances, merit) else { continue };
            idle *= u32::from(found.merit == merit);
            // The next change starts from any position, so that the level can grow at either end.
            let anywhere = random.below(distances.all().len() as u32) as usize;
            (base, merit) = (self.laid_out(&distances, anywhere).into(), found.merit);
            best = best.filter(|best| best.merit >= merit).or(Some(found));
        }
        best
    }

    /// Takes out a few pieces, and fills the tray up again.
    fn vary(&self, mut draft: Draft, random: &mut Random) -> Option<Board> {
        let (daughter, start) = (draft.daughter()?, random.pick(draft.pieces())?.first_cell());
        for _ in 0..2 + random.below(4) {
            let [down, right] = [(); 2].map(|()| random.below(3) as i8 - 1);
            let near = Cell::new(start.row + down, start.col + right);
            if !daughter.covers(near) {
                draft.remove(near);
            }
        }
        let mut present =
            Vec::from_iter(draft.pieces().iter().filter(|&&it| it != daughter).copied());
        let mut add = |draft: &mut Draft, shapes: &[Shape]| {
            (0..30).find_map(|_| {
                let (shape, gap) = (random.pick(shapes)?, random.pick(&gaps_of(draft))?);
                let is_spare = gaps_of(draft).len() >= self.gaps + shape.size();
                draft.add(shape, shape.corners_over(gap).next().filter(|_| is_spare)?).ok()
            })
        };
        for shapes in self.odd_pieces.iter().copied().map(turns) {
            match present.iter().position(|piece| shapes.contains(&piece.shape)) {
                Some(place) => _ = present.swap_remove(place),
                None => _ = add(&mut draft, &shapes)?,
            }
        }
        while gaps_of(&draft).len() > self.gaps {
            add(
                &mut draft,
                &[Shape::SINGLE, Shape::FLAT, Shape::FLAT, Shape::UPRIGHT, Shape::UPRIGHT],
            )?;
        }
        draft.board_even_if_won().ok()
    }

    fn laid_out(&self, distances: &Distances, position: usize) -> Board {
        let mut pieces = distances.pieces(position);
        pieces[1..].sort_by_key(|piece| piece.first_cell());
        let mut draft = Draft::on(self.empty.floor());
        pieces.into_iter().for_each(|it| _ = draft.add(it.shape, it.cell).unwrap());
        let goal = self.empty.daughter_at_goal().unwrap();
        let daughter = draft.pieces().iter().find(|piece| piece.name == goal.name).unwrap();
        draft.set_goal(*daughter, goal.cell).unwrap();
        draft.board_even_if_won().unwrap()
    }

    /// Returns the best start among these positions, or `None` if its merit is less than `least`.
    fn judge(&self, distances: &Distances, least: i32) -> Option<Found> {
        let all = distances.all();
        let deepest = *all.iter().max().filter(|&&deepest| deepest != u32::MAX)?;
        let optimum = deepest.min(self.optimum);
        let goal = self.empty.daughter_at_goal()?.cell;
        let away =
            |cell: Cell| i32::from((cell.row - goal.row).abs() + (cell.col - goal.col).abs());
        // A level should be as long as planned, with room to go wrong in.
        let room = (all.len() / self.optimum as usize).max(1).ilog2().min(6) as i32;
        let mut merit = (1500 * optimum / self.optimum) as i32 + 15 * room;
        let starts = (0..all.len()).filter(|&position| all[position] == optimum).take(200);
        let start = starts.max_by_key(|&position| away(distances.pieces(position)[0].cell))?;
        let board = self.laid_out(distances, start);
        // The daughter should have far to go, past few small pieces.
        let singles = board.pieces().iter().filter(|piece| piece.shape == Shape::SINGLE).count();
        merit += 50 * away(board.daughter().cell).min(6) - 12 * singles as i32;
        if merit < least {
            return None;
        }
        // Every piece should have to move, and those of three or more cells three times.
        let solution = solution(&board, distances);
        for (index, &Piece { shape, .. }) in board.pieces().iter().enumerate() {
            let moves = solution.iter().filter(|step| step.piece == index).count() as i32;
            let (wanted, weight) = if shape.size() > 2 { (3, 90) } else { (1, 40) };
            merit -= weight * i32::from(moves == 0) + 15 * (wanted - moves).max(0);
        }
        // The daughter should have to move away from her goal at some point.
        let way = solution.iter().filter(|step| step.piece == board.goal().piece).map(|it| it.to);
        let way = Vec::from_iter([board.daughter().cell].into_iter().chain(way).map(away));
        merit -= 40 * i32::from(way.is_sorted_by(|a, b| a >= b));
        (merit >= least).then_some(Found { board, optimum, merit })
    }
}

fn solution(board: &Board, distances: &Distances) -> Vec<Move> {
    let mut board = board.clone();
    let next = || {
        let step = *distances.nearer(&board).first()?;
        board.apply(step);
        Some(step)
    };
    std::iter::from_fn(next).collect()
}

pub fn list() -> String {
    let found = plans().into_iter().map(|plan| plan.search(1).unwrap());
    let pennant = notation::read_one(PENNANT_BOARD).unwrap();
    let optimum =
        solution(&pennant, &Distances::new(&pennant, Limit::of(usize::MAX)).unwrap()).len();
    let mut levels = BTreeSet::from([(optimum as u32, PENNANT_BOARD.to_owned())]);
    levels.extend(found.map(|found| (found.optimum, found.board.to_string())));
    let line = |((optimum, board), number): ((u32, String), u32)| match &board[..] {
        PENNANT_BOARD => format!("{PENNANT} {board} {optimum}\n"),
        _ => format!("trays-{number} {board} {optimum}\n"),
    };
    let heading = "# Id, board and optimum. All but the Pennant were found by remake_trays.\n";
    String::from(heading) + &String::from_iter(levels.into_iter().zip(1..).map(line))
}
