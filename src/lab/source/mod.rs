//! Regions of the program's own source, which is built in, so that they cannot go stale.
//!
//! A region lies between the comments `ANCHOR: name` and `ANCHOR_END: name`, as in mdBook.

mod colouring;

pub use colouring::coloured;

/// The widest line that rustfmt writes.
pub const COLUMNS: usize = 100;

/// The region of this name, from this file under `src/`.
macro_rules! excerpt {
    ($path:literal, $name:literal) => {
        $crate::lab::source::Excerpt {
            path: $path,
            name: $name,
            file: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/", $path)),
        }
    };
}
pub(super) use excerpt;

pub struct Excerpt {
    pub path: &'static str,
    pub name: &'static str,
    pub file: &'static str,
}

#[derive(Default)]
pub struct Listing {
    /// The first paragraph of the doc comment that opens the region.
    pub comment: Vec<String>,
    pub code: Vec<String>,
}

impl Excerpt {
    /// Whether this is the library's code, and not a lesson's own.
    pub fn is_the_games(&self) -> bool {
        self.path.starts_with("collision/")
    }

    /// The region, less its margin, its attributes and the marks of regions inside it.
    pub fn cut(&self) -> Option<Listing> {
        let lines: Vec<&str> = self.file.lines().collect();
        let find = |mark: &str| {
            let comment = format!("// {mark}: {}", self.name);
            lines.iter().position(|line| line.trim() == comment)
        };
        let (first, end) = (find("ANCHOR")?, find("ANCHOR_END")?);
        let margin = lines[first].find("//")?;
        let mut region = (lines.get(first..end)?.iter())
            .filter(|line| !line.trim_start().starts_with("// ANCHOR"))
            .map(|line| line.get(margin..).unwrap_or_default().to_owned())
            .peekable();
        let is_preamble = |line: &String| line.starts_with("///") || line.starts_with("#[");
        let mut comment: Vec<_> = std::iter::from_fn(|| region.next_if(is_preamble)).collect();
        let paragraph = comment.iter().take_while(|line| line.starts_with("/// "));
        comment.truncate(paragraph.count());
        Some(Listing {
            comment,
            code: region.collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "impl Ball {
    // ANCHOR: roll_on
    fn roll_on() {}
    // ANCHOR_END: roll_on

    // ANCHOR: roll
    /// Rolls.
    ///
    /// At length.
    #[inline]
    pub fn roll(a: f32) -> Ball {
        // ANCHOR: inner
        Ball { a }
        // ANCHOR_END: inner
    }
    // ANCHOR_END: roll
    // ANCHOR: unended
}";

    fn cut(name: &'static str) -> Option<Listing> {
        let (path, file) = ("", FILE);
        Excerpt { path, name, file }.cut()
    }

    #[test]
    fn a_region_is_cut_by_its_whole_name_and_needs_both_marks() {
        let listing = cut("roll").unwrap();
        assert_eq!(listing.comment, ["/// Rolls."]);
        assert_eq!(
            listing.code,
            ["pub fn roll(a: f32) -> Ball {", "    Ball { a }", "}"]
        );
        assert_eq!(cut("inner").unwrap().code, ["Ball { a }"]);
        assert!(cut("rol").is_none() && cut("unended").is_none());
    }
}
