//! Everything that shared code may ask of a game.

use std::sync::atomic::AtomicBool;

use super::{
    bot::Bot,
    commands::{Benchmark, Puzzle},
    dates,
    game_session::{GameSession, GameView},
    lesson::Lesson,
    menu::{Choice, MenuTab},
    screen::{Context, OpenScreen},
    session::{Session, SessionStart},
    tray::Tray,
    view::{BOARD, ViewContext},
};
use crate::{
    engine::{
        locale::{Language, Localizer},
        scene::{Key, Music, Node, Rect, RoleSet, Roles},
    },
    rules::{
        Game, GameId, Medal, MedalTargets, ModeId, Setup, SetupError,
        run::{Replay, ReplayError, TableId},
    },
};

type Fallible<T> = Result<T, SetupError>;
/// Opens the editor on the given board, or with `None` on the board that was last edited.
type OpenEditor = fn(Option<&str>, &mut Context) -> OpenScreen;
/// Plays a setup as the bot that sets a medal. Call it off the frame thread.
type HouseRival = fn(&Setup, Medal, &AtomicBool) -> Option<Replay>;

/// Describes one game to the shared code. Start from [`GameDef::of`], which gives every field a
/// default, and add the result to the list in `games/mod.rs`.
pub struct GameDef {
    pub id: GameId,
    /// The game's own colours, art and sounds, which a theme pack may replace.
    pub roles: Roles,
    pub music: Music,
    /// Returns the setup whose opening board represents the game in pictures.
    pub poster: fn() -> Setup,
    /// A short replay that begins on the poster's board, and that the home screen's miniature plays.
    pub demonstration: Option<&'static str>,
    /// In a picture with room for only some games, the lowest ranks are shown.
    pub preview_rank: u8,
    /// Returns the tabs of the menu in which the player chooses what to play.
    pub tabs: fn(&Self) -> Vec<MenuTab>,
    /// Returns the fewest moves that solve a setup, or `None` if the game does not search for them.
    /// Call it off the frame thread. The search may give up once the flag is set.
    pub optimum: fn(&Setup, &AtomicBool) -> Fallible<Option<u32>>,
    /// Returns a table's medal targets, or `None` if it has no medals. It must answer quickly.
    pub medals: fn(TableId) -> Option<MedalTargets>,
    /// For the game's own bronze, silver and gold, how many tables must hold that medal or a better
    /// one. Each day's puzzle counts as a table. Raising these would take medals from players.
    pub tables_for_medals: [u32; 3],
    /// The lesson of the game itself comes first, then those for ideas that only some runs have.
    pub lessons: &'static [Lesson],
    pub editor: Option<OpenEditor>,
    /// Builds the tables that the first deal needs. It is called on a thread of its own at launch.
    pub warm_up: fn(),
    pub house_rival: Option<HouseRival>,
    /// The bot that plays the game for `karakuri bench`.
    pub bot: Option<Bot>,
    /// The bot with which the tests play every mode to its end. They fail for a game without one.
    #[cfg(test)]
    pub test_bot: Option<crate::rules::bot::AnyBot>,
    /// The seed of the run whose frames `karakuri bench` times.
    pub bench_seed: u64,
    pub benchmarks: &'static [Benchmark],
    /// What `karakuri solve` can solve.
    pub puzzles: &'static [Puzzle],
    pub thumbnail: fn(&Setup, &Localizer) -> Fallible<Thumbnail>,
    pub open: fn(SessionStart) -> Result<Box<dyn Session>, ReplayError>,
}

impl GameDef {
    pub const fn of<V: GameView>() -> Self {
        Self {
            id: V::Game::ID,
            roles: Roles::NONE,
            music: Music::Home,
            poster: || Setup::new(V::Game::ID, 0),
            demonstration: None,
            preview_rank: u8::MAX,
            tabs: |game| vec![MenuTab::new("tab-modes", Choice::modes(game))],
            optimum: |setup, _| V::Game::start(setup).map(|_| None),
            medals: |_| None,
            tables_for_medals: [1, 2, 3],
            lessons: &[],
            editor: None,
            warm_up: || {},
            house_rival: None,
            bot: None,
            #[cfg(test)]
            test_bot: None,
            bench_seed: 1,
            benchmarks: &[],
            puzzles: &[],
            thumbnail: |setup, words| {
                let game = V::Game::start(setup)?;
                let context = ViewContext { words, tick: 0, between_ticks: 0.0 };
                Ok(Thumbnail {
                    game: setup.game,
                    tray: V::tray(&game),
                    pieces: V::default().describe(&game, &context),
                })
            },
            open: |start| Ok(Box::new(GameSession::<V>::open(start)?)),
        }
    }

