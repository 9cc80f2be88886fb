//! The end of a run: each game's climax, the result, and the question for a name.

use glam::{Vec2, uvec2};
use serde_json::json;

use super::rig::Rig;
use crate::{
    engine::{
        locale::Language,
        scene::{Key, Property},
        ui::Input,
    },
    games::{GAMES, eight::rules::Eight, klotski::rules::Klotski, ten::rules::Ten},
    play::{bot, piece::body_key},
    rules::{Game, GameId, Setup},
    store::{Reply, Scope},
};

const DRAWER: Key = Key::new("result-drawer");
const PRIZE: Key = Key::new("result-prize").part("face");
const BUTTONS: Key = Key::new("result-main-buttons");

fn rig() -> Rig {
    Rig::new(uvec2(1280, 720), Language::ENGLISH)
}

fn shown(rig: &Rig, key: Key, property: Property) -> Vec2 {
    rig.scene.shown(key).unwrap().get(property)
}

fn is_at_rest(rig: &Rig, key: Key, property: Property) -> bool {
    shown(rig, key, property).abs_diff_eq(rig.scene.rest(key).unwrap().get(property), 0.01)
}

fn says(rig: &Rig, text: &str) -> bool {
    format!("{:?}", rig.scene.snapshot(rig.stack.top().key)).contains(text)
}

/// Returns one of the levels or modes in a set of the game's menu. `None` is the last.
fn choice(game: GameId, set: &str, index: Option<usize>) -> Setup {
    let game = GAMES.get(game);
    let choices = (game.tabs)(game).into_iter().find(|it| it.name == set).unwrap().choices;
    choices[index.unwrap_or(choices.len() - 1)].setup.clone()
}

/// Has the game's bot play until the board is solved. No time passes after its last move.
fn solve(rig: &mut Rig, setup: Setup) {
    let player = GAMES.get(setup.game).bot.unwrap();
    rig.play(setup);
    while rig.state()["phase"] == "playing" {
        rig.pass(0.3);
        rig.finish_background_work();
        bot::plan(player, &rig.state()).into_iter().flatten().for_each(|input| rig.input(input));
    }
    rig.finish_background_work();
}

/// Wins the campaign's first level, and skips its climax.
fn open_result(rig: &mut Rig) {
    solve(rig, choice(Klotski::ID, "mode-campaign", Some(0)));
    rig.key("F9");
    assert_eq!(rig.state()["dialog"], "result");
}

#[test]
fn the_drawer_is_out_at_300_ms_the_medal_strikes_at_450_and_the_buttons_are_there_by_800() {
    let mut rig = rig();
    open_result(&mut rig);
    rig.pass(0.15);
    assert!(!is_at_rest(&rig, DRAWER, Property::Nudge));
    rig.pass(0.15);
    assert!(is_at_rest(&rig, DRAWER, Property::Nudge));
    assert!(shown(&rig, PRIZE, Property::Scale).x > 2.0);
    rig.pass(0.15);
    assert!(is_at_rest(&rig, PRIZE, Property::Scale));
    rig.pass(0.07);
    assert_eq!(shown(&rig, PRIZE, Property::Shine).x, 0.0, "the strike is held");
    assert_eq!(shown(&rig, BUTTONS, Property::Opacity).x, 0.0);
    rig.pass(0.1);
    assert!(shown(&rig, PRIZE, Property::Shine).x > 0.2);
    rig.pass(0.18);
    assert!([Property::Opacity, Property::Nudge].iter().all(|&it| is_at_rest(&rig, BUTTONS, it)));
}

#[test]
fn a_click_on_a_button_that_has_not_faded_in_only_skips_the_ceremony() {
    let mut rig = rig();
    open_result(&mut rig);
    let next = rig.stack.top().controls().iter().find(|it| it.0 == "Next level").unwrap().1;
    let click = Input::click(next.centre() * rig.cx.viewport.unit);
    rig.pass(0.3);
    click.into_iter().for_each(|input| rig.input(input));
    assert_eq!(rig.state()["dialog"], "result");
    rig.click("Next level");
    assert_eq!(rig.state()["level"], "campaign-2");
}

