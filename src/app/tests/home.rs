//! Tests of the home screen, which has a sixth game in tests.

use glam::uvec2;

use super::rig::Rig;
use crate::{
    engine::{locale::Language, scene::Content, ui::Input},
    games::GAMES,
    play::session::SessionStart,
    rules::{GameId, Grade, Setup, run::Replay},
    screens::GameScreen,
    store::RunId,
};

fn says(rig: &mut Rig, wanted: &str) -> bool {
    let mut items = rig.scene.draw_list().0.items().iter();
    items.any(|it| matches!(&it.content, Content::Text(text) if text.wording.spell(0.0) == wanted))
}

fn save_a_run(rig: &mut Rig, game: GameId, day: &str) {
    rig.play(Setup::daily(game, day.parse().unwrap()));
    ["Up", "Down", "Left"].into_iter().for_each(|key| rig.key(key));
    rig.cx.go_home();
    rig.refresh();
    rig.finish_tasks();
    rig.pass(1.0);
}

#[test]
fn continue_says_what_it_continues_and_no_controls_overlap_at_any_size() {
    let mut rig = Rig::new(uvec2(1280, 720), Language::ENGLISH);
    let eight = GameId::named("eight", &GAMES.ids()).unwrap();
    save_a_run(&mut rig, eight, "2026-03-01");
    assert!(says(&mut rig, "Daily • Stage 1") && says(&mut rig, "0 of 18 gears"));
    save_a_run(&mut rig, eight, "2026-03-02");
    assert!(says(&mut rig, "2 saved runs"));

    for size in [(480, 640), (700, 600), (1024, 768), (1080, 1920), (3840, 2160), (5120, 1440)] {
        rig.input(Input::Resized(size.into()));
        let (controls, window) = (rig.stack.top().controls(), rig.cx.viewport.whole());
        assert_eq!(controls.len(), 2 * GAMES.len() + 8);
        for (index, (name, rect, _)) in controls.iter().enumerate() {
            assert!(window.union(*rect) == window && rect.size().min_element() >= 40.0, "{name}");
            for (other, place, _) in &controls[..index] {
                assert!(!place.grown(-0.1).overlaps(*rect), "{name} and {other} at {size:?}");
            }
        }
    }
}

#[test]
fn the_stamps_and_the_calendar_turn_at_midnight_with_no_input() {
    let mut rig = Rig::new(uvec2(1280, 720), Language::ENGLISH);
    assert!(rig.follow_date().is_some_and(|wait| wait.as_secs() <= 60));
    let turn_to = |rig: &mut Rig, day: &str| {
        rig.cx.devices.date = day.parse().ok();
        rig.follow_date();
    };
    let run = include_str!("../../../tests/fixtures/replays/klotski-daily.json");
    rig.cx.store.record(RunId::fresh(), Replay::from_json(run, &GAMES.ids()).unwrap());
    for (day, done) in [("2026-03-01", 1), ("2026-03-02", 0)] {
        turn_to(&mut rig, day);
        let count = rig.cx.words.with("daily-count", [("n", done.into()), ("all", 6.into())]);
        assert!(says(&mut rig, &count), "{day}");
    }
    let calendar = rig.cx.words.get("daily");
    rig.click(&calendar);
    turn_to(&mut rig, "2026-03-03");
    assert_eq!(rig.state()["date"], "2026-03-03");
}

#[test]
fn a_puzzle_that_takes_a_search_opens_only_when_its_task_has_ended() {
    let mut rig = Rig::new(uvec2(1280, 720), Language::ENGLISH);
    let new = GAMES.ids().into_iter().filter_map(|game| Setup::generated(game, Grade::EASY, 5));
    let setups = Vec::from_iter(new.chain([Setup::daily(GAMES.0[0].id, rig.cx.today())]));
    assert_eq!(setups.len(), 6);
    for setup in setups {
        // No time may pass here, or a quick search could end and be taken in.
        GameScreen::start_exactly(setup.clone(), &mut rig.cx);
        rig.refresh();
        rig.key("Escape");
        assert_eq!(rig.stack.top().name, "dealing");
        rig.finish_tasks();
        assert_eq!(rig.stack.top().session().map(|it| it.setup()), Some(&setup));
    }
}

#[test]
fn a_replay_whose_puzzle_takes_a_search_waits_for_it_and_leads_back_to_where_it_was_opened() {
    let mut rig = Rig::new(uvec2(1280, 720), Language::ENGLISH);
    let setup = GAMES.ids().into_iter().find_map(|game| Setup::generated(game, Grade::EASY, 5));
    let session = GAMES.open(SessionStart::New(setup.unwrap())).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run.json");
    std::fs::write(&file, session.replay(&rig.cx.settings.player).to_json()).unwrap();
    for _ in 0..2 {
        rig.drop_file(&file);
        assert_eq!(rig.stack.top().name, "dealing");
    }
    rig.finish_tasks();
    assert_eq!(rig.stack.top().name, "replay");
    rig.key("Escape");
    assert_eq!(rig.stack.top().name, "home");
}
