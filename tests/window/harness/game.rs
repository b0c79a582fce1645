//! One running copy of the game. It is killed when dropped.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask, ImageFormat};
use x11rb::rust_connection::RustConnection;

use super::{Desktop, Picture, wait_for};

pub struct Game<'a> {
    desktop: &'a Desktop,
    process: Child,
    x11: RustConnection,
    window: u32,
}

impl<'a> Game<'a> {
    /// Runs a [`Desktop::command`], gives its window the keyboard and waits for a picture.
    pub fn start(desktop: &'a Desktop, mut command: Command) -> Self {
        let log = File::create(desktop.path("terminal.log")).unwrap();
        let process = command
            .stdout(log.try_clone().unwrap())
            .stderr(log)
            .spawn()
            .unwrap();
        let mut game = Self {
            desktop,
            process,
            x11: desktop.connect(),
            window: 0,
        };
        game.window = wait_for("a window called Starfall", || game.find_window());
        game.xdotool(&format!("windowfocus --sync {}", game.window));
        game.wait_until("the first frame", |picture| !picture.is_blank());
        game
    }

    fn find_window(&mut self) -> Option<u32> {
        assert_eq!(self.process.try_wait().unwrap(), None, "the game stopped");
        let mut search = self.desktop.tool("xdotool");
        search.args(["search", "--onlyvisible", "--name", "^Starfall"]);
        let found = search.output().expect("xdotool is installed").stdout;
        String::from_utf8(found).ok()?.lines().next()?.parse().ok()
    }

    /// Runs xdotool with these words: `key Return`, `keydown Right`, `mousedown 1`, `click 3`...
    pub fn xdotool(&self, words: &str) {
        let status = self
            .desktop
            .tool("xdotool")
            .args(words.split(' '))
            .status()
            .unwrap();
        assert!(status.success(), "xdotool {words} failed");
    }

    /// Presses and releases a key, by its X name: `Return`, `Escape`, `space`, `F1`, `e`.
    pub fn press(&self, key: &str) {
        self.xdotool(&format!("key {key}"));
    }

    /// Moves the pointer to a pixel of the window.
    pub fn point_at(&self, x: u32, y: u32) {
        self.xdotool(&format!("mousemove --window {} {x} {y}", self.window));
    }

    /// The window's X id, for xdotool's `windowsize` and the like.
    pub fn window(&self) -> u32 {
        self.window
    }

    pub fn screenshot(&self) -> Picture {
        let gone = "the game's window is open";
        let size = self
            .x11
            .get_geometry(self.window)
            .unwrap()
            .reply()
            .expect(gone);
        let (width, height) = (size.width, size.height);
        let image = self
            .x11
            .get_image(ImageFormat::Z_PIXMAP, self.window, 0, 0, width, height, !0);
        Picture::from_bgrx(
            width.into(),
            height.into(),
            &image.unwrap().reply().expect(gone).data,
        )
    }

    /// The first screenshot that satisfies `test`.
    #[track_caller]
    pub fn wait_until(&self, what: &str, mut test: impl FnMut(&Picture) -> bool) -> Picture {
        wait_for(what, || Some(self.screenshot()).filter(&mut test))
    }

    /// A picture that stays the same, as it does only while the game is paused.
    pub fn wait_for_stillness(&self) -> Picture {
        wait_for("a still picture", || {
            let before = self.screenshot();
            std::thread::sleep(std::time::Duration::from_secs(1));
            Some(self.screenshot()).filter(|now| now.difference(&before) == 0.0)
        })
    }

    /// The inputs that a game started with `--record game.json` has written so far, as JSON.
    pub fn recorded_inputs(&self) -> String {
        let text = fs::read_to_string(self.desktop.path("game.json")).unwrap_or_default();
        serde_json::from_str::<serde_json::Value>(&text)
            .map_or(String::new(), |replay| replay["inputs"].to_string())
    }

    /// The recorded inputs, once they hold these script words.
    #[track_caller]
    pub fn wait_for_input(&self, words: &str) -> String {
        wait_for(words, || {
            Some(self.recorded_inputs()).filter(|inputs| inputs.contains(words))
        })
    }

    /// Clicks the window's close button, and waits for the game to end.
    pub fn close(&mut self) -> ExitStatus {
        let atom = |name: &[u8]| {
            self.x11
                .intern_atom(false, name)
                .unwrap()
                .reply()
                .unwrap()
                .atom
        };
        let data = [atom(b"WM_DELETE_WINDOW"), 0, 0, 0, 0];
        let request = ClientMessageEvent::new(32, self.window, atom(b"WM_PROTOCOLS"), data);
        self.x11
            .send_event(false, self.window, EventMask::NO_EVENT, request)
            .unwrap();
        self.x11.flush().unwrap();
        self.wait_for_end()
    }

    pub fn wait_for_end(&mut self) -> ExitStatus {
        wait_for("the game to end", || self.process.try_wait().unwrap())
    }

    /// All that the game has printed, on stdout and stderr.
    pub fn terminal(&self) -> String {
        fs::read_to_string(self.desktop.path("terminal.log")).unwrap()
    }

    /// Leaves what a person would need to see why a test failed.
    fn report(&mut self) {
        eprintln!("the game printed: {:?}", self.terminal());
        eprintln!("it recorded: {}", self.recorded_inputs());
        if self.window != 0 && matches!(self.process.try_wait(), Ok(None)) {
            let test = std::thread::current()
                .name()
                .unwrap_or("test")
                .replace("::", "-");
            let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test + ".png");
            self.screenshot().0.save(&path).ok();
            eprintln!("its screen is in {}", path.display());
        }
    }
}

impl Drop for Game<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.report();
        }
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
