//! Choosing a puzzle, and what is shown when one is solved.

mod chooser;
mod solved;

pub use chooser::Chooser;
pub use solved::Solved;

#[cfg(test)]
mod tests {
    use crate::store::MapSource;
    use crate::{lab, level};

    #[test]
    fn each_puzzle_names_a_lesson_of_the_lab() {
        for name in level::built_in_puzzles() {
            let level = MapSource::BuiltIn(name.clone()).load().unwrap();
            assert!(lab::find(&level.game.lesson.unwrap()).is_ok(), "{name}");
        }
    }
}
