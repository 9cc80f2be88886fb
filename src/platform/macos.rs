//! What the program needs from AppKit beyond what winit gives.

use objc2::{MainThreadMarker, sel};
use objc2_app_kit::{NSApplication, NSView};
use winit::{
    raw_window_handle::{HasWindowHandle, RawWindowHandle},
    window::Window,
};

/// Makes the menu's Quit, and so Cmd+Q, do what the window's close button does. As winit sets it
/// up, it ends the process from inside AppKit, with no chance to ask about a run that is unsaved.
pub fn quit_by_closing(window: &Window) -> Option<()> {
    let RawWindowHandle::AppKit(handle) = window.window_handle().ok()?.as_raw() else {
        return None;
    };
    let menus = NSApplication::sharedApplication(MainThreadMarker::new()?).mainMenu()?;
    let items = menus.itemAtIndex(0)?.submenu()?.itemArray().to_vec();
    let quit = items.into_iter().find(|item| item.action() == Some(sel!(terminate:)))?;
    // SAFETY: the handle points to the window's view, and this is the main thread. Every window
    // answers `performClose:`, and the menu item's reference to its target is weak.
    unsafe {
        let native_window = handle.ns_view.cast::<NSView>().as_ref().window()?;
        quit.setTarget(Some(&native_window));
        quit.setAction(Some(sel!(performClose:)));
    }
    Some(())
}
