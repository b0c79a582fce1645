//! Rebuilds the game when a file that it embeds changes, names the profile, and lays out the
//! fallback font.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=maps");
    let profile = std::env::var("PROFILE").expect("Cargo sets it");
    println!("cargo::rustc-env=BUILD_PROFILE={profile}");
    #[cfg(feature = "game")]
    write_unifont();
}

/// Writes three tables by code point, for `src/ui/unifont.rs`: widths, left halves and right halves.
///
/// Chinese and Korean characters share halves, so these compress 145 kB better than whole glyphs.
#[cfg(feature = "game")]
fn write_unifont() {
    const CODE_POINTS: usize = 1 << 16;
    let mut widths = vec![0; CODE_POINTS];
    let (mut left, mut right) = (vec![[0; 16]; CODE_POINTS], vec![[0; 16]; CODE_POINTS]);
    for code in 0..CODE_POINTS {
        let Some(glyph) = char::from_u32(code as u32).and_then(unifont::get_glyph) else {
            continue;
        };
        widths[code] = glyph.get_width() as u8;
        (left[code], right[code]) = match *glyph {
            unifont::Glyph::Halfwidth(rows) => (rows, [0; 16]),
            unifont::Glyph::Fullwidth(rows) => {
                (rows.map(|row| (row >> 8) as u8), rows.map(|row| row as u8))
            }
        };
    }
    let folder = std::path::PathBuf::from(std::env::var_os("OUT_DIR").expect("cargo sets it"));
    for (name, table) in [
        ("widths", widths),
        ("left", left.concat()),
        ("right", right.concat()),
    ] {
        std::fs::write(folder.join(format!("unifont-{name}")), table).expect("OUT_DIR is writable");
    }
}
