//! What game a map makes under the standard rules, and whether its puzzle can be won.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use super::trial::Trial;
use crate::cli::output::counted;
use crate::level::{Level, printable};
use crate::rules::{Id, Mode, Payment, Preset};
use crate::sim::{Options, Setting};

#[derive(Serialize)]
pub struct Game {
    title: Option<String>,
    mode: Mode,
    nights: Option<u32>,
    goal: Option<u32>,
    payments: Vec<Payment>,
    plots: usize,
    showers: usize,
    surfaces: usize,
    signs: usize,
    /// Those that stand on the map, with how many of each.
    pieces: Vec<Pieces>,
    /// Those that the player can build, with the most of each.
    buildable: Vec<Pieces>,
    next: Option<String>,
    solution: Option<Trial>,
    no_pieces: Option<Trial>,
    #[serde(skip)]
    charge_goal: Option<u32>,
    #[serde(skip)]
    most_charge: Option<u32>,
}

#[derive(Serialize)]
struct Pieces {
    kind: Id,
    count: Option<u32>,
}

impl Game {
    pub fn of(level: &Arc<Level>) -> Self {
        let own = &level.game;
        let mode = own.mode.unwrap_or(Mode::Farm);
        let given = Preset::Standard.rules(mode).expect("it has every mode");
        let setting = Setting::new(level.clone(), given, Options::default());
        let rules = &setting.rules;
        let mut placed = BTreeMap::new();
        for piece in &own.pieces {
            *placed.entry(piece.kind).or_default() += 1;
        }
        let is_puzzle = mode == Mode::Puzzle;
        let sold = rules
            .pieces
            .iter()
            .filter(|piece| rules.switches.building && piece.is_sold());
        Self {
            title: own.title.clone(),
            mode,
            nights: setting.is_season().then_some(rules.season.nights),
            goal: rules
                .season
                .goal
                .filter(|_| setting.is_season() || is_puzzle),
            payments: rules.season.payments.clone(),
            plots: level.farmable.len(),
            showers: own.showers.len(),
            surfaces: own.surfaces.len(),
            signs: own.signs.len(),
            pieces: (placed.into_iter().map(|(kind, count)| Pieces {
                kind,
                count: Some(count),
            }))
            .collect(),
            buildable: (sold.map(|piece| Pieces {
                kind: piece.id,
                count: piece.stock,
            }))
            .collect(),
            next: (own.next.as_ref())
                .and_then(|path| Some(printable(&path.file_name()?.to_string_lossy()))),
            solution: (is_puzzle && !own.solution.is_empty())
                .then(|| Trial::run(&setting, &own.solution)),
            no_pieces: is_puzzle.then(|| Trial::run(&setting, &[])),
            charge_goal: own.charge_goal.filter(|_| is_puzzle),
            most_charge: most_charge(&setting),
        }
    }

    /// What is wrong with a puzzle, each with its cure.
    pub fn faults(&self) -> Vec<String> {
        let Some(idle) = &self.no_pieces else {
            return Vec::new();
        };
        let goal = self.goal.unwrap_or(1);
        let solution = match &self.solution {
            None => Some("the puzzle has no solution to try. Put its pieces on an object layer named Solution".into()),
            Some(Trial { refusal: Some(refusal), .. }) => Some(refusal.clone()),
            Some(Trial { wins: Some(false), collected, .. }) => Some(format!(
                "the solution fails: it collects {collected} of {goal}. Watch it with `starfall play MAP --solution`, and move its pieces"
            )),
            Some(_) => None,
        };
        let too_easy = (idle.wins == Some(true)).then(|| {
            "doing nothing wins: the goal is met with no pieces. Raise the goal, or move the well out of the shower's way".into()
        });
        let too_long = (self
            .solution
            .iter()
            .chain([idle])
            .any(|trial| trial.wins.is_none()))
        .then(|| {
            "the puzzle runs too long to be checked. Try it with `starfall sim MAP --solution`"
                .into()
        });
        let charges = self.charge_goal.zip(self.most_charge);
        let too_high = charges.filter(|(goal, most)| goal > most).map(|(goal, most)| {
            format!("charge_goal is {goal}, but all the meteors together hold at most {most}. Lower it")
        });
        [solution, too_easy, too_long, too_high]
            .into_iter()
            .flatten()
            .collect()
    }
}

