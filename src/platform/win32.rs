//! What miniquad leaves undone on Windows.

use std::ffi::c_void;

type Window = *mut c_void;

const SCAN_CODE_TO_KEY: u32 = 1;
const KEY_TO_CHARACTER: u32 = 2;

#[link(name = "user32")]
unsafe extern "system" {
    safe fn GetActiveWindow() -> Window;
    safe fn ReleaseCapture() -> i32;
    safe fn MapVirtualKeyW(code: u32, mapping: u32) -> u32;
    fn SetCapture(window: Window) -> Window;
    fn EnumThreadWindows(
        thread: u32,
        visit: extern "system" fn(Window, isize) -> i32,
        extra: isize,
    ) -> i32;
}

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn FreeConsole() -> i32;
    safe fn GetCurrentThreadId() -> u32;
    fn GetConsoleProcessList(ids: *mut u32, room: u32) -> u32;
}

#[link(name = "shell32")]
unsafe extern "system" {
    fn DragAcceptFiles(window: Window, accepts: i32);
}

/// Call it once the window is open.
pub fn prepare_window() {
    // The input method would open on W, A, S and D.
    macroquad::miniquad::window::set_ime_enabled(false);
    // SAFETY: the list has room for the two ids asked for, and `refuse_drops` is a callback.
    unsafe {
        EnumThreadWindows(GetCurrentThreadId(), refuse_drops, 0);
        // A console with no other program in it was opened by a double click on the game.
        if GetConsoleProcessList([0; 2].as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
}

/// miniquad aborts when a folder is dropped, and the desktop game has no use for drops.
extern "system" fn refuse_drops(window: Window, _: isize) -> i32 {
    // SAFETY: Windows has just named this window.
    unsafe { DragAcceptFiles(window, 0) };
    1
}

/// Holds on to the mouse while any button is down, so that a release outside the window arrives.
pub fn capture_mouse(is_held: bool) {
    if is_held {
        // SAFETY: the handle is this thread's window, or null.
        unsafe { SetCapture(GetActiveWindow()) };
    } else {
        ReleaseCapture();
    }
}

pub fn symbol(scan_code: u8) -> Option<char> {
    let key = MapVirtualKeyW(scan_code.into(), SCAN_CODE_TO_KEY);
    // The top bit marks a dead key.
    let code = MapVirtualKeyW(key, KEY_TO_CHARACTER) & 0xffff;
    char::from_u32(code).filter(|&symbol| symbol != '\0')
}
