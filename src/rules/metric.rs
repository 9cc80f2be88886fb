use strum::{Display, EnumString};

/// What counts as one move of a sliding puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Metric {
    /// One piece travels any distance, corners included.
    Moves,
    /// One piece travels in a straight line.
    Slides,
    /// One piece travels one cell.
    Steps,
}
