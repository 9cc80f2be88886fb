use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{expect, offers, result, scores};
use crate::{
    gems::make_swap,
    support::{Game, karakuri, outcome, pictures},
};

const DAY: &str = "2026-03-01";

fn daily_screen(data: &Path, date: &str) -> Game {
    let mut game = Game::headless_in(data, &["--date", date, "--hz", "10"]);
    game.press("Daily puzzles");
    game
}

/// Returns the fields of the state that tell one deal from another.
fn deal(game: &mut Game) -> [Value; 5] {
    let state = game.state();
    ["game", "mode", "board", "edges", "code"].map(|field| state[field].clone())
}

#[test]
fn all_five_classic_dailies_can_be_finished_and_rank_apart() {
    type Bot = fn(&mut Game);
    let players: [(&str, Bot); 5] = [
        ("Klotski", |game| _ = game.solve_klotski()),
        ("Eight", |game| {
            game.solve_eight();
            game.send("wait 2;key G;key Enter;key Enter");
        }),
        ("Gems", |game| (0..30).for_each(|_| make_swap(game))),
        ("Maze", |game| {
            game.send("key Left;wait 120");
        }),
        ("Ten", |game| {
            let first = game.send("settle").state()["board"][0][0].as_u64().unwrap();
            game.send(&format!("key {first};key {}", 10 - first));
            game.send("wait 31");
        }),
    ];
    let data = TempDir::new().unwrap();
    let mut game = daily_screen(data.path(), DAY);
    expect(game.press("Classic dailies"), json!({ "date": DAY, "streak": 0, "done": [] }));
    for (name, play) in players {
        let first = deal(game.press(name));
        play(&mut game);
        result(&mut game);
        assert_eq!(deal(game.press("Play again")), first);
        game.send("key Escape").press("Home").press("Daily puzzles");
        let rows = scores(data.path(), &name.to_lowercase());
        assert_eq!((rows.len(), &rows[0]["level"]), (1, &json!(format!("daily-{DAY}"))));
    }
    expect(&mut game, json!({ "streak": 1, "done": ["klotski", "eight", "gems", "maze", "ten"] }));

    let has_run =
        |game: &mut Game| game.send("settle").state()["controls"].to_string().contains("Anonymous");
    assert!(has_run(game.press("Rankings")) && has_run(game.press("Eight")));
    assert!(has_run(game.send("key Escape;key Escape").press("Records").press("Rankings")));
}

#[test]
fn a_streak_grows_by_the_day_and_ends_when_one_is_missed() {
    let data = TempDir::new().unwrap();
    for date in ["2026-02-25", "2026-02-27", "2026-02-28", DAY] {
        let mut game =
            Game::headless_in(data.path(), &["play", "eight", "--level", "daily", "--date", date]);
        game.solve_eight();
        game.quit();
    }
    let mut game = daily_screen(data.path(), DAY);
    expect(&mut game, json!({ "streak": 3, "done": ["eight"] }));
    pictures::assert_matches("daily", &game.send("move 0 0;settle").shot());
    pictures::assert_matches("daily-tall", &game.send("resize 480 640;settle").shot());
    expect(game.press("Eight"), json!({ "stage": 1, "moves": 4, "dialog": null }));
    expect(&mut daily_screen(data.path(), "2026-03-02"), json!({ "streak": 3, "done": [] }));
    expect(&mut daily_screen(data.path(), "2026-03-03"), json!({ "streak": 0 }));
}

#[test]
fn the_calendar_shows_a_past_day_and_its_result_names_no_board() {
    let data = TempDir::new().unwrap();
    let mut game =
        Game::headless_in(data.path(), &["play", "klotski", "--level", "daily-2026-02-27"]);
    let par = game.state()["par"].clone();
    game.solve_klotski();
    assert!(offers(&game.send("settle;wait 1;settle").state(), "Copy the result"));
    game.quit();

    let mut game = daily_screen(data.path(), DAY);
    let state = expect(&mut game, json!({ "date": DAY, "result": null }));
    assert!(!offers(&state, "Your card"));
    let state = game.press("Calendar").send("settle").state();
    assert!(["2 March 2026", "Next month"].iter().all(|it| !offers(&state, it)));
    game.press("Previous month").press("27 February 2026");
    let state =
        expect(&mut game, json!({ "date": "2026-02-27", "done": ["klotski"], "streak": 0 }));
    let (result, _time) = state["result"].as_str().unwrap().rsplit_once(" • ").unwrap();
    assert_eq!(result, format!("Karakuri • 27 February 2026\n★★★ Klotski • {par} moves"));
    let notices = game.press("Your card").press("Copy the result").state()["notices"].to_string();
    assert!(notices.contains("result"), "{notices}");
    let past = deal(&mut Game::headless(&["play", "eight", "--level", "daily-2026-02-27"]));
    assert_eq!(deal(game.press("The puzzles").press("Eight")), past);
}

#[test]
fn the_command_line_names_a_day_and_restarting_keeps_it() {
    let play = |args: &[&str]| Game::headless(&[&["play", "gems", "--level"], args].concat());
    let mut game = play(&["daily-2026-03-01"]);
    let first = deal(&mut game);
    assert_eq!(deal(game.send("key Escape").press("Restart")), first);
    assert_eq!(deal(&mut play(&["daily", "--date", DAY])), first);
    assert_eq!(deal(&mut play(&[" Ｄａｉｌｙ-2026-03-01"])), first);
    assert_ne!(deal(&mut play(&["daily-2026-03-02"])), first);
    for (args, cause) in [
        (&["daily-2026-02-30"][..], "is not a date"),
        (&["daily", "--seed", "1"], "the daily puzzle of"),
        (&["daily", "--mode", "journey"], "has no daily puzzle"),
    ] {
        let args = [&["play", "gems", "--headless", "--level"], args].concat();
        let (status, _, errors) = outcome(&mut karakuri(game.scratch.path(), &args));
        assert!(status == 2 && errors.contains(cause), "{errors}");
    }
}

#[test]
fn a_code_reproduces_its_run_on_the_command_line_and_in_the_app() {
    let mut home = Game::headless(&[]);
    for args in [
        "klotski --mode campaign --level 77",
        "klotski --board .AA./.AA./BCCD/..../....",
        "eight --mode practice --level 20",
        "eight --mode fifteen --level free",
        "gems",
        "maze --level daily",
        "ten",
    ] {
        let mut game =
            Game::headless(&["play"].into_iter().chain(args.split(' ')).collect::<Vec<_>>());
        let first = deal(&mut game);
        let code = first[4].as_str().unwrap();
        assert!(offers(&game.send("key Escape").state(), code));
        assert_eq!(deal(&mut Game::headless(&["code", code])), first);
        home.press("Enter a code").send(&format!("text {};key Enter", code.to_lowercase()));
        assert_eq!(deal(&mut home), first);
        home.send("key Escape").press("Home");
    }
}

#[test]
fn a_mistyped_code_is_refused() {
    let mut game = Game::headless(&[]);
    let state = expect(
        game.press("Enter a code").send("text 111R-DM;key Enter"),
        json!({ "dialog": "code" }),
    );
    assert!(!offers(&state, "Play"));
    let (status, _, errors) =
        outcome(&mut karakuri(game.scratch.path(), &["code", "111R-DM", "--headless"]));
    assert!(status == 2 && errors.contains("typing mistake"), "{errors}");

    let mut game = Game::headless(&[]);
    game.press("Enter a code").send("text 111R-DM;key Backspace;key K;settle");
    pictures::assert_matches("enter-code", &game.shot());
    expect(game.press("Play"), json!({ "level": "campaign-9" }));
}
