//! Tells the app whether the system is in its light or its dark mode, if the player asks for that.

use std::sync::mpsc::Receiver;

use winit::window::{Theme, Window};

use super::Waker;
use crate::{app::App, store::ColorScheme};

#[derive(Default)]
pub struct SchemeWatcher {
    /// The schemes that the desktop portal reports. Only Linux needs it, as winit sees no change.
    portal: Option<Receiver<ColorScheme>>,
    from_portal: Option<ColorScheme>,
}

impl SchemeWatcher {
    pub fn update(&mut self, app: &mut App, window: &Window, waker: &Waker) {
        if !app.settings().appearance.follow_system {
            return;
        }
        #[cfg(target_os = "linux")]
        self.portal.get_or_insert_with(|| portal::listen(waker.clone()));
        #[cfg(not(target_os = "linux"))]
        let _ = waker;
        self.from_portal =
            self.portal.iter().flat_map(Receiver::try_iter).last().or(self.from_portal);
        let from_window = || match window.theme()? {
            Theme::Light => Some(ColorScheme::Light),
            Theme::Dark => Some(ColorScheme::Dark),
        };
        app.set_system_scheme(if cfg!(target_os = "linux") {
            self.from_portal
        } else {
            from_window()
        });
    }
}

#[cfg(target_os = "linux")]
mod portal {
    use std::{
        sync::mpsc::{self, Receiver},
        thread,
    };

    use futures_lite::StreamExt;
    use zbus::{Connection, Proxy, zvariant::OwnedValue};

    use super::{ColorScheme, Waker};
    use crate::engine::terminal;

    const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
    /// The portal's value for dark mode. Desktops report light mode as "no preference".
    const PREFERS_DARK: u32 = 1;

    pub fn listen(waker: Waker) -> Receiver<ColorScheme> {
        let (sender, schemes) = mpsc::channel();
        thread::spawn(move || {
            let report = |scheme| {
                // Sending fails only when the program is ending.
                let _ = sender.send(scheme);
                waker.wake();
            };
            if let Err(error) = pollster::block_on(follow(report)) {
                terminal::warn(format!(
                    "the desktop does not say whether it is light or dark: {error}"
                ));
            }
        });
        schemes
    }

    async fn follow(report: impl Fn(ColorScheme)) -> zbus::Result<()> {
        let bus = Connection::session().await?;
        let (name, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
        let settings = Proxy::new(&bus, name, path, "org.freedesktop.portal.Settings").await?;
        let wanted = [(0, SETTING.0), (1, SETTING.1)];
        let mut changes = settings.receive_signal_with_args("SettingChanged", &wanted).await?;
        loop {
            let value: OwnedValue = settings.call("Read", &SETTING).await?;
            let is_dark = value.downcast_ref::<u32>()? == PREFERS_DARK;
            report(if is_dark { ColorScheme::Dark } else { ColorScheme::Light });
            if changes.next().await.is_none() {
                return Ok(());
            }
        }
    }
}
