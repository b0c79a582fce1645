//! "Did you mean": the known name that a mistyped one is closest to.

/// A longer word is no typo of any name of ours, and is not worth comparing.
const LONGEST_WORD: usize = 64;

/// The one of `known` that is fewest edits from `typed`, if it is close enough to be a typo.
///
/// Letter case, punctuation and a plural s are not counted. Of equals, the first wins.
pub fn closest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if typed.len() > LONGEST_WORD {
        return None;
    }
    let typed = letters(typed);
    known
        .into_iter()
        .filter_map(|name| Some((typos(&typed, &letters(name))?, name)))
        .min_by_key(|&(edits, _)| edits)
        .map(|(_, name)| name)
}

/// The edit distance, if it is within what a name as long as `meant` allows.
fn typos(typed: &str, meant: &str) -> Option<usize> {
    let allowed = match singular(meant).len() {
        ..3 => 0,
        // A short word with another first letter is another word: "halls" is not "walls".
        3..5 if meant.chars().next() != typed.chars().next() => 0,
        3..8 => 1,
        _ => 2,
    };
    let edits = strsim::osa_distance(typed, meant)
        .min(strsim::osa_distance(singular(typed), singular(meant)));
    (edits <= allowed).then_some(edits)
}

fn letters(word: &str) -> String {
    word.to_lowercase()
        .replace(|letter: char| !letter.is_alphanumeric(), "")
}

fn singular(word: &str) -> &str {
    word.strip_suffix('s').unwrap_or(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    const KNOWN: [&str; 5] = ["up", "right", "Walls", "player_speed", "player_seed"];

    #[test]
    fn a_typo_finds_the_name_that_is_fewest_edits_away() {
        for (typed, meant) in [
            ("rigth", "right"),
            ("UP", "up"),
            ("wal", "Walls"),
            ("Player Seed", "player_seed"),
            ("plaier_speeed", "player_speed"),
        ] {
            assert_eq!(closest(typed, KNOWN), Some(meant), "{typed}");
        }
    }

    #[test]
    fn another_word_finds_nothing() {
        for typed in ["", "us", "halls", "rigid", &"right".repeat(100_000)] {
            assert_eq!(closest(typed, KNOWN), None);
        }
    }
}
