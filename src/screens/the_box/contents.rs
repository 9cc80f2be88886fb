//! What the Box holds, as `assets/levels/box.txt` lists it.

use std::sync::OnceLock;

use crate::{
    engine::{
        locale::Localizer,
        scene::{Music, Paint},
    },
    play::Catalog,
    rules::{GameId, Setup, SetupError},
};

const LIST: &str = include_str!("../../../assets/levels/box.txt");

pub struct Drawer {
    /// The drawer's place from the top, counting from 0.
    pub index: usize,
    /// The drawer's name in the list, in its messages and in the settings.
    pub id: &'static str,
    pub compartments: Vec<Compartment>,
}

pub struct Compartment {
    /// The compartment's place in the whole Box, counting from 1.
    pub number: usize,
    pub setup: Setup,
    /// The id of the message that names the level.
    message: String,
}

impl Drawer {
    pub fn name(&self, words: &Localizer) -> String {
        words.get(&format!("box-{}", self.id))
    }

    pub fn lining(&self) -> Paint {
        Paint::BOX_SILKS[self.index]
    }

    pub fn lamp(&self) -> Paint {
        Paint::LAMPS[self.index]
    }

    pub fn music(&self) -> Music {
        Music::DRAWERS[self.index]
    }
}

impl Compartment {
    pub fn name(&self, words: &Localizer) -> String {
        words.get(&self.message)
    }

    /// Returns the level's one idea, in a sentence.
    pub fn idea(&self, words: &Localizer) -> String {
        words.get(&format!("{}-idea", self.message))
    }
}

pub fn drawers(games: Catalog) -> &'static [Drawer] {
    static DRAWERS: OnceLock<Vec<Drawer>> = OnceLock::new();
    DRAWERS.get_or_init(|| read(games).expect("a test reads the list"))
}

pub fn compartments(games: Catalog) -> impl Iterator<Item = &'static Compartment> {
    drawers(games).iter().flat_map(|drawer| &drawer.compartments)
}

/// Returns the place of this setup's level, or `None` if the Box does not hold it.
pub fn find(setup: &Setup, games: Catalog) -> Option<(&'static Drawer, &'static Compartment)> {
    let table = setup.table().under_newest_rules();
    drawers(games).iter().find_map(|drawer| {
        Some((drawer, drawer.compartments.iter().find(|it| it.setup.table() == table)?))
    })
}

fn read(games: Catalog) -> Result<Vec<Drawer>, SetupError> {
    let (mut drawers, mut number, ids) = (Vec::<Drawer>::new(), 0, games.ids());
    for line in LIST.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (index, words) = (drawers.len(), Vec::from_iter(line.split_whitespace()));
        match (&words[..], drawers.last_mut()) {
            (&["drawer", id], _) => drawers.push(Drawer { index, id, compartments: Vec::new() }),
            (&[game, mode, level], Some(drawer)) => {
                let game = GameId::named(game, &ids)?;
                let setup = Setup { mode: game.mode_named(mode)?, ..Setup::new(game, 0) };
                number += 1;
                let (setup, message) = (setup.on_level_named(level)?, words.join("-"));
                drawer.compartments.push(Compartment { number, setup, message });
            }
            _ => return Err(SetupError::Unusable(format!("cannot read \"{line}\""))),
        }
    }
    Ok(drawers)
}
