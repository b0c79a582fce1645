//! Who is measured, and how often each should win.

use std::ops::RangeInclusive;

use crate::sim::autoplay::pinball::{Kit, Strategy};

#[derive(Clone)]
pub struct Player {
    pub name: &'static str,
    pub strategy: Strategy,
    pub farm: &'static str,
    pub tier: u8,
    /// Of twenty seasons.
    pub wins: RangeInclusive<usize>,
}

pub const BUILDS: [&str; 3] = ["wells", "bells", "flippers"];

pub fn players() -> Vec<Player> {
    let best = Strategy::BEST;
    let player = |name, wins, strategy| Player {
        name,
        strategy,
        farm: "farm",
        tier: 0,
        wins,
    };
    let with = |pieces| Strategy {
        pieces: Kit::Only(pieces),
        ..best
    };
    let build = |name, pieces, crops| {
        player(
            name,
            10..=20,
            Strategy {
                crops: Kit::Only(crops),
                ..with(pieces)
            },
        )
    };
    let lazy = |name, strategy| player(name, 0..=2, strategy);
    // With nobody to break the stones, a rich shower costs more than it brings.
    let watcher = Strategy {
        watches: true,
        is_bold: false,
        ..best
    };
    vec![
        player("best", 16..=20, best),
        Player {
            tier: 1,
            ..player("tier-2", 0..=20, best)
        },
        Player {
            tier: 2,
            ..player("tier-3", 0..=10, best)
        },
        Player {
            farm: "millpond",
            ..player("millpond", 10..=20, best)
        },
        Player {
            farm: "orchard",
            ..player("orchard", 10..=20, best)
        },
        player(
            "cautious",
            0..=20,
            Strategy {
                is_bold: false,
                ..best
            },
        ),
        build(
            BUILDS[0],
            &["well", "deflector", "bumper", "fence"],
            &["turnip", "tomato"],
        ),
        build(
            BUILDS[1],
            &["bell", "deflector", "windmill", "gate", "fence"],
            &["turnip", "pumpkin", "moonflower"],
        ),
        build(
            BUILDS[2],
            &[
                "well",
                "bell",
                "bumper",
                "flipper",
                "flipper-right",
                "sieve",
                "crusher",
            ],
            &["tomato", "moonflower"],
        ),
        lazy("no-pieces", with(&[])),
        lazy(
            "random",
            Strategy {
                scatters: true,
                ..best
            },
        ),
        lazy(
            "boxed",
            Strategy {
                boxes_with: Some("fence"),
                ..watcher
            },
        ),
        lazy(
            "empty-field",
            Strategy {
                crops: Kit::Only(&[]),
                ..best
            },
        ),
        lazy(
            "rattling",
            Strategy {
                most_pieces: 2,
                ..with(&["bumper"])
            },
        ),
        lazy(
            "idling",
            Strategy {
                idles_from: 6,
                ..best
            },
        ),
        lazy("watching", watcher),
        lazy(
            "watching-rich",
            Strategy {
                is_bold: true,
                ..watcher
            },
        ),
        lazy(
            "sieve-box",
            Strategy {
                boxes_with: Some("sieve"),
                ..watcher
            },
        ),
        lazy(
            "crops-only",
            Strategy {
                pieces: Kit::AllBut(&["well", "bell"]),
                ..best
            },
        ),
        lazy("wells-only", with(&["well"])),
        lazy("bells-only", with(&["bell"])),
    ]
}
