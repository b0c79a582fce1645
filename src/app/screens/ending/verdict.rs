//! What the ending says: how the game went, and its figures.

use crate::app::dialog::{Figure, thousands};
use crate::rules::Clock;
use crate::sim::{Outcome, World};
use crate::view::hud::clock_text;

/// `best` is the best score from before this game.
pub fn is_triumph(world: &World, best: u32) -> bool {
    let (state, is_endless) = (
        world.state(),
        world.rules().switches.clock == Clock::EndlessNight,
    );
    state.outcome == Outcome::Won || (is_endless && state.ledger.score > best)
}

/// A heading, and a sentence.
pub fn words(world: &World, best: u32) -> (&'static str, String) {
    let (state, rules) = (world.state(), world.rules());
    let (is_won, is_standing) = (state.outcome == Outcome::Won, state.farmer.health > 0);
    let earned = |goal| {
        format!(
            "You earned {} coins, and needed {goal}.",
            state.purse.earned
        )
    };
    match (rules.switches.clock, world.goal(), world.next_payment()) {
        (Clock::EndlessNight, ..) => {
            let heading = if is_triumph(world, best) {
                "A new best!"
            } else {
                "Knocked out"
            };
            (heading, format!("You lasted {}.", clock_text(state.tick)))
        }
        (Clock::OneShower, goal, _) => {
            let (collected, goal) = (state.ledger.total.collected, goal.unwrap_or(1));
            let heading = if is_won { "Solved!" } else { "Not yet" };
            (
                heading,
                format!("You collected {collected}, and needed {goal}."),
            )
        }
        _ if !is_won && !is_standing => (
            "Knocked out",
            format!("The stars got you on night {}.", state.calendar.day),
        ),
        (_, _, Some(payment)) if !is_won => {
            let [owed, held] = [payment.coins, state.purse.coins].map(thousands);
            (
                "Short of the payment",
                format!("{owed} coins were due, and you had {held}."),
            )
        }
        (_, Some(goal), _) if is_won => ("The farm is saved!", earned(goal)),
        (_, Some(goal), _) => ("A lean season", earned(goal)),
        _ if rules.season.payments.is_empty() => {
            ("You saw it through!", "The last star has fallen.".into())
        }
        _ => (
            "The season is won!",
            format!("Every payment made, on tier {}.", state.options.tier + 1),
        ),
    }
}

pub fn figures(world: &World, best: u32) -> Vec<Figure> {
    let (score, total) = (world.state().ledger.score, world.state().ledger.total);
    let mut figures = vec![
        ("star", "Score", score),
        ("trophy", "Best", best.max(score)),
    ];
    if world.rules().switches.building {
        figures.extend([
            ("chain", "Bounces", total.bounces),
            ("meteor", "Meteor hits", total.meteor_hits),
            ("well", "Collected", total.collected),
            ("charge", "Best charge", total.best_charge),
        ]);
    } else {
        figures.extend([
            ("shield", "Batted", total.batted),
            ("sling", "Shot", total.shot),
            ("chain", "Best chain", total.best_chain),
            ("stardust", "Stardust", total.stardust),
        ]);
    }
    if world.setting().is_season() {
        figures.extend([
            ("heart-empty", "Hearts lost", total.hearts_lost),
            ("cross", "Crops lost", total.crops_lost),
        ]);
    }
    let figure = |(icon, name, count)| (icon, name, thousands(count));
    figures.into_iter().map(figure).collect()
}
