use super::{notation, *};

#[test]
fn the_random_sequence_is_pinned() {
    let mut random = Random::new(1);
    let draws: Vec<_> = (0..8).map(|_| random.below(1000)).collect();
    let mut items = [0, 1, 2, 3, 4, 5];
    random.shuffle(&mut items);
    assert_eq!(draws, [624, 435, 492, 257, 455, 177, 873, 354]);
    assert_eq!(items, [2, 5, 3, 4, 0, 1]);
}

#[test]
fn every_order_of_a_shuffle_is_equally_likely() {
    let mut random = Random::new(2);
    let mut counts = std::collections::BTreeMap::new();
    for _ in 0..12_000 {
        let mut items = [0, 1, 2];
        random.shuffle(&mut items);
        *counts.entry(items).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 6);
    assert!(counts.values().all(|count| (1850..2150).contains(count)), "{counts:?}");
    assert_eq!(random.pick::<u8>(&[]), None);
}

#[test]
fn cells_know_their_neighbours_even_at_the_end_of_their_range() {
    let extent = Extent::new(2, 3);
    assert!(extent.cells().enumerate().all(|(index, cell)| extent.index(cell) == index));
    assert_eq!(extent.neighbour(Cell::new(0, 2), Direction::Right), None);
    assert_eq!(Cell::new(0, 2).direction_to(Cell::new(1, 2)), Some(Direction::Down));
    assert_eq!(Cell::new(0, 0).direction_to(Cell::new(1, 1)), None);
    assert_eq!(Cell::new(127, -128).direction_to(Cell::new(127, -128)), None);
}

#[test]
fn better_outcomes_sort_first() {
    let pairs = [
        (Outcome::Solved { moves: 81, ticks: 900 }, Outcome::Solved { moves: 82, ticks: 1 }),
        (Outcome::Solved { moves: 81, ticks: 1 }, Outcome::Solved { moves: 81, ticks: 2 }),
        (Outcome::Ladder { stage: 3, ticks: 900 }, Outcome::Ladder { stage: 2, ticks: 1 }),
        (Outcome::Score { score: 20 }, Outcome::Score { score: 10 }),
    ];
    for (better, worse) in pairs {
        assert!(better.rank_key() < worse.rank_key());
        let stored = serde_json::to_string(&better).unwrap();
        assert_eq!(serde_json::from_str::<Outcome>(&stored).unwrap(), better);
    }
}

#[test]
fn a_file_that_is_not_text_or_is_too_large_is_refused() {
    assert_eq!(notation::decode(b"ABBC\n\x96\xba").unwrap_err().line, Some(2));
    let huge = vec![b' '; notation::SIZE_LIMIT + 1];
    assert!(notation::decode(&huge).unwrap_err().cause.contains("4 MiB"));
}
