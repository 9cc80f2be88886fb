//! The stages that a run of `arcade` or `clockwork` can start from.

use crate::rules::{LevelId, LevelList, SetupError};

pub const LATEST_START: u8 = 50;

/// A level is named and numbered by its stage. Stage 1 has no name: it is a run with no level.
pub const START_STAGES: LevelList = LevelList {
    default: None,
    are_dealt: true,
    find: |name| {
        let number =
            name.strip_prefix("stage").map_or(name, |it| it.trim_start_matches([' ', '-']));
        let stage = number.parse().ok().filter(|stage| (1..=LATEST_START).contains(stage));
        stage.map(LevelId).ok_or_else(|| {
            let cause =
                format!("maze has no level {name:?}; a run starts at stage 1 to {LATEST_START}");
            SetupError::Unusable(cause)
        })
    },
    name: |LevelId(stage)| (2..=LATEST_START).contains(&stage).then(|| stage.to_string()),
};
