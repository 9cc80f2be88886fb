//! The campaign's levels, easiest first, and their stars.

use std::sync::LazyLock;

use super::levels::{self, Level};
use crate::rules::{LevelId, LevelList, SetupError};

pub const CHAPTER_LENGTH: usize = 12;
const LIST: &str = include_str!("../../../../assets/levels/campaign.txt");

pub const LEVELS: LevelList = LevelList {
    default: Some(LevelId(0)),
    are_dealt: false,
    find: |name| named(name).map(Entry::id),
    name: |LevelId(place)| Some(entries().get(usize::from(place))?.level.id.into()),
};

#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    pub level: Level,
    /// From 1.
    pub number: usize,
    pub optimum: u32,
}

pub fn entries() -> &'static [Entry] {
    static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        let lines = LIST.lines().filter(|line| !line.starts_with('#'));
        let entry = |(line, number): (&'static str, usize)| {
            let mut words = line.split(' ');
            let (id, layout, optimum) = (words.next()?, words.next()?, words.next()?);
            Some(Entry {
                level: Level::new(id, &[], layout),
                number,
                optimum: optimum.parse().ok()?,
            })
        };
        lines.zip(1..).map(entry).collect::<Option<_>>().expect("the built-in list is well formed")
    });
    &ENTRIES
}

pub fn chapters() -> impl ExactSizeIterator<Item = &'static [Entry]> {
    entries().chunks(CHAPTER_LENGTH)
}

/// Finds a level by its id, such as `campaign-7`, or by its number alone.
pub fn named(name: &str) -> Result<&'static Entry, SetupError> {
    let wanted = levels::essence(name);
    let number = wanted.strip_prefix("campaign").unwrap_or(&wanted).parse::<usize>().ok();
    number.and_then(|number| entries().get(number.checked_sub(1)?)).ok_or_else(|| {
        SetupError::Unusable(format!(
            "the campaign has no level {name:?}; its levels are campaign-1 to campaign-{}",
            entries().len()
        ))
    })
}

impl Entry {
    pub fn id(&self) -> LevelId {
        LevelId(self.number as u8 - 1)
    }

    /// The most moves that earn three stars, and two. Any solution earns one.
    pub fn star_limits(&self) -> [u32; 2] {
        [self.optimum + self.optimum / 10, self.optimum + self.optimum.div_ceil(2)]
    }

    pub fn stars(&self, moves: u32) -> u8 {
        1 + self.star_limits().into_iter().filter(|&limit| moves <= limit).count() as u8
    }
}
