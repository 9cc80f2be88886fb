mod journey;
mod little_effort;
mod puzzles;

use std::collections::{BTreeMap, BTreeSet};

use super::rules::{
    Action, CLASSIC_MOVES, Event, Gems, Refusal, Travel,
    board::{ARCADE_TRAY, Board, Gem, TRAY},
};
use crate::{
    games::gems::rules::Mode,
    rules::{Cell, Direction, Game, Outcome, Random, Setup},
};

/// The board as a view would know it, from events alone.
type Picture = BTreeMap<Cell, Gem>;

fn start(mode: Mode, seed: u64) -> Gems {
    Gems::start(&Setup::of::<Gems>(mode, seed)).unwrap()
}

fn lined(picture: &Picture) -> BTreeSet<Cell> {
    let triple = |cell: Cell, way| [cell, cell.step(way), cell.step(way).step(way)];
    let kind = |cell| picture.get(&cell).and_then(|gem| gem.colour());
    let triples = ARCADE_TRAY
        .cells()
        .flat_map(|at| [Direction::Down, Direction::Right].map(|way| triple(at, way)));
    triples
        .filter(|cells| cells.iter().all(|&at| kind(at).is_some() && kind(at) == kind(cells[0])))
        .flatten()
        .collect()
}

fn carry(picture: &mut Picture, travels: &[Travel]) {
    for travel in travels {
        assert_eq!(picture.remove(&travel.from).map(|gem| gem.id), Some(travel.gem.id));
    }
    for travel in travels {
        assert_eq!(picture.insert(travel.to, travel.gem), None);
    }
}

/// Swaps, and checks that the events lead from the old board and score to the new ones.
fn checked_swap(game: &mut Gems, (a, b): (Cell, Cell)) -> Vec<Event> {
    let mut picture: Picture = game.board().gems().collect();
    let (mut score, mut events) = (game.score(), Vec::new());
    game.act(Action::Swap(a, b), &mut events).unwrap();
    let mut depth = 0;
    for event in &events {
        match event {
            Event::Swapped(pair) => carry(&mut picture, pair),
            Event::Reshuffled(all) => carry(&mut picture, all),
            Event::Cascaded(step) => {
                depth += 1;
                let mut due = lined(&picture);
                score += 10 * depth * due.len() as u32;
                for group in &step.matches {
                    assert_eq!(group.points, 10 * step.depth * group.gems.len() as u32);
                    for (cell, gem) in &group.gems {
                        assert!(due.remove(cell) && picture.remove(cell) == Some(*gem));
                    }
                }
                for (index, blast) in step.blasts.iter().enumerate() {
                    assert!(blast.cause < Some(index));
                    assert!(
                        blast.gems.iter().all(|(cell, gem)| picture.remove(cell) == Some(*gem))
                    );
                    score += 20 * depth * blast.gems.len() as u32;
                }
                for (cell, charm) in &step.delivered {
                    assert!(charm.is_charm() && picture.remove(cell) == Some(*charm));
                }
                score += 50 * (step.lifted.len() + step.broken.len()) as u32;
                score += 500 * step.delivered.len() as u32;
                picture.extend(step.forged());
                assert!(due.is_empty());
                let mut travels = step.falls.iter().chain(&step.drops);
                assert!(travels.all(|t| t.from.col == t.to.col && t.from.row < t.to.row));
                carry(&mut picture, &step.falls);
                assert!(step.drops.iter().all(|drop| picture.insert(drop.to, drop.gem).is_none()));
            }
            Event::Charged(gems) => picture.extend(gems.iter().copied()),
            Event::Finale { blasters, points } => {
                (depth, score) = (0, score + points);
                picture.extend(blasters.iter().copied());
            }
            Event::Warning { .. } | Event::TimeUp | Event::Over => {}
            Event::Slid(_) | Event::WentBack { .. } | Event::Stuck(_) => {
                panic!("only puzzles do this")
            }
        }
    }
    assert_eq!((&picture, score), (&game.board().gems().collect(), game.score()));
    assert!(lined(&picture).is_empty());
    assert_eq!(picture.values().map(|gem| gem.id).collect::<BTreeSet<_>>().len(), picture.len());
    events
}

