//! Generators that write files in `assets/`, and surveys that print how the games play.
//!
//! Players never get this code: it is built with the cargo feature `tools`, and in tests, so that
//! it cannot fall behind. Every tool is seeded, so it writes or prints the same thing each time.
//!
//! ```text
//! make tools                    # lists the tools
//! make tools ARGS=draw          # writes the pictures of the packs pixel and pond
//! make tools ARGS=maze_medals   # prints Maze's medal targets
//! ```

mod compose;
mod draw;
mod levels;
mod surveys;

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::Context;

use self::{
    levels::{campaign, daily_optima, journey, ladder, puzzles, trays},
    surveys::{fifteen, gems, maze, ten},
};

#[derive(clap::Subcommand)]
#[command(rename_all = "snake_case")]
pub enum Tool {
    /// Write the effects and music of the built-in packs
    Compose {
        /// The packs to write; all of them if none is named
        #[arg(value_parser = compose::pack_names())]
        packs: Vec<String>,
    },
    /// Write the pictures of the packs pixel and pond
    Draw,
    /// Search every classic Klotski board, and write campaign.txt
    RemakeCampaign,
    /// Search for the Klotski trays that tray-plans.txt asks for, and write trays.txt
    RemakeTrays,
    /// Solve ten years of Klotski's daily boards, and write daily-optima.txt
    RemakeDailyOptima,
    /// Play the stages of Gems' journey.txt, and write journey-survey.txt
    RemakeJourney,
    /// Choose the 4×4 boards of Eight's ladder, and write fifteen.txt
    RemakeLadder,
    /// Search for Ten's puzzles, and write ten.txt
    RemakePuzzles,
    /// Print the medal targets of Gems' classic and arcade
    GemsMedals,
    /// Print how many late stages of Gems the hint, chance and the coach each win
    GemsHintRates,
    /// Print Maze's medal targets, and how long a newcomer's first life lasts
    MazeMedals,
    /// Print how often a cautious bot clears each of Maze's stages
    MazeClearRates,
    /// Print how often each bot reaches each of Ten's medals
    TenMedalRates,
    /// Print how often blind patterns of digits reach bronze in Ten
    TenBlindTyping,
    /// Check the 4×4 solver against a file of known optima
    FifteenOptima {
        /// A file of lines like `BOARD # optimum 57`
        file: PathBuf,
    },
}

impl Tool {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Compose { packs } => compose::run(&packs)?,
            Self::Draw => draw::run()?,
            Self::RemakeCampaign => write_levels("campaign.txt", campaign::list())?,
            Self::RemakeTrays => write_levels("trays.txt", trays::list())?,
            Self::RemakeDailyOptima => write_levels("daily-optima.txt", daily_optima::list())?,
            Self::RemakeJourney => write_levels("journey-survey.txt", journey::list())?,
            Self::RemakeLadder => write_levels("fifteen.txt", ladder::list())?,
            Self::RemakePuzzles => write_levels("ten.txt", puzzles::list())?,
            Self::GemsMedals => gems::medals(),
            Self::GemsHintRates => gems::hint_rates(),
            Self::MazeMedals => maze::medals(),
            Self::MazeClearRates => maze::clear_rates(),
            Self::TenMedalRates => ten::medal_rates(),
            Self::TenBlindTyping => ten::blind_typing(),
            Self::FifteenOptima { file } => fifteen::check_optima(&file)?,
        }
        Ok(())
    }
}

/// The `assets` folder of the source tree that this program was built from.
fn assets() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("assets")
}

fn write_levels(name: &str, text: String) -> anyhow::Result<()> {
    let path = assets().join("levels").join(name);
    fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
    println!("{}", path.display());
    Ok(())
}
