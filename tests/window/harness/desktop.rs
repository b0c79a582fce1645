//! A private X display, with a scratch folder for the game's data and the test's files.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;
use x11rb::rust_connection::RustConnection;

use super::Game;

pub struct Desktop {
    server: Child,
    display: String,
    scratch: TempDir,
}

impl Desktop {
    pub fn start() -> Self {
        let mut server = Command::new("Xvfb")
            // The server picks a free display, and prints its number once it is ready.
            .args([
                "-displayfd",
                "1",
                "-screen",
                "0",
                "1920x1080x24",
                "-nolisten",
                "tcp",
                "-noreset",
            ])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap())
            .read_line(&mut number)
            .unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        Self {
            server,
            display: format!(":{}", number.trim()),
            scratch: TempDir::new().unwrap(),
        }
    }

    /// A path in the scratch folder, which is also the game's working folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// A path among the game's saves and settings.
    pub fn data_path(&self, name: &str) -> PathBuf {
        self.path("data/starfall").join(name)
    }

    /// The `starfall` command, as run by a user of this desktop who has no sound card.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.tool(env!("CARGO_BIN_EXE_starfall"));
        command
            .args(arguments)
            .current_dir(self.scratch.path())
            .env_remove("CARGO_MANIFEST_DIR")
            .env("XDG_DATA_HOME", self.path("data"))
            .env("ALSA_CONFIG_PATH", self.path("asound.conf"))
            .env("LP_NUM_THREADS", "1");
        command
    }

    /// Runs `starfall` and waits for its first frame.
    pub fn launch(&self, arguments: &[&str]) -> Game<'_> {
        Game::start(self, self.command(arguments))
    }

    pub(super) fn connect(&self) -> RustConnection {
        RustConnection::connect(Some(&self.display)).unwrap().0
    }

    /// Any program, pointed at this display.
    pub fn tool(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY");
        command
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // Asked politely, the server removes its socket.
        Command::new("kill")
            .arg(self.server.id().to_string())
            .status()
            .ok();
        self.server.wait().ok();
    }
}
