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
    /// The colours of confetti. Packs do not name them: they take the first colours that games
    /// offer.
    pub const CONFETTI: [Self; 2] =
        [Self::new("confetti 1", 0xf7559b), Self::new("confetti 2", 0x19b8a2)];

    /// Pairs of a special colour of the interface and a general one. In a pack that sets any of the
    /// general colours, each special colour that it leaves unset follows its general one.
    pub const STAND_INS: [(Self, Self); 20] = [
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
        (Self::Wood, Self::Panel),
        (Self::PaleWood, Self::Panel),
        (Self::Brass, Self::Accent),
        (Self::Silk, Self::Dialog),
        (Self::SecondSilk, Self::Dialog),
        (Self::ThirdSilk, Self::Dialog),
        (Self::FourthSilk, Self::Dialog),
        (Self::FifthSilk, Self::Dialog),
        (Self::SixthSilk, Self::Dialog),
    ];

    /// The linings of the Box's drawers, from the top.
    pub const BOX_SILKS: [Self; 6] = [
        Self::Silk,
        Self::FourthSilk,
        Self::SecondSilk,
        Self::ThirdSilk,
        Self::FifthSilk,
        Self::SixthSilk,
    ];
    /// The light of each of the Box's drawers.
    pub const LAMPS: [Self; 6] = [
        Self::FirstLamp,
        Self::SecondLamp,
        Self::ThirdLamp,
        Self::FourthLamp,
        Self::FifthLamp,
        Self::SixthLamp,
    ];
    /// The linings of a menu's drawers.
    pub const SILKS: [Self; 3] = [Self::Silk, Self::SecondSilk, Self::ThirdSilk];

    /// Declares a colour. `default`, as `0xRRGGBB`, is used where no pack gives one.
    pub const fn new(name: &'static str, default: u32) -> Self {
        Self { name, default: Color::rgb(default), refines: None }
    }

    /// Declares a special case of the colour `broad[0]`, which is seen against `broad[1]`. A pack
    /// that sets either of those, or has its own material, gets `broad[0]` for the special case
    /// unless it sets that too.
    pub const fn refining(name: &'static str, broad: &'static [Self; 2]) -> Self {
        Self { name, default: broad[0].default, refines: Some(broad) }
    }

    pub fn refines(self) -> Option<[Self; 2]> {
        self.refines.copied()
    }

    /// Returns the colour of which this is a special case, or else this colour itself.
    pub fn broad(self) -> Self {
        self.refines.map_or(self, |broad| broad[0])
    }

    /// Declares a shared colour, which needs no default because the base pack gives them all.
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
    Wood = "wood",
    PaleWood = "wood-pale",
    Brass = "brass",
    Silk = "silk",
    SecondSilk = "silk-2",
    ThirdSilk = "silk-3",
    FourthSilk = "silk-4",
    FifthSilk = "silk-5",
    SixthSilk = "silk-6",
    FirstLamp = "lamp-1",
    SecondLamp = "lamp-2",
    ThirdLamp = "lamp-3",
    FourthLamp = "lamp-4",
    FifthLamp = "lamp-5",
    SixthLamp = "lamp-6",
}

/// A picture that a pack may supply as `sprites/NAME.svg`, or in another format. Where no pack
/// does, a figure shows its own body.
#[derive(Clone, Copy)]
pub struct Art {
    name: &'static str,
    pub kind: ArtKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ArtKind {
    /// A piece or a surface, which shaders know by its `ROLE_` constant. Its picture is stretched.
    Shaded,
    /// A part of the interface whose picture is stretched over the part's box.
    Stretched,
    /// A part of the interface whose picture keeps its proportions, in the middle of the box.
    Fitted,
}

impl Art {
    pub const fn new(name: &'static str) -> Self {
        Self::of_kind(name, ArtKind::Shaded)
    }

    pub(super) const fn of_kind(name: &'static str, kind: ArtKind) -> Self {
        Self { name, kind }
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
    Silk = "silk",
    Tag = "tag",
    Slot = "slot",
    Rail = "rail",
    Marquetry = "marquetry",
    DrawerFront = "drawer-front",
    LabelHolder = "label-holder",
}
