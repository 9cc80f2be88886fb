use crate::games::ten::rules::{
    Action, Event, INTERLUDE, Refusal, TIME_LIMIT, TRAY, Ten, Tile,
    puzzle::board::Board,
    rush::{CHAIN_WINDOW, FULL_CLOCK, Reward},
};
use crate::{
    games::ten::rules::Mode,
    rules::{Cell, Game, Outcome, Phase, Random, Setup, Ticks},
};

fn start(seed: u64) -> Ten {
    Ten::start(&Setup::new(Ten::ID, seed)).unwrap()
}

fn pick(game: &mut Ten, tile: Tile) -> Vec<Event> {
    let mut events = Vec::new();
    game.act(Action::Pick(tile.cell), &mut events).unwrap();
    events
}

fn wait(game: &mut Ten, ticks: Ticks) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| game.tick(&mut events));
    events
}

fn can_make(sum: u8, tiles: &[Tile]) -> bool {
    let starts_one = |at: usize| {
        sum.checked_sub(tiles[at].value).is_some_and(|rest| can_make(rest, &tiles[at + 1..]))
    };
    sum == 0 || (0..tiles.len()).any(starts_one)
}

fn clear_by_pairs(game: &mut Ten) {
    while let Some(&first) = game.tiles().first() {
        let &partner =
            game.tiles()[1..].iter().find(|tile| tile.value + first.value == 10).unwrap();
        pick(game, first);
        pick(game, partner);
    }
}

#[test]
fn no_order_of_play_strands_the_board_or_counts_a_tile_twice() {
    let mut rescues = 0;
    for seed in 0..100 {
        let (mut game, mut random) = (start(seed), Random::new(seed));
        let mut counted = std::collections::BTreeSet::new();
        while let Some(tile) = random.pick(game.tiles()) {
            assert!(can_make(10, game.tiles()));
            assert!(game.tiles().iter().all(|&tile| game.tile_at(tile.cell) == Some(tile)));
            for event in pick(&mut game, tile) {
                if let Event::Summed { tiles } = event {
                    assert_eq!(tiles.iter().map(|tile| tile.value).sum::<u8>(), 10);
                    assert!(tiles.iter().all(|tile| counted.insert(tile.id)));
                } else if let Event::Rescued { .. } = event {
                    rescues += 1;
                    clear_by_pairs(&mut game.clone());
                }
            }
        }
        assert_eq!(game.phase(), Phase::Interlude);
    }
    assert!(rescues > 20, "{rescues}");
}

#[test]
fn picking_again_puts_back_and_overshooting_drops_all() {
    let mut game = start(1);
    let large: Vec<_> = game.tiles().iter().copied().filter(|tile| tile.value > 5).collect();
    assert_eq!(pick(&mut game, large[0]), [Event::Picked(large[0])]);
    assert_eq!(pick(&mut game, large[0]), [Event::PutBack(large[0])]);
    pick(&mut game, large[0]);
    assert_eq!(pick(&mut game, large[1])[1], Event::Overshot { tiles: large[..2].to_vec() });
    assert_eq!((game.sum(), game.score(), game.tiles().len()), (0, 0, TRAY.area()));
    assert_eq!(game.act(Action::Pick(Cell::new(-1, 127)), &mut Vec::new()), Err(Refusal::NoTile));
}

#[test]
fn the_clock_starts_at_the_first_pick_rests_after_a_clear_and_warns() {
    let mut game = start(2);
    assert_eq!(wait(&mut game, 5000), []);
    clear_by_pairs(&mut game);
    assert_eq!(wait(&mut game, INTERLUDE), [Event::Dealt]);
    assert_eq!((game.stage(), game.ticks_left(), game.tiles().len()), (2, TIME_LIMIT, 24));
    let warnings = [5, 4, 3, 2, 1].map(|seconds_left| Event::Warning { seconds_left });
    assert_eq!((wait(&mut game, TIME_LIMIT - 1), game.outcome()), (warnings.to_vec(), None));
    assert_eq!(wait(&mut game, 100), [Event::Over]);
    assert_eq!(game.outcome(), Some(Outcome::Score { score: 12 }));
}

