//! The roles of colours and pictures.

use super::{Color, roles::role};

/// A colour that a pack may set under `[colors]`.
#[derive(Clone, Copy)]
pub struct Paint {
    name: &'static str,
    default: Color,
    refines: Option<&'static [Self; 2]>,
}

impl Paint {
    /// Packs do not name these. They take the first colours that games offer for them.
    pub const CONFETTI: [Self; 2] =
        [Self::new("confetti 1", 0xf7559b), Self::new("confetti 2", 0x19b8a2)];

    /// The special colours of the interface, each with the general one that it follows in a pack
    /// that sets any of the general ones.
    pub const STAND_INS: [(Self, Self); 11] = [
        (Self::Key, Self::Keycap),
        (Self::KeyInk, Self::TextQuiet),
        (Self::Bay, Self::Dialog),
        (Self::LitBay, Self::Dialog),
        (Self::Machine, Self::Dialog),
        (Self::Slip, Self::Panel),
        (Self::SlipInk, Self::Text),
        (Self::SlipAccent, Self::Accent),
        (Self::Stamp, Self::Accent),
        (Self::StampInk, Self::OnAccent),
        (Self::Ribbon, Self::Accent),
    ];

    /// `default`, as `0xRRGGBB`, is used where no pack gives the colour.
    pub const fn new(name: &'static str, default: u32) -> Self {
        Self { name, default: Color::rgb(default), refines: None }
    }

    /// A special case of `broad[0]`, whose colour it has unless a pack says otherwise. `broad[1]`
    /// is what that is seen against. A pack that sets either does not inherit the special case.
    pub const fn refining(name: &'static str, broad: &'static [Self; 2]) -> Self {
        Self { name, default: broad[0].default, refines: Some(broad) }
    }

    pub fn refines(self) -> Option<[Self; 2]> {
        self.refines.copied()
    }

    /// What it is a special case of, or else itself.
    pub fn broad(self) -> Self {
        self.refines.map_or(self, |broad| broad[0])
    }

    /// The base pack gives every shared colour.
    const fn shared(name: &'static str) -> Self {
        Self::new(name, 0)
    }

    pub fn default_color(self) -> Color {
        self.default
    }
}

role! {
    Paint,
    Ground = "ground",
    GroundDeep = "ground-deep",
    Text = "text",
    TextQuiet = "text-quiet",
    Accent = "accent",
    OnAccent = "on-accent",
    Warning = "warning",
    Panel = "panel",
    PanelEdge = "panel-edge",
    Dialog = "dialog",
    Scrim = "scrim",
    Keycap = "keycap",
    Key = "key",
    KeyInk = "key-ink",
    Bay = "bay",
    LitBay = "bay-lit",
    Machine = "machine",
    Slip = "slip",
    SlipInk = "slip-ink",
    SlipAccent = "slip-accent",
    Stamp = "stamp",
    StampInk = "stamp-ink",
    Shadow = "shadow",
    Tray = "tray",
    Well = "well",
    WellCell = "well-cell",
    Tile = "tile",
    TileInk = "tile-ink",
    PieceInk = "piece-ink",
    Spark = "spark",
    Incense = "incense",
    Eye = "eye",
    Pupil = "pupil",
    Bronze = "bronze",
    Silver = "silver",
    Gold = "gold",
    Ribbon = "ribbon",
}

/// A picture that a pack may supply as `sprites/NAME.svg`, or in another format. Where none does, a figure
/// shows its own body.
#[derive(Clone, Copy)]
pub struct Art {
    name: &'static str,
}

impl Art {
    pub const fn new(name: &'static str) -> Self {
        Self { name }
    }

    const fn shared(name: &'static str) -> Self {
        Self::new(name)
    }
}

role! {
    Art,
    Tile = "tile",
    Spark = "spark",
    Confetti = "confetti",
    Shard = "shard",
    Flash = "flash",
    Panel = "panel",
    Button = "button",
    MainButton = "button-main",
    Tray = "tray",
    Well = "well",
    Hand = "hand",
    Bay = "bay",
    Slip = "slip",
    Stamp = "stamp",
    BronzeMedal = "medal-bronze",
    SilverMedal = "medal-silver",
    GoldMedal = "medal-gold",
    Mainspring = "mainspring",
    SmallCog = "cog-small",
    MediumCog = "cog-medium",
    LargeCog = "cog-large",
    Doll = "doll",
    DollHead = "doll-head",
    Crane = "crane",
    CraneWing = "crane-wing",
}
