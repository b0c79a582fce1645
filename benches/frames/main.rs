//! What loading and drawing cost, measured on the real program. Linux only; needs Xvfb and xdotool.
//!
//! `xvfb-run -a -s "-screen 0 1280x720x24" cargo bench --bench frames [-- baseline|maps|reload|scenes]`

#[cfg(target_os = "linux")]
mod baseline;
#[cfg(target_os = "linux")]
mod maps;
#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
mod reload;
#[cfg(target_os = "linux")]
mod scenes;

#[cfg(target_os = "linux")]
fn main() {
    let (flags, parts): (Vec<_>, Vec<_>) = std::env::args()
        .skip(1)
        .partition(|word| word.starts_with('-'));
    // `cargo test --all-targets` runs this too, without the flag.
    let wanted = |part: &str| {
        flags.iter().any(|flag| flag == "--bench")
            && (parts.is_empty() || parts.iter().any(|p| p == part))
    };
    if wanted("baseline") {
        baseline::report();
    }
    if wanted("maps") {
        maps::report();
    }
    if wanted("reload") {
        reload::report();
    }
    if wanted("scenes") {
        scenes::report();
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("This benchmark runs on Linux only.");
}
