//! The named boards.

use super::board::Board;
use crate::rules::{LevelId, LevelList, SetupError, notation};

#[derive(Debug, PartialEq, Eq)]
pub struct Level {
    pub id: &'static str,
    /// The level's Japanese and Chinese names.
    native_names: &'static [&'static str],
    layout: &'static str,
    /// The fewest moves that solve the level. Tests check this against the solver.
    pub optimum: u32,
}

/// Karakuri's own levels, easiest first.
pub static ORIGINAL: [Level; 3] = [
    Level::new("very-easy", &["超カンタン", "初出茅庐"], "ABBC/DBBE/FGHI/FJKI/L..M", 17),
    Level::new("easy", &["カンタン", "小试牛刀"], "ABBC/DBBE/FGGI/FJKI/L..M", 28),
    Level::new(
        "classic",
        &["ちょいムズ", "横刀立马", "橫刀立馬", "横刀立馬"],
        "ABBC/ABBC/DEEF/DGHF/I..J",
        81,
    ),
];

/// Traditional Huarong Dao layouts, shortest first.
pub static TRADITIONAL: [Level; 10] = [
    Level::new(
        "the-escort",
        &["前呼后拥", "前呼後擁", "お供の行列"],
        "GHAA/BBAA/CCDD/EEFF/..IJ",
        22,
    ),
    Level::new(
        "wing-to-wing",
        &["比翼横空", "比翼橫空", "比翼の鳥"],
        "CCAA/DDAA/EEFF/G.HB/I.JB",
        28,
    ),
    Level::new("first-past-the-post", &["捷足先登", "一番乗り"], "GAAH/IAAJ/.FF./BCDE/BCDE", 32),
    Level::new("fair-wind", &["一路顺风", "一路順風", "順風満帆"], "BAAG/BAAH/CFFD/CIED/.JE.", 39),
    Level::new(
        "pattering-rain",
        &["雨声淅沥", "雨聲淅瀝", "しとしと雨"],
        "BAAG/BAAH/CFFD/CE.D/IE.J",
        47,
    ),
    Level::new("abreast", &["齐头并进", "齊頭並進", "横並び"], "BAAC/BAAC/GHIJ/DFFE/D..E", 60),
    Level::new("calm-command", &["指挥若定", "指揮若定", "名采配"], "BAAC/BAAC/GFFH/DIJE/D..E", 70),
    Level::new(
        "watertight",
        &["水泄不通", "水洩不通", "水も漏らさず"],
        "BAAG/BAAH/CCDD/EEFF/I..J",
        79,
    ),
    Level::new(
        "the-swallow-leaves-the-nest",
        &["小燕出巢", "燕の巣立ち"],
        "BAAC/BAAC/DDEE/GFFH/I..J",
        103,
    ),
    Level::new(
        "the-winding-pass",
        &["峰回路转", "峰迴路轉", "峰回路轉", "つづら折り"],
        "GHIB/AACB/AACD/.EED/.JFF",
        138,
    ),
];

/// The levels of `original`, numbered in the order of [`Level::all`].
pub const NAMED: LevelList = LevelList {
    default: Some(LevelId(2)),
    are_dealt: false,
    find: |name| Level::named(name).map(Level::number),
    name: |id| Some(Level::numbered(id)?.id.into()),
};

impl Level {
    pub const fn new(
        id: &'static str,
        native_names: &'static [&'static str],
        layout: &'static str,
        optimum: u32,
    ) -> Self {
        Self { id, native_names, layout, optimum }
    }

    pub fn all() -> impl Iterator<Item = &'static Self> {
        ORIGINAL.iter().chain(&TRADITIONAL)
    }

    pub fn numbered(LevelId(place): LevelId) -> Option<&'static Self> {
        Self::all().nth(place.into())
    }

    pub fn number(&self) -> LevelId {
        LevelId(Self::all().take_while(|&other| other != self).count() as u8)
    }

    /// Finds a level whatever the case, width, spacing and leading "the" of its name.
    pub fn named(name: &str) -> Result<&'static Self, SetupError> {
        let wanted = essence(name);
        Self::all().find(|level| level.is_called(&wanted)).ok_or_else(|| {
            let ids: Vec<_> = Self::all().map(|level| level.id).collect();
            SetupError::Unusable(format!(
                "klotski has no level {name:?}; its levels are: {}",
                ids.join(", ")
            ))
        })
    }

    /// `wanted` is the [`essence`] of a name.
    pub fn is_called(&self, wanted: &str) -> bool {
        essence(self.id) == wanted || self.native_names.contains(&wanted)
    }

    pub fn board(&self) -> Board {
        notation::read_one(self.layout).expect("built-in layouts are well formed")
    }
}

/// Reduces a name to lower-case letters and digits, without a leading "the".
pub fn essence(name: &str) -> String {
    let mut letters = notation::plain(name).to_lowercase();
    letters.retain(char::is_alphanumeric);
    letters.strip_prefix("the").unwrap_or(&letters).to_owned()
}
