//! What a new player meets: lessons, medals, the count-in, and the habits of a desktop.

use glam::{Vec2, uvec2, vec2};
use serde_json::{Value, json};

use super::rig::Rig;
use crate::{
    engine::{locale::Language, ui::Input},
    games::{
        GAMES,
        eight::rules::Eight,
        gems::{self, rules::Gems},
        klotski::rules::Klotski,
        maze::rules::Maze,
        ten::rules::Ten,
    },
    rules::{Date, Game, GameId, Medal, Setup},
    screens::LessonScreen,
};

/// A learner's time for one gesture, in seconds.
const GESTURE: f32 = 1.0;

fn fresh() -> Rig {
    Rig::new(uvec2(1280, 720), Language::ENGLISH)
}

fn has_control(rig: &Rig, name: &str) -> bool {
    rig.stack.top().controls().iter().any(|control| control.0 == name)
}

/// Does what the hand shows, and returns the seconds that it took.
fn follow_the_hand(rig: &mut Rig, gesture: &Value) -> f32 {
    let point = |it: &Value| vec2(it[0].as_f64().unwrap() as f32, it[1].as_f64().unwrap() as f32);
    let Some(points) = gesture["points"].as_array() else {
        gesture["key"].as_str().into_iter().for_each(|key| rig.key(key));
        rig.pass(0.05);
        return 0.05;
    };
    let points: Vec<Vec2> = points.iter().map(point).collect();
    let legs = points.windows(2).flat_map(|it| (1..=8).map(|n| it[0].lerp(it[1], n as f32 / 8.0)));
    rig.input(Input::PointerMoved(points[0]));
    rig.input(Input::PointerDown);
    legs.for_each(|pixel| rig.input(Input::PointerMoved(pixel)));
    rig.input(Input::PointerUp);
    rig.pass(GESTURE);
    GESTURE
}

#[test]
fn every_lesson_is_over_within_a_minute_for_one_who_follows_the_hand() {
    let mut rig = fresh();
    for game in GAMES.iter() {
        assert!(!game.lessons.is_empty(), "{} has no lesson", game.id);
        for lesson in game.lessons {
            rig.cx.open(LessonScreen::new(lesson, None));
            rig.refresh();
            let mut seconds = 0.0;
            while let state = rig.state()
                && state["screen"] == "lesson"
            {
                assert_ne!(state["line"], "Not quite. Try again!", "{state}");
                seconds += follow_the_hand(&mut rig, &state["gesture"]);
                assert!(seconds < 60.0, "{state}");
            }
            assert!(
                seconds > 0.0 && rig.settings().offered.lessons.contains(lesson.name),
                "{}",
                lesson.name
            );
        }
    }
}

#[test]
fn the_hand_shows_its_gesture_again_and_again_in_short_goes_and_then_rests() {
    let mut rig = fresh();
    rig.click("Klotski");
    rig.finish_background_work();
    let (mut showings, mut was_moving) = (0, true);
    for _ in 0..600 {
        rig.pass(0.1);
        let left = rig.animation_left().as_secs_f32();
        assert!(left < 4.0, "`settle` would wait {left} s");
        showings += u32::from(left > 0.0 && !was_moving);
        was_moving = left > 0.0;
    }
    assert!((7..=8).contains(&showings) && rig.next_change().is_none(), "{showings}");
}

#[test]
fn two_presses_reach_play_and_the_lesson_is_offered_once() {
    let mut rig = fresh();
    for game in GAMES.iter() {
        let name = rig.cx.words.get(&game.message("name"));
        rig.click(&name);
        assert_eq!(rig.state()["screen"], "lesson");
        rig.key("Enter");
        let state = rig.state();
        assert_eq!([&state["screen"], &state["mode"]], ["game", game.choices()[0].setup.mode.name]);
        rig.key("Escape");
        rig.click("Home");
        rig.click(&name);
        rig.click("How to play");
        rig.click("Take the lesson");
        assert_eq!(rig.state()["screen"], "lesson");
        rig.cx.go_home();
        rig.refresh();
    }
}

