//! What the palette offers today: tools, seeds, pieces and buttons, and the words for each.

use super::hand::{Hand, Tool};
use crate::platform::page::IS_BROWSER;
use crate::rules::{Clock, Id};
use crate::sim::{Deal, Item, Phase, Price, Refusal, World};
use crate::words::{self, Kind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    Tool(Tool),
    /// The next page of tools, where they do not all fit.
    More,
    Turn(i32),
    TakeBack,
    Undo,
    Zoom,
    Stall,
    /// How many the tap pours.
    Amount,
    Drain,
    SaveMap,
    Hint,
    /// Starts the night, or runs or stops a puzzle.
    Start,
}

/// What is in the corner of a slot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tag {
    None,
    Coins(u32),
    /// So many are in store, and cost nothing.
    Stock(u32),
}

/// A finger has no wheel and no second button, so it gets buttons for those.
pub fn entries(world: &World, is_touch: bool, can_zoom: bool) -> Vec<Entry> {
    let switches = &world.rules().switches;
    let seeds = world.items().into_iter().filter_map(|item| match item {
        Item::Seeds(crop) if !world.level().farmable.is_empty() => Some(Tool::Seeds(crop)),
        _ => None,
    });
    let taps = [false, true].map(|stones| switches.tap.then_some(Tool::Tap { stones }));
    let tools = (can_walk(world).then_some(Tool::Walk).into_iter())
        .chain([Tool::Hand])
        .chain(seeds)
        .chain(world.pieces_on_sale().into_iter().map(Tool::Piece))
        .chain(taps.into_iter().flatten());
    let has_hint = world.level().game.hint.is_some();
    let buttons = [
        (Entry::Turn(-1), is_touch),
        (Entry::Turn(1), is_touch),
        (Entry::TakeBack, is_touch),
        (Entry::Undo, true),
        (Entry::Amount, switches.tap),
        (Entry::Drain, switches.tap),
        (Entry::Zoom, can_zoom),
        (
            Entry::Stall,
            switches.chores && world.level().trader.is_some(),
        ),
        (Entry::SaveMap, switches.tap && !IS_BROWSER),
        (Entry::Hint, is_puzzle(world) && has_hint),
        (Entry::Start, switches.clock != Clock::EndlessDay),
    ];
    let buttons = buttons
        .into_iter()
        .filter_map(|(entry, is_there)| is_there.then_some(entry));
    tools.map(Entry::Tool).chain(buttons).collect()
}

/// By day the farmer walks to do chores, or in the workshop to wade through what is poured.
pub fn can_walk(world: &World) -> bool {
    world.rules().switches.chores || world.rules().switches.tap
}

pub fn is_puzzle(world: &World) -> bool {
    world.rules().switches.clock == Clock::OneShower
}

impl Entry {
    pub fn is_tool(self) -> bool {
        matches!(self, Self::Tool(_))
    }

    /// Whether a number key can take it.
    pub fn is_ware(self) -> bool {
        matches!(self, Self::Tool(tool) if !matches!(tool, Tool::Walk | Tool::Hand))
    }

    /// In slots.
    pub fn width(self) -> usize {
        match self {
            Self::Start => 3,
            Self::Amount => 2,
            _ => 1,
        }
    }

    /// What follows `icon/`. An entry with none shows its [`label`](Self::label).
    pub fn icon(self) -> Option<Id> {
        let name = match self {
            Self::Tool(Tool::Seeds(id) | Tool::Piece(id)) => return Some(id),
            Self::Tool(Tool::Hand) => "hand",
            Self::Tool(Tool::Tap { stones: false }) => "tap",
            Self::Tool(Tool::Tap { stones: true }) => "meteor",
            Self::Turn(..0) => "turn-left",
            Self::Turn(_) => "turn-right",
            Self::TakeBack => "take-back",
            Self::Undo => "undo",
            Self::Stall => "coin",
            Self::Drain => "cross",
            Self::Tool(Tool::Walk)
            | Self::More
            | Self::Zoom
            | Self::Amount
            | Self::SaveMap
            | Self::Hint
            | Self::Start => return None,
        };
        Some(Id::of(name))
    }

