use std::path::PathBuf;

use anyhow::Context;
use directories::ProjectDirs;

use crate::rules::GameId;

/// Where files live. Nothing is created until it is needed.
#[derive(Clone, Debug)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
    cache: PathBuf,
    themes: PathBuf,
}

impl Folders {
    /// Puts everything under `data_dir`, or with `None`, in the platform's usual folders.
    pub fn locate(data_dir: Option<PathBuf>) -> anyhow::Result<Self> {
        if let Some(root) = data_dir {
            return Ok(Self::under(root));
        }
        let usual = ProjectDirs::from("", "", "Karakuri")
            .context("cannot find the home folder; name a folder with --data-dir")?;
        Ok(Self {
            config: usual.config_dir().into(),
            data: usual.data_dir().into(),
            cache: usual.cache_dir().into(),
            themes: usual.data_dir().join("themes"),
        })
    }

    pub fn under(root: PathBuf) -> Self {
        let (cache, themes) = (root.join("cache"), root.join("themes"));
        Self { config: root.clone(), cache, themes, data: root }
    }

    /// Returns these folders, but with the packs that are installed in `other`.
    pub fn with_themes_of(&self, other: &Self) -> Self {
        Self { themes: other.themes(), ..self.clone() }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn database(&self) -> PathBuf {
        self.data.join("karakuri.sqlite")
    }

    /// Returns the database that `serve` uses, which is separate from the player's own.
    pub fn server_database(&self) -> PathBuf {
        self.data.join("server.sqlite")
    }

    /// Returns the file of the levels that are kept in a game's editor.
    pub fn levels(&self, game: GameId) -> PathBuf {
        self.data.join(format!("{game}-levels.txt"))
    }

    /// Returns the file that holds what a game's editor was last working on.
    pub fn draft(&self, game: GameId) -> PathBuf {
        self.data.join(format!("{game}-draft.json"))
    }

    /// Returns the folder that holds the rivals of saved races.
    pub fn rivals(&self) -> PathBuf {
        self.data.join("rivals")
    }

    pub fn crash_report(&self) -> PathBuf {
        self.data.join("crash-report.txt")
    }

    pub fn themes(&self) -> PathBuf {
        self.themes.clone()
    }

    /// Returns where themes are exported on a system that has no file dialog.
    pub fn exported_themes(&self) -> PathBuf {
        self.data.join("themes-exported")
    }

    /// Returns where Settings writes a backup on a system that has no file dialog.
    pub fn backups(&self) -> PathBuf {
        self.data.join("backups")
    }

    /// Returns where a translator can put Fluent files to try them.
    pub fn locales(&self) -> PathBuf {
        self.data.join("locales")
    }

    pub fn cache(&self) -> PathBuf {
        self.cache.clone()
    }
}
