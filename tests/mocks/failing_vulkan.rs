//! Stands in for `libvulkan.so.1`. While the file `$OUTAGE` exists, the device is lost and no
//! other can be made, as during a driver update. Each refusal adds a byte to the file.

use std::{
    env,
    ffi::{CStr, CString, c_char},
    fs::OpenOptions,
    io::Write,
    mem::transmute,
    path::Path,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
};

const INITIALIZATION_FAILED: i32 = -3;
const DEVICE_LOST: i32 = -4;

type Lookup = unsafe extern "C" fn(usize, *const c_char) -> usize;
/// Every call that is replaced takes at most six arguments, all in integer registers.
type Call = unsafe extern "C" fn(usize, usize, usize, usize, usize, usize) -> i32;

unsafe extern "C" {
    fn dlopen(file: *const c_char, flags: i32) -> usize;
    fn dlsym(library: usize, name: *const c_char) -> usize;
}

const REPLACED: [(&str, Call); 8] = [
    ("vkCreateDevice", replacement::<0>),
    ("vkQueueSubmit", replacement::<1>),
    ("vkQueuePresent", replacement::<2>),
    ("vkAcquireNextImage", replacement::<3>),
    ("vkWaitSemaphores", replacement::<4>),
    ("vkGetSemaphoreCounterValue", replacement::<5>),
    ("vkQueueWaitIdle", replacement::<6>),
    ("vkDeviceWaitIdle", replacement::<7>),
];
static REAL: [AtomicUsize; 8] = [const { AtomicUsize::new(0) }; 8];
static REAL_DEVICE_LOOKUP: AtomicUsize = AtomicUsize::new(0);
static IS_LOST: AtomicBool = AtomicBool::new(false);

unsafe extern "C" fn replacement<const N: usize>(
    a: usize,
    b: usize,
    c: usize,
    d: usize,
    e: usize,
    f: usize,
) -> i32 {
    let outage = env::var("OUTAGE").unwrap();
    let real = || unsafe { transmute::<usize, Call>(REAL[N].load(SeqCst))(a, b, c, d, e, f) };
    if N == 0 {
        if let Ok(mut file) = OpenOptions::new().append(true).open(&outage) {
            file.write_all(b".").unwrap();
            return INITIALIZATION_FAILED;
        }
        IS_LOST.store(false, SeqCst);
    }
    if !IS_LOST.load(SeqCst) && !Path::new(&outage).exists() {
        return real();
    }
    // The real device must finish with whatever is about to be destroyed.
    if !IS_LOST.swap(true, SeqCst) {
        let device = DEVICE.load(SeqCst);
        unsafe { transmute::<usize, Call>(REAL[7].load(SeqCst))(device, 0, 0, 0, 0, 0) };
    }
    DEVICE_LOST
}

static DEVICE: AtomicUsize = AtomicUsize::new(0);

fn replace(name: *const c_char, real: usize) -> usize {
    let name = unsafe { CStr::from_ptr(name) }.to_str().unwrap().trim_end_matches("KHR");
    match REPLACED.iter().position(|(replaced, _)| *replaced == name) {
        _ if real == 0 => 0,
        Some(index) => {
            REAL[index].store(real, SeqCst);
            REPLACED[index].1 as usize
        }
        None if name == "vkGetDeviceProcAddr" => {
            REAL_DEVICE_LOOKUP.store(real, SeqCst);
            device_lookup as Lookup as usize
        }
        None => real,
    }
}

unsafe extern "C" fn device_lookup(device: usize, name: *const c_char) -> usize {
    DEVICE.store(device, SeqCst);
    let lookup = unsafe { transmute::<usize, Lookup>(REAL_DEVICE_LOOKUP.load(SeqCst)) };
    replace(name, unsafe { lookup(device, name) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn vkGetInstanceProcAddr(instance: usize, name: *const c_char) -> usize {
    const NOW: i32 = 2;
    let real = CString::new(format!("/usr/lib/{}-linux-gnu/libvulkan.so.1", env::consts::ARCH));
    unsafe {
        let lookup = dlsym(dlopen(real.unwrap().as_ptr(), NOW), c"vkGetInstanceProcAddr".as_ptr());
        replace(name, transmute::<usize, Lookup>(lookup)(instance, name))
    }
}
