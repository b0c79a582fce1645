//! The shipped puzzles: each can be solved, none by luck, and none only by one exact placement.

mod trial;

use std::sync::LazyLock;

use super::*;
use trial::Placement;

/// For each puzzle, a table that earns the star for charge.
const CHARGED: &str = include_str!("charged.txt");

static LEVELS: LazyLock<Vec<(String, Arc<Level>)>> = LazyLock::new(|| {
    let load = |name: String| {
        let level = level::load(&Source::BuiltIn, Path::new(&name)).unwrap();
        (name, Arc::new(level))
    };
    level::built_in_puzzles().into_iter().map(load).collect()
});

fn start(level: &Arc<Level>, options: Options) -> World {
    World::new(
        level.clone(),
        Preset::Standard.rules(Mode::Puzzle).unwrap(),
        options,
    )
}

/// Fails with all that `fault` says of any puzzle. It is given each one's number, from 1.
fn check_each(fault: impl Fn(usize, &World) -> Option<String>) {
    let faults = (1..).zip(&*LEVELS).filter_map(|(number, (name, level))| {
        let fault = fault(number, &start(level, Options::default()))?;
        Some(format!("{name}: {fault}"))
    });
    assert_eq!(Vec::from_iter(faults), [""; 0]);
}

fn stars(puzzle: &World, pieces: &[Placement]) -> u8 {
    trial::run(trial::build(puzzle, pieces).expect("every piece is allowed")).stars()
}

fn charged(number: usize) -> Vec<Placement> {
    let line = CHARGED
        .lines()
        .filter(|line| !line.starts_with('#'))
        .nth(number - 1);
    let piece = |word: &str| {
        let (kind, numbers) = word.split_once(':').unwrap();
        let numbers = Vec::from_iter(numbers.split(',').map(|it| it.parse::<i32>().unwrap()));
        let (x, y, steps) = (numbers[0], numbers[1], numbers[2] / Turn::DEGREES_A_STEP);
        (Id::of(kind), Cell { x, y }, Turn::new(steps))
    };
    line.unwrap()
        .split_whitespace()
        .skip(1)
        .map(piece)
        .collect()
}

#[test]
fn there_are_twenty_or_more_and_each_is_whole_and_leads_to_the_next() {
    assert!(LEVELS.len() >= 20);
    for (index, (name, level)) in LEVELS.iter().enumerate() {
        let game = &level.game;
        assert!(
            level.problems.is_empty() && level.notes.is_empty(),
            "{name}"
        );
        assert!(game.title.is_some() && game.hint.is_some(), "{name}");
        assert_eq!(game.mode, Some(Mode::Puzzle), "{name}");
        assert!(
            game.table
                .unwrap()
                .size()
                .cmple(vec2(18.0, 10.0) * level::TILE)
                .all()
        );
        let next = LEVELS.get(index + 1).map(|(name, _)| Path::new(name));
        assert_eq!(game.next.as_deref(), next);
    }
}

#[test]
fn each_solution_wins_when_a_player_builds_it_and_earns_the_star_for_few_pieces() {
    check_each(|_, puzzle| {
        let stars = stars(puzzle, &trial::solution(puzzle));
        (stars != Star::Win.bit() | Star::Thrift.bit()).then(|| format!("stars {stars:03b}"))
    });
}

#[test]
fn each_solution_wins_when_the_map_builds_it() {
    for (name, level) in &*LEVELS {
        let options = Options {
            solution: true,
            ..Options::default()
        };
        assert_eq!(
            trial::run(start(level, options)).state().outcome,
            Outcome::Won,
            "{name}"
        );
    }
}

#[test]
fn with_no_pieces_each_is_lost_and_gives_no_star() {
    check_each(|_, puzzle| (stars(puzzle, &[]) != 0).then(|| "an empty table wins".into()));
}

#[test]
fn each_star_for_charge_can_be_earned() {
    check_each(|number, puzzle| {
        let stars = stars(puzzle, &charged(number));
        (stars & Star::Charge.bit() == 0).then(|| format!("stars {stars:03b}"))
    });
}

#[test]
fn a_spare_piece_costs_the_star_for_few_pieces() {
    let puzzle = start(&LEVELS[0].1, Options::default());
    let mut pieces = trial::solution(&puzzle);
    let corner = puzzle.cell_at(puzzle.setting().table.max - 1.0);
    pieces.push((pieces[0].0, corner, Turn::default()));
    assert_eq!(stars(&puzzle, &pieces), Star::Win.bit());
}

#[test]
fn three_or_more_placements_next_to_each_solution_win_too() {
    check_each(|_, puzzle| {
        let near = trial::near_solution(puzzle);
        let wins = near
            .iter()
            .filter(|it| trial::wins(puzzle, it))
            .take(3)
            .count();
        (wins < 3).then(|| format!("{wins} of {} win", near.len()))
    });
}

#[test]
#[ignore = "long"]
fn under_one_in_twenty_random_placements_win() {
    check_each(|number, puzzle| {
        let wins = |&seed: &u64| trial::wins(puzzle, &trial::at_random(puzzle, seed));
        let wins = (0..200).filter(wins).count();
        // The first three are for learning the controls, and may be easier.
        let too_many = if number <= 3 { 20 } else { 10 };
        (wins >= too_many).then(|| format!("{wins} of 200 win"))
    });
}

#[test]
fn a_marked_table_has_a_rim_in_a_puzzle_and_in_the_workshop() {
    use crate::level::{Source, load};
    use crate::rules::{Mode, Preset};
    for (map, mode, has_rim) in [
        ("starter-puzzle.tmx", Mode::Puzzle, true),
        ("farm.tmx", Mode::Workshop, true),
        ("workshop.tmx", Mode::Workshop, false),
        ("arena.tmx", Mode::Dodge, false),
    ] {
        let level = load(&Source::BuiltIn, map.as_ref()).unwrap();
        let rules = Preset::Standard.rules(mode).unwrap();
        let world = World::new(level.into(), rules, Options::default());
        assert_eq!(world.rules().switches.rim, has_rim, "{map}");
    }
}