    /// What goes under a button's icon, where there is room.
    pub fn word(self) -> Option<&'static str> {
        Some(match self {
            Self::Tool(Tool::Hand) => "Hand",
            Self::Tool(Tool::Tap { stones: false }) => "Sparks",
            Self::Tool(Tool::Tap { stones: true }) => "Stones",
            Self::Turn(_) => "Turn",
            Self::TakeBack => "Take",
            Self::Undo => "Undo",
            Self::Stall => "Stall",
            Self::Drain => "Drain",
            _ => return None,
        })
    }

    pub fn label(self, world: &World, hand: &Hand) -> String {
        let label = match self {
            Self::Amount => return format!("Pour\n{}", hand.pour_count()),
            Self::Tool(Tool::Walk) => "Walk",
            Self::More => "More",
            Self::Zoom => "Zoom",
            Self::SaveMap => "Save",
            Self::Hint => "Hint",
            Self::Start => match (is_puzzle(world), world.state().calendar.phase) {
                (true, Phase::Day) => "Run",
                (true, _) => "Stop",
                (false, Phase::Day) => "Start the\nnight",
                (false, _) => "Start now",
            },
            _ => "",
        };
        label.into()
    }

    /// What the next one costs, and why it cannot be had, if so.
    pub fn terms(self, world: &World) -> (Tag, Option<Refusal>) {
        let (rules, state) = (world.rules(), world.state());
        match self {
            Self::Tool(Tool::Seeds(crop)) => match state.purse.seeds_of(crop) {
                0 => {
                    let offer = world.offer(Deal::Seeds(crop));
                    (Tag::Coins(offer.coins), offer.refusal)
                }
                count => (Tag::Stock(count), None),
            },
            Self::Tool(Tool::Piece(kind)) => match (world.price(kind), rules.pieces[kind].stock) {
                (Err(why), _) => (Tag::Stock(0), Some(why)),
                (Ok(price @ Price { coins: 1.., .. }), _) => {
                    let lack = (!state.purse.covers(price)).then_some(Refusal::NoCoins);
                    (Tag::Coins(price.coins), lack)
                }
                (
                    Ok(Price {
                        wood: wood @ 1.., ..
                    }),
                    _,
                ) => {
                    let count = state.purse.wood / wood;
                    (Tag::Stock(count), (count == 0).then_some(Refusal::NoWood))
                }
                (_, Some(stock)) => (Tag::Stock(stock - state.land.table.count(kind)), None),
                (_, None) => (Tag::None, None),
            },
            Self::Undo if state.land.table.history.is_empty() => {
                (Tag::None, Some(Refusal::NothingToUndo))
            }
            _ => (Tag::None, None),
        }
    }

    /// Its name, and what it does.
    pub fn words(self, world: &World) -> (String, String) {
        let rules = world.rules();
        let of = |kind, id| (words::name(rules, kind, id), words::about(rules, kind, id));
        let (name, about) = match self {
            Self::Tool(Tool::Seeds(crop)) => return of(Kind::Crop, crop),
            Self::Tool(Tool::Piece(kind)) => return of(Kind::Piece, kind),
            Self::Tool(Tool::Walk) if !rules.switches.chores => {
                ("Walk", "Wade through sparks, and scatter them.")
            }
            Self::More => ("More", "Shows the rest of the seeds and pieces."),
            Self::Tool(Tool::Walk) => ("Walk", "Trees give apples, and wood for free fences."),
            Self::Tool(Tool::Hand) if !rules.switches.chores => ("Hand", "Moves and turns pieces."),
            Self::Tool(Tool::Hand) => ("Hand", "Moves and turns pieces, and waters and picks."),
            Self::Tool(Tool::Tap { stones: false }) => ("Spark tap", "Pours sparks on any tile."),
            Self::Tool(Tool::Tap { stones: true }) => ("Stone tap", "Pours stones on any tile."),
            Self::Turn(_) => ("Turn", "Turns the chosen piece by 15 degrees."),
            Self::TakeBack => (
                "Take back",
                "Takes the chosen piece off the table, or digs up a crop.",
            ),
            Self::Undo => (
                "Undo",
                "Takes back the last sowing, or change to the pieces.",
            ),
            Self::Zoom => (
                "Zoom",
                "Closer, and then out again. Drag the ground to look about.",
            ),
            Self::Stall => ("Market stall", "Buy wood and hearts, and sell apples."),
            Self::Amount => ("Amount", "How many the tap pours at once."),
            Self::Drain => ("Drain", "Removes every meteor."),
            Self::SaveMap => (
                "Save as a Tiled map",
                "Writes a copy of the map, with your pieces.",
            ),
            Self::Hint => ("Hint", "Shows or hides a nudge."),
            Self::Start if is_puzzle(world) => {
                ("Run", "Lets the shower fall. Stop it at any time.")
            }
            Self::Start => ("Start the night", "Nothing can be built until dawn."),
        };
        (name.into(), about.into())
    }
}
