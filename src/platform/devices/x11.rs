//! Reads from Xlib what miniquad does not pass on: the keys' positions, and the mouse's buttons
//! while it is outside the window.
//!
//! Xlib lets a program see each event as it arrives (`XESetWireToEvent`). We note the key code of
//! every key event there. miniquad then reports the same events in the same order.

use std::collections::VecDeque;
use std::ffi::{c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

use libloading::Library;
use macroquad::input::MouseButton;

use super::positions::Position;

const KEY_PRESS: c_int = 2;
const KEY_RELEASE: c_int = 3;
const ENTER_NOTIFY: c_int = 7;
const KEY_EVENTS_MASK: c_long = 0b11;
/// An X key code is the key's scan code plus this.
const FIRST_KEY_CODE: u8 = 8;

type Display = *mut c_void;
type Convert = unsafe extern "C" fn(Display, *mut c_void, *const WireEvent) -> c_int;
type SetConvert = unsafe extern "C" fn(Display, c_int, Convert) -> Convert;
type TakeEvent = unsafe extern "C" fn(Display, c_long, *mut [c_long; 24]) -> c_int;
type RootWindow = unsafe extern "C" fn(Display) -> c_ulong;
type Unused = *mut c_ulong;
type QueryPointer = unsafe extern "C" fn(
    Display,
    c_ulong,
    Unused,
    Unused,
    Unused,
    Unused,
    Unused,
    Unused,
    *mut c_uint,
) -> c_int;
type Keysym = unsafe extern "C" fn(Display, u8, c_int, c_int) -> c_ulong;

/// A key event as the X protocol lays it out.
#[repr(C)]
struct WireEvent {
    _kind: u8,
    key_code: u8,
    _between: [u8; 26],
    /// Bits 13 and 14 number the layout in use.
    state: u16,
}

struct Xlib {
    display: Display,
    convert: Convert,
    keysym: Keysym,
    root: c_ulong,
    query_pointer: QueryPointer,
}

// SAFETY: only the window's thread passes `display` to Xlib.
unsafe impl Send for Xlib {}
unsafe impl Sync for Xlib {}

static XLIB: OnceLock<Xlib> = OnceLock::new();
static KEY_CODES: Mutex<VecDeque<u8>> = Mutex::new(VecDeque::new());
static LAYOUT: AtomicI32 = AtomicI32::new(0);

/// Without GLX there is no way to miniquad's display, and keys go by their symbols.
pub fn start() -> Option<()> {
    // SAFETY: the types above match Xlib's headers. miniquad keeps both libraries loaded, and the
    // display open, for as long as the window is.
    unsafe {
        let gl = Library::new("libGL.so.1").ok()?;
        let x11 = Library::new("libX11.so.6").ok()?;
        let current = gl.get::<unsafe extern "C" fn() -> Display>(c"glXGetCurrentDisplay");
        let display = Some(current.ok()?()).filter(|display| !display.is_null())?;
        let set_convert = x11.get::<SetConvert>(c"XESetWireToEvent").ok()?;
        let take_event = x11.get::<TakeEvent>(c"XCheckMaskEvent").ok()?;
        let keysym = *x11.get(c"XkbKeycodeToKeysym").ok()?;
        let root = x11.get::<RootWindow>(c"XDefaultRootWindow").ok()?(display);
        let query_pointer = *x11.get(c"XQueryPointer").ok()?;

        // A key event that has already arrived would put the two lists out of step.
        while take_event(display, KEY_EVENTS_MASK, &mut [0; 24]) != 0 {}
        XLIB.get_or_init(|| {
            set_convert(display, ENTER_NOTIFY, discard);
            set_convert(display, KEY_RELEASE, note_key);
            Xlib {
                display,
                convert: set_convert(display, KEY_PRESS, note_key),
                keysym,
                root,
                query_pointer,
            }
        });
    }
    Some(())
}

unsafe extern "C" fn note_key(display: Display, out: *mut c_void, wire: *const WireEvent) -> c_int {
    let (Some(xlib), Ok(mut key_codes)) = (XLIB.get(), KEY_CODES.lock()) else {
        return 0;
    };
    // SAFETY: Xlib passes a whole event, and its own converter takes the same arguments.
    unsafe {
        key_codes.push_back((*wire).key_code);
        LAYOUT.store(i32::from((*wire).state >> 13 & 3), Relaxed);
        (xlib.convert)(display, out, wire)
    }
}

/// macroquad reports the pointer's coming back into the window as the release of a held button.
extern "C" fn discard(_: Display, _: *mut c_void, _: *const WireEvent) -> c_int {
    0
}

/// macroquad ends X's hold on a dragging pointer every frame, so a release outside never arrives.
pub fn is_released(button: MouseButton) -> bool {
    let bit = match button {
        MouseButton::Middle => 1 << 9,
        MouseButton::Right => 1 << 10,
        _ => 1 << 8,
    };
    XLIB.get().is_some_and(|xlib| {
        let (mut scratch, mut state) = (0, 0);
        let no = &raw mut scratch;
        // SAFETY: the display is open, and `scratch` is large enough for each unwanted result.
        unsafe {
            (xlib.query_pointer)(xlib.display, xlib.root, no, no, no, no, no, no, &mut state)
        };
        state & bit == 0
    })
}

/// The position in the oldest key event not yet taken, if it is a key that layouts move.
pub fn take_position() -> Option<Position> {
    let key_code = KEY_CODES.lock().ok()?.pop_front()?;
    Position::all().find(|position| position.scan_code + FIRST_KEY_CODE == key_code)
}

pub fn symbol(position: Position) -> Option<char> {
    symbol_in(LAYOUT.load(Relaxed), position)
}

/// The key that types `symbol` in the first layout, which is the one that miniquad reads.
pub fn find(symbol: char) -> Option<Position> {
    Position::all().find(|&position| symbol_in(0, position) == Some(symbol))
}

/// Latin-1 only: those keysyms are their own code points.
fn symbol_in(layout: c_int, position: Position) -> Option<char> {
    let (xlib, key_code) = (XLIB.get()?, position.scan_code + FIRST_KEY_CODE);
    // SAFETY: the display is open. An unknown key or layout gives 0.
    let keysym = unsafe { (xlib.keysym)(xlib.display, key_code, layout, 0) };
    u8::try_from(keysym)
        .ok()
        .filter(|&code| code != 0)
        .map(char::from)
}
