//! A solved puzzle: its stars, and where to go from here.

use macroquad::prelude::*;

use super::chooser::{Chooser, draw_star};
use crate::app::dialog::{LESSER, TEXT, draw_menu_dialog};
use crate::app::screen::{Next, Screen};
use crate::app::screens::own_maps::start_next;
use crate::app::session::SharedSession;
use crate::app::shell::Shell;
use crate::input::{Action, Input};
use crate::lab::{self, Lab, LessonId};
use crate::rules::Mode;
use crate::sim::{self, Command, Standing, Star, World};
use crate::ui::{Menu, Painter};

/// The last meteor is seen to sink before the panel covers the table.
const DELAY_SECONDS: f32 = 0.5;
const WIDTH: f32 = 260.0;
const ROW: f32 = 18.0;

#[derive(Clone, Copy)]
enum Choice {
    Next,
    Again,
    Lesson(LessonId),
    All,
}

pub struct Solved {
    session: SharedSession,
    menu: Menu,
    seconds: f32,
    /// From this try and all earlier ones. Read when the panel opens.
    kept: Option<u8>,
}

impl Solved {
    pub fn new(session: SharedSession) -> Self {
        Self {
            session,
            menu: Menu::default(),
            seconds: 0.0,
            kept: None,
        }
    }
}

impl Screen for Solved {
    fn name(&self) -> String {
        "solved".into()
    }

    fn frame(&mut self, shell: &mut Shell, input: &Input) -> Next {
        let session = &mut *self.session.borrow_mut();
        session.stage.pass(shell.seconds);
        self.seconds += shell.seconds;
        if self.seconds < DELAY_SECONDS {
            return Next::Stay;
        }
        let read = || {
            shell
                .store
                .best(&session.fresh_game().id(), Mode::Puzzle)
                .0
                .stars
        };
        let kept = *self.kept.get_or_insert_with(read);

        let world = &session.stage.world;
        let choices = choices(world);
        let rows = Star::ALL.map(|star| Some((star, world.standing(star)?)));
        let rows = Vec::from_iter(rows.into_iter().flatten());
        let size = vec2(WIDTH, ROW * rows.len() as f32);
        let (body, area) = draw_menu_dialog(&mut shell.painter, "Solved!", size, choices.len());
        for (index, (star, standing)) in rows.into_iter().enumerate() {
            let row = Rect::new(body.x, body.y + ROW * index as f32, body.w, ROW);
            draw_row(
                &mut shell.painter,
                row,
                star,
                standing,
                kept & star.bit() != 0,
            );
        }

        let chosen = shell.choose(&mut self.menu, input, area, &choices);
        let goes_back = input.pressed(Action::Restart) || input.pressed(Action::Back);
        match chosen.or(goes_back.then_some(Choice::Again)) {
            None => Next::Stay,
            Some(Choice::Next) => start_next(shell, session),
            Some(Choice::Lesson(lesson)) => Next::push(Lab::new(lesson)),
            Some(Choice::All) => Next::push(Chooser::open(shell)),
            Some(Choice::Again) => {
                session.step(shell, sim::Input::choosing(Command::Retry));
                Next::Pop
            }
        }
    }
}

fn choices(world: &World) -> Vec<(String, Choice)> {
    let game = &world.level().game;
    let lesson = game.lesson.as_ref().and_then(|name| lab::find(name).ok());
    let all = [
        (game.next.is_some()).then(|| ("Next puzzle".into(), Choice::Next)),
        Some(("Try again".into(), Choice::Again)),
        lesson.map(|it| {
            (
                format!("Open its lesson: {}", it.title()),
                Choice::Lesson(it),
            )
        }),
        Some(("All puzzles".into(), Choice::All)),
    ];
    all.into_iter().flatten().collect()
}

fn draw_row(painter: &mut Painter, row: Rect, star: Star, standing: Standing, is_kept: bool) {
    let Standing {
        wanted,
        reached,
        is_earned,
    } = standing;
    let (task, deed) = match star {
        Star::Win => (format!("Collect {wanted}"), "got"),
        Star::Thrift if wanted == 1 => ("Use only 1 piece".into(), "used"),
        Star::Thrift => (format!("Use only {wanted} pieces"), "used"),
        Star::Charge => (format!("Collect {wanted} charge"), "got"),
    };
    let result = match is_kept && !is_earned {
        true => format!("{deed} {reached}; won before"),
        false => format!("{deed} {reached}"),
    };
    draw_star(
        painter,
        vec2(row.x + 8.0, row.center().y),
        is_earned || is_kept,
    );
    painter.label(&task, row.offset(Vec2::X * 20.0), TEXT);
    painter.label(&result, row, LESSER.right());
}
