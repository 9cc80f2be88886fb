//! The names by which nodes ask for a look. A theme pack gives each a value; packs spell them
//! in kebab-case, so renaming one breaks packs.

use enum_map::{Enum, EnumMap};
use strum::{EnumString, IntoStaticStr, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Enum, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Paint {
    Ground,
    GroundDeep,
    Text,
    TextQuiet,
    Accent,
    OnAccent,
    Warning,
    Panel,
    PanelEdge,
    Dialog,
    Scrim,
    Keycap,
    Shadow,
    Tray,
    Well,
    WellCell,
    Tile,
    TileInk,
    TileHome,
    TilePicked,
    PieceInk,
    Daughter,
    Parent,
    Grandparent,
    Lodger,
    GemRound,
    GemSquare,
    GemTriangle,
    GemDiamond,
    GemHexagon,
    GemStar,
    Spark,
    MazeWall,
    Corridor,
    CorridorEdge,
    Dot,
    Player,
    EnemyRed,
    EnemyPink,
    EnemyCyan,
    EnemyOrange,
    Eye,
    Pupil,
}

/// What a shape is made of. The pack's material shader decides what that looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Enum, IntoStaticStr)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum Material {
    Flat,
    Panel,
    Tray,
    Well,
    Piece,
    Label,
    Facet,
}

/// A picture that a pack may supply as `sprites/NAME.svg` or `.png`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Enum, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Art {
    Daughter,
    Parent,
    Grandparent,
    Lodger,
    Tile,
    TileHome,
    TilePicked,
    GemRound,
    GemSquare,
    GemTriangle,
    GemDiamond,
    GemHexagon,
    GemStar,
    Player,
    EnemyRed,
    EnemyPink,
    EnemyCyan,
    EnemyOrange,
    Dot,
    Spark,
    Confetti,
}

/// A kind of movement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Motion {
    Slide,
    Lift,
    Hover,
    Fade,
    Screen,
    Shake,
    Pop,
    Swell,
    Fall,
    Count,
    Float,
    Burst,
    Beckon,
    Flourish,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Ease {
    #[default]
    Linear,
    In,
    Out,
    InOut,
    /// Overshoots a little and comes back.
    Back,
    /// Accelerates, lands and bounces once.
    Bounce,
    /// Overshoots and rings down.
    Spring,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Timing {
    pub seconds: f32,
    pub ease: Ease,
}

pub type Timings = EnumMap<Motion, Timing>;