#[test]
fn keys_work_from_the_first_moment_and_any_other_skips_the_ceremony() {
    let mut rig = rig();
    open_result(&mut rig);
    let gear = Key::new("result-works").part("train").at(3);
    assert!(
        !is_at_rest(&rig, gear, Property::Position)
            && says(&rig, &format!("1 of {}", 3 * GAMES.len()))
    );
    rig.key("F9");
    rig.pass(0.1);
    assert!(is_at_rest(&rig, gear, Property::Position) && is_at_rest(&rig, PRIZE, Property::Scale));

    open_result(&mut rig);
    assert!(!rig.scene.contains(gear), "the doll comes only with a new gear");
    rig.key("Enter");
    assert_eq!(rig.state()["level"], "campaign-2");
}

#[test]
fn only_the_last_level_of_a_set_has_a_finale() {
    let mut rig = rig();
    let has_finale = [Some(0), None].map(|level| {
        solve(&mut rig, choice(Eight::ID, "mode-practice", level));
        rig.pass(5.0);
        says(&rig, "reached the end of")
    });
    assert_eq!(has_finale, [false, true]);
}

/// Makes a group of ten out of `count` tiles, and returns their values.
fn make_ten(rig: &mut Rig, count: u32) -> Vec<u64> {
    let state = rig.state();
    let rows = state["board"].as_array().unwrap().iter().enumerate();
    let tiles = rows.flat_map(|(row, values)| {
        let values = values.as_array().unwrap().iter().enumerate();
        values.map(move |(col, it)| (uvec2(col as u32, row as u32), it.as_u64().unwrap()))
    });
    let tiles = Vec::from_iter(tiles.filter(|tile| tile.1 > 0).take(14));
    let groups = (0_u32..1 << tiles.len()).filter(|set| set.count_ones() == count).map(|set| {
        Vec::from_iter((0..tiles.len()).filter(|it| set >> it & 1 == 1).map(|it| tiles[it]))
    });
    let group = { groups }.find(|it| it.iter().map(|tile| tile.1).sum::<u64>() == 10).unwrap();
    let grid = rig.stack.page().board().unwrap().place(&rig.cx).1;
    for (cell, _) in &group {
        let click = Input::click(grid.origin + cell.as_vec2() * grid.pitch);
        click.into_iter().for_each(|input| rig.input(input));
    }
    group.into_iter().map(|tile| tile.1).collect()
}

#[test]
fn a_sum_of_ten_holds_for_a_moment() {
    let mut rig = rig();
    rig.play(Setup::new(Ten::ID, 1));
    let [a, b, c] = make_ten(&mut rig, 3)[..] else { unreachable!() };
    let held = [0.8, 0.2].map(|seconds| {
        rig.pass(seconds);
        says(&rig, &format!("{a} + {b} + {c} = 10"))
    });
    assert_eq!((held, &rig.state()["picked"]), ([true, false], &json!([])));
}

#[test]
fn a_run_with_no_medal_is_called_a_best_only_if_it_beats_another() {
    let mut rig = rig();
    let said = [1, 2, 1].map(|groups| {
        rig.play(Setup::new(Ten::ID, 1));
        (0..groups).for_each(|_| drop(make_ten(&mut rig, 2)));
        rig.pass(200.0);
        rig.finish_background_work();
        assert_eq!(
            [&rig.state()["dialog"], &rig.state()["medal"]],
            [&json!("result"), &json!(null)]
        );
        assert!(says(&rig, "more for Bronze") && !says(&rig, "personal best"));
        says(&rig, "New best!")
    });
    assert_eq!(said, [false, true, false]);
}