#[test]
fn every_ranked_table_has_three_medals_each_harder_than_the_last() {
    let day: Date = "2026-12-25".parse().unwrap();
    for game in GAMES.iter() {
        let ranked = game.choices().into_iter().filter(|it| it.is_ranked).map(|it| it.setup);
        for table in ranked.chain([Setup::daily(game.id, day)]).map(|setup| setup.table()) {
            let targets = (game.medals)(table).unwrap_or_else(|| panic!("{table} has no medals"));
            let earned = Medal::ALL.map(|medal| targets.earned_by(targets.target(medal)));
            assert_eq!(earned, Medal::ALL.map(Some), "{table}");
        }
    }
}

#[test]
fn a_race_from_the_menus_waits_for_the_first_input_and_counts_in_after_a_pause() {
    let mut rig = fresh();
    let tick = |rig: &Rig| rig.state()["tick"].as_u64().unwrap();
    rig.start(Setup::new(Maze::ID, 1));
    assert_eq!((tick(&rig), &rig.state()["ready"]), (0, &json!(true)));
    rig.key("Left");
    rig.pass(0.5);
    assert_eq!(tick(&rig), 30);
    rig.key("Escape");
    rig.key("Escape");
    rig.pass(1.0);
    assert_eq!((tick(&rig), &rig.state()["count_in"]), (30, &json!(2)));
    rig.pass(1.31);
    assert_eq!(tick(&rig), 60);

    rig.play(Setup::new(Maze::ID, 1));
    rig.key("Escape");
    rig.key("Escape");
    rig.pass(0.5);
    assert_eq!(tick(&rig), 90, "a run from the command line waits for nothing");
}

#[test]
fn a_hint_that_would_cost_the_medal_asks_first_and_only_once() {
    let mut rig = fresh();
    rig.start(Setup::new(Klotski::ID, 0));
    rig.key("H");
    assert_eq!(
        [&rig.state()["dialog"], &rig.state()["assisted"]],
        [&json!("confirm"), &json!(false)]
    );
    rig.key("H");
    rig.finish_background_work();
    rig.key("H");
    assert_eq!([&rig.state()["dialog"], &rig.state()["assisted"]], [&json!(null), &json!(true)]);
}

#[test]
fn a_run_in_which_nothing_was_done_is_not_praised_or_asked_for_a_name() {
    let mut rig = fresh();
    rig.play(Setup::new(Maze::ID, 1));
    while rig.state()["dialog"] != "result" {
        rig.pass(5.0);
    }
    rig.finish_background_work();
    let app = &mut *rig;
    let texts = format!("{:?}", app.stack.describe(&app.cx));
    assert!(texts.contains("Run over") && !texts.contains("personal best"));
    assert!(has_control(&rig, "Rankings") && !has_control(&rig, "Your name"));
}

fn win_the_journeys_first_stage(rig: &mut Rig) {
    rig.play(Setup::of::<Gems>(gems::rules::Mode::Journey, 1));
    while rig.state()["phase"] == "playing" {
        rig.pass(10.0);
        let state = rig.state();
        for moves in crate::play::bot::plan(GAMES.get(Gems::ID).bot.unwrap(), &state) {
            moves.into_iter().for_each(|input| rig.input(input));
        }
    }
    rig.finish_background_work();
}

#[test]
fn a_result_tells_of_the_gear_that_it_has_won_and_of_none_that_was_held() {
    let mut rig = fresh();
    let is_told = [(); 2].map(|()| {
        win_the_journeys_first_stage(&mut rig);
        rig.pass(60.0);
        rig.finish_background_work();
        assert_eq!(rig.state()["dialog"], "result");
        let app = &mut *rig;
        format!("{:?}", app.stack.describe(&app.cx)).contains("New gear!")
    });
    assert_eq!(is_told, [true, false]);
}

