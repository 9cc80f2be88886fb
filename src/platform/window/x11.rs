//! A second connection to the X server, for what winit does not notice: fullscreen that the window
//! manager starts or ends, changes to the monitors, and the server's death.

use std::{
    ffi::{c_int, c_void},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

use winit::{
    raw_window_handle::{HasDisplayHandle, RawDisplayHandle},
    window::Window,
};
use x11rb::{
    connection::Connection,
    protocol::{
        Event,
        randr::{ConnectionExt as _, NotifyMask},
        xproto::{
            AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt, EventMask,
            PropMode,
        },
    },
    rust_connection::RustConnection,
};

use super::Waker;
use crate::engine::panics;

x11rb::atom_manager! {
    Atoms: AtomsCookie { _NET_WM_STATE, _NET_WM_STATE_FULLSCREEN, _NET_WM_STATE_HIDDEN, }
}

/// Whether the connection is lost. It is a static because Xlib's error handler takes no user data.
static IS_DEAD: AtomicBool = AtomicBool::new(false);

#[derive(Clone)]
pub struct X11(Arc<Shared>);

struct Shared {
    connection: RustConnection,
    root: u32,
    atoms: Atoms,
    is_fullscreen: AtomicBool,
    is_minimised: AtomicBool,
}

impl X11 {
    pub fn connect() -> Option<Self> {
        let (connection, screen) = RustConnection::connect(None).ok()?;
        let root = connection.setup().roots.get(screen)?.root;
        let atoms = Atoms::new(&connection).ok()?.reply().ok()?;
        let x11 = Self(Arc::new(Shared {
            connection,
            root,
            atoms,
            is_fullscreen: false.into(),
            is_minimised: false.into(),
        }));
        // winit panics at the first request after the server has gone, which is no crash to report.
        let probe = x11.clone();
        panics::silence_when(move || probe.has_died());
        Some(x11)
    }

    /// Starts a thread that follows the window's state. The window must not have been shown yet.
    pub fn watch(&self, window: &Window, waker: Waker) {
        keep_xlib_from_exiting(window);
        let (x11, id) = (self.clone(), id_of(window));
        let changes = ChangeWindowAttributesAux::new().event_mask(EventMask::PROPERTY_CHANGE);
        let Shared { connection, root, .. } = &*self.0;
        // These requests fail only if the server has gone, which the thread will find out.
        let _ = connection.randr_select_input(*root, NotifyMask::SCREEN_CHANGE);
        let _ = connection.change_window_attributes(id, &changes).map(|request| request.check());
        thread::spawn(move || {
            while let Ok(event) = x11.0.connection.wait_for_event() {
                match event {
                    Event::PropertyNotify(it) if it.atom == x11.0.atoms._NET_WM_STATE => {
                        x11.update(id);
                        waker.wake();
                    }
                    Event::RandrScreenChangeNotify(_) => x11.make_winit_list_monitors(id),
                    _ => {}
                }
            }
            IS_DEAD.store(true, Relaxed);
            waker.wake();
        });
    }

    pub fn is_fullscreen(&self) -> bool {
        self.0.is_fullscreen.load(Relaxed)
    }

    pub fn is_minimised(&self) -> bool {
        self.0.is_minimised.load(Relaxed)
    }

    /// Reads the fullscreen state now, since a resize can reach winit before our thread hears why.
    pub fn ask_fullscreen(&self, window: &Window) {
        self.update(id_of(window));
    }

    /// Asks the window manager to end a fullscreen that winit did not start, and so would not end.
    pub fn leave_fullscreen(&self, window: &Window) {
        const REMOVE: u32 = 0;
        const FROM_APPLICATION: u32 = 1;
        let Shared { connection, root, atoms, .. } = &*self.0;
        let data = [REMOVE, atoms._NET_WM_STATE_FULLSCREEN, 0, FROM_APPLICATION, 0];
        let message = ClientMessageEvent::new(32, id_of(window), atoms._NET_WM_STATE, data);
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        // A request that is lost counts as refused.
        let _ =
            connection.send_event(false, *root, to_manager, message).map(|_| connection.flush());
    }

    pub fn is_known_dead(&self) -> bool {
        IS_DEAD.load(Relaxed)
    }

    pub fn has_died(&self) -> bool {
        self.is_known_dead()
            || !self.0.connection.get_input_focus().is_ok_and(|answer| answer.reply().is_ok())
    }

    /// Touches a property of the window, which makes winit list the monitors again. Xlib drops
    /// RandR's events before winit sees them, so the list would otherwise never change.
    fn make_winit_list_monitors(&self, id: u32) {
        let (connection, name) = (&self.0.connection, AtomEnum::RESOURCE_MANAGER);
        let touch =
            connection.change_property(PropMode::APPEND, id, name, AtomEnum::STRING, 8, 0, &[]);
        let _ = touch.map(|_| connection.flush());
    }

    fn update(&self, id: u32) {
        let Shared { connection, atoms, is_fullscreen, is_minimised, .. } = &*self.0;
        let states = connection.get_property(false, id, atoms._NET_WM_STATE, AtomEnum::ATOM, 0, 64);
        let Some(states) = states.ok().and_then(|answer| answer.reply().ok()) else { return };
        let has = |atom| states.value32().is_some_and(|mut all| all.any(|state| state == atom));
        is_fullscreen.store(has(atoms._NET_WM_STATE_FULLSCREEN), Relaxed);
        is_minimised.store(has(atoms._NET_WM_STATE_HIDDEN), Relaxed);
    }
}

fn id_of(window: &Window) -> u32 {
    u64::from(window.id()) as u32
}

/// Installs handlers so that a broken connection does not end the process. It needs Xlib 1.7.
fn keep_xlib_from_exiting(window: &Window) -> Option<()> {
    type OnError = extern "C" fn(*mut c_void) -> c_int;
    type OnExit = extern "C" fn(*mut c_void, *mut c_void);
    extern "C" fn on_error(_: *mut c_void) -> c_int {
        IS_DEAD.store(true, Relaxed);
        0
    }
    extern "C" fn on_exit(_: *mut c_void, _: *mut c_void) {}

    let RawDisplayHandle::Xlib(handle) = window.display_handle().ok()?.as_raw() else {
        return None;
    };
    // SAFETY: winit has loaded this library and keeps it loaded. The types are those of Xlib.h, and
    // the display is open for as long as the window is.
    unsafe {
        let xlib = libloading::Library::new("libX11.so.6").ok()?;
        let set_on_exit: libloading::Symbol<
            unsafe extern "C" fn(*mut c_void, OnExit, *mut c_void),
        > = xlib.get(b"XSetIOErrorExitHandler").ok()?;
        let set_on_error: libloading::Symbol<unsafe extern "C" fn(OnError) -> *mut c_void> =
            xlib.get(b"XSetIOErrorHandler").ok()?;
        set_on_exit(handle.display?.as_ptr(), on_exit, std::ptr::null_mut());
        set_on_error(on_error);
    }
    Some(())
}
