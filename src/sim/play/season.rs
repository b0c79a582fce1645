//! Day, dusk, night and dawn, the choices that dawn brings, and how a game is won or lost.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{aiming, farming, market, motion};
use crate::rules::{Charm, Clock, Deed, Id, Payment};
use crate::sim::event::{Event, Outcome, Phase};
use crate::sim::parts::{Price, ticks};
use crate::sim::state::Dialog;
use crate::sim::tonight::{self, Purpose, generator};
use crate::sim::world::World;

/// How long the present phase lasts, unless it is endless.
pub fn phase_ticks(world: &World) -> Option<u32> {
    let (rules, season) = (world.rules(), &world.rules().season);
    matches!(rules.switches.clock, Clock::Season | Clock::OneShower).then(|| {
        match world.state.calendar.phase {
            Phase::Day if world.level().farmable.is_empty() => ticks(season.idle_day_seconds),
            Phase::Day => ticks(season.day_seconds),
            Phase::Dusk => ticks(season.dusk_seconds),
            Phase::Night => world
                .tonight
                .ticks
                .saturating_add(ticks(season.lull_seconds)),
        }
    })
}

pub fn advance_clock(world: &mut World, is_planning: bool) {
    let (clock, phase) = (world.rules().switches.clock, world.state.calendar.phase);
    if clock == Clock::EndlessDay || is_planning && phase == Phase::Day {
        return;
    }
    world.state.calendar.advance();
    let now = world.state.calendar.clock;
    let is_over = phase_ticks(world).is_some_and(|ticks| now >= ticks);
    match phase {
        Phase::Night if clock == Clock::OneShower => {
            if is_over || now > world.tonight.ticks && world.state.meteors.all.is_empty() {
                let is_won =
                    world.state.ledger.total.collected >= world.rules().season.goal.unwrap_or(1);
                end(world, if is_won { Outcome::Won } else { Outcome::Lost });
            }
        }
        _ if !is_over => {}
        Phase::Day => begin(world, Phase::Dusk),
        Phase::Dusk => begin(world, Phase::Night),
        Phase::Night => dawn(world),
    }
}

pub fn begin(world: &mut World, phase: Phase) {
    let state = &mut world.state;
    state.evening = None;
    if phase == Phase::Night && world.setting.rules.switches.retry {
        state.ledger.learn(Deed::StartNight);
        let mut evening = Box::new(state.clone());
        evening.calendar.begin(Phase::Day);
        state.evening = Some(evening);
    }
    if phase == Phase::Night {
        state.land.table.start_night();
    }
    state.calendar.begin(phase);
    state.sky.restart_count();
    world.events.push(Event::PhaseBegan(phase));
}

pub fn end(world: &mut World, outcome: Outcome) {
    world.state.outcome = outcome;
    world.events.push(Event::Ended(outcome));
}

/// The next payment, which may be overdue in a gentle season.
pub fn next_payment(world: &World) -> Option<Payment> {
    world
        .rules()
        .season
        .payments
        .get(world.state.calendar.payments_made as usize)
        .copied()
}

fn dawn(world: &mut World) {
    let meteors = world.state.meteors.remove_if(|_| true);
    motion::crumble(world, meteors);
    let (rules, state) = (world.setting.rules.clone(), &mut world.state);
    let raining = state.rng.random_bool(rules.season.rain_chance);
    state.calendar.set_rain(raining);
    state.land.field.pass_night(raining, &rules);
    state
        .orchard
        .pass_night(&world.setting.level, &rules, &mut state.rng);
    state.farmer.heal(rules.farmer.hearts_mended, &rules);
    let interest = (state.purse.coins as f32 * rules.season.interest) as u32;
    market::earn(world, interest);

    let paid = settle(world);
    world.land_changed();
    if world.state.outcome != Outcome::Lost {
        start_next_day(world, paid);
    }
}

/// Takes the payments that are due, and judges the season if it is over. Returns what was paid.
fn settle(world: &mut World) -> u32 {
    let (day, season) = (world.state.calendar.day, &world.rules().season);
    let due = |world: &World| next_payment(world).filter(|payment| payment.day <= day);
    let is_last = day >= season.nights && !world.state.calendar.won;
    if due(world).is_some() || is_last && season.goal.is_some() {
        farming::sell_everything(world);
    }
    let mut paid = 0;
    while let Some(Payment { coins, .. }) =
        due(world).filter(|due| due.coins <= world.state.purse.coins)
    {
        world.state.purse.pay(Price::coins(coins));
        world.state.calendar.note_payment();
        world.events.push(Event::Paid { coins });
        paid += coins;
    }
    let is_short = due(world).is_some() || is_last && !market::is_goal_met(world);
    if is_last && !is_short {
        world.state.calendar.note_win();
        end(world, Outcome::Won);
    } else if is_short && !world.state.options.gentle {
        end(world, Outcome::Lost);
    }
    paid
}

