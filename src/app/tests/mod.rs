//! Random input against the whole app.

mod board_frame;
mod camera;
mod ceremony;
mod every_screen;
mod first_minutes;
mod home;
mod less_to_look_at;
mod menus;
pub mod rig;
mod slips;
mod the_box;

use std::time::Duration;

use glam::{UVec2, Vec2, vec2};
use tempfile::TempDir;

use super::*;
use crate::{
    engine::audio::Audio,
    engine::scene::{Key, Node, Property},
    games::GAMES,
    play::{screen::OpenScreen, session::SessionStart, view::BOARD},
    rules::{GameId, Random, Setup, run::PlayerName},
    screens::{GameScreen, LessonScreen},
    store::{Folders, Settings, Store},
};

const INPUTS_PER_BOUT: u32 = 250;
const KEYS: [&str; 16] = [
    "Up",
    "Down",
    "Left",
    "Right",
    "Space",
    "Space",
    "W",
    "Z",
    "Y",
    "H",
    "3",
    "7",
    "5",
    "Backspace",
    "Enter",
    "Tab",
];
const RARE_KEYS: [&str; 5] = ["Escape", "R", "G", "M", "C"];

fn app_in(data: &TempDir) -> App {
    let folders = Folders::locate(Some(data.path().into())).unwrap();
    let store = Store::open(&folders, &GAMES.ids(), Default::default());
    let launch = Launch::new(GAMES, Start::Home, store, Settings::default(), &folders, 1);
    launch.into_app(UVec2::new(1280, 720), Audio::silent()).unwrap()
}

impl App {
    fn begin_run(&mut self, setup: Setup) {
        let screen = GameScreen::new(GAMES.open(SessionStart::New(setup)).unwrap());
        self.cx.request(Request::FromHome(Some(OpenScreen::new(screen))));
        self.refresh();
    }

    fn random_input(&mut self, random: &mut Random) {
        let mut unit = || random.below(1001) as f32 / 1000.0;
        let (spot, window) = (vec2(unit(), unit()), self.window_size().as_vec2());
        let on_board = self.stack.session().map_or(spot * window, |(_, board, _)| {
            let (tray, grid) = board.place(&self.cx);
            let tray = tray.inside();
            grid.origin + (tray.min + tray.size() * spot) * grid.pitch
        });
        let key = |name: Option<&str>| Input::Key(name.unwrap().parse().unwrap());
        let input = match random.below(1000) {
            0..150 => Input::PointerMoved(on_board),
            150..300 => Input::PointerMoved(
                self.cx.devices.pointer + (spot - 0.5) * window.min_element() * 0.4,
            ),
            300..320 => Input::PointerMoved((spot * 3.0 - 1.0) * window),
            320..450 => Input::PointerDown,
            450..580 => Input::PointerUp,
            580..586 => Input::Resized((spot * spot * 2500.0).as_uvec2()),
            586..592 => Input::Focused(random.below(2) == 0),
            592..598 => key(random.pick(&RARE_KEYS)),
            598..604 => Input::PointerCancelled,
            604 => Input::RightClick,
            605..608 => Input::Wheel(random.below(5) as i8 - 2),
            _ => key(random.pick(&KEYS)),
        };
        self.input(input);
        if random.below(4) == 0 {
            self.advance(Duration::from_millis(random.below(90).into()));
        }
    }

    /// Lets go of the pointer far outside the window, and waits for the picture to rest on a tick.
    fn come_to_rest(&mut self) {
        for input in [
            Input::Resized(UVec2::new(1280, 720)),
            Input::PointerMoved(Vec2::splat(-50.0)),
            Input::PointerUp,
        ] {
            self.input(input);
        }
        self.finish_background_work();
        for _ in 0..5000 {
            self.advance(self.stack.until_tick().unwrap_or(Duration::from_millis(50)));
            if self.timeline.len() == 0 {
                return;
            }
        }
        panic!("{} gears never end", self.timeline.len());
    }

