//! The flags that choose a game, which `play`, `sim` and `shot` share.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::Failure;
use super::conventions::Flags;
use crate::app::Map;
use crate::level::{self, Conventions, Level, Source, printable};
use crate::rules::{Clock, Mode, Preset, Rules};
use crate::sim::{Options, Setting};
use crate::store::{MapSource, level_for};

/// Far above any real script or rules file, and small enough to refuse a wrong file at once.
const MOST_BYTES: u64 = 64 << 20;

#[derive(Args, Default, PartialEq)]
#[group(id = "game")]
pub struct GameArguments {
    /// The kind of game [default: for sim, sandbox; for play, the map's own, or farm]
    #[arg(long, value_parser = modes(), ignore_case = true)]
    pub mode: Option<Mode>,
    /// "classic" for release 1's rules and maps, or a TOML file to lay over the standard rules
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<String>,
    /// Chooses all that is random [default: for sim and for a puzzle, 0; else a new one each time]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How hard a season is, from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    tier: Option<u8>,
    /// Start on the day before this night, with fair means. It keeps no score
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    night: Option<u32>,
    /// In a puzzle, build the map's Solution layer and start the shower
    #[arg(long)]
    solution: bool,
}

fn modes() -> impl TypedValueParser<Value = Mode> {
    let values = Mode::ALL.map(|mode| {
        PossibleValue::new(mode.id()).help(match mode {
            Mode::Farm => "A season of days and nights",
            Mode::Dodge => "Survive an endless shower",
            Mode::Sandbox => "Walk about among the map's own meteors, unharmed",
            Mode::Puzzle => "One shower, a handful of pieces and a goal",
            Mode::Workshop => "Every piece free, and a tap that pours meteors",
        })
    });
    PossibleValuesParser::new(values).try_map(|name| {
        Mode::ALL
            .into_iter()
            .find(|mode| mode.id().eq_ignore_ascii_case(&name))
            .ok_or("no such mode")
    })
}

impl GameArguments {
    fn named_preset(&self) -> Option<Preset> {
        let name = self.rules.as_ref()?;
        Preset::ALL
            .into_iter()
            .find(|preset| preset.id().eq_ignore_ascii_case(name))
    }

    fn preset(&self) -> Preset {
        self.named_preset().unwrap_or_default()
    }

    /// Loads `map`, or else the built-in one, and chooses its rules. The mode is the one that the
    /// flags give, else `usual`, else the map's own.
    pub fn open(
        &self,
        map: Option<&Path>,
        flags: &Flags,
        usual: Option<Mode>,
    ) -> Result<(Map, Arc<Rules>), Failure> {
        let conventions = Conventions {
            classic: self.preset() == Preset::Classic,
            ..flags.conventions()
        };
        let mode = self.mode().or(usual);
        let (mut map, rules) = match map {
            Some(path) => {
                let level = level::load_with(&Source::Disk, path, &conventions)?;
                let rules = self.rules(mode.or(level.game.mode).unwrap_or(Mode::Farm))?;
                (Map::new(MapSource::file(path), level), rules)
            }
            None => {
                let rules = self.rules(mode.unwrap_or(Mode::Farm))?;
                let source = MapSource::default_for(&rules);
                (Map::open_with(source, &conventions)?, rules)
            }
        };
        // A rules file may ask for the classic conventions.
        map.level = level_for(map.level, &rules)?;
        Ok((map, rules))
    }

    /// The rules file, if one is named.
    pub fn rules_file(&self) -> Option<PathBuf> {
        let name = self
            .rules
            .as_ref()
            .filter(|_| self.named_preset().is_none());
        name.map(PathBuf::from)
    }

    /// The mode that was asked for, or that a flag implies.
    fn mode(&self) -> Option<Mode> {
        let is_season = self.night.is_some() || self.tier.is_some();
        self.mode
            .or(self.solution.then_some(Mode::Puzzle))
            .or(is_season.then_some(Mode::Farm))
    }

    fn rules(&self, mode: Mode) -> Result<Arc<Rules>, Failure> {
        let (preset, name) = (self.preset(), mode.id());
        let lacks = || {
            format!(
                "the {} rules have no {name} mode; leave out --rules",
                preset.id()
            )
        };
        let rules = preset.rules(mode).ok_or_else(lacks)?;
        let Some(path) = self.rules_file() else {
            return Ok(rules);
        };
        let text = read_text("rules file", &path)
            .map_err(|error| format!("{error}; --rules takes standard, classic or a file"))?;
        let file = path.display();
        let changed = text.parse().and_then(|changes| rules.changed(&changes));
        Ok(Arc::new(
            changed.map_err(|error| printable(&format!("{file}: {error}")))?,
        ))
    }

    /// The options, if the game that `level` and `rules` make has such a night, tier and solution.
    pub fn options(
        &self,
        level: &Arc<Level>,
        rules: &Arc<Rules>,
        default_seed: u64,
    ) -> Result<Options, Failure> {
        let options = Options {
            seed: self.seed.unwrap_or(default_seed),
            gentle: false,
            tier: self.tier.map_or(0, |tier| tier - 1),
            skipped: self.night.map_or(0, |night| night - 1),
            solution: self.solution,
        };
        let setting = Setting::new(level.clone(), rules.clone(), options);
        let (nights, tiers) = (setting.rules.season.nights, setting.rules.tiers.len() + 1);
        let fault = if (self.night.is_some() || self.tier.is_some()) && !setting.is_season() {
            "--night and --tier are for a season; add --mode farm".into()
        } else if options.skipped >= nights {
            format!("this season has {nights} nights; give --night 1 to {nights}")
        } else if usize::from(options.tier) >= tiers {
            format!("these rules have {tiers} tiers; give --tier 1 to {tiers}")
        } else if self.solution && rules.switches.clock != Clock::OneShower {
            "--solution is for a puzzle; add --mode puzzle".into()
        } else if self.solution && level.game.solution.is_empty() {
            "this map has no solution; put its pieces on an object layer named Solution".into()
        } else {
            return Ok(options);
        };
        Err(String::into(fault))
    }
}

pub fn read_text(kind: &str, path: &Path) -> Result<String, String> {
    let name = printable(&path.to_string_lossy());
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("cannot read the {kind} {name}: {error}"))?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(format!(
            "{name} is over {} MB, too large for a {kind}",
            MOST_BYTES >> 20
        ));
    }
    // A byte-order mark may name UTF-16 instead, as PowerShell's does.
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
