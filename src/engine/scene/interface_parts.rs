//! The parts of the interface that the game draws from shapes, and that a pack may replace with
//! pictures.
//!
//! To make a new part replaceable, give it a line here and pass its figure through
//! [`Figure::replaceable`](super::Figure::replaceable). The pack's reader, the schema for editors
//! and the labelled sheet all take their names from this list.

use super::{Art, paint::ArtKind};

macro_rules! interface_parts {
    ($($kind:ident: $($constant:ident = $name:literal),*;)*) => {
        #[allow(non_upper_case_globals, reason = "they read like the variants of an open enum")]
        impl Art {
            $($(pub const $constant: Self = Self::of_kind($name, ArtKind::$kind);)*)*
            pub const INTERFACE: &[Self] = &[$($(Self::$constant,)*)*];
        }
    };
}

interface_parts! {
    Fitted:
        Logo = "logo",
        Emblem = "emblem",
        Seal = "seal",
        RoundButton = "button-round",
        RoundButtonSeat = "button-round-seat",
        Pointer = "pointer",
        Cursor = "cursor",
        ThemesIcon = "icon-themes",
        RecordsIcon = "icon-records",
        SettingsIcon = "icon-settings",
        CodeIcon = "icon-code",
        QuitIcon = "icon-quit",
        UndoIcon = "icon-undo",
        RedoIcon = "icon-redo",
        RestartIcon = "icon-restart",
        HintIcon = "icon-hint",
        FlagIcon = "icon-flag",
        PlayIcon = "icon-play",
        SkipIcon = "icon-skip",
        PauseIcon = "icon-pause",
        UpIcon = "icon-up",
        DownIcon = "icon-down",
        LeftIcon = "icon-left",
        RightIcon = "icon-right",
        StarIcon = "icon-star",
        TickIcon = "icon-tick",
        CornerPlate = "corner-plate",
        Pull = "pull",
        RingPull = "pull-ring",
        Hinge = "hinge",
        Knob = "knob",
        Pip = "pip",
        EmptyPip = "pip-empty",
        Dial = "dial",
        DialHand = "dial-hand",
        Clock = "clock",
        ClockHand = "clock-hand",
        IncenseHolder = "incense-holder",
        IncenseEmber = "incense-ember";
    Stretched:
        Lid = "lid",
        GaugeTrack = "gauge-track",
        GaugeFill = "gauge-fill",
        IncenseTray = "incense-tray",
        IncenseStick = "incense-stick",
        IncenseSmoke = "incense-smoke",
        Abacus = "abacus",
        AbacusBead = "abacus-bead",
        Counter = "counter",
        CounterDrum = "counter-drum";
}

impl Art {
    /// The parts of which every game has its own, as `sprites/GAME/NAME`.
    pub const ONE_FOR_EACH_GAME: [Self; 1] = [Self::Emblem];
}
