//! Puts the window into or out of fullscreen, even if the system refuses a video mode.
//!
//! winit records the new state first, and then panics if the mode is refused. Since it ignores a
//! request for the state that it has recorded, only a request for another state can mend this.

use winit::window::{Fullscreen, Window};

use crate::engine::panics::catch_quietly;

#[derive(Clone, Copy, Debug, PartialEq)]
enum WindowMode {
    Windowed,
    Borderless,
    Exclusive,
}

/// The system has refused exclusive fullscreen, so the window is borderless instead.
#[derive(Debug, PartialEq)]
pub struct ExclusiveRefused;

pub fn set_fullscreen(window: &Window, wanted: Option<Fullscreen>) -> Result<(), ExclusiveRefused> {
    let (mode, monitor) = match &wanted {
        None => (WindowMode::Windowed, None),
        Some(Fullscreen::Borderless(monitor)) => (WindowMode::Borderless, monitor.clone()),
        Some(Fullscreen::Exclusive(video)) => (WindowMode::Exclusive, Some(video.monitor())),
    };
    switch(mode, &mut |mode| {
        window.set_fullscreen(match mode {
            WindowMode::Windowed => None,
            WindowMode::Borderless => Some(Fullscreen::Borderless(monitor.clone())),
            WindowMode::Exclusive => wanted.clone(),
        })
    })
}

pub fn leave_fullscreen(window: &Window) {
    set_fullscreen(window, None).expect("only exclusive fullscreen is ever refused");
}

fn switch(wanted: WindowMode, set: &mut impl FnMut(WindowMode)) -> Result<(), ExclusiveRefused> {
    if catch_quietly(|| set(wanted)).is_some() {
        return Ok(());
    }
    let detour = match wanted {
        WindowMode::Exclusive => {
            return switch(WindowMode::Borderless, set).and(Err(ExclusiveRefused));
        }
        // It was the desktop's own mode that could not be restored. winit does not try that twice.
        WindowMode::Borderless => WindowMode::Windowed,
        WindowMode::Windowed => WindowMode::Borderless,
    };
    for mode in [detour, wanted] {
        catch_quietly(|| set(mode));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::{WindowMode::*, *};

    /// Takes the steps of winit's `set_fullscreen` for Windows, in the same order.
    struct MockWindow {
        recorded: WindowMode,
        shown: WindowMode,
        can_set_mode: bool,
        can_restore_mode: bool,
    }

    impl MockWindow {
        fn set(&mut self, mode: WindowMode) {
            match (std::mem::replace(&mut self.recorded, mode), mode) {
                (old, new) if old == new => return,
                (_, Exclusive) => assert!(self.can_set_mode),
                (Exclusive, _) => assert!(self.can_restore_mode),
                _ => {}
            }
            self.shown = mode;
        }
    }

    #[test]
    fn whatever_is_refused_the_window_ends_as_wanted_or_else_borderless() {
        let modes = [Windowed, Borderless, Exclusive];
        let pairs = modes.into_iter().flat_map(|from| modes.map(|to| (from, to)));
        for (from, to) in pairs.filter(|(from, to)| from != to) {
            for [can_set_mode, can_restore_mode] in
                [[true, true], [false, true], [true, false], [false, false]]
            {
                let mut window =
                    MockWindow { recorded: from, shown: from, can_set_mode, can_restore_mode };
                let outcome = switch(to, &mut |mode| window.set(mode));
                let expected = match to {
                    Exclusive if !can_set_mode => (Err(ExclusiveRefused), Borderless, Borderless),
                    _ => (Ok(()), to, to),
                };
                assert_eq!((outcome, window.recorded, window.shown), expected, "from {from:?}");
            }
        }
    }
}