    pub fn choices(&self) -> Vec<Choice> {
        (self.tabs)(self).into_iter().flat_map(|tab| tab.choices).collect()
    }

    /// Whether an unassisted run of this setup goes into a ranking.
    pub fn is_ranked(&self, setup: &Setup) -> bool {
        let is_unranked = |it: Choice| !it.is_ranked && it.setup.is_same_level(setup);
        setup.mode.is_ranked
            && setup.board.is_none()
            && !self.choices().into_iter().any(is_unranked)
    }

    /// Returns the table's level or day as the menus name it, or `None` if it has neither.
    pub fn level_title(&self, table: TableId, words: &Localizer) -> Option<String> {
        if let Some(day) = table.daily_date() {
            return Some(
                words.with("daily-subtitle", [("detail", dates::short(day, words).into())]),
            );
        }
        let id = table.level_name()?;
        let choice = self.choices().into_iter().find(|choice| choice.setup.table() == table);
        Some(choice.map_or(id, |choice| choice.title(words)))
    }

    /// Returns the one character that stands for the game on stamps and seals.
    pub fn emblem(&self, words: &Localizer) -> String {
        match words.can_carve() {
            true => words.get(&format!("page-emblem-{}", self.id)),
            false => words.get(&self.message("name")).chars().take(1).collect(),
        }
    }

    /// Returns the id of the message that names a mode. That is `GAME-mode-MODE` if there is such a
    /// message, and otherwise `mode-MODE`, which games share.
    pub fn mode_message(&self, mode: ModeId) -> String {
        let shared = format!("mode-{mode}");
        Some(self.message(&shared))
            .filter(|own| Language::ENGLISH.has_message(own))
            .unwrap_or(shared)
    }

    /// Returns the id of one of this game's messages, such as `GAME-name` for the part `name`.
    pub fn message(&self, part: &str) -> String {
        format!("{}-{part}", self.id)
    }
}

/// The list of games, in the order in which they are shown.
#[derive(Clone, Copy)]
pub struct Catalog(pub &'static [&'static GameDef]);

impl Catalog {
    pub fn iter(self) -> impl ExactSizeIterator<Item = &'static GameDef> + Clone {
        self.0.iter().copied()
    }

    pub fn len(self) -> usize {
        self.0.len()
    }

    pub fn ids(self) -> Vec<GameId> {
        self.iter().map(|game| game.id).collect()
    }

    pub fn get(self, id: GameId) -> &'static GameDef {
        self.iter().find(|game| game.id == id).expect("every id comes from the list")
    }

    /// Returns every role that a theme pack may fill.
    pub fn roles(self) -> RoleSet {
        RoleSet::new(self.iter().map(|game| (game.id.name(), game.roles)))
    }

    /// Returns the games, beginning with those that show a theme best.
    pub fn by_preview_rank(self) -> impl Iterator<Item = &'static GameDef> {
        let mut games = self.0.to_vec();
        games.sort_by_key(|game| game.preview_rank);
        games.into_iter()
    }

    pub fn open(self, start: SessionStart) -> Result<Box<dyn Session>, ReplayError> {
        (self.get(start.game()).open)(start)
    }

    pub fn warm_up(self) {
        std::thread::spawn(move || self.iter().for_each(|game| (game.warm_up)()));
    }
}

/// A picture of a run's opening board, for menus.
pub struct Thumbnail {
    game: GameId,
    tray: Tray,
    pieces: Vec<Node>,
}

impl Thumbnail {
    /// Returns the same tray with other pieces in it.
    pub fn holding(&self, pieces: Vec<Node>) -> Self {
        Self { game: self.game, tray: self.tray, pieces }
    }

    /// Returns the size of the picture when it is fitted into `room`. Both are in points.
    pub fn size_in(&self, room: glam::Vec2, unit: f32) -> glam::Vec2 {
        self.tray.outside().size() * self.tray.fit(Rect::sized(room * unit)).pitch / unit
    }

    /// Returns the picture fitted into `area`, which is in points. `unit` is the pixels per point.
    pub fn node(&self, key: Key, area: Rect, unit: f32) -> Node {
        let board = self.tray.fit(area.scaled(unit)).node(Key::ROOT, unit);
        board
            .of_game(self.game.name())
            .child(self.tray.node(Key::new("tray")))
            .child(
                Node::group(BOARD)
                    .clipped(self.tray.outside())
                    .children(self.pieces.iter().cloned()),
            )
            .within(key)
    }
}