#[test]
fn gems_says_what_its_specials_do_where_it_has_them_and_there_is_room() {
    use gems::rules::Mode::{Arcade, Classic};
    let is_said = |(size, mode)| {
        let mut rig = Rig::new(size, Language::ENGLISH);
        rig.play(Setup::of::<Gems>(mode, 1));
        let app = &mut *rig;
        format!("{:?}", app.stack.describe(&app.cx)).contains("Clears one colour")
    };
    let (wide, tall) = (uvec2(1280, 720), uvec2(480, 640));
    let cases = [(wide, Arcade), (wide, Classic), (tall, Arcade)];
    assert_eq!(cases.map(is_said), [true, false, false]);
}

#[test]
fn neither_the_best_score_nor_the_next_medal_gives_a_last_move_away() {
    let mut rig = fresh();
    win_the_journeys_first_stage(&mut rig);
    rig.pass(0.1);
    assert!(rig.state()["medal"].is_string() && rig.state()["dialog"].is_null());
    let bronze = crate::engine::scene::Key::new("next-medal").at(0);
    assert!(rig.scene.contains(bronze) && !rig.scene.contains(bronze.part("held")));
    let app = &mut *rig;
    assert!(!format!("{:?}", app.stack.describe(&app.cx)).contains("\"best "));
}

#[test]
fn a_right_click_puts_a_pick_back_then_pauses_then_goes_back() {
    let mut rig = fresh();
    rig.play(Setup::new(Ten::ID, 1));
    rig.key("Down");
    rig.key("Space");
    assert_ne!(rig.state()["picked"], json!([]));
    let mut click = || {
        rig.input(Input::RightClick);
        [rig.state()["picked"].clone(), rig.state()["dialog"].clone()]
    };
    assert_eq!(click(), [json!([]), json!(null)]);
    assert_eq!(click(), [json!([]), json!("pause")]);
    assert_eq!(click(), [json!([]), json!(null)]);
}

#[test]
fn a_right_click_drops_a_selected_piece_or_gem_before_it_pauses() {
    for name in ["klotski", "gems"] {
        let mut rig = fresh();
        rig.play(Setup::new(GameId::named(name, &GAMES.ids()).unwrap(), 1));
        // In Klotski's opening, the piece in the bottom corner is free to move.
        ["Down", "Down", "Down", "Down", "Space"].into_iter().for_each(|key| rig.key(key));
        assert!(!rig.state()["selected"].is_null(), "{name}");
        rig.input(Input::RightClick);
        assert!(rig.state()["selected"].is_null() && rig.state()["dialog"].is_null(), "{name}");
        rig.input(Input::RightClick);
        assert_eq!(rig.state()["dialog"], "pause", "{name}");
    }
}

#[test]
fn an_interruption_in_the_background_leaves_a_puzzles_clock_stopped() {
    let mut rig = fresh();
    rig.play(Setup::new(Eight::ID, 1));
    rig.input(Input::Focused(false));
    let before = rig.state()["tick"].clone();
    rig.input(Input::Interrupted);
    rig.pass(1.0);
    assert_eq!(rig.state()["tick"], before);
    rig.input(Input::Focused(true));
    rig.pass(1.0);
    assert_ne!(rig.state()["tick"], before);
}

#[test]
fn an_interruption_pauses_a_race_but_leaves_a_puzzle_running() {
    let mut rig = fresh();
    rig.play(Setup::new(Eight::ID, 1));
    let before = rig.state()["tick"].clone();
    rig.input(Input::Interrupted);
    rig.pass(1.0);
    assert!(rig.state()["dialog"].is_null() && rig.state()["tick"] != before);
    rig.play(Setup::new(Maze::ID, 1));
    rig.input(Input::Interrupted);
    assert_eq!(rig.state()["dialog"], "pause");
}