fn start_next_day(world: &mut World, paid: u32) {
    let (rules, state) = (&world.setting.rules, &mut world.state);
    let night = state.ledger.close_night();
    if state.outcome == Outcome::Playing {
        let plants = state.land.field.plants();
        state.dialog = Some(Dialog::Dawn {
            night,
            crops_saved: plants.clone().count() as u32,
            crops_ripe: plants.filter(|(_, plant)| plant.is_ripe(rules)).count() as u32,
            paid,
            ticks_left: rules.season.dialog_ticks,
        });
    }
    state.calendar.turn_day();
    world.night_changed();
    aiming::choose_bearings(world);
    begin(world, Phase::Day);
}

/// The charms to choose from at the dawn of `day`.
pub fn charm_offer(world: &World, day: u32) -> Vec<Id> {
    let (rules, state) = (world.rules(), &world.state);
    let mut charms: Vec<Id> = (rules.charms.iter())
        .filter(|charm| charm.price == 0 && !state.purse.charms.contains(&charm.id))
        .filter(|charm| is_of_use(world, charm, day))
        .map(|charm| charm.id)
        .collect();
    charms.shuffle(&mut generator(
        state.options.seed,
        Purpose::Charms,
        day.into(),
    ));
    charms.truncate(rules.season.charms_offered.into());
    charms
}

/// A charm for one piece waits until the player has had a day with that piece, and a charm for
/// one crop needs a stall that sells it.
fn is_of_use(world: &World, charm: &Charm, day: u32) -> bool {
    let is_known = |id: Id| {
        let mut on_the_map = world.level().game.pieces.iter();
        let piece = world.rules().pieces.find(id);
        piece.is_some_and(|piece| piece.is_sold() && piece.from_day < day)
            || on_the_map.any(|placed| placed.kind == id)
    };
    let pieces = charm.entries_of("pieces").map(is_known);
    let crops = (charm.entries_of("crops")).map(|crop| world.setting.stocks(&crop));
    pieces.chain(crops).reduce(|a, b| a || b).unwrap_or(true)
}

pub fn night_offer(world: &World) -> Vec<Id> {
    tonight::offer(
        &world.setting,
        world.state.options.seed,
        world.state.calendar.day,
    )
}

/// Closes the dialog, taking `choice` if it offers one, and opens the next that dawn has.
pub fn close_dialog(world: &mut World, choice: usize) {
    let (day, ticks_left) = (world.state.calendar.day, world.rules().season.dialog_ticks);
    let has_nights = night_offer(world).len() > 1;
    let showers = has_nights.then_some(Dialog::Showers { ticks_left });
    let pick = |offer: Vec<Id>| offer.get(choice).or(offer.first()).copied();
    world.state.dialog = match world.state.dialog {
        Some(Dialog::Dawn { .. }) if !charm_offer(world, day).is_empty() => {
            Some(Dialog::Charms { ticks_left })
        }
        Some(Dialog::Dawn { .. }) => showers,
        Some(Dialog::Charms { .. }) => {
            if let Some(charm) = pick(charm_offer(world, day)) {
                market::take_charm(world, charm);
                world.events.push(Event::CharmTaken(charm));
            }
            showers
        }
        Some(Dialog::Showers { .. }) => {
            if let Some(night) = pick(night_offer(world)) {
                world.state.calendar.choose_night(night);
                world.night_changed();
                aiming::choose_bearings(world);
            }
            None
        }
        Some(Dialog::Shop) | None => None,
    };
}

pub fn wait_in_dialog(world: &mut World) {
    let Some(
        Dialog::Dawn { ticks_left, .. }
        | Dialog::Charms { ticks_left }
        | Dialog::Showers { ticks_left },
    ) = &mut world.state.dialog
    else {
        return;
    };
    match ticks_left.checked_sub(1) {
        Some(fewer) => *ticks_left = fewer,
        None => close_dialog(world, 0),
    }
}