#[test]
fn classic_always_rests_full_without_a_line_and_with_a_move() {
    let mut reshuffles = 0;
    for seed in 0..60 {
        let mut game = start(Mode::Classic, seed);
        for _ in 0..CLASSIC_MOVES {
            assert_eq!(game.outcome(), None);
            let swap = game.best_swap().unwrap();
            let events = checked_swap(&mut game, swap);
            assert!(matches!(events[1], Event::Cascaded(_)));
            reshuffles += usize::from(matches!(events.last(), Some(Event::Reshuffled(_))));
        }
        assert_eq!(game.outcome(), Some(Outcome::Score { score: game.score() }));
        let late = Action::Swap(Cell::new(0, 0), Cell::new(0, 1));
        assert_eq!(game.act(late, &mut Vec::new()), Err(Refusal::Finished));
    }
    assert!(reshuffles > 0);
}

#[test]
fn arcade_events_tell_the_whole_story() {
    let mut charges = 0;
    for seed in 0..20 {
        let mut game = start(Mode::Arcade, seed);
        for _ in 0..150 {
            let swap = game.best_swap().unwrap();
            charges += usize::from(matches!(checked_swap(&mut game, swap)[1], Event::Charged(_)));
        }
    }
    assert!(charges > 0);
}

#[test]
fn zen_has_specials_always_a_move_and_no_end() {
    let (mut game, mut has_forged) = (start(Mode::Zen, 3), false);
    for _ in 0..200 {
        let swap = game.best_swap().unwrap();
        checked_swap(&mut game, swap);
        (0..100).for_each(|_| game.tick(&mut Vec::new()));
        has_forged |= game.board().gems().any(|(_, gem)| gem.special.is_some());
    }
    assert!(has_forged);
    assert_eq!((game.outcome(), game.moves_left(), game.ticks_left()), (None, None, None));
}

#[test]
fn a_classic_deal_has_no_line_and_a_move() {
    for seed in 0..500 {
        let game = start(Mode::Classic, seed);
        assert!(lined(&game.board().gems().collect()).is_empty() && game.best_swap().is_some());
    }
}

#[test]
fn original_keeps_any_swap_and_never_ends() {
    let (mut game, mut random) = (start(Mode::Original, 1), Random::new(1));
    for _ in 0..500 {
        let a = Cell::new(random.below(5) as i8, random.below(4) as i8);
        let b = a.step(random.pick(&[Direction::Down, Direction::Right]).unwrap());
        let events = checked_swap(&mut game, (a, b));
        assert!(!events.iter().any(|event| matches!(event, Event::Reshuffled(_) | Event::Over)));
    }
    assert_eq!((game.outcome(), game.moves_left()), (None, None));
}

#[test]
fn refused_swaps_cost_nothing() {
    let (mut game, mut events) = (start(Mode::Classic, 1), Vec::new());
    for (a, b) in [([0, 0], [0, 0]), ([0, 0], [1, 1]), ([0, 4], [0, 5]), ([127, 0], [126, 0])] {
        let refusal = game.act(Action::Swap(a.into(), b.into()), &mut events);
        assert_eq!(refusal, Err(Refusal::NotNeighbours));
    }
    let mut pairs = (0..5).map(|row| (Cell::new(row, 0), Cell::new(row + 1, 0)));
    let (a, b) = pairs.find(|&(a, b)| !game.board().swapped(a, b).has_line()).unwrap();
    assert_eq!(game.act(Action::Swap(a, b), &mut events), Err(Refusal::NoMatch));
    assert_eq!((game, events), (start(Mode::Classic, 1), Vec::new()));
}

#[test]
fn crossing_lines_are_one_match_and_other_kinds_another() {
    let kinds = b"000230111204545232324545423232".map(|digit| digit - b'0');
    let board = Board::new(TRAY, kinds.map(|kind| Gem { id: 0, kind, special: None }));
    assert_eq!(board.matches().iter().map(Vec::len).collect::<Vec<_>>(), [5, 3]);
}

#[test]
fn what_replays_rely_on_is_pinned() {
    let mut game = start(Mode::Classic, 1);
    while let (Some(swap), None) = (game.best_swap(), game.outcome()) {
        checked_swap(&mut game, swap);
    }
    assert_eq!(game.score(), 1560);
    let action = Action::Swap(Cell::new(0, 1), Cell::new(1, 1));
    assert_eq!(serde_json::to_string(&action).unwrap(), "[[0,1],[1,1]]");
    assert_eq!(serde_json::from_str::<Action>("[[0,1],[1,1]]").unwrap(), action);
}
