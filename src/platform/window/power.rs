//! Tells the app whether the computer runs on its battery. Each system announces a change, so
//! nothing polls. A computer that says nothing is taken to be on mains.

use std::{
    sync::mpsc::{self, Receiver},
    thread,
};

use super::Waker;
use crate::app::{App, PowerSource};

pub struct PowerWatcher {
    reports: Receiver<PowerSource>,
    last: PowerSource,
}

impl PowerWatcher {
    pub fn start(waker: Waker) -> Self {
        let (sender, reports) = mpsc::channel();
        thread::spawn(move || {
            follow(Box::new(move |is_on_battery| {
                let source = if is_on_battery { PowerSource::Battery } else { PowerSource::Mains };
                // Sending fails only when the program is ending.
                let _ = sender.send(source);
                waker.wake();
            }))
        });
        Self { reports, last: PowerSource::default() }
    }

    /// Passes on only changes, so that a script's `power` holds until the cable really moves.
    pub fn update(&mut self, app: &mut App) {
        for source in self.reports.try_iter() {
            if std::mem::replace(&mut self.last, source) != source {
                app.power.source = source;
            }
        }
    }
}

/// Is told whether the computer is on its battery, first as things stand and then at each change.
type Report = Box<dyn Fn(bool) + Send + Sync>;

#[cfg(target_os = "linux")]
fn follow(report: Report) {
    use futures_lite::StreamExt;

    const UPOWER: &str = "org.freedesktop.UPower";
    // Many desktop computers have no UPower, so its absence is not worth a message.
    let _: zbus::Result<()> = pollster::block_on(async {
        let bus = zbus::Connection::system().await?;
        let upower = zbus::Proxy::new(&bus, UPOWER, "/org/freedesktop/UPower", UPOWER).await?;
        let mut values = upower.receive_property_changed::<bool>("OnBattery").await;
        while let Some(value) = values.next().await {
            report(value.get().await?);
        }
        Ok(())
    });
}

#[cfg(windows)]
fn follow(report: Report) {
    use std::{ffi::c_void, ptr};

    use windows_sys::Win32::{
        System::{
            Power::{
                DEVICE_NOTIFY_SUBSCRIBE_PARAMETERS, POWERBROADCAST_SETTING, PoAc,
                PowerSettingRegisterNotification,
            },
            SystemServices::GUID_ACDC_POWER_SOURCE,
        },
        UI::WindowsAndMessaging::DEVICE_NOTIFY_CALLBACK,
    };

    unsafe extern "system" fn changed(
        report: *const c_void,
        _: u32,
        setting: *const c_void,
    ) -> u32 {
        // SAFETY: `report` is the one that is leaked below. Windows passes the setting that was
        // asked for, whose data is a small number that is stored with its lowest byte first.
        let (report, setting) =
            unsafe { (&*report.cast::<Report>(), &*setting.cast::<POWERBROADCAST_SETTING>()) };
        report(i32::from(setting.Data[0]) != PoAc);
        0
    }

    let recipient = Box::into_raw(Box::new(DEVICE_NOTIFY_SUBSCRIBE_PARAMETERS {
        Callback: Some(changed),
        Context: Box::into_raw(Box::new(report)).cast(),
    }));
    // SAFETY: the recipient is never freed, since the registration lasts as long as the process.
    unsafe {
        PowerSettingRegisterNotification(
            &GUID_ACDC_POWER_SOURCE,
            DEVICE_NOTIFY_CALLBACK,
            recipient.cast(),
            &mut ptr::null_mut(),
        );
    }
}

#[cfg(target_os = "macos")]
fn follow(report: Report) {
    use std::{
        ffi::{c_char, c_int},
        fs::File,
        io::Read,
        os::fd::FromRawFd,
    };

    #[link(name = "IOKit", kind = "framework")]
    unsafe extern "C" {
        safe fn IOPSGetTimeRemainingEstimate() -> f64;
    }
    unsafe extern "C" {
        fn notify_register_file_descriptor(
            name: *const c_char,
            descriptor: &mut c_int,
            flags: c_int,
            token: &mut c_int,
        ) -> u32;
    }
    /// `kIOPSTimeRemainingUnlimited`, which is the estimate on mains.
    const UNLIMITED: f64 = -2.0;

    // This is `kIOPSNotifyPowerSource`.
    let (name, mut descriptor) = (c"com.apple.system.powersources.source", 0);
    // SAFETY: the name is a C string, and the other pointers outlive the call.
    if unsafe { notify_register_file_descriptor(name.as_ptr(), &mut descriptor, 0, &mut 0) } != 0 {
        return;
    }
    // SAFETY: the descriptor has just been opened for this function alone.
    let mut changes = unsafe { File::from_raw_fd(descriptor) };
    loop {
        report(IOPSGetTimeRemainingEstimate() != UNLIMITED);
        // Each change writes the registration's token.
        if changes.read_exact(&mut [0; size_of::<c_int>()]).is_err() {
            return;
        }
    }
}

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
fn follow(_: Report) {}