#[test]
fn what_replays_rely_on_is_pinned() {
    let values: String = start(1).tiles().iter().map(|tile| tile.value.to_string()).collect();
    assert_eq!(values, "427179929781763313378139");
    assert_eq!(serde_json::to_string(&Action::Pick(Cell::new(5, 3))).unwrap(), "[5,3]");
    assert_eq!(serde_json::from_str::<Action>("[5,3]").unwrap(), Action::Pick(Cell::new(5, 3)));
}

fn start_in(mode: Mode) -> Ten {
    Ten::start(&Setup::of::<Ten>(mode, 1)).unwrap()
}

fn take(game: &mut Ten, values: &[u8]) -> Option<Event> {
    let mut events = Vec::new();
    for &value in values {
        let is_wanted = |tile: &&Tile| tile.value == value && !game.picked().contains(tile);
        let &tile = game.tiles().iter().find(is_wanted).unwrap();
        events = pick(game, tile);
    }
    events.pop()
}

#[test]
fn rush_rewards_long_groups_and_quick_ones() {
    let mut game = start_in(Mode::Rush);
    let reward =
        |points, chain, time_won| Some(Event::Rewarded(Reward { points, chain, time_won }));
    assert_eq!(take(&mut game, &[1, 9]), reward(10, 1, 0));
    wait(&mut game, CHAIN_WINDOW - 1);
    assert_eq!(take(&mut game, &[1, 2, 3, 4]), reward(180, 2, 180));
    assert_eq!(wait(&mut game, CHAIN_WINDOW), [Event::ChainLapsed]);
    assert_eq!(take(&mut game, &[1, 2, 7]), reward(40, 1, 90));
    assert_eq!((game.score(), game.ticks_left()), (230, TIME_LIMIT + 270 - 299));
}

#[test]
fn a_cleared_board_wins_points_and_time_but_the_clock_holds_less_at_each_stage() {
    let mut game = start_in(Mode::Rush);
    clear_by_pairs(&mut game);
    assert_eq!((game.score(), game.ticks_left()), (500 + 1000, FULL_CLOCK));
    wait(&mut game, INTERLUDE);
    assert_eq!(game.ticks_left(), 57 * 60);
    wait(&mut game, 20 * 60);
    clear_by_pairs(&mut game);
    assert_eq!(game.ticks_left(), (57 - 20 + 15) * 60);
}

#[test]
fn only_pairs_score_once_new_tiles_have_dropped_in() {
    let mut game = Ten::on_board(Mode::Rush, Board::written("1189/92../..../...."));
    assert!(matches!(take(&mut game, &[1, 1, 8]), Some(Event::Rescued { .. })));
    let before = (game.score(), game.ticks_left());
    assert!(matches!(take(&mut game, &[1, 1, 8]), Some(Event::Rescued { .. })));
    assert_eq!((game.score(), game.ticks_left()), before);
    take(&mut game, &[1, 9]);
    assert_eq!(game.score(), before.0 + 30);
}

#[test]
fn tiles_drift_from_stage_3_but_never_a_picked_one() {
    let mut game = start_in(Mode::Rush);
    for _ in 0..2 {
        assert!(!wait(&mut game, 200).iter().any(|event| matches!(event, Event::Drifted(_))));
        clear_by_pairs(&mut game);
        wait(&mut game, INTERLUDE);
    }
    let (mut picture, mut count) = (game.tiles().to_vec(), 0);
    pick(&mut game, picture[5]);
    for event in wait(&mut game, 1200) {
        let Event::Drifted(drifts) = event else { continue };
        count += 1;
        for drift in drifts {
            let tile = picture.iter_mut().find(|tile| tile.id == drift.tile.id).unwrap();
            assert!(tile.cell == drift.from && drift.from.direction_to(drift.tile.cell).is_some());
            *tile = drift.tile;
        }
    }
    assert_eq!((count, game.tiles(), game.picked()), (10, &picture[..], &picture[5..6]));
    assert!(TRAY.cells().all(|cell| game.tile_at(cell).is_some()));
}

#[test]
fn zen_has_no_clock() {
    let mut game = start_in(Mode::Zen);
    clear_by_pairs(&mut game);
    assert_eq!(wait(&mut game, 10 * TIME_LIMIT), [Event::Dealt]);
    assert_eq!((game.phase(), game.score(), game.outcome()), (Phase::Playing, 12, None));
}
