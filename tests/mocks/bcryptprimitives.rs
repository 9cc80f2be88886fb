//! Stands in for the part of Windows 10's `bcryptprimitives.dll` that Rust needs and Wine 8 lacks.

#![no_std]

#[link(name = "advapi32")]
unsafe extern "system" {
    #[link_name = "SystemFunction036"]
    fn RtlGenRandom(buffer: *mut u8, length: u32) -> u8;
}

#[unsafe(no_mangle)]
unsafe extern "system" fn ProcessPrng(buffer: *mut u8, length: usize) -> i32 {
    unsafe { RtlGenRandom(buffer, length as u32) }.into()
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
