//! Functions cut from the program's own source, which is built in, so that they cannot go stale.

mod colouring;

pub use colouring::coloured;

/// The widest line that rustfmt writes.
pub const COLUMNS: usize = 100;

/// The function of this name, from this file under `src/`.
macro_rules! excerpt {
    ($path:literal, $function:literal) => {
        $crate::lab::source::Excerpt {
            path: $path,
            function: $function,
            file: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/", $path)),
        }
    };
}
pub(super) use excerpt;

pub struct Excerpt {
    pub path: &'static str,
    pub function: &'static str,
    pub file: &'static str,
}

#[derive(Default)]
pub struct Listing {
    /// The first paragraph of the function's comment.
    pub comment: Vec<String>,
    pub code: Vec<String>,
}

impl Excerpt {
    /// Whether this is the library's code, and not a lesson's own.
    pub fn is_the_games(&self) -> bool {
        self.path.starts_with("collision/")
    }

    /// Finds the function. It relies on rustfmt: a function ends at the first `}` under its start.
    pub fn cut(&self) -> Option<Listing> {
        let lines: Vec<&str> = self.file.lines().collect();
        let first = lines.iter().position(|line| self.starts_at(line))?;
        let margin = indent(lines[first]);
        let is_end = |line: &&str| indent(line) == margin && line.trim() == "}";
        let last = first + lines[first..].iter().position(is_end)?;
        let code = lines[first..=last]
            .iter()
            .map(|line| line.get(margin..).unwrap_or_default());
        Some(Listing {
            comment: comment_above(&lines[..first]),
            code: folded(code.map(str::to_owned).collect()),
        })
    }

    fn starts_at(&self, line: &str) -> bool {
        let after = line.split_once(&format!("fn {}", self.function));
        !line.trim_start().starts_with("//")
            && after.is_some_and(|(_, rest)| rest.starts_with(['(', '<']))
    }
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn comment_above(lines: &[&str]) -> Vec<String> {
    let belongs = |line: &&str| line.trim_start().starts_with(['/', '#']);
    let start = lines
        .iter()
        .rposition(|line| !belongs(line))
        .map_or(0, |place| place + 1);
    let trimmed = lines[start..].iter().map(|line| line.trim().to_owned());
    trimmed
        .take_while(|line| line.starts_with("/// "))
        .collect()
}

/// Puts each list that rustfmt spread over several lines back on one line, or on three.
fn folded(mut lines: Vec<String>) -> Vec<String> {
    for first in (0..lines.len()).rev() {
        if let Some((count, shorter)) = folded_list(&lines[first..]) {
            lines.splice(first..first + count, shorter);
        }
    }
    lines
}

/// If the first line opens a list: how many lines the list takes, and the list on fewer.
fn folded_list(lines: &[String]) -> Option<(usize, Vec<String>)> {
    let (opening, rest) = lines.split_first()?;
    let space = match opening.chars().last()? {
        '{' => " ",
        '(' | '[' => "",
        _ => return None,
    };
    let is_item = |line: &&String| line.ends_with(',') && !line.contains("=>");
    let items: Vec<&str> = rest
        .iter()
        .take_while(is_item)
        .map(|line| line.trim())
        .collect();
    let items = &items[..rest
        .iter()
        .position(|line| indent(line) <= indent(opening))?
        .min(items.len())];
    let closing = rest
        .get(items.len())
        .filter(|line| indent(line) == indent(opening))?;
    let list = items.join(" ");
    let line = format!(
        "{opening}{space}{}{space}{}",
        list.strip_suffix(',')?,
        closing.trim()
    );
    let own_line = " ".repeat(indent(&rest[0])) + &list;
    let fits = |lines: &Vec<String>| lines.iter().all(|line| line.chars().count() <= COLUMNS);
    let ways = [vec![line], vec![opening.clone(), own_line, closing.clone()]];
    Some((items.len() + 2, ways.into_iter().find(fits)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "impl Ball {
    /// Not fn roll(), but like it.
    fn roll_on() {
    }

    /// Rolls.
    ///
    /// At length.
    #[inline]
    pub fn roll(
        a: f32,
    ) -> Ball {
        Ball {
            a,
            b: 0,
        }
    }
}";

    fn cut(function: &'static str) -> Option<Listing> {
        Excerpt {
            path: "",
            function,
            file: FILE,
        }
        .cut()
    }

    #[test]
    fn a_function_is_cut_by_its_whole_name_and_folded() {
        let listing = cut("roll").unwrap();
        assert_eq!(listing.comment, ["/// Rolls."]);
        assert_eq!(
            listing.code,
            ["pub fn roll(a: f32) -> Ball {", "    Ball { a, b: 0 }", "}"]
        );
        assert!(cut("rol").is_none());
    }
}
