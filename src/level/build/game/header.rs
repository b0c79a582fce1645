//! The properties of the map itself.

use crate::level::build::names;
use crate::level::build::properties::Properties;
use crate::level::build::values;
use crate::level::game::MapGame;
use crate::level::limits;
use crate::level::report::{Place, Quoted, Report, printable};
use crate::rules::{Id, Mode, Payment, Rules};
use crate::spelling;

pub const NAMES: [&str; 16] = [
    "title",
    "mode",
    "nights",
    "day_length",
    "hearts",
    "coins",
    "goal",
    "charge_goal",
    "payments",
    "pieces",
    "charms",
    "shop",
    "rules",
    "next",
    "hint",
    "lesson",
];

const MOST_COINS: u32 = 10_000_000;
const MOST_NIGHTS: u32 = 1000;
const LONGEST_TITLE: usize = 80;

/// All but the lists of names, which need the map's rules.
pub fn read(properties: &Properties, report: &mut Report) -> MapGame {
    let mut line = |name, most| {
        let text = properties.text(name, report)?.replace(['\r', '\n'], " ");
        Some(printable(&text).chars().take(most).collect())
    };
    MapGame {
        title: line("title", LONGEST_TITLE),
        hint: line("hint", limits::TEXT),
        lesson: line("lesson", LONGEST_TITLE),
        mode: (properties.choice("mode", &Mode::ALL.map(Mode::id), report)).map(|i| Mode::ALL[i]),
        nights: properties.whole("nights", 1..=MOST_NIGHTS, report),
        day_length: properties.within("day_length", 0.0..=3600.0, report),
        hearts: properties.whole("hearts", 1..=20, report),
        coins: properties.whole("coins", 0..=MOST_COINS, report),
        goal: (properties.whole("goal", 0..=MOST_COINS, report)).filter(|&goal| goal > 0),
        charge_goal: (properties.whole("charge_goal", 0..=MOST_COINS, report)).filter(|&it| it > 0),
        payments: properties.get(
            "payments",
            "nights and coins in order, such as 3:900, 5:4000, or none",
            |value| payments(&values::text(value)),
            report,
        ),
        ..MapGame::default()
    }
}

/// The entries between commas or line ends. The word `none` is an empty list.
fn entries(text: &str) -> impl Iterator<Item = &str> {
    let entries = text.split([',', ';', '\n']).map(str::trim);
    entries.filter(|entry| !entry.is_empty() && !entry.eq_ignore_ascii_case("none"))
}

fn payments(text: &str) -> Option<Vec<Payment>> {
    let payment = |entry: &str| {
        let (day, coins) = entry.split_once(':')?;
        let (day, coins) = (day.trim().parse().ok()?, coins.trim().parse().ok()?);
        ((1..=MOST_NIGHTS).contains(&day) && coins <= MOST_COINS).then_some(Payment { day, coins })
    };
    let payments: Vec<Payment> = entries(text).map(payment).collect::<Option<_>>()?;
    (payments.len() <= limits::LIST && payments.is_sorted_by(|a, b| a.day < b.day))
        .then_some(payments)
}

/// Reads which pieces and charms are allowed, and what the stall sells.
pub fn read_lists(
    properties: &Properties,
    rules: &Rules,
    game: &mut MapGame,
    place: &Place,
    report: &mut Report,
) {
    let mut list = |name, known: Vec<Id>| {
        let text = properties.text(name, report)?;
        let mut list: Vec<(Id, Option<u32>)> = Vec::new();
        for entry in entries(&text).take(limits::LIST) {
            match list_entry(entry, &known, name == "pieces") {
                Ok(entry) if list.iter().any(|(id, _)| *id == entry.0) => {
                    report.warn(
                        place,
                        format_args!("{name} lists {} twice. Remove one", entry.0),
                    );
                }
                Ok(entry) => list.push(entry),
                Err(cure) => report.warn(
                    place,
                    format_args!("{} in property {name} is ignored; {cure}", Quoted(entry)),
                ),
            }
        }
        // A value with nothing of ours in it is another game's.
        (!list.is_empty() || entries(&text).next().is_none()).then_some(list)
    };
    let ids = |list: Vec<(Id, _)>| list.into_iter().map(|(id, _)| id).collect();
    game.allowed_pieces = list("pieces", rules.pieces.ids().collect());
    game.allowed_charms = list("charms", rules.charms.ids().collect()).map(ids);
    let goods = rules.crops.ids().chain(rules.charms.ids());
    game.shop = list("shop", goods.chain(["wood", "heart"].map(Id::of)).collect()).map(ids);
}

/// A name, and the count after its colon. The error is the cure.
fn list_entry(entry: &str, known: &[Id], has_counts: bool) -> Result<(Id, Option<u32>), String> {
    let (name, count) = match entry.split_once(':').filter(|_| has_counts) {
        Some((name, count)) => {
            let count = count
                .trim()
                .parse()
                .ok()
                .filter(|&count| count <= limits::PIECES as u32);
            let cure = || format!("put a count from 0 to {} after the colon", limits::PIECES);
            (name, Some(count.ok_or_else(cure)?))
        }
        None => (entry, None),
    };
    let names = || known.iter().map(|id| &**id);
    match known.iter().find(|id| names::is_same_words(name, id)) {
        Some(&id) => Ok((id, count)),
        None => Err(match spelling::closest(name, names()) {
            Some(meant) => format!("did you mean {meant}?"),
            None => format!("choose from {}", Vec::from_iter(names()).join(", ")),
        }),
    }
}

/// Warns of a game that cannot be played as it seems to be meant.
pub fn check(game: &MapGame, nights: u32, map: &Place, report: &mut Report) {
    if let Some(late) = (game.payments.iter().flatten()).find(|payment| payment.day > nights) {
        let fault = format_args!("the payment after night {} never comes", late.day);
        report.warn(
            map,
            format_args!("{fault}: there are {nights} nights. Move it, or set nights"),
        );
    }
    if game.mode != Some(Mode::Puzzle) {
        return;
    }
    let meteors: u32 = game.showers.iter().map(|shower| shower.count).sum();
    match game.goal {
        _ if meteors == 0 => report.warn(
            map,
            "the puzzle has no meteors. Add an object classed Shower",
        ),
        None => report.warn(
            map,
            "the puzzle has no goal. Set goal to the meteors to collect",
        ),
        Some(_) => {}
    }
    for (id, most) in game
        .solution
        .iter()
        .map(|piece| piece.kind)
        .filter_map(|id| {
            let entry = game
                .allowed_pieces
                .as_ref()?
                .iter()
                .find(|(allowed, _)| *allowed == id);
            Some((id, entry.map_or(Some(0), |(_, most)| *most)?))
        })
    {
        let used = game
            .solution
            .iter()
            .filter(|piece| piece.kind == id)
            .count();
        if used > most as usize {
            let fault = format_args!("the Solution has {used} of {id}, and the player gets {most}");
            report.warn(
                map,
                format_args!("{fault}. Put {id}:{used} in the property pieces"),
            );
        }
    }
}
