//! The keys that do the same on every screen.

use std::time::Duration;

use crate::{
    engine::ui::{Input, KeyName},
    play::screen::{Context, Request},
    screens::overlays::statistics::Statistics,
};

#[derive(Clone, Copy)]
pub enum Shortcut {
    Statistics,
    Fullscreen,
    NextTheme,
    Mute,
    Quit,
}

impl Shortcut {
    /// Returns the shortcut that an input stands for. Letters are not free while text is typed.
    pub fn of(input: &Input, are_letters_free: bool) -> Option<Self> {
        let Input::Key(press) = input else { return None };
        match press.name {
            _ if press.repeat => None,
            KeyName::Function(3) => Some(Self::Statistics),
            KeyName::Function(11) => Some(Self::Fullscreen),
            KeyName::Enter if press.alt => Some(Self::Fullscreen),
            KeyName::Character('T') if are_letters_free => Some(Self::NextTheme),
            KeyName::Character('M') if are_letters_free => Some(Self::Mute),
            KeyName::Character('Q') if press.command => Some(Self::Quit),
            _ => None,
        }
    }

    pub fn carry_out(self, cx: &mut Context, statistics: &mut Statistics, clock: Duration) {
        let (fullscreen, muted) = (!cx.settings.window.fullscreen, !cx.settings.muted);
        match self {
            Self::Statistics => statistics.toggle(clock),
            Self::Fullscreen => cx.change(|settings| settings.window.fullscreen = fullscreen),
            Self::NextTheme => cx.request(Request::NextTheme),
            Self::Mute => {
                cx.change(|settings| settings.muted = muted);
                cx.notify(cx.words.get(if muted { "notice-muted" } else { "notice-unmuted" }));
            }
            Self::Quit => cx.request(Request::Quit),
        }
    }
}
