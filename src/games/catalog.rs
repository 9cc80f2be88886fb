//! The list of games, and what each offers to play.

use super::{
    eight::view::EightView, gems::view::GemsView, klotski::view::KlotskiView, maze::view::MazeView,
    replays, ten::view::TenView,
};
use crate::{
    engine::{
        locale::Localizer,
        scene::{Key, Music, Node, RoleSet},
    },
    play::{
        game_session::GameSession,
        session::{Opening, Session},
        tray::Tray,
        view::{BOARD, View, ViewContext},
    },
    rules::{
        Game, GameId, Setup, SetupError,
        run::{ReplayError, TableId},
    },
};

pub static GAMES: [Listing; 5] = [
    Listing::of::<KlotskiView>(GameId::Klotski),
    Listing::of::<EightView>(GameId::Eight),
    Listing::of::<GemsView>(GameId::Gems),
    Listing::of::<MazeView>(GameId::Maze),
    Listing::of::<TenView>(GameId::Ten),
];

/// Everything that a theme pack may fill.
pub fn roles() -> RoleSet {
    RoleSet::new([
        super::klotski::roles::ROLES,
        super::eight::roles::ROLES,
        super::gems::roles::ROLES,
        super::maze::roles::ROLES,
        super::ten::roles::ROLES,
    ])
}

/// The games, those that show a theme best first.
pub fn by_preview_rank() -> impl Iterator<Item = &'static Listing> {
    [GameId::Klotski, GameId::Gems, GameId::Eight, GameId::Maze, GameId::Ten]
        .into_iter()
        .map(listing)
}

/// Builds, on a thread, the tables that the games' first deals and pictures need.
pub fn warm_up() {
    std::thread::spawn(super::eight::rules::solver::warm_up);
}

pub fn listing(game: GameId) -> &'static Listing {
    GAMES.iter().find(|listing| listing.id == game).expect("every game is listed")
}

pub fn open(opening: Opening) -> Result<Box<dyn Session>, ReplayError> {
    (listing(opening.game()).open)(opening)
}

type Fallible<T> = Result<T, SetupError>;

pub struct Listing {
    pub id: GameId,
    pub music: Music,
    pub shelves: fn() -> Vec<Shelf>,
    pub poster: fn() -> Setup,
    /// May take a search, so keep it off the frame loop.
    pub optimum: fn(&Setup) -> Fallible<Option<u32>>,
    pub thumbnail: fn(&Setup, &Localizer) -> Fallible<Thumbnail>,
    open: fn(Opening) -> Result<Box<dyn Session>, ReplayError>,
}

impl Listing {
    const fn of<V: View>(id: GameId) -> Self {
        Self {
            id,
            music: V::MUSIC,
            shelves: V::shelves,
            poster: V::poster,
            optimum: |setup| V::optimum(&V::Game::start(setup)?),
            thumbnail: |setup, words| {
                let (game, context) =
                    (V::Game::start(setup)?, ViewContext { words, tick: 0, between_ticks: 0.0 });
                Ok(Thumbnail {
                    tray: V::tray(&game),
                    pieces: V::default().describe(&game, &context),
                })
            },
            open: |opening| Ok(Box::new(GameSession::<V>::open(opening)?)),
        }
    }

    pub fn choices(&self) -> Vec<Choice> {
        (self.shelves)().into_iter().flat_map(|shelf| shelf.choices).collect()
    }

    /// The id of one of this game's messages, such as `klotski-name`.
    pub fn message(&self, part: &str) -> String {
        format!("{}-{part}", self.id)
    }
}

/// The opening of a run, for menus.
pub struct Thumbnail {
    tray: Tray,
    pieces: Vec<Node>,
}

impl Thumbnail {
    /// Fitted into `area`, in points of `unit` pixels.
    pub fn node(&self, key: Key, area: crate::engine::scene::Rect, unit: f32) -> Node {
        let board = self.tray.fit(area.scaled(unit)).node(Key::ROOT, unit);
        board
            .child(self.tray.node(Key::new("tray")))
            .child(Node::group(BOARD).children(self.pieces.iter().cloned()))
            .within(key)
    }
}

/// A group of choices, shown as one page.
pub struct Shelf {
    /// A message id.
    pub name: &'static str,
    pub choices: Vec<Choice>,
    pub display: Display,
}

/// How a shelf is laid out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Display {
    Cards,
    /// Numbered levels, as a grid of numbers.
    Numbers,
    /// Klotski's campaign, a chapter at a time.
    Campaign,
    /// The levels kept in Klotski's editor, which only the store knows.
    Workshop,
}

impl Shelf {
    pub fn new(name: &'static str, choices: impl IntoIterator<Item = Choice>) -> Self {
        Self { name, choices: choices.into_iter().collect(), display: Display::Cards }
    }

    pub fn shown_as(self, display: Display) -> Self {
        Self { display, ..self }
    }
}

#[derive(Clone)]
pub struct Choice {
    /// Its seed is only for the picture; a run gets a fresh one.
    pub setup: Setup,
    /// Message ids.
    pub name: String,
    pub blurb: Option<String>,
    /// What the name calls `$n`.
    pub number: u32,
    pub is_ranked: bool,
}

impl Choice {
    pub fn modes(game: GameId) -> impl Iterator<Item = Self> {
        game.modes().iter().zip(0..).map(move |(&mode, nth)| {
            let poster = (listing(game).poster)();
            let setup = Setup { mode, ..Setup::new(game, poster.seed + nth) };
            Self {
                setup,
                name: format!("mode-{mode}"),
                blurb: Some(format!("{game}-{mode}-blurb")),
                number: 0,
                is_ranked: true,
            }
        })
    }

    pub fn level(setup: Setup, level: &str, name: String) -> Self {
        Self {
            setup: Setup { level: Some(level.to_owned()), ..setup },
            name,
            blurb: None,
            number: 0,
            is_ranked: true,
        }
    }

    pub fn title(&self, words: &Localizer) -> String {
        words.count(&self.name, self.number)
    }

    pub fn table(&self) -> TableId {
        replays::table_of(&self.setup)
    }
}
