//! Whole seasons of the pinball game. docs/rules.md says how to run the long measurement.

mod players;
mod season;

use std::env;
use std::sync::Arc;

use super::Autoplayer;
use crate::rules::{Id, Mode, Preset, Rules};
use crate::sim::{Options, World};
use players::{BUILDS, Player, players};
use season::{Season, crowd, farm};

const SEEDS: u64 = 20;

fn standard() -> Arc<Rules> {
    Preset::Standard.rules(Mode::Farm).unwrap()
}

fn seasons(player: &Player, rules: &Arc<Rules>, seeds: u64) -> Vec<Season> {
    let farm = farm(player.farm);
    let play = |seed| {
        let options = Options {
            tier: player.tier,
            ..Options::seeded(seed)
        };
        Season::play(&farm, rules, options, player.strategy)
    };
    (0..seeds).map(play).collect()
}

fn wins(seasons: &[Season]) -> usize {
    seasons.iter().filter(|season| season.is_won()).count()
}

fn mean<'a>(seasons: impl IntoIterator<Item = &'a Season>, figure: impl Fn(&Season) -> f32) -> f32 {
    let figures: Vec<f32> = seasons.into_iter().map(figure).collect();
    figures.iter().sum::<f32>() / figures.len() as f32
}

/// What the first three nights brought. Every player who keeps a heart sees those.
fn early_earnings(season: &Season) -> f32 {
    season
        .nights
        .iter()
        .take(3)
        .map(|night| night.earned as f32)
        .sum()
}

/// How busy the table was: each figure's name, its mean, and the least that it should be.
fn spectacle(seasons: &[Season]) -> [(&'static str, f32, f32); 5] {
    let whole = || seasons.iter().filter(|season| season.nights.len() == 7);
    [
        (
            "meteors, first night",
            mean(seasons, |one| crowd(&one.nights[..1])),
            10.0,
        ),
        (
            "meteors, season",
            mean(whole(), |one| crowd(&one.nights)),
            50.0,
        ),
        (
            "meteors, finale's peak",
            mean(whole(), |one| one.nights[6].peak as f32),
            300.0,
        ),
        (
            "bounces a meteor",
            mean(seasons, |one| one.bounces as f32 / one.meteors as f32),
            6.0,
        ),
        (
            "hits between meteors",
            mean(seasons, |one| one.total().meteor_hits as f32),
            2000.0,
        ),
    ]
}

fn print_row(player: &Player, seasons: &[Season]) {
    let losses = || seasons.iter().filter(|season| !season.is_won());
    let short_on = |day| {
        let is_short =
            |season: &&Season| season.end.farmer.health > 0 && season.nights.len() == day;
        losses().filter(is_short).count()
    };
    println!(
        "| {} | {} | {} to {} | {} / {} / {} | {} | {:.0} | {:.0} |",
        player.name,
        wins(seasons),
        player.wins.start(),
        player.wins.end(),
        short_on(3),
        short_on(5),
        short_on(7),
        losses()
            .filter(|season| season.end.farmer.health == 0)
            .count(),
        mean(seasons, early_earnings),
        mean(seasons, |season| season.total().earned as f32),
    );
}

/// `RULES` names a file to lay over the standard rules, `PLAYERS` picks some rows, and `SEEDS`
/// shortens the run.
#[test]
#[ignore = "ten minutes"]
fn the_long_run_meets_every_target() {
    let rules = env::var("RULES").map_or(standard(), |file| {
        let changes = std::fs::read_to_string(file).unwrap().parse().unwrap();
        Arc::new(standard().changed(&changes).unwrap())
    });
    let seeds = env::var("SEEDS").map_or(SEEDS, |seeds| seeds.parse().unwrap());
    let names = env::var("PLAYERS").ok();
    let is_picked = |player: &Player| {
        (names.as_ref()).is_none_or(|names| names.split(',').any(|name| name == player.name))
    };

    println!(
        "| Player | Won of {seeds} | Target of {SEEDS} | Short on day 3 / 5 / 7 | Out of hearts | Earned in 3 nights | In all |"
    );
    let (mut missed, mut built) = (Vec::new(), Vec::<Vec<Id>>::new());
    let mut builds = 0;
    for player in players().into_iter().filter(is_picked) {
        let seasons = seasons(&player, &rules, seeds);
        print_row(&player, &seasons);
        if !player
            .wins
            .contains(&(wins(&seasons) * SEEDS as usize / seasons.len()))
        {
            missed.push(player.name);
        }
        if player.name == "best" {
            for (name, figure, least) in spectacle(&seasons) {
                println!("    {name}: {figure:.1}, of {least} wanted");
                missed.extend((figure < least || figure.is_nan()).then_some(name));
            }
        }
        if BUILDS.contains(&player.name) {
            builds += 1;
            built.extend(
                seasons
                    .into_iter()
                    .filter(Season::is_won)
                    .map(|season| season.used),
            );
        }
    }
    if builds == BUILDS.len() {
        let mut in_all = built.pop().unwrap_or_default();
        in_all.retain(|id| built.iter().all(|used| used.contains(id)));
        println!("    in every win of the three builds: {in_all:?}");
        missed.extend((!in_all.is_empty()).then_some("nothing is in every win"));
    }
    assert!(missed.is_empty(), "missed: {missed:?}");
}

#[test]
#[ignore = "long"]
fn building_and_playing_wins_a_busy_season_and_doing_only_one_does_not() {
    let play = |name, seeds| {
        let player = players().into_iter().find(|player| player.name == name);
        seasons(&player.unwrap(), &standard(), seeds)
    };
    let best = play("best", 3);
    assert!(wins(&best) >= 1);
    for (name, figure, least) in spectacle(&best) {
        assert!(figure >= 0.75 * least, "{name}: {figure}");
    }
    for name in ["no-pieces", "watching"] {
        let lazy = play(name, 2);
        assert_eq!(wins(&lazy), 0, "{name}");
        assert!(
            mean(&lazy, early_earnings) < mean(&best, early_earnings),
            "{name}"
        );
    }
}

#[test]
fn the_autoplayer_reaches_the_second_day_of_any_map_the_same_way_each_time() {
    for name in ["millpond", "orchard", "starter", "arena", "classic/farm"] {
        let mut world = World::new(farm(name), standard(), Options::seeded(1));
        let (mut one, mut twin) = (Autoplayer::new(), Autoplayer::new());
        while world.state().calendar.day == 1 {
            let input = one.input(&world);
            assert_eq!(input, twin.input(&world), "{name}");
            world.step(input);
            assert!(world.state().tick < 10_000, "{name}");
        }
    }
}
