//! Opens the window, or says why it cannot be opened.

use std::cell::Cell;
use std::error::Error;
use std::rc::Rc;

use macroquad::conf::Conf;
use macroquad::miniquad;
use macroquad::texture::FilterMode;

/// Why the window did not open, or why the program in it stopped.
pub type Failure = Box<dyn Error>;

const SIZE: (i32, i32) = (1280, 720);

/// macroquad keeps buffers of this size for every draw call, so more is not better.
const QUADS_PER_DRAW_CALL: usize = 2048;

/// Runs `program` in a window until it returns or the window is closed.
///
/// In a browser this returns at once, and a failure goes to the console.
pub fn open(
    title: &str,
    program: impl Future<Output = Result<(), Failure>> + 'static,
) -> Result<(), Failure> {
    #[cfg(not(target_arch = "wasm32"))]
    let program = super::frame_stats::measure(program);
    let failure = Rc::new(Cell::new(None));
    let report = Rc::clone(&failure);
    let size = super::screen::tried()?.map_or(SIZE, |screen| screen.pixels.as_ivec2().into());
    start(configuration(title, size), async move {
        #[cfg(windows)]
        super::win32::prepare_window();
        if let Err(error) = program.await {
            #[cfg(target_arch = "wasm32")]
            macroquad::logging::error!("{}", error);
            report.set(Some(error));
        }
    })?;
    failure.take().map_or(Ok(()), Err)
}

/// Makes a call that goes straight to the graphics driver, which frame statistics count apart.
pub fn in_driver(call: impl FnOnce()) {
    #[cfg(not(target_arch = "wasm32"))]
    super::frame_stats::in_driver(call);
    #[cfg(target_arch = "wasm32")]
    call();
}

fn configuration(title: &str, size: (i32, i32)) -> Conf {
    Conf {
        miniquad_conf: miniquad::conf::Conf {
            window_title: title.to_owned(),
            window_width: size.0,
            window_height: size.1,
            window_resizable: true,
            high_dpi: true,
            sample_count: 1,
            icon: icon(),
            ..Default::default()
        },
        default_filter_mode: FilterMode::Nearest,
        draw_call_vertex_capacity: QUADS_PER_DRAW_CALL * 4,
        draw_call_index_capacity: QUADS_PER_DRAW_CALL * 6,
        ..Default::default()
    }
}

fn icon() -> Option<miniquad::conf::Icon> {
    let pixels = |name| {
        Some(
            image::load_from_memory(crate::assets::file(name))
                .ok()?
                .into_rgba8()
                .into_raw(),
        )
    };
    Some(miniquad::conf::Icon {
        small: pixels("icon-16.png")?.try_into().ok()?,
        medium: pixels("icon-32.png")?.try_into().ok()?,
        big: pixels("icon-64.png")?.try_into().ok()?,
    })
}

#[cfg(not(target_os = "linux"))]
fn start(conf: Conf, program: impl Future<Output = ()> + 'static) -> Result<(), Failure> {
    macroquad::Window::from_config(conf, program);
    Ok(())
}

/// miniquad panics when it cannot open a window. Panics from before the first frame are
/// therefore caught and explained; later ones are real, and print as usual.
#[cfg(target_os = "linux")]
fn start(conf: Conf, program: impl Future<Output = ()> + 'static) -> Result<(), Failure> {
    use std::panic::{self, AssertUnwindSafe};
    use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

    static OPENED: AtomicBool = AtomicBool::new(false);
    let usual_hook = panic::take_hook();
    let window_thread = std::thread::current().id();
    panic::set_hook(Box::new(move |info| {
        if OPENED.load(Relaxed) || std::thread::current().id() != window_thread {
            usual_hook(info);
        }
    }));
    let run = AssertUnwindSafe(|| {
        macroquad::Window::from_config(conf, async {
            OPENED.store(true, Relaxed);
            program.await;
        });
    });
    panic::catch_unwind(run).map_err(|payload| {
        if OPENED.load(Relaxed) {
            panic::resume_unwind(payload);
        }
        let owned = payload.downcast_ref::<String>().map(String::as_str);
        let text = owned.or(payload.downcast_ref::<&str>().copied());
        let display = std::env::var("DISPLAY").unwrap_or_default();
        let cause = explain(text.unwrap_or_default(), &display);
        format!("cannot open a window: {cause}").into()
    })
}

/// Turns miniquad's panic into a cause and a cure.
#[cfg(target_os = "linux")]
fn explain(panic_text: &str, display: &str) -> String {
    const LIBRARIES: [(&str, &str); 3] = [
        ("libX11.so", "libx11-6"),
        ("libXi.so", "libxi6"),
        ("libxkbcommon.so", "libxkbcommon0"),
    ];
    const CURE: &str = "Run it on a desktop (X11 or XWayland), or under `xvfb-run -a`";
    if let Some((library, package)) = LIBRARIES.iter().find(|(l, _)| panic_text.contains(l)) {
        format!("the library {library} is missing. Install it (on Debian and Ubuntu: {package})")
    } else if !panic_text.contains("XOpenDisplay") {
        "OpenGL did not start: the library libGL.so or its driver is missing, or the display \
         has no GLX. Install them (on Debian and Ubuntu: libgl1 libglx-mesa0 libgl1-mesa-dri)"
            .to_owned()
    } else if display.is_empty() {
        format!("there is no display (DISPLAY is not set). {CURE}")
    } else {
        format!("no display answers at DISPLAY={display:?}. {CURE}")
    }
}
