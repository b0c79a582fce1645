//! A library for `LD_PRELOAD` that stands in for the kernel's side of a gamepad.
//!
//! It shows the folder `$FAKE_INPUT` as `/dev/input`, and answers for each pipe there as a wired
//! Xbox pad would. `gamepad.rs` builds it; it is not a module of the tests.

use std::ffi::{CStr, CString, c_char, c_int, c_ulong, c_void};
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

const RTLD_NEXT: isize = -1;
const READ_ONLY: c_int = 0;
const ENODEV: c_int = 19;

static PAD: AtomicI32 = AtomicI32::new(-1);

unsafe extern "C" {
    fn dlsym(handle: isize, name: *const c_char) -> *mut c_void;
    fn __errno_location() -> *mut c_int;
}

unsafe fn real<F>(name: &CStr) -> F {
    unsafe { std::mem::transmute_copy(&dlsym(RTLD_NEXT, name.as_ptr())) }
}

unsafe fn redirected(path: *const c_char) -> Option<CString> {
    let path = unsafe { CStr::from_ptr(path) }.to_str().ok()?;
    let rest = path.strip_prefix("/dev/input")?;
    CString::new(std::env::var("FAKE_INPUT").ok()? + rest).ok()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn opendir(path: *const c_char) -> *mut c_void {
    unsafe {
        let opendir: extern "C" fn(*const c_char) -> *mut c_void = real(c"opendir");
        opendir(redirected(path).as_deref().map_or(path, CStr::as_ptr))
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn open64(path: *const c_char, flags: c_int, mode: c_int) -> c_int {
    unsafe {
        let open: unsafe extern "C" fn(*const c_char, c_int, ...) -> c_int = real(c"open64");
        let Some(pipe) = redirected(path) else {
            return open(path, flags, mode);
        };
        PAD.store(open(pipe.as_ptr(), READ_ONLY), Relaxed);
        PAD.load(Relaxed)
    }
}

/// The end of the pipe is the pad being unplugged.
#[unsafe(no_mangle)]
unsafe extern "C" fn read(file: c_int, into: *mut c_void, room: usize) -> isize {
    unsafe {
        let read: extern "C" fn(c_int, *mut c_void, usize) -> isize = real(c"read");
        let count = read(file, into, room);
        if count == 0 && PAD.compare_exchange(file, -1, Relaxed, Relaxed).is_ok() {
            *__errno_location() = ENODEV;
            return -1;
        }
        count
    }
}

/// The numbers are those of <linux/input.h>.
#[unsafe(no_mangle)]
unsafe extern "C" fn ioctl(file: c_int, request: c_ulong, out: *mut u8) -> c_int {
    let [number, kind, ..] = request.to_le_bytes();
    if kind != b'E' {
        let ioctl: unsafe extern "C" fn(c_int, c_ulong, ...) -> c_int = unsafe { real(c"ioctl") };
        return unsafe { ioctl(file, request, out) };
    }
    let out = unsafe { std::slice::from_raw_parts_mut(out, request as usize >> 16 & 0x3fff) };
    out.fill(0);
    let mut set_bits = |bits: &[usize]| bits.iter().for_each(|bit| out[bit / 8] |= 1 << (bit % 8));
    match number {
        0x20 => set_bits(&[0, 1, 3]),
        0x21 => set_bits(&Vec::from_iter(0x130..=0x13e)),
        0x23 => set_bits(&[0, 1, 2, 3, 4, 5, 0x10, 0x11]),
        0x02 => out[2..4].copy_from_slice(&0x045e_u16.to_ne_bytes()),
        0x40..=0x7f => {
            let range: [i32; 2] = match number - 0x40 {
                2 | 5 => [0, 255],
                0x10 | 0x11 => [-1, 1],
                _ => [-32768, 32767],
            };
            out[4..12].copy_from_slice(range.map(i32::to_ne_bytes).as_flattened());
        }
        _ => {}
    }
    0
}