    /// The scene holds what the screens describe and nothing more, and each piece stands where
    /// a view that knows only the replayed state puts it.
    fn assert_scene_is_as_described(&mut self) {
        let mut described = self.stack.describe(&self.cx);
        described.extend(self.notices.describe(self.cx.viewport));
        assert_same(self.scene.snapshot(Key::ROOT), Node::group(Key::ROOT).children(described));

        let Some((session, ..)) = self.stack.session().filter(|_| self.scene.contains(BOARD))
        else {
            return;
        };
        let resumed =
            GAMES.open(SessionStart::Resume(&session.replay(&PlayerName::default()))).unwrap();
        let mut fresh = Scene::default();
        fresh
            .apply(fresh.diff(vec![Node::group(BOARD).children(resumed.describe(&self.cx.words))]));
        assert_eq!(session.pieces(), resumed.pieces());
        let is_paused = self.stack.top().is_dialog || self.state()["count_in"].is_number();
        let is_paused_between_ticks = session.status().is_steered() && is_paused;
        for piece in session.pieces().into_iter().filter(|_| !is_paused_between_ticks) {
            let [shown, expected] = [&self.scene, &fresh].map(|scene| scene.snapshot(piece));
            let [here, there] = [&shown, &expected].map(|node| node.pose.get(Property::Position));
            assert!(here.distance(there) < 1e-3, "a piece is at {here}, not {there}");
            assert_eq!(shown.props.content, expected.props.content);
        }
    }
}

/// Compares node by node, so that a failure names the one that differs.
fn assert_same(shown: Node, mut described: Node) {
    let shared = described.props.shared_children.take();
    described.children.extend(shared.iter().flat_map(|it| it.to_vec()));
    let own = |node: &Node| (node.key, node.props.clone(), node.pose, node.children.len());
    assert_eq!(own(&shown), own(&described));
    shown
        .children
        .into_iter()
        .zip(described.children)
        .for_each(|(shown, described)| assert_same(shown, described));
}

fn withstands_random_input(game: GameId, inputs: u32) {
    let (data, mut random) = (TempDir::new().unwrap(), Random::new(game.number().into()));
    let mut app = app_in(&data);
    let mut steps = 0;
    for bout in 0..inputs / INPUTS_PER_BOUT {
        if bout % 8 == 0 || app.stack.top().session().is_none() {
            app.begin_run(Setup {
                mode: random.pick(&Vec::from_iter(game.modes())).unwrap(),
                ..Setup::new(game, bout.into())
            });
        }
        for _ in 0..INPUTS_PER_BOUT {
            app.random_input(&mut random);
            // Random keys would otherwise spend most of their time in menus.
            if app.stack.page().session().is_none() || app.stack.page().name == "lesson" {
                app.begin_run(Setup::new(game, bout.into()));
            }
        }
        app.come_to_rest();
        app.assert_scene_is_as_described();
        steps += app.stack.session().map_or(0, |(session, ..)| session.status().steps);
    }
    assert!(steps > inputs as usize / 200, "the input hardly reached {game}: {steps} steps");

    // No effect outlives its run.
    app.cx.request(Request::FromHome(None));
    app.refresh();
    app.advance(Duration::from_secs(60));
    app.come_to_rest();
    app.assert_scene_is_as_described();
}

#[test]
fn every_lesson_withstands_random_input() {
    let (data, mut random) = (TempDir::new().unwrap(), Random::new(1));
    let mut app = app_in(&data);
    for lesson in GAMES.iter().flat_map(|game| game.lessons) {
        for _ in 0..4 * INPUTS_PER_BOUT {
            if app.stack.page().name != "lesson" {
                app.cx.go_home();
                app.cx.open(LessonScreen::new(lesson, None));
                app.refresh();
            }
            app.random_input(&mut random);
        }
        app.cx.go_home();
        app.come_to_rest();
        app.assert_scene_is_as_described();
    }
}

#[test]
fn every_game_withstands_random_input() {
    GAMES.iter().for_each(|game| withstands_random_input(game.id, 10_000));
}

mod soak {
    use super::*;

    #[test]
    #[ignore = "`make test-soak` runs it"]
    fn every_game_withstands_much_random_input() {
        GAMES.iter().for_each(|game| withstands_random_input(game.id, 100_000));
    }
}
