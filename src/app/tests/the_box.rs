//! Tests of the Box: its list, its locks, and its screen in every state.

use std::collections::{BTreeSet, HashSet};

use glam::{UVec2, uvec2};
use serde_json::json;

use super::rig::Rig;
use crate::{
    engine::{
        locale::{Language, Localizer},
        render::LabelChecker,
        scene::Music,
    },
    games::GAMES,
    rules::{
        Outcome,
        run::{PlayerName, Replay},
    },
    screens::compartments,
    store::RunId,
};

/// Returns the app on the Box's screen, with a result stored for each of these compartments.
fn in_the_box(size: UVec2, language: Language, finished: impl IntoIterator<Item = usize>) -> Rig {
    let mut rig = Rig::new(size, language);
    for number in finished {
        let setup = compartments(GAMES).nth(number - 1).unwrap().setup.clone();
        let result = Some(Outcome::Solved { moves: 99, ticks: 60 });
        let player = PlayerName::default();
        rig.cx
            .store
            .record(RunId::fresh(), Replay { setup, player, ticks: 60, result, actions: vec![] });
    }
    rig.key("Enter");
    rig.finish_tasks();
    rig
}

fn after(finished: impl IntoIterator<Item = usize>) -> Rig {
    in_the_box(uvec2(1280, 720), Language::ENGLISH, finished)
}

fn open_drawers(rig: &Rig) -> Vec<bool> {
    rig.state()["drawers"].as_array().unwrap().iter().map(|it| it["open"] == true).collect()
}

#[test]
fn six_drawers_hold_sixty_levels_and_no_game_comes_three_times_running() {
    let all = Vec::from_iter(compartments(GAMES).map(|it| &it.setup));
    assert_eq!(HashSet::<_>::from_iter(all.iter().map(|it| it.table())).len(), 60);
    assert!(all.len() == 60 && open_drawers(&after([])).len() == 6);
    for three in all.windows(3) {
        assert!(three.iter().any(|it| it.game != three[0].game), "{three:?}");
    }
    // With two of each game in a drawer, a player can leave any one game out.
    for drawer in all.chunks(10) {
        let count = |game| drawer.iter().filter(|it| it.game == game).count();
        assert!(drawer.iter().all(|it| count(it.game) == 2), "{drawer:?}");
    }
}

#[test]
fn every_compartment_is_a_level_of_its_game_with_medals_a_name_and_an_idea() {
    for it in compartments(GAMES) {
        let (game, table) = (GAMES.get(it.setup.game), it.setup.table());
        assert!(game.choices().iter().any(|choice| choice.setup.table() == table), "{table}");
        assert!(game.is_ranked(&it.setup) && (game.medals)(table).is_some(), "{table}");
    }
    for language in Language::shipped() {
        let (words, mut seen) = (Localizer::new(language), BTreeSet::new());
        let texts = compartments(GAMES).flat_map(|it| [it.name(&words), it.idea(&words)]);
        assert_eq!(Vec::from_iter(texts.filter(|it| !seen.insert(it.clone()))), [""; 0]);
    }
}

#[test]
fn seven_leave_the_next_drawer_locked_and_it_says_what_opens_it() {
    let mut rig = after(1..=7);
    assert_eq!(open_drawers(&rig), [true, false, false, false, false, false]);
    rig.click("The Garden");
    let state = rig.state();
    assert_eq!(state["drawer"], 1);
    assert_eq!(state["notices"], json!(["Locked. Finish 8 in First Steps to open it (1 to go)."]));
    rig.click("The lid");
    assert_eq!(rig.state()["screen"], "box");
}

#[test]
fn any_eight_turn_the_key_once_and_the_drawer_brings_its_music() {
    let mut rig = after(3..=10);
    assert_eq!(open_drawers(&rig), [true, true, false, false, false, false]);
    assert_eq!((&rig.state()["drawer"], rig.stack.music(&rig.cx)), (&json!(1), Music::FirstDrawer));
    rig.pass(2.0);
    assert_eq!(rig.state()["notices"], json!(["The Garden is open!"]));
    assert_eq!(rig.stack.music(&rig.cx), Music::SecondDrawer);
    rig.key("Escape");
    assert_eq!(rig.stack.music(&rig.cx), Music::Home);
    rig.key("Enter");
    assert_eq!(rig.state()["drawer"], 2);
    rig.key("Enter");
    assert_eq!(
        (&rig.state()["screen"], rig.stack.music(&rig.cx)),
        (&json!("lesson"), Music::SecondDrawer)
    );
}

#[test]
fn a_press_skips_the_key_and_starts_nothing() {
    let mut rig = after(1..=8);
    rig.key("Enter");
    let state = rig.state();
    assert_eq!((&state["screen"], &state["drawer"]), (&json!("box"), &json!(2)));
}

#[test]
fn the_last_drawer_opens_the_ending_once_and_the_lid_shows_it_again() {
    let mut rig = after((1..=60).filter(|number| number % 10 > 1));
    rig.pass(2.0);
    let state = rig.state();
    assert_eq!((&state["screen"], &state["finished"]), (&json!("ending"), &json!(48)));
    rig.click("Home");
    rig.key("Enter");
    rig.pass(3.0);
    assert_eq!(rig.state()["screen"], "box");
    rig.click("The lid");
    assert_eq!(rig.state()["screen"], "ending");
}

#[test]
fn every_name_and_idea_fits_and_no_controls_overlap() {
    let mut faults = BTreeSet::new();
    for size in [uvec2(1280, 720), uvec2(1024, 768), uvec2(480, 640)] {
        for language in Language::shipped() {
            let mut rig = in_the_box(size, language, 1..=60);
            let mut checker = LabelChecker::new(&rig.fonts, rig.theme(), rig.cx.words.writing());
            let mut look = |rig: &mut Rig, seconds| {
                rig.finish_tasks();
                rig.pass(seconds);
                faults.extend(checker.read(rig.scene.draw_list().0.items(), size, 0.7));
            };
            rig.key("Space");
            look(&mut rig, 15.0);
            rig.key("Escape");
            for drawer in 1..=6 {
                rig.key(&drawer.to_string());
                assert_eq!(rig.state()["drawer"], drawer);
                for _ in 0..10 {
                    look(&mut rig, 0.5);
                    rig.key("Tab");
                }
                let (controls, window) = (rig.stack.top().controls(), rig.cx.viewport.whole());
                assert_eq!(controls.len(), 17);
                for (index, (name, rect, _)) in controls.iter().enumerate() {
                    let overlaps =
                        controls[..index].iter().any(|it| it.1.grown(-0.1).overlaps(*rect));
                    assert!(window.union(*rect) == window && !overlaps, "{name} at {size}");
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
