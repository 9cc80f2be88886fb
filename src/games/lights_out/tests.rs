//! The folder, its messages and its line in the list are all that a game needs.

use glam::{uvec2, vec2};
use serde_json::json;

use super::rules::LightsOut;
use crate::{
    app::tests::rig::Rig,
    engine::{locale::Language, ui::Input},
    games::GAMES,
    play::view::centre_of,
    rules::{
        Cell, Game, Outcome, Setup,
        bot::Bot,
        run::{PlayerName, Rejection, Replay, ReplayError, Run, Scored, Step},
        share,
    },
    store::{Reply, Scope},
};

fn press(rig: &mut Rig, cell: Cell) {
    let [x, y, pitch] =
        ["x", "y", "pitch"].map(|it| rig.state()["grid"][it].as_f64().unwrap() as f32);
    Input::click(vec2(x, y) + centre_of(cell) * pitch).into_iter().for_each(|it| rig.input(it));
}

#[test]
fn it_is_found_at_home_and_played_saved_shared_and_ranked() {
    let mut rig = Rig::new(uvec2(1280, 720), Language::ENGLISH);
    rig.click("Lights Out");
    rig.click("Skip and play");
    let setup = share::decode(rig.state()["code"].as_str().unwrap(), &GAMES.ids()).unwrap();
    assert_eq!((setup.game, Some(setup.seed)), (LightsOut::ID, rig.state()["seed"].as_u64()));

    assert_eq!(rig.state()["next_medal"], json!({ "medal": "gold", "target": 5 }));
    let presses = LightsOut::start(&setup).unwrap().plan();
    press(&mut rig, presses[0]);
    rig.key("Escape");
    rig.click("Home");
    rig.click("Continue");
    presses[1..].iter().for_each(|&cell| press(&mut rig, cell));
    rig.pass(3.0);
    let state = rig.state();
    assert_eq!([&state["dialog"], &state["medal"]], ["result", "gold"]);
    assert!(state["next_medal"].is_null());
    let best = rig.store().best(setup.table());
    assert!(matches!(best, Some(Outcome::Solved { moves, .. }) if moves == presses.len() as u32));
}

#[test]
fn a_wrong_move_in_the_lesson_sets_its_board_up_again() {
    let mut rig = Rig::new(uvec2(1280, 720), Language::ENGLISH);
    rig.click("Lights Out");
    press(&mut rig, Cell::new(3, 3));
    assert_eq!(rig.state()["line"], "Not quite. Try again!");
    rig.pass(3.0);
    press(&mut rig, Cell::new(1, 1));
    rig.pass(3.0);
    assert_eq!(rig.state()["screen"], "game");
}

#[test]
fn ranked_results_earn_medals_and_are_entered_under_the_name_that_rankings_ask_for() {
    let mut rig = Rig::new(uvec2(1280, 720), Language::ENGLISH);
    let setup = Setup::new(LightsOut::ID, 1);
    let presses = LightsOut::start(&setup).unwrap().plan();
    for extra_presses in [8, 22] {
        rig.start(setup.clone());
        let wasted = std::iter::repeat_n(Cell::new(0, 0), extra_presses);
        wasted.chain(presses.clone()).for_each(|cell| press(&mut rig, cell));
        rig.pass(3.0);
        let state = rig.state();
        assert_eq!(
            [&state["medal"], &state["next_medal"]["medal"]],
            [&json!("bronze"), &json!(null)]
        );
    }
    ["Rankings", "Your name"].into_iter().for_each(|name| rig.click(name));
    rig.input(Input::Text("あき ".into()));
    rig.key("Escape");
    rig.store().request_table(Scope::Local, setup.table());
    rig.store().settle().unwrap();
    let Some(Reply::Table { entries, .. }) = std::iter::from_fn(|| rig.store().poll()).last()
    else {
        panic!("no table came")
    };
    assert_eq!(Vec::from_iter(entries.unwrap().iter().map(|it| it.player.as_str())), ["あき"; 2]);
}

#[test]
fn a_run_plays_back_under_the_rules_that_it_began_with() {
    let old = Setup { rules: 1, ..Setup::new(LightsOut::ID, 1) };
    let mut run = Run::<LightsOut>::start(old.clone()).unwrap();
    for cell in LightsOut::start(&old).unwrap().plan() {
        assert!(run.take(Step::Act(cell), &mut Vec::new()).is_ok());
    }
    let stored = Replay::of(&run, &PlayerName::default()).to_json();
    let under = |rules: u32| {
        let text = stored.replace(r#""rules":1"#, &format!(r#""rules":{rules}"#));
        Scored::verified(&Replay::from_json(&text, &GAMES.ids()).unwrap()).map(|run| run.result)
    };
    assert_eq!(under(1), Ok(Outcome::Solved { moves: 3, ticks: 0 }));
    assert!(matches!(under(2), Err(Rejection::FalseResult { .. })));
    assert_eq!(under(3), Err(ReplayError::OtherRules { recorded: 3, ours: 2 }.into()));
}