/// All the charge that a puzzle's meteors can hold. `None` if they may break into more.
fn most_charge(setting: &Setting) -> Option<u32> {
    let (level, rules) = (&setting.level, &setting.rules);
    let game = &level.game;
    let sold = rules.pieces.iter().filter(|piece| piece.is_sold());
    let placed = game.pieces.iter().filter_map(|piece| {
        (piece.surface).or_else(|| Some(rules.pieces.find(piece.kind)?.surface))
    });
    let mut surfaces = (sold.map(|piece| piece.surface))
        .chain(placed)
        .chain(game.surfaces.iter().map(|drawn| drawn.surface));
    let may_break = surfaces.any(|surface| surface.split > 0)
        || game.showers.iter().any(|shower| shower.blows > 0);
    let falling: u32 = game.showers.iter().map(|shower| shower.count).sum();
    let lying = (level.meteors.len() + game.placed_meteors.len()) as u32;
    (falling > 0 && !may_break).then(|| (falling + lying).saturating_mul(rules.charge.most.into()))
}

fn listed(pieces: &[Pieces]) -> String {
    let each = pieces.iter().map(|Pieces { kind, count }| match count {
        Some(count) => format!("{kind} x {count}"),
        None => kind.to_string(),
    });
    if pieces.is_empty() {
        "none".into()
    } else {
        Vec::from_iter(each).join(", ")
    }
}

/// One line for each fact.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut line = |name: &str, text: &str| writeln!(f, "{:<10} {text}", format!("{name}:"));
        if let Some(title) = &self.title {
            line("title", title)?;
        }
        let nights = self
            .nights
            .map(|nights| format!(", {}", counted(nights as usize, "night", "nights")));
        line(
            "mode",
            &format!("{}{}", self.mode.id(), nights.unwrap_or_default()),
        )?;
        let unit = if self.mode == Mode::Puzzle {
            "meteors collected"
        } else {
            "coins earned"
        };
        let payments = self
            .payments
            .iter()
            .map(|it| format!("pay {} after night {}", it.coins, it.day));
        let goals = Vec::from_iter(
            self.goal
                .map(|goal| format!("{goal} {unit}"))
                .into_iter()
                .chain(payments),
        );
        match self.mode {
            _ if !goals.is_empty() => line("goal", &goals.join(", "))?,
            Mode::Farm | Mode::Dodge => line("goal", "survive")?,
            _ => line("goal", "none")?,
        }
        let counts = [
            counted(self.plots, "plot", "plots"),
            counted(self.showers, "shower of its own", "showers of its own"),
            counted(self.surfaces, "surface", "surfaces"),
            counted(self.signs, "sign", "signs"),
        ];
        line("map", &counts.join(", "))?;
        line("pieces", &listed(&self.pieces))?;
        line("to build", &listed(&self.buildable))?;
        for (name, trial) in [("solution", &self.solution), ("no pieces", &self.no_pieces)] {
            if let Some(Trial {
                wins: Some(wins),
                collected,
                ..
            }) = trial
            {
                line(
                    name,
                    &format!(
                        "{}, with {collected} collected",
                        if *wins { "wins" } else { "loses" }
                    ),
                )?;
            }
        }
        if let (Some(goal), Some(Trial { charge, .. })) = (self.charge_goal, &self.solution) {
            let verdict = match *charge >= goal {
                true => "which earns the third star",
                false => {
                    "so the third star needs another answer. Play it to be sure that there is one"
                }
            };
            line(
                "charge",
                &format!("the solution brings {charge} of {goal}, {verdict}"),
            )?;
        }
        self.next.iter().try_for_each(|next| line("next", next))
    }
}
