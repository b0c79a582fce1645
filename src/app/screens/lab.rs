//! The collision lab, as a screen.

use crate::app::launch::{Game, Launch};
use crate::app::map::Map;
use crate::app::screen::{Next, Screen};
use crate::app::shell::Shell;
use crate::input::{Context, Input, Scheme};
use crate::lab::{Lab, LessonId, Request};
use crate::level;
use crate::rules::{Mode, Preset};
use crate::store::MapSource;

/// The built-in puzzle that a lesson links to. Its file is named after its title.
fn puzzle_of(lesson: LessonId) -> MapSource {
    let ending = format!("-{}.tmx", lesson.puzzle().to_lowercase().replace(' ', "-"));
    let mut names = level::built_in_puzzles().into_iter();
    MapSource::BuiltIn(names.find(|name| name.ends_with(&ending)).unwrap_or(ending))
}

fn open_puzzle(shell: &mut Shell, lesson: LessonId) -> Next {
    let map = Map::open(puzzle_of(lesson));
    let game = map.and_then(|map| Game::of(Preset::Standard, Mode::Puzzle, Some(map)));
    (shell.toasts.report(game)).map_or(Next::Stay, |game| Launch::Play(game).into())
}

impl Screen for Lab {
    fn name(&self) -> String {
        format!("lab/{}", self.lesson().name())
    }

    fn frame(&mut self, shell: &mut Shell, input: &Input) -> Next {
        shell.audio.set_music(None);
        shell.audio.set_ambience(None);
        if self.progress.is_none() {
            self.progress = Some(shell.toasts.note(shell.store.lab_progress()));
        }
        let mut next = Next::Stay;
        for request in Lab::frame(self, &mut shell.painter, input, shell.seconds) {
            match request {
                Request::Leave => next = Next::Pop,
                Request::Puzzle(lesson) => next = open_puzzle(shell, lesson),
                Request::Keep { lesson, predicted } => {
                    shell.audio.play("menu-select", 1.0, 1.0);
                    let kept = shell.store.record_challenge(lesson.name(), predicted);
                    shell.toasts.report(kept);
                }
            }
        }
        next
    }

    fn scheme(&self) -> Scheme {
        Scheme {
            has_pad_pointer: true,
            ..Scheme::new(Context::Lab)
        }
    }

    fn is_dialog(&self) -> bool {
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab;

    #[test]
    fn each_lesson_links_to_a_puzzle_that_links_back() {
        for name in lab::names() {
            let lesson = lab::find(name).unwrap();
            let game = puzzle_of(lesson).load().unwrap().game;
            assert_eq!(game.title.as_deref(), Some(lesson.puzzle()));
            assert_eq!(game.lesson.as_deref(), Some(name));
        }
    }
}
