//! The functions that the web page supplies, in `web/site/bridge.js`.

use std::marker::PhantomData;

/// Bytes lent to the page for one call.
#[repr(C)]
pub struct Span<'a> {
    start: *const u8,
    length: usize,
    lender: PhantomData<&'a [u8]>,
}

impl<'a> Span<'a> {
    pub fn of(bytes: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        let bytes = bytes.as_ref();
        Self {
            start: bytes.as_ptr(),
            length: bytes.len(),
            lender: PhantomData,
        }
    }
}

/// The length of the bytes that the page holds ready for [`receive`]; negative for none.
#[repr(transparent)]
pub struct Offer(i32);

#[link(wasm_import_module = "starfall")]
unsafe extern "C" {
    fn take_offer(into: *mut u8, length: usize);

    pub safe fn storage_read(name: &Span) -> Offer;
    pub safe fn storage_write(name: &Span, text: &Span) -> bool;
    pub safe fn storage_remove(name: &Span) -> bool;

    pub safe fn sound_play(name: &Span, file: &Span, volume: f32, pitch: f32);
    pub safe fn sound_loop(name: &Span, file: &Span, volume: f32);

    pub safe fn key_symbol(us_symbol: u32) -> u32;
    pub safe fn gamepad_take_reports() -> Offer;

    pub safe fn fullscreen_is_offered() -> bool;
    pub safe fn fullscreen_is_on() -> bool;
    pub safe fn fullscreen_set(on: bool);

    pub safe fn page_is_leaving() -> bool;
    pub safe fn page_is_touch_screen() -> bool;
    pub safe fn page_pixel_ratio() -> f32;
    pub safe fn page_announce(screen: &Span);
    pub safe fn page_show_link(link: &Span);
    pub safe fn page_alert(message: &Span);
    pub safe fn page_notify(message: &Span);
    pub safe fn page_remind(message: &Span);
    pub safe fn page_take_link() -> Offer;
    pub safe fn page_take_drop() -> bool;
    pub safe fn page_choose_files();

    // Files cross one at a time, by way of a tray. A request and `maps_fetch` fill it, and
    // `maps_keep` empties it.
    pub safe fn tray_take_name() -> Offer;
    pub safe fn tray_take_bytes() -> Offer;
    pub safe fn tray_put(name: &Span, bytes: &Span);

    pub safe fn maps_keep(name: &Span);
    pub safe fn maps_name(index: usize) -> Offer;
    pub safe fn maps_fetch(name: &Span) -> bool;
}

/// Copies in the bytes that the page has just offered.
pub fn receive(offer: Offer) -> Option<Vec<u8>> {
    let mut bytes = vec![0; usize::try_from(offer.0).ok()?];
    // SAFETY: the page writes at most `length` bytes.
    unsafe { take_offer(bytes.as_mut_ptr(), bytes.len()) };
    Some(bytes)
}
