//! Stands in for `libvulkan.so.1`. It passes every call on to the real library, except as the
//! variable `FAULT` says. Some faults use the file `$FAULT_FILE`; `replacement` describes them all.

use std::{
    env,
    ffi::{CStr, CString, c_char},
    fs::OpenOptions,
    io::Write,
    mem::transmute,
    path::Path,
    process, slice,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    thread,
    time::Duration,
};

const INITIALIZATION_FAILED: i32 = -3;
const DEVICE_LOST: i32 = -4;
const UNKNOWN: i32 = -13;
const OUT_OF_DATE: i32 = -1_000_001_004;

type Lookup = unsafe extern "C" fn(usize, *const c_char) -> usize;
/// Every call that is replaced takes at most six arguments, all in integer registers.
type Call = unsafe extern "C" fn(usize, usize, usize, usize, usize, usize) -> i32;

unsafe extern "C" {
    fn dlopen(file: *const c_char, flags: i32) -> usize;
    fn dlsym(library: usize, name: *const c_char) -> usize;
}

const REPLACED: [(&str, Call); 10] = [
    ("vkCreateDevice", replacement::<0>),
    ("vkQueueSubmit", replacement::<1>),
    ("vkQueuePresent", replacement::<2>),
    ("vkAcquireNextImage", replacement::<3>),
    ("vkWaitSemaphores", replacement::<4>),
    ("vkGetSemaphoreCounterValue", replacement::<5>),
    ("vkQueueWaitIdle", replacement::<6>),
    ("vkDeviceWaitIdle", replacement::<7>),
    ("vkCreateSwapchain", replacement::<8>),
    ("vkCreateShaderModule", replacement::<9>),
];
static REAL: [AtomicUsize; 10] = [const { AtomicUsize::new(0) }; 10];
static REAL_DEVICE_LOOKUP: AtomicUsize = AtomicUsize::new(0);
static IS_LOST: AtomicBool = AtomicBool::new(false);
static IS_OUT_OF_DATE: AtomicBool = AtomicBool::new(false);
/// Direct3D 12's latency semaphore, for a latency of one frame. A new swapchain does not reset it.
static HAS_COUNT: AtomicBool = AtomicBool::new(true);

unsafe extern "C" fn replacement<const N: usize>(
    a: usize,
    b: usize,
    c: usize,
    d: usize,
    e: usize,
    f: usize,
) -> i32 {
    let (fault, file) = (env::var("FAULT").unwrap(), env::var("FAULT_FILE").unwrap());
    let real = || unsafe { transmute::<usize, Call>(REAL[N].load(SeqCst))(a, b, c, d, e, f) };
    let is_shader_of = |entry_point: &str| unsafe { spirv(b) }.contains(entry_point);
    match (fault.as_str(), REPLACED[N].0) {
        ("outage", _) if N < 8 => return during_outage::<N>(&file, real),

        // These are the ways in which a GPU that is not wired to the display fails.
        ("no-swapchain", "vkCreateSwapchain") => return INITIALIZATION_FAILED,
        ("no-image", "vkAcquireNextImage") => return OUT_OF_DATE,
        ("presenting-loses-device", "vkQueuePresent") => return DEVICE_LOST,
        ("presenting-fails", "vkCreateSwapchain") => IS_OUT_OF_DATE.store(false, SeqCst),
        ("presenting-fails", "vkQueuePresent") => {
            IS_OUT_OF_DATE.store(true, SeqCst);
            return OUT_OF_DATE;
        }
        ("presenting-fails", "vkAcquireNextImage") if IS_OUT_OF_DATE.load(SeqCst) => {
            return OUT_OF_DATE;
        }

        ("crash-opening", "vkCreateDevice") => process::abort(),
        ("crash-compiling", "vkCreateShaderModule") if is_shader_of("karakuri_fragment") => {
            process::abort()
        }
        ("refuses-lights", "vkCreateShaderModule") if is_shader_of("karakuri_lit_layer") => {
            return UNKNOWN;
        }
        ("refuses-packs", "vkCreateShaderModule") if is_shader_of("karakuri_fragment") => {
            return UNKNOWN;
        }
        // A pack's shaders take for as long as the file exists.
        ("slow-compiler", "vkCreateShaderModule") if is_shader_of("karakuri_fragment") => {
            while Path::new(&file).exists() {
                thread::sleep(Duration::from_millis(10));
            }
        }

        // Each image that would have stalled for want of a count adds a byte to the file.
        ("latency-semaphore", "vkAcquireNextImage") => {
            thread::sleep(Duration::from_millis(40));
            let result = real();
            if result >= 0 && !HAS_COUNT.swap(false, SeqCst) {
                OpenOptions::new().append(true).open(&file).unwrap().write_all(b".").unwrap();
            }
            return result;
        }
        ("latency-semaphore", "vkQueuePresent") => HAS_COUNT.store(true, SeqCst),
        _ => {}
    }
    real()
}

/// Returns the code in a `VkShaderModuleCreateInfo`, in which its entry points' names can be read.
unsafe fn spirv(info: usize) -> String {
    let [.., length, code] = unsafe { *(info as *const [usize; 5]) };
    String::from_utf8_lossy(unsafe { slice::from_raw_parts(code as *const u8, length) }).into()
}

/// While the file `outage` exists, the device is lost and no other can be made, as during a driver
/// update. Each refusal adds a byte to the file.
fn during_outage<const N: usize>(outage: &str, real: impl Fn() -> i32) -> i32 {
    if N == 0 {
        if let Ok(mut file) = OpenOptions::new().append(true).open(outage) {
            file.write_all(b".").unwrap();
            return INITIALIZATION_FAILED;
        }
        IS_LOST.store(false, SeqCst);
    }
    if !IS_LOST.load(SeqCst) && !Path::new(outage).exists() {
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