#[test]
fn eights_tiles_lock_in_order_and_then_its_drawer_opens() {
    let mut rig = rig();
    solve(&mut rig, Setup::new(Eight::ID, 1));
    let (locks, mut counts) = (Key::new("locks"), Vec::new());
    while shown(&rig, locks.part("drawer"), Property::Nudge).x >= 160.0 {
        let locked = Vec::from_iter((1..=8).map(|it| shown(&rig, locks.at(it), Property::Scale).x));
        assert!(locked.is_sorted_by_key(|&scale| scale == 0.0), "{locked:?}");
        counts.push(locked.iter().filter(|&&scale| scale > 0.0).count());
        rig.pass(0.02);
    }
    counts.dedup();
    assert_eq!(counts, Vec::from_iter(0..=8));
}

#[test]
fn the_camera_keeps_the_daughter_in_view_as_she_leaves_by_the_open_gate() {
    let mut rig = rig();
    solve(&mut rig, choice(Klotski::ID, "mode-campaign", Some(0)));
    let pieces = rig.stack.session().unwrap().0.pieces().into_iter().map(body_key);
    let has_left = |key: &Key| rig.scene.rest(*key).unwrap().get(Property::Nudge).y > 1.0;
    let (daughter, door) = ({ pieces }.find(has_left).unwrap(), Key::new("door").at(0));
    assert_eq!(shown(&rig, door, Property::Rotation).x, 0.0);
    rig.pass(0.6);
    assert!(
        is_at_rest(&rig, door, Property::Rotation) && !is_at_rest(&rig, daughter, Property::Nudge)
    );
    rig.pass(1.0);
    assert!(is_at_rest(&rig, daughter, Property::Nudge) && rig.state()["dialog"].is_null());
    let pitch = rig.state()["grid"]["pitch"].as_f64().unwrap() as f32;
    assert!(rig.scene.origin(daughter).unwrap().y + 1.2 * pitch < 720.0);
}

#[test]
fn rankings_ask_for_the_name_once_and_give_it_to_the_runs_so_far() {
    let mut rig = rig();
    let asks = |rig: &Rig| rig.stack.top().controls().iter().any(|it| it.0 == "Your name");
    for _ in 0..2 {
        open_result(&mut rig);
        assert!(!asks(&rig));
    }
    rig.click("Rankings");
    rig.input(Input::Text("l".into()));
    assert_eq!(rig.settings().player.as_str(), "", "a stray letter became the name");
    rig.click("Your name");
    rig.input(Input::Text("Aki ".into()));
    rig.key("Escape");
    rig.click("Rankings");
    rig.finish_background_work();
    assert!(!asks(&rig) && rig.settings().player.as_str() == "Aki");
    let rows = rig.stack.top().controls().into_iter().filter(|it| it.0.starts_with("Aki: "));
    assert_eq!((rows.count(), says(&rig, "Anonymous")), (2, false));
}

#[test]
fn a_name_from_the_settings_goes_to_the_runs_so_far() {
    let mut rig = rig();
    open_result(&mut rig);
    ["Home", "Settings", "Your name"].into_iter().for_each(|name| rig.click(name));
    rig.input(Input::Text("Aki".into()));
    rig.key("Escape");
    rig.cx.store.request_table(Scope::Local, choice(Klotski::ID, "mode-campaign", Some(0)).table());
    rig.cx.store.settle().unwrap();
    let table = std::iter::from_fn(|| rig.cx.store.poll()).last();
    let Some(Reply::Table { entries: Ok(entries), .. }) = table else { panic!("{table:?}") };
    assert_eq!(Vec::from_iter(entries.iter().map(|it| it.player.as_str())), ["Aki"]);
}

#[test]
fn a_result_with_no_prize_leaves_nothing_waiting_on_the_timeline() {
    let mut rig = rig();
    rig.play(Setup::new(Eight::ID, 1));
    rig.key("G");
    rig.key("Enter");
    rig.pass(45.0);
    rig.finish_background_work();
    rig.pass(15.0);
    assert_eq!((&rig.state()["dialog"], &rig.state()["gears"]), (&json!("result"), &json!(0)));
}
