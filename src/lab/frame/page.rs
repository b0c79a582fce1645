//! What each part of the screen holds.

use super::command::{Focus, Topic};
use super::layout::{Layout, Needs, Part};
use super::panel::{Item, Panel};
use super::state::State;
use super::{controls, header, help, pane, quiz};
use crate::lab::challenge::{Attempt, Progress};
use crate::lab::report::Report;
use crate::lab::theme;
use crate::ui::{Input, Surface};

/// One frame's screen, ready to draw.
pub struct Screen {
    pub layout: Layout,
    pub reports: Vec<Report>,
    pub panels: Vec<(Part, Panel)>,
}

pub fn compose(state: &mut State, progress: &Progress, surface: Surface, input: &Input) -> Screen {
    let reports = state.lesson.reports();
    let lines = reports.iter().map(|report| report.lines.len());
    let needs = Needs {
        page: state.id.page(),
        panes: reports.len(),
        formula_lines: lines.max().unwrap_or(0),
        pane: state.pane,
        topic: state.topic,
    };
    let mut screen = Screen {
        layout: Layout::new(surface, &needs),
        reports,
        panels: Vec::new(),
    };
    for &(part, window) in &screen.layout.parts {
        let mut panel = Panel::new(window, screen.layout.target);
        match part {
            Part::WideBar => header::add_wide_bar(&mut panel, input, progress, state.id),
            Part::NarrowBar => header::add_narrow_bar(&mut panel, progress, state.id, state.topic),
            Part::Topic(Topic::Contents) => header::add_contents(&mut panel, progress, state.id),
            Part::PaneTabs => add_pane_tabs(&mut panel, &screen.reports, state.pane),
            _ => add_lesson_part(&mut panel, part, state, &screen.layout, input),
        }
        screen.panels.push((part, panel));
    }
    screen
}

fn add_pane_tabs(panel: &mut Panel, reports: &[Report], shown: usize) {
    panel.fill_row(pane::tabs(reports, shown));
    for (area, item) in &panel.items {
        if let Item::Button(tab) = item {
            panel.stops.push((*area, Focus::Button(tab.command)));
        }
    }
}

fn add_lesson_part(
    panel: &mut Panel,
    part: Part,
    state: &mut State,
    layout: &Layout,
    input: &Input,
) {
    let page = state.id.page();
    match part {
        Part::TopicTabs => header::add_topics(panel, state.topic),
        Part::Transport => state.clock.add_buttons(panel, input),
        Part::Title => panel.title(&header::numbered_title(state.id)),
        Part::Intro => panel.paragraph(page.about, theme::TEXT),
        Part::PuzzleLink => panel.stop(quiz::puzzle_link(page)),
        Part::ChallengeWords => {
            panel.text_size = layout.text_size;
            add_challenge_words(panel, state);
        }
        Part::ChallengeButtons => quiz::add_buttons(panel, page, state.attempt),
        Part::Desk => {
            panel.paragraph(page.try_this, theme::MINE);
            state.clock.add_buttons(panel, input);
            controls::add(panel, &state.lesson.controls());
            panel.space();
            help::add(panel, input);
        }
        Part::Topic(Topic::About) => {
            panel.paragraph(page.try_this, theme::MINE);
            panel.space();
            panel.paragraph(page.about, theme::TEXT);
            panel.space();
            panel.stop(quiz::puzzle_link(page));
            panel.space();
            help::add(panel, input);
        }
        Part::Topic(Topic::Controls) => {
            if !layout.has(Part::Transport) {
                state.clock.add_buttons(panel, input);
            }
            controls::add(panel, &state.lesson.controls());
        }
        Part::Topic(Topic::Challenge) => {
            add_challenge_words(panel, state);
            panel.space();
            if matches!(state.attempt, Attempt::Done { .. }) {
                panel.stop(quiz::puzzle_link(page));
            }
            quiz::add_buttons(panel, page, state.attempt);
        }
        Part::Topic(Topic::Code) => state.listings.add(panel, layout.text_size),
        Part::WideBar | Part::NarrowBar | Part::PaneTabs | Part::Topic(Topic::Contents) => {}
    }
}

fn add_challenge_words(panel: &mut Panel, state: &State) {
    let is_under_way = state.attempt.is_under_way();
    let goals = if is_under_way {
        state.lesson.goals()
    } else {
        Vec::new()
    };
    quiz::add_words(panel, &state.id.page().challenge, state.attempt, &goals);
}
